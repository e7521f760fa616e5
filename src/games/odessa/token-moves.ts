import { findSubject } from "../../core/actions/subjects.ts";
import { inOrder } from "../../core/platform/in-order.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { elevationOf } from "../../core/platform/map.ts";
import { attempt } from "../../core/platform/notify.ts";
import { isWriter } from "../../core/platform/writer.ts";
import { fightOf } from "../savage/actions/strides.ts";
import type { SavageActorModel } from "../savage/models/actor.ts";
import { MOVED } from "../savage/rules/firearms.ts";
import { RAN } from "../savage/rules/stances.ts";
import type { Stride } from "../savage/rules/stride.ts";
import { carryTo, seat, seatOffset } from "../savage/seating.ts";
import { OdessaActorModel } from "./models/actor.ts";
import { CreatureModel } from "./models/creature.ts";
import { carrierOf, crewOf, driverOf, isDriving } from "./models/crew.ts";
import { WeaponModel } from "./models/items.ts";

/** The writer's work as tokens move: a crew travels with its vehicle, and a gunner who moves is marked. */

/** The tokens that this tab is carrying, whose moves are not their own. */
const carried = new Set<TokenDocument>();

async function asCarried(token: TokenDocument, move: () => Promise<void>): Promise<void> {
  carried.add(token);
  try {
    await move();
  } finally {
    carried.delete(token);
  }
}

function tokenOf({ uuid }: Actor, scene: Scene | null): TokenDocument | undefined {
  return scene?.tokens.find((token) => token.actor?.uuid === uuid);
}

async function seatCrew(carrier: TokenDocument): Promise<void> {
  for (const [index, { parent }] of (carrier.actor ? crewOf(carrier.actor) : []).entries()) {
    const token = tokenOf(parent, carrier.parent);
    if (token) await asCarried(token, () => seat(token, carrier, index));
  }
}

/** A driver steers by moving their own token. Anybody else aboard is put back in their seat. */
async function follow(token: TokenDocument, model: OdessaActorModel, steered: boolean): Promise<void> {
  const actor = carrierOf(model);
  const carrier = actor && tokenOf(actor, token.parent);
  if (!carrier) return model instanceof CreatureModel && model.seats > 0 ? seatCrew(token) : undefined;
  const mount = modelOf(actor, OdessaActorModel);
  if (steered && driverOf(actor)?.parent === model.parent && !mount?.helpless && !(mount?.inert && mount.shaken)) {
    const { x, y, elevation } = token._source;
    const offset = seatOffset(carrier, 0);
    await asCarried(carrier, () => carryTo(carrier, { x: x - offset.x, y: y - offset.y, elevation }));
  }
  await seatCrew(carrier);
}

/** Only some guns and edges care, so nobody else's token shows it. */
function mindsMoving(model: OdessaActorModel): boolean {
  const cares = ({ properties }: WeaponModel): boolean =>
    properties.includes("snapfire") || properties.includes("emplaced");
  return model.has("rock-and-roll") || model.owned(WeaponModel).some(cares);
}

async function markMoved(model: OdessaActorModel): Promise<void> {
  const actor = model.parent;
  if (fightOf(actor) && mindsMoving(model) && !carrierOf(model) && !actor.statuses.has(MOVED))
    await actor.toggleStatusEffect(MOVED, { active: true });
}

export function watchTokenMoves(): void {
  Hooks.on("updateToken", (token, changed) => {
    const model = modelOf(token.actor, OdessaActorModel);
    if (!model || !isWriter() || carried.has(token) || !("x" in changed || "y" in changed)) return;
    attempt(() => inOrder(() => follow(token, model, true)));
    attempt(() => markMoved(model));
  });
  Hooks.on("updateActor", (actor, changed) => {
    const model = modelOf(actor, OdessaActorModel);
    if (!model || !isWriter() || !foundry.utils.hasProperty(changed, "system.holdings") || !carrierOf(model)) return;
    const token = findSubject(actor.uuid)?.token;
    if (token) attempt(() => inOrder(() => follow(token, model, false)));
  });
}

/** A driver goes at the pace of what they drive, and a passenger's moves are not their own. */
export function strideOf(model: SavageActorModel, token: TokenDocument): Stride | null {
  const carrier = modelOf(carrierOf(model), OdessaActorModel);
  if (!(model instanceof OdessaActorModel) || (carrier && !isDriving(model))) return null;
  const mover = carrier ?? model;
  const fly = mover instanceof CreatureModel ? mover.fly : null;
  // A run marked by hand has no die, so it is given the best.
  const extra = Math.max(0, ...mover.holdingsOf(RAN).map(({ detail }) => Number(detail) || mover.runningDie));
  return {
    pace: Math.max(mover.derived.pace.total, fly ?? 0),
    extra,
    airborne: fly !== null && elevationOf(token) > 0,
  };
}
