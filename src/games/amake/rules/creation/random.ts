import { Dealer, repeat } from "../../../../core/rules/dealer.ts";
import { WILLPOWER } from "../check.ts";
import { type Merit, unmet } from "../merits.ts";
import { ATTRIBUTES, DOT, GROUPS, REALMS, STEP } from "../traits.ts";
import { type Character, stepOf } from "./character.ts";
import { DESCRIPTORS } from "./draft.ts";
import { ceilingOn } from "./limits.ts";
import type { Examples } from "./steps.ts";

/** Spends every budget of a blank character, one legal step at a time. */
export function randomCharacter(blank: Character, examples: Examples, chance: () => number): Character {
  const dealer = new Dealer(blank.draft, () => true, chance);
  const shuffled = <Each>(list: readonly Each[]): Each[] => dealer.shuffled(list);
  const person = { ...blank.draft.person };
  for (const key of DESCRIPTORS) person[key] = shuffled(examples(key))[0] ?? "";
  const [chosen = ""] = shuffled(ATTRIBUTES);
  let made = blank.with({ person, chosen, realms: shuffled(REALMS), groups: shuffled(GROUPS) });

  const raise = (keys: readonly string[], source: "points" | "bought"): boolean => {
    const key = keys.find((each) => ceilingOn(made, each, source).length === 0);
    const spent = made.draft[source];
    if (key) made = made.with({ [source]: { ...spent, [key]: (spent[key] ?? 0) + stepOf(key) } });
    return key !== undefined;
  };
  const take = ({ id }: Merit, points: number): void => {
    made = made.with({ merits: { ...made.draft.merits, [id]: points } });
  };

  const { merits, gear } = made.catalogue;
  const [flaw] = shuffled(merits.filter(({ kind }) => kind === "flaw"));
  if (flaw) take(flaw, flaw.points);
  for (const { traits, total } of [...made.attributePools, ...made.abilityPools, made.artPool]) {
    // An Ability under 20 is rolled at a penalty, so the points go to a few.
    const order = shuffled(traits);
    const few = Math.max(REALMS.length, Math.round(total / (2.5 * DOT)));
    for (let left = total; left >= STEP; left -= STEP) raise([...shuffled(order.slice(0, few)), ...order], "points");
  }

  const onOffer = shuffled(merits.filter(({ kind }) => kind !== "flaw" && kind !== "nature"));
  for (const merit of onOffer)
    if (merit.points <= made.meritBudget.left && unmet(merit, merits, made).length === 0) take(merit, merit.points);
  const grow = (): boolean => {
    const merit = shuffled(made.taken).find(({ points, maxPoints }) => points + STEP <= (maxPoints ?? 0));
    if (merit) take(merit, merit.points + STEP);
    return merit !== undefined;
  };
  repeat(() => made.meritBudget.left >= STEP && grow());

  const affordable = (key: string): boolean => made.priceOf(key) <= made.freebies.left;
  const known = made.buyable.filter((key) => key === WILLPOWER || made.rating(key) > 0);
  repeat(() => raise(shuffled(known).filter(affordable), "bought"));
  repeat(() => made.freebies.left >= made.house.number("meritFreebies") && grow());

  const usable = gear.filter(({ ability }) => ability !== null && made.rating(ability) >= 2 * DOT);
  return made.with({
    gear: shuffled(usable)
      .slice(0, 1)
      .map(({ id }) => id),
  });
}
