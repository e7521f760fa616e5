import type { MapTool } from "../chapter.ts";
import { forgetLivedTime, furthestTime, now } from "../clock.ts";
import { inOrder } from "../platform/in-order.ts";
import { attempt } from "../platform/notify.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import { DAY, HOUR, WEEK, dayOf, timeOfDay } from "../rules/time.ts";
import { templatePath } from "../system.ts";
import { LiveWindow } from "./window.ts";

const STEPS = [
  { key: "hour", seconds: HOUR },
  { key: "day", seconds: DAY },
  { key: "week", seconds: WEEK },
];

export function momentText(time: number): Phrase {
  return say("clock.moment", { day: dayOf(time), time: timeOfDay(time) });
}

/** Foundry adds to the time that this tab knows, so a second call waits for the first to come back. */
export async function passTime(seconds: number): Promise<void> {
  await inOrder(() => game.time.advance(seconds));
}

export function onPass(_event: PointerEvent, { dataset }: HTMLElement): void {
  const step = STEPS.find(({ key }) => key === dataset.step);
  if (step) attempt(() => passTime(step.seconds));
}

export function clockView(): object {
  const steps = STEPS.map(({ key }) => ({ key, label: say(`clock.pass.${key}`) }));
  return { day: dayOf(now()), time: timeOfDay(now()), steps };
}

/** The day and the hour, and the GM's buttons to let time pass. */
class ClockWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-clock",
    window: { title: "FK.clock.title", icon: "fa-solid fa-clock" },
    position: { width: 320, left: 70, top: 60 },
    actions: { pass: onPass, forget: ClockWindow.#onForget },
  };

  static override PARTS = { body: { template: templatePath("core/clock-window") } };

  protected override view(): object {
    return { ...clockView(), furthest: furthestTime() > now() ? momentText(furthestTime()) : null };
  }

  static #onForget(this: ClockWindow): void {
    attempt(() => forgetLivedTime().then(() => this.render()));
  }
}

let shown: ClockWindow | undefined;

export const clockTool: MapTool = {
  name: "fourKingdomsClock",
  title: "FK.clock.title",
  icon: "fa-solid fa-clock",
  gmOnly: true,
  open: () => attempt(() => (shown ??= new ClockWindow()).render({ force: true })),
};
