/** Trading a Rarity up. */
import { type Change, QUANTITY, gain } from "../../../../core/rules/changes.ts";
import { note } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen, thrownIn } from "../../../../core/rules/record.ts";
import { type Step, joined, ruled, step } from "../../../../core/rules/steps.ts";
import type { Language } from "../../../../core/system.ts";
import { holding } from "../../../savage/rules/health.ts";
import type { Terrain } from "../market.ts";
import { type SoloCheck, soloRules } from "../../../savage/rules/solo-roll.ts";
import { acquire } from "../supplies.ts";
import { copiesOf, itemData } from "./blueprint.ts";
import { BARGAIN } from "./conditions.ts";
import { complexityOf } from "./formula.ts";
import { generated, generatorThrow } from "./generator.ts";
import { capitalised } from "./lexicon.ts";
import { writeName } from "./true-name.ts";

export const PERSUASIVE = 6;
const OFFERED = 3;
const HIGHEST_AT_CREATION = 7;

/** The one trade that creation allows. */
export interface FirstTrade {
  terrain: Terrain;
  complexity: number;
  /** Somebody in the party is persuasive enough that it cannot fail. */
  certain: boolean;
  language: Language;
}

export interface HaggleCheck extends SoloCheck {
  rarity: { id: string; uuid: string };
  first: FirstTrade | null;
  /** The earlier chances that this one uses up. */
  uses: Change[];
}

function pickOfThree(
  record: ActionRecord<HaggleCheck, never>,
  { terrain, language }: FirstTrade,
  complexity: number,
): Step {
  const { id, actor, check } = record;
  const throws = Array.from({ length: OFFERED }, (_, index) =>
    generatorThrow(`ware:${complexity}:${index}`, "arms", complexity),
  );
  const thrown = throws.flatMap(({ slot }) => thrownIn(record, slot) ?? []);
  if (thrown.length < OFFERED) return step({ needs: throws.filter(({ slot }) => !thrownIn(record, slot)) });

  const wares = thrown.map((each) => {
    const { name } = generated("arms", each, language);
    return { slot: each.slot, name, label: capitalised(writeName(name)) };
  });
  const picked = wares.find(({ slot }) => hasChosen(record, slot));
  if (!picked) {
    const offers = wares.map(({ slot, name, label }) => ({
      id: slot,
      label: say("forge.haggle.ware", { name: label, number: complexityOf(name.words)[terrain] }),
      by: actor.uuid,
    }));
    return step({ rows: [note(say("forge.haggle.pick"))], offers });
  }
  const data = itemData(picked.name);
  const empty = { ...data, system: { ...data.system, quantity: 0 } };
  const copies = Array.from({ length: copiesOf(picked.name) }, (_, index) =>
    acquire(id, actor.uuid, `${picked.slot}:${index}`, empty),
  );
  return ruled(
    say("forge.haggle.got", { name: picked.label }),
    "good",
    ...copies,
    gain(check.rarity.uuid, QUANTITY, -1),
  );
}

export const haggleRules = soloRules<HaggleCheck>((record, { success, raises }) => {
  const { rarity, first, uses } = record.check;
  if (!success && !first?.certain) return ruled(say("forge.haggle.failed"), "bad", ...uses);
  const number = raises > 0 ? 2 : 1;
  const won = ruled(say("forge.haggle.won", { number }), raises > 0 ? "great" : "good", ...uses);
  if (!first) {
    const bargain = holding(record.actor.uuid, BARGAIN, { detail: `${rarity.id}/${number}` });
    return joined(won, step({ rows: [note(say("forge.haggle.next"))], changes: [bargain] }));
  }
  const helped = step({ rows: success ? [] : [note(say("forge.haggle.helped"))] });
  return joined(helped, won, pickOfThree(record, first, Math.min(first.complexity + number, HIGHEST_AT_CREATION)));
});
