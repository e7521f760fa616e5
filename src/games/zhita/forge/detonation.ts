import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { spend } from "../../../core/rules/changes.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import type { Party } from "../../../core/rules/record.ts";
import { type Step, outcomeOf, ruled } from "../../../core/rules/steps.ts";
import { attack } from "../../savage/actions/attack.ts";
import { blastOf, blastTargets } from "../../savage/actions/blast.ts";
import type { AttackCheck, AttackDefence } from "../../savage/rules/attack-record.ts";
import { blastHit } from "../../savage/rules/blows.ts";
import { DETONATION_ACTION, SHATTERED } from "../rules/forge/conditions.ts";
import { usedIn } from "./worded.ts";

/** It is aimed at nobody, whoever happens to be targeted. */
function unaimed(situation: Situation): Situation {
  return { ...situation, targets: [], intent: { ...situation.intent, options: {}, targets: [] } };
}

/** An explosive goes off where its owner stands, as an unstable one does in the hand, with no roll to throw it. */
export const detonation: ActionKind<AttackCheck, AttackDefence> = {
  key: DETONATION_ACTION,
  odds: () => [],
  modifiers: ({ check }) => check.weapon.modifiers.filter(({ scope }) => scope === "damage"),
  dealsDamage: () => true,

  read(situation) {
    const paid = situation.intent.options.mode === SHATTERED;
    const prices = paid ? [] : [spend(usedIn(situation, "smallBlast", "mediumBlast").parent.uuid)];
    const { title: name, img, item, check } = attack.read(unaimed(situation));
    const weapon = { ...check.weapon, unstable: true };
    const blast = blastOf(unaimed(situation), weapon);
    if (!blast) throw new Refusal("notWeapon", { name });
    return {
      title: say("forge.detonation.title", { name }),
      img,
      item,
      check: { ...check, weapon, blast },
      prices,
      warnings: [],
    };
  },

  readTargets: (situation, { weapon, blast }) => (blast ? blastTargets(unaimed(situation), weapon, blast) : []),

  resolve(record) {
    const caught = record.targets.flatMap((target): [Party, Step][] => {
      const { party, defence } = target;
      return defence.blast ? [[party, blastHit(record, target, defence.blast.evade, false)]] : [];
    });
    const area = record.check.blast?.inHand;
    return { ...outcomeOf([null, ruled(say("savage.blast.inHand"), "bad")], ...caught), areas: area ? [area] : [] };
  },
};
