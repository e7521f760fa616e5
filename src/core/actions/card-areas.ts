import * as z from "zod/mini";
import type { CardModel } from "../models/card.ts";
import { drawArea, hasAreasDrawn, removeAreas, removePassingAreas } from "../platform/area-drawing.ts";
import { attempt, notify } from "../platform/notify.ts";
import { type Operation, ask } from "../platform/requests.ts";
import { text } from "../platform/text.ts";
import { assertWriter, isWriter } from "../platform/writer.ts";
import { derivedId } from "../rules/ids.ts";
import type { DrawnArea } from "../rules/outcome.ts";
import { Refusal, say } from "../rules/phrase.ts";
import { parsed } from "../rules/untrusted.ts";
import { loadGameOfCard } from "./card-game.ts";
import { cardOf, vouchedCard, writeCard } from "./card-store.ts";
import { kindOf } from "./read.ts";
import { controls } from "./subjects.ts";
import { isVouched } from "./vouched.ts";

export const AREAS_OPERATION = "areas";

/** The areas that a card shows, by the ids their drawings get. Those of a hidden card would give it away. */
export function areasOf({ record, parent }: CardModel): Map<string, DrawnArea> {
  const shown = record.status !== "undone" && parent.whisper.length === 0;
  const areas = shown ? (kindOf(record.intent.kind).resolve(record).areas ?? []) : [];
  return new Map(areas.map((area) => [derivedId("area", record.id, JSON.stringify(area)), area]));
}

/** A drawing decides nothing, so one that fails is only reported. */
async function draw(id: string, areas: [string, DrawnArea][]): Promise<void> {
  const name = text(cardOf(id).record.title);
  try {
    for (const [drawing, area] of areas) await drawArea(drawing, id, name, area);
  } catch (error) {
    console.warn(error);
    notify("warn", say("area.notDrawn", { name }));
  }
}

/** Draws what is new on a card and removes what it no longer has. An area that was cleared stays cleared. */
export async function settleAreas(id: string): Promise<void> {
  const { drawn } = vouchedCard(id);
  const wanted = areasOf(cardOf(id));
  const ids = [...wanted.keys()];
  if (ids.join() === drawn.join()) return;
  assertWriter();
  await writeCard(id, { drawn: ids });
  await draw(
    id,
    [...wanted].filter(([drawing]) => !drawn.includes(drawing)),
  );
  await removeAreas(id, ids).catch((error: unknown) => console.warn(error));
}

export function mayToggleAreas({ record }: CardModel, user: User): boolean {
  return controls(user, record.actor.uuid);
}

export function toggleAreas(id: string): Promise<void> {
  return ask(AREAS_OPERATION, id, { card: id, show: !hasAreasDrawn(id) });
}

export const areasOperation: Operation = {
  name: AREAS_OPERATION,
  async serve(payload, asker) {
    const { card: id, show } = parsed(z.object({ card: z.string(), show: z.boolean() }), payload);
    await loadGameOfCard(cardOf(id));
    const card = cardOf(id);
    if (!isVouched(card.parent) || !mayToggleAreas(card, asker)) throw new Refusal("notAllowed");
    await (show ? draw(id, [...areasOf(card)]) : removeAreas(id));
  },
};

/** A blast's outline stays until the round or the fight on its scene is over, or the clock moves. */
export function sweepPassingAreas(): void {
  const sweep = (combat?: Combat): void => {
    const scenes = combat ? [combat.scene?.id, ...combat.combatants.map(({ sceneId }) => sceneId)] : [];
    if (isWriter()) attempt(() => removePassingAreas(scenes.flatMap((id) => id ?? [])));
  };
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed) sweep(combat);
  });
  Hooks.on("deleteCombat", sweep);
  Hooks.on("updateWorldTime", (_time, delta) => {
    if (delta !== 0) sweep();
  });
}
