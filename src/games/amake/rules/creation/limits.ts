import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { reasonIf } from "../../../../core/rules/picks.ts";
import { WILLPOWER } from "../check.ts";
import { needs, picksAttribute, unmet } from "../merits.ts";
import { ABILITIES, HUMAN_LIMIT, STEP, realmOf, traitName } from "../traits.ts";
import { type Budget, type Character, WILLPOWER_LIMIT } from "./character.ts";
import { DESCRIPTORS } from "./draft.ts";

export function nameOf({ catalogue }: Character, key: string): Phrase {
  return catalogue.arts.find(({ id }) => id === key)?.name ?? traitName(key);
}

/** Why a trait can go no higher, with points from its budget or with freebies. A budget itself only warns. */
export function ceilingOn(character: Character, key: string, source: "points" | "bought"): Phrase[] {
  const most = (rating: number): Phrase => say("amake.creation.atMost", { rating });
  if (key === WILLPOWER)
    return reasonIf(character.figures.maxWillpower.total >= WILLPOWER_LIMIT, most(WILLPOWER_LIMIT));
  if (character.rating(key) + STEP > HUMAN_LIMIT) return [most(HUMAN_LIMIT)];
  const rating = character.house.number("abilityCap");
  const capped = source === "points" && ABILITIES.some((each) => each === key);
  return reasonIf(
    capped && (character.draft.points[key] ?? 0) + STEP > rating,
    say("amake.creation.capped", { rating }),
  );
}

function about(name: Phrase, reason: Phrase): Phrase {
  return say("amake.creation.about", { name, reason });
}

function balance(key: string, { left }: Budget): Phrase[] {
  const reason = say(left < 0 ? "creation.overspent" : "creation.unspent", { value: Math.abs(left) });
  return reasonIf(left !== 0, about(say(`amake.creation.budget.${key}`), reason));
}

/** What keeps the character from being made, by step. */
export function problemsOf(character: Character): Record<string, Phrase[]> {
  const { draft, taken, buyable } = character;
  const tooHigh = buyable.filter((key) => key !== WILLPOWER && character.rating(key) > HUMAN_LIMIT);
  return {
    person: reasonIf(draft.name.trim() === "", say("creation.noName")),
    merits: reasonIf(taken.some(picksAttribute) && !realmOf(draft.chosen), say("amake.creation.noAttribute")),
    freebies: tooHigh.map((key) =>
      about(nameOf(character, key), say("amake.creation.atMost", { rating: HUMAN_LIMIT })),
    ),
  };
}

export function warningsOf(character: Character): Record<string, Phrase[]> {
  const { draft, catalogue, house } = character;
  const blank = DESCRIPTORS.filter((key) => draft.person[key].trim() === "");
  const lacking = character.taken.flatMap((merit) =>
    unmet(merit, catalogue.merits, character).map((each) => about(merit.name, needs(each))),
  );
  const most = house.number("flawFreebies");
  const cap = house.number("abilityCap");
  const overCap = ABILITIES.filter((key) => (draft.points[key] ?? 0) > cap);
  return {
    person: blank.map((key) => say("amake.creation.blank", { name: say(`amake.person.${key}.name`) })),
    attributes: character.attributePools.flatMap((pool) => balance(pool.key, pool)),
    abilities: [
      ...character.abilityPools.flatMap((pool) => balance(pool.key, pool)),
      ...overCap.map((key) => about(traitName(key), say("amake.creation.capped", { rating: cap }))),
    ],
    merits: [
      ...balance("merits", character.meritBudget),
      ...lacking,
      ...reasonIf(character.flawFreebies > most, say("amake.creation.flawLimit", { most })),
    ],
    supernatural: balance("art", character.artPool),
    freebies: balance("freebies", character.freebies),
  };
}
