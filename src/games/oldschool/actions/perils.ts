import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { note } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import type { Target } from "../../../core/rules/record.ts";
import { readFormula, readNumber } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import { house } from "../house.ts";
import { MAX_ROUNDS } from "../models/spell.ts";
import { ABILITIES, SAVES } from "../rules/abilities.ts";
import { FRIGHT } from "../rules/attack.ts";
import { NO_DEED } from "../rules/attempt.ts";
import { FLEEING, INFLICTED } from "../rules/conditions.ts";
import { effectOf } from "../rules/effect.ts";
import type { Victim } from "../rules/harm.ts";
import { type Peril, bleedingRules, perilRules } from "../rules/peril.ts";
import { MAX_NOTE } from "../rules/round.ts";
import { DAMAGE_TYPES } from "../rules/stats.ts";
import { difficultyIn } from "./check.ts";
import { fighter, roundNow, victimOf } from "./fighters.ts";

export function victimsIn({ targets }: Situation): Target<Victim>[] {
  return targets.map(fighter).map((each) => ({ party: each.party, defence: victimOf(each), warnings: [] }));
}

/** Follows from a Brutal kill. */
export const fright: ActionKind<Peril, Victim> = {
  ...perilRules,
  key: FRIGHT,
  gmOnly: true,
  read({ actor }) {
    const effect = effectOf({ condition: FLEEING, rounds: 1, now: roundNow(actor), source: actor.party.uuid });
    const save = { save: "will" as const, target: house().saveTarget, against: say("oldschool.against.fright") };
    const title = say("oldschool.attack.brutalCard", { name: actor.party.name });
    return {
      title,
      img: iconPath("chopped-skull"),
      item: null,
      check: { effect, save, always: NO_DEED },
      prices: [],
      warnings: [],
    };
  },
  readTargets: victimsIn,
};

/** Whatever the GM lets befall somebody: a fall, a frost, a curse or a healing spring. */
export const hazard: ActionKind<Peril, Victim> = {
  ...perilRules,
  key: "oldschool.hazard",
  gmOnly: true,
  read(situation) {
    const { reason = "", damage = "", healing = "", rounds, ...picked } = situation.intent.options;
    if (reason.length > MAX_NOTE) throw new Refusal("tooLong", { max: MAX_NOTE });
    const effect = effectOf({
      name: reason,
      damage: readFormula(damage),
      damageType: DAMAGE_TYPES.find((each) => each === picked.harms) ?? "magic",
      drains: ABILITIES.find((each) => each === picked.harms) ?? "",
      healing: readFormula(healing),
      condition: INFLICTED.find((each) => each === picked.condition) ?? "",
      rounds: readNumber(rounds || "0", { min: 0, max: MAX_ROUNDS, integer: true }),
      now: roundNow(situation.actor),
    });
    const kind = SAVES.find((each) => each === picked.save);
    const save = kind
      ? { save: kind, target: difficultyIn(situation), against: say("oldschool.against.hazard") }
      : null;
    const always = { rows: reason ? [note(reason)] : [], changes: [] };
    return {
      title: say("oldschool.hazard.title"),
      img: iconPath("falling"),
      item: null,
      check: { effect, save, always },
      prices: [],
      warnings: [],
    };
  },
  readTargets: victimsIn,
  dealsDamage: () => true,
};

export const bleeding: ActionKind<{ victim: Victim; target: number }, never> = {
  ...bleedingRules,
  key: "oldschool.bleeding",
  read({ actor }) {
    const victim = victimOf(fighter(actor));
    if (!victim.staunched) throw new Refusal("oldschool.notBleeding", { name: victim.name });
    const check = { victim, target: house().saveTarget };
    return {
      title: say("condition.osBleeding"),
      img: iconPath("bleeding-wound"),
      item: null,
      check,
      prices: [],
      warnings: [],
    };
  },
};
