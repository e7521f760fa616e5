import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { spend } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import type { Reading } from "../../../core/rules/record.ts";
import { house } from "../house.ts";
import { SundryModel, type USES } from "../models/items.ts";
import { type Attempt, DIFFICULTY, type Mark, NO_DEED, attemptRules } from "../rules/attempt.ts";
import { ENVENOMED, RESTRAINED, TENDED } from "../rules/conditions.ts";
import { effectOf } from "../rules/effect.ts";
import type { Victim } from "../rules/harm.ts";
import { type Peril, perilRules } from "../rules/peril.ts";
import { attemptOf, rollName, rollOf } from "./check.ts";
import { actorWarnings, fighter, targetWarnings, victimOf } from "./fighters.ts";
import { victimsIn } from "./perils.ts";

type Use = Exclude<(typeof USES)[number], "">;

function using<Check>(situation: Situation, use: Use, check: (item: SundryModel) => Check): Reading<Check> {
  const { actor, intent } = situation;
  const item = actor.model.owned(SundryModel).find((each) => each.identity.id === intent.subject && each.use === use);
  if (!item) throw new Refusal("itemGone");
  const { id, name } = item.identity;
  if (item.quantity === 0) throw new Refusal("notEnough", { name });
  const prices = use === "poison" ? [spend(item.parent.uuid)] : [];
  return {
    title: name,
    img: item.parent.img,
    item: id,
    check: check(item),
    prices,
    warnings: use === "trap" ? [] : actorWarnings(situation),
  };
}

const firstAid: ActionKind<Attempt, Mark> = {
  ...attemptRules,
  key: "oldschool.firstAid",
  read(situation) {
    const { model, party } = fighter(situation.actor);
    const roll = rollOf(model, "skill.apothecary");
    if (!roll) throw new Refusal("oldschool.unskilled", { name: party.name, skill: rollName("skill.apothecary") });
    const effect = effectOf({ healing: { dice: [4], bonus: 0 }, once: TENDED });
    return using(situation, "firstAid", () => attemptOf(situation, { roll, effect }));
  },
  readTargets(situation) {
    if (situation.targets.length > 1) throw new Refusal("oldschool.oneTarget");
    const patient = fighter(situation.targets[0] ?? situation.actor);
    const defence = { victim: victimOf(patient), difficulty: DIFFICULTY.usual, won: NO_DEED };
    return [{ party: patient.party, defence, warnings: targetWarnings(situation, patient, { min: 0, max: 1 }) }];
  },
};

const poison: ActionKind<Deed, never> = {
  ...deedRules,
  key: "oldschool.poison",
  read(situation) {
    const { model, party } = fighter(situation.actor);
    if (model.has(ENVENOMED)) throw new Refusal("oldschool.poisonedAlready");
    return using(situation, "poison", () => ({
      rows: [verdict(say("oldschool.use.coated"), "plain")],
      changes: [{ type: "hold", uuid: party.uuid, condition: ENVENOMED }],
    }));
  },
};

/** Springs on whoever has stepped in it. */
const trap: ActionKind<Peril, Victim> = {
  ...perilRules,
  key: "oldschool.trap",
  read(situation) {
    if (situation.targets.length !== 1) throw new Refusal("oldschool.oneTarget");
    return using(situation, "trap", ({ parent }) => ({
      effect: effectOf({ damage: { dice: [6], bonus: 0 }, condition: RESTRAINED }),
      save: { save: "ref", target: house().saveTarget, against: parent.name },
      always: NO_DEED,
    }));
  },
  readTargets: victimsIn,
};

/** The action behind each use that gear can have. */
export const sundryUses: Record<Use, ActionKind> = { firstAid, poison, trap };
