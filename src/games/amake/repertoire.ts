import type { Repertoire, Use } from "../../core/api/commands.ts";
import { say } from "../../core/rules/phrase.ts";
import { asOptions } from "../../core/rules/terms.ts";
import { personIn } from "./actions/effort.ts";
import { COMMON_ROLLS, commonRolls, giftTest } from "./actions/test.ts";
import { attackRows } from "./apps/fight-views.ts";
import type { PersonModel } from "./models/actor.ts";
import { ArtModel } from "./models/items.ts";
import { ATTRIBUTES, POWER, giftsAt } from "./rules/traits.ts";

/** A macro knows a gift by its place in the Art, from 1. */
function giftsOf(person: PersonModel): Use[] {
  return person.owned(ArtModel).flatMap(({ identity, gifts, rating }) =>
    gifts.slice(0, giftsAt(rating)).map(({ name }, index) => ({
      kind: giftTest.key,
      subject: identity.id,
      mode: String(index),
      named: `gift${index + 1}`,
      label: name || say("amake.gift.nameless", { number: index + 1 }),
    })),
  );
}

export const repertoire: Repertoire = {
  checks: COMMON_ROLLS,
  difficulty: commonRolls.difficulty,
  damage: {},
  damageNotes: () => [],
  traitsOf: (subject) => personIn(subject).traits.map(({ key, label }) => ({ value: key, label })),
  traitTerms: { attribute: [...ATTRIBUTES, POWER] },
  traitMode: "attribute",
  traitOptions: ({ attribute }) => asOptions({ mode: attribute }),
  // Like a roll that the GM asks for, it takes no ticks.
  calledFor: { time: "free" },
  usesOf: (subject) => [...attackRows(personIn(subject)).map(({ button }) => button), ...giftsOf(personIn(subject))],
};
