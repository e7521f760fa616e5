import { areaOf, subjectsIn } from "../../../core/actions/areas.ts";
import type { Situation } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { cellsBetween, cellsTo, footprintOf } from "../../../core/platform/map.ts";
import { type AreaShape, areaAt } from "../../../core/rules/area.ts";
import { centreOf } from "../../../core/rules/geometry.ts";
import { influences } from "../influences.ts";
import { SavageActorModel } from "../models/actor.ts";
import { overDistance } from "../rules/aim.ts";
import type { AttackTarget, Blast } from "../rules/attack-record.ts";
import { EVADE_MODIFIER } from "../rules/attack.ts";
import { furthestDeviation } from "../rules/deviation.ts";
import { withModifiers } from "../rules/traits.ts";
import { type Weapon, rangeBand } from "../rules/weapon.ts";
import { chosenBand, targetOf } from "./attack-targets.ts";

export function blastShape({ blast }: Weapon): AreaShape | null {
  return blast > 0 ? { shape: "burst", radius: blast } : null;
}

/** Where an explosive is sent: to the place picked on the map, or else at its first target. */
export function blastOf(situation: Situation, weapon: Weapon): Blast | undefined {
  const shape = blastShape(weapon);
  if (!shape) return undefined;
  const { actor, intent, targets } = situation;
  const area = areaOf(situation, shape);
  const aimedAt = intent.options.area ? undefined : targets[0];
  const cells = aimedAt ? cellsBetween(actor.token, aimedAt.token) : area && cellsTo(actor.token, area);
  const scene = actor.token?.parent;
  const from = actor.token && scene ? centreOf(footprintOf(actor.token, scene)) : null;
  const band = chosenBand(intent, weapon);
  const parts = [
    overDistance(weapon, band ? null : cells),
    ...influences().flatMap((influence) => (aimedAt && influence.onAttack?.(actor, aimedAt, weapon, intent)) ?? []),
  ];
  return {
    area,
    from,
    cells,
    band: band ?? rangeBand(weapon.distance, cells ?? 0),
    fired: weapon.mode === "shot",
    inHand: weapon.unstable && from && scene?.id ? areaAt(shape, scene.id, from) : null,
    named: targets.map(({ party }) => party.uuid),
    modifiers: parts.flatMap(({ modifiers }) => modifiers),
    warnings: parts.flatMap(({ warnings }) => warnings),
  };
}

/** Everyone it could catch, wherever it lands. They are read now, as they may have moved by the time of a reroll. */
export function blastTargets(situation: Situation, weapon: Weapon, { area, inHand, cells }: Blast): AttackTarget[] {
  if (situation.glance) return [];
  const near = [...(area ? subjectsIn(area, furthestDeviation(cells)) : []), ...(inHand ? subjectsIn(inHand) : [])];
  const fighters = near.filter(({ model }) => model instanceof SavageActorModel);
  return [...situation.targets, ...fighters, ...(weapon.unstable ? [situation.actor] : [])].map((subject) => {
    const target = targetOf(situation, weapon, subject);
    const evade = withModifiers(narrowed(subject, SavageActorModel).model.check("agility", "evade"), EVADE_MODIFIER);
    const footprint = near.find(({ token }) => token === subject.token)?.footprint ?? null;
    return { ...target, defence: { ...target.defence, blast: { evade, footprint } } };
  });
}
