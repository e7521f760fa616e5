import { act } from "../../../core/actions/act.ts";
import { endHoldings, expire } from "../../../core/actions/conditions.ts";
import { becauseOf } from "../../../core/actions/follow-ups.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { assertWriter } from "../../../core/platform/writer.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { type Fighter, findFighter, referenceOf } from "../actions/fighters.ts";
import { bleeding } from "../actions/perils.ts";
import { FAVOUR_USED } from "../models/actor.ts";
import type { RoundModel } from "../models/round.ts";
import { WeaponModel } from "../models/weapons.ts";
import { BLEEDING, CASTING, HEALED, RESTRAINED, TENDED } from "../rules/conditions.ts";
import { lastingIn } from "../rules/effect.ts";
import type { Declaration } from "../rules/round.ts";
import { declarationOf } from "./declare.ts";
import { fighterIn } from "./intents.ts";
import { audienceFor } from "./resolve.ts";

function fightersIn(combat: Combat): Fighter[] {
  return combat.combatants.contents.flatMap((combatant) => fighterIn(combatant) ?? []);
}

async function restoreFavour({ actor, model }: Fighter): Promise<void> {
  if (model.favourUsed > 0) await updateDocument(actor, { [FAVOUR_USED]: 0 });
}

/** A new fight is a new occasion for healing, and for the gods' favour. */
export async function beginFight(combat: Combat): Promise<void> {
  for (const fighter of fightersIn(combat)) {
    assertWriter();
    await endHoldings(fighter.actor, ({ condition }) => condition === HEALED || condition === TENDED);
    await restoreFavour(fighter);
  }
}

/** What lasted for the fight ends, and there is time to gather weapons and load them. */
export async function endFight(combat: Combat): Promise<void> {
  for (const fighter of fightersIn(combat)) {
    // The GM may be clearing the map meanwhile.
    if (!findFighter(fighter.party.uuid)) continue;
    await expire(fighter.actor, "fightEnd");
    await restoreFavour(fighter);
    for (const { parent, thrown, unloaded } of fighter.model.owned(WeaponModel))
      if (thrown + unloaded > 0) await updateDocument(parent, { system: { thrown: 0, unloaded: 0 } });
  }
}

/** Wounds bleed, effects whose time is up end, and the fallen let go of whom they held. */
export async function endRound({ parent: combat, round }: RoundModel): Promise<void> {
  for (const fighter of fightersIn(combat)) {
    const [wound] = fighter.model.dead ? [] : fighter.model.holdingsOf(BLEEDING);
    const id = derivedId("bleeding", combat.id ?? "", String(round), fighter.party.uuid);
    assertWriter();
    if (wound)
      await act(becauseOf(wound, intentOf(bleeding.key, referenceOf(fighter))), {
        id,
        audience: audienceFor(fighter),
        interactive: false,
      });
    await endHoldings(fighter.actor, (holding) => {
      const { ends } = lastingIn(holding);
      const letGo = holding.condition === RESTRAINED && findFighter(holding.other ?? "")?.model.helpless === true;
      return ends > 0 ? ends <= round : letGo;
    });
  }
}

/** Whoever is in the middle of a long spell goes on with it, unless they declare something else. */
export function carriedOver({ entries, parent, round }: RoundModel): Declaration[] {
  return entries.flatMap(({ fighter, by, action, subject, target, note, options, switches }) => {
    const doer = action === "cast" ? fighterIn(parent.combatants.get(fighter)) : null;
    const underWay = doer?.model.holdingsOf(CASTING).some((holding) => lastingIn(holding).ends > round);
    return doer && underWay
      ? [declarationOf(doer, fighter, { action, subject, target, note, options, switches }, by)]
      : [];
  });
}
