import { LiveWindow } from "../../../core/apps/window.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { selectedTokens, viewedScene } from "../../../core/platform/map.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type Phrase, Refusal, say, signed } from "../../../core/rules/phrase.ts";
import { SYSTEM_ID, templatePath } from "../../../core/system.ts";
import { LIGHTS, type Light, lightPenalty } from "../../savage/rules/light.ts";
import { type Surroundings, surroundingsOn } from "../../savage/surroundings.ts";
import { WATERS } from "../rules/weather.ts";
import { skyOver } from "../powers/sky.ts";

const WINDOW_ID = "fk-surroundings";
const SKIES = ["sun", "storm"] as const;
const ICONS = { bright: "eye", dim: "cloud-moon", dark: "moon", pitch: "eye-slash", sun: "sun", storm: "cloud-bolt" };

interface Switch {
  value: string;
  icon: string;
  label: Phrase;
  hint: Phrase;
  on: boolean;
}

function lightSwitch(light: Light, now: Surroundings): Switch {
  const hint = light === "bright" ? "" : say("surroundings.hint.light", { penalty: signed(lightPenalty(light)) });
  return { value: light, icon: ICONS[light], label: say(`surroundings.light.${light}`), hint, on: now.light === light };
}

function skySwitches(now: Surroundings): Switch[] {
  return SKIES.map((sky) => ({
    value: sky,
    icon: ICONS[sky],
    label: say(`surroundings.${sky}`),
    hint: say(`surroundings.hint.${sky}`),
    on: now[sky],
  }));
}

/** What differs from a bright, mild day. */
function inForce(now: Surroundings): Switch[] {
  return [lightSwitch(now.light, now), ...skySwitches(now)].filter(({ value, on }) => on && value !== "bright");
}

function bathers(scene: Scene | null): object[] {
  const seen = scene?.tokens.filter((token) => game.user.isGM || (!token.hidden && token.object?.visible !== false));
  return WATERS.map((water) => ({
    label: say(`condition.${water}`),
    names: seen?.flatMap(({ actor, name }) => (actor?.statuses.has(water) ? [name] : [])).join(", "),
  })).filter(({ names }) => names);
}

async function switchScene(value: string | undefined): Promise<void> {
  const scene = viewedScene();
  if (!scene) throw new Refusal("noSceneToSet");
  const light = LIGHTS.find((each) => each === value);
  const sky = SKIES.find((each) => each === value);
  if (light) await scene.setFlag(SYSTEM_ID, "light", light);
  if (sky) await scene.setFlag(SYSTEM_ID, sky, !surroundingsOn(scene)[sky]);
}

async function putInWater(depth: string | undefined): Promise<void> {
  const actors = new Set(selectedTokens().flatMap((token) => token.actor ?? []));
  if (actors.size === 0) throw new Refusal("selectBathers");
  for (const actor of actors)
    for (const water of WATERS) await actor.toggleStatusEffect(water, { active: water === depth });
}

/** The GM's switches for the viewed scene. Players get the same window, to read. */
export class SurroundingsWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "FK.surroundings.title" },
    position: { width: 360 },
    actions: {
      scene: (_event: PointerEvent, { dataset }: HTMLElement): void => attempt(() => switchScene(dataset.value)),
      water: (_event: PointerEvent, { dataset }: HTMLElement): void => attempt(() => putInWater(dataset.value)),
    },
  };

  static override PARTS = { body: { template: templatePath("zhita/surroundings-window") } };

  static open(): void {
    const window = foundry.applications.instances.get(WINDOW_ID) ?? new SurroundingsWindow();
    attempt(() => window.render({ force: true }));
  }

  protected override view(): object {
    const scene = viewedScene();
    const now = surroundingsOn(scene);
    return {
      gm: game.user.isGM,
      lights: LIGHTS.map((light) => lightSwitch(light, now)),
      skies: skySwitches(now),
      inForce: inForce(now),
      waters: [
        { value: "", label: say("surroundings.ashore") },
        ...WATERS.map((value) => ({ value, label: say(`condition.${value}`) })),
      ],
      bathers: bathers(scene),
    };
  }
}

export const surroundingsStrip: SheetSection = {
  slot: "status",
  partial: "zhita-surroundings",
  view(actor) {
    const model = modelOf(actor, ActorModel);
    const marks = model ? inForce(skyOver(model)) : [];
    return marks.length > 0 ? { marks } : null;
  },
};
