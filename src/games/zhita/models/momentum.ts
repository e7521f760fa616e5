import { findSubject } from "../../../core/actions/subjects.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { elevationOf } from "../../../core/platform/map.ts";
import type { Modifier } from "../../../core/rules/modifiers.ts";
import type { Weapon } from "../../savage/rules/weapon.ts";
import { ABILITY_ACTION, TRAIL } from "../rules/bestiary/marks.ts";
import { type Trail, lastStraight, trailIn } from "../rules/bestiary/trail.ts";
import type { ZhitaAttackModel } from "./natural.ts";

export function trailOf(model: ActorModel): Trail {
  return trailIn(model.holdingsOf(TRAIL).at(-1)?.detail);
}

/** By the scene's own diagonal rule. */
function cellsAlong(trail: Trail, { grid }: Scene): number {
  const path = trail.map(({ x, y }) => ({ x: x * grid.size, y: y * grid.size }));
  return path.length < 2 ? 0 : Math.round(grid.measurePath(path, {}).distance / grid.distance);
}

function hasMomentum(model: ActorModel, { momentum, momentumCells }: ZhitaAttackModel): boolean {
  const token = findSubject(model.parent.uuid)?.token;
  if (momentum === "" || !token?.parent) return false;
  const trail = trailOf(model);
  if (momentum === "flight") return (trail[0]?.elevation ?? elevationOf(token)) > 0;
  return cellsAlong(momentum === "straight" ? lastStraight(trail) : trail, token.parent) >= momentumCells;
}

/** A creature's own attack as it stands after the move just made, which the attack uses up. */
export function inMotion(model: ActorModel, attack: ZhitaAttackModel, weapon: Weapon): Weapon {
  const { identity, rating, momentum, effect } = attack;
  const charging = hasMomentum(model, attack);
  const gained = (each: Modifier): Modifier =>
    charging && each.key.startsWith(`${identity.id}.`) ? { ...each, on: true } : each;
  const spent = model.lifting(TRAIL);
  const wake = { kind: ABILITY_ACTION, actor: model.parent.uuid, subject: identity.id };
  return {
    ...weapon,
    rating,
    modifiers: weapon.modifiers.map(gained),
    uses: [...(weapon.uses ?? []), ...(momentum !== "" && spent.sources.length > 0 ? [spent] : [])],
    followUps: effect.trigger === "swing" ? [wake] : [],
  };
}
