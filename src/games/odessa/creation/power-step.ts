import { say } from "../../../core/rules/phrase.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { dieCounter, withSkill } from "../../savage/rules/creation-picks.ts";
import { LOWEST_DIE, raised } from "../../savage/rules/creation.ts";
import { powerBlocks } from "../../savage/rules/powers/learning.ts";
import type { Catalogue, Draft } from "../rules/creation/draft.ts";
import { outOfPoints } from "../rules/creation/findings.ts";
import { heroOf } from "../rules/creation/hero.ts";
import { fortuneSkills, startingAllowance } from "../rules/gifts/creation.ts";

export function powerStep(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const allowance = startingAllowance(hero.character);
  const offered = (catalogue.powers ?? []).filter(
    ({ id, rank }) => (allowance.chosen > 0 && rank === allowance.rank) || draft.powers.includes(id),
  );
  if (offered.length === 0) return [{ layout: "rows", hint: say("odessa.creation.noGift") }];
  const counters = fortuneSkills(draft, catalogue, hero.character.features).map((key) => {
    const rating = hero.base.ratings[key] ?? LOWEST_DIE;
    const at = (die: number): Draft => withSkill(draft, key, die, LOWEST_DIE);
    return dieCounter({
      key,
      rating,
      given: LOWEST_DIE,
      cost: 1,
      tooDear: outOfPoints(at(raised(rating)), hero, catalogue),
      at,
    });
  });
  const dice: Block<Draft> = {
    title: say("odessa.creation.powerDice"),
    hint: say("odessa.creation.powerDiceHint"),
    layout: "grid",
    counters,
  };
  return [
    ...(counters.length > 0 ? [dice] : []),
    ...powerBlocks(draft.powers, allowance, offered, (powers) => ({ ...draft, powers })),
  ];
}
