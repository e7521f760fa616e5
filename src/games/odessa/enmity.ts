import { type Modifier, SCOPES, modifier } from "../../core/rules/modifiers.ts";
import { pickedKeys } from "../savage/rules/picks.ts";
import type { OdessaActorModel } from "./models/actor.ts";
import { CreatureModel } from "./models/creature.ts";
import { isSupernatural } from "./rules/beings.ts";
import { hatredOf } from "./rules/society.ts";

function toBoth(key: string, value: number): Modifier[] {
  return value === 0 ? [] : SCOPES.map((scope) => modifier(key, value, { scope }));
}

function isFoeOf(champion: OdessaActorModel, other: OdessaActorModel): boolean {
  const uncanny = other instanceof CreatureModel && isSupernatural(other.being);
  return uncanny && champion.has("champion") && (other.movement === null || other.movement !== champion.movement);
}

/** What two fighters are to each other. Hatred goes by what the hater believes, or its absence would betray a misreading. */
export function enmityModifiers(attacker: OdessaActorModel, target: OdessaActorModel): Modifier[] {
  const hated = attacker
    .features()
    .filter(({ key }) => key === "class-hatred")
    .map(({ chosen }) => hatredOf(pickedKeys(chosen), attacker.originSeenIn(target)));
  return [
    ...toBoth("classHatred", Math.max(0, ...hated)),
    ...(isFoeOf(attacker, target) ? [modifier("champion", 2, { scope: "damage" })] : []),
    ...(isFoeOf(target, attacker) ? [modifier("championTarget", -2, { scope: "damage" })] : []),
  ];
}

/** For a blast or a hail of fire, whose roll is aimed at nobody. */
export function enmityOnDamage(attacker: OdessaActorModel, target: OdessaActorModel): Modifier[] {
  return enmityModifiers(attacker, target).filter(({ scope }) => scope === "damage");
}
