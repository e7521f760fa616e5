import { storedNumber } from "../../../core/platform/lookup.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { traitTest } from "../actions/test.ts";
import type { PersonModel } from "../models/actor.ts";
import { limitOf } from "../rules/experience.ts";
import {
  ABILITIES,
  ATTRIBUTES_BY_REALM,
  GROUPS,
  HUMAN_LIMIT,
  REALMS,
  type Trait,
  ratingPath,
  traitName,
  untrainedShift,
} from "../rules/traits.ts";
import { dotsOf } from "./dots.ts";

/** A line of the `amake-trait` partial. `partner` is the Attribute that the user has linked, if any. */
export function traitLine(person: PersonModel, trait: Trait, editing: boolean, partner = ""): object {
  const { key, kind, label, rating } = trait;
  const item = person.parent.items.get(key);
  const path = ratingPath(trait, item !== undefined);
  const stored = storedNumber(item ?? person.parent, path);
  const untrained = untrainedShift(trait);
  const limit = limitOf(kind, true);
  return {
    key,
    label,
    kind: traitTest.key,
    partner,
    item: item?.id,
    personal: trait.personal,
    untrained: untrained !== 0 && rating === 0,
    linkable: kind === "attribute",
    linked: kind === "attribute" && key === partner,
    changed: editing && stored !== rating ? signed(rating - stored) : null,
    rating: editing
      ? dotsOf(stored, { path, label }, limit)
      : dotsOf(rating, null, kind === "background" ? limit : HUMAN_LIMIT),
  };
}

/** Three columns, each a realm of Attributes over a group of Abilities. */
export function traitColumns(person: PersonModel, editing: boolean, partner: string): object {
  const line = (trait: Trait): object => traitLine(person, trait, editing, partner);
  const tooHigh = person.traits.filter(({ kind, rating }) => kind === "attribute" && rating > HUMAN_LIMIT);
  return {
    attributes: REALMS.map((realm) => ({
      title: say(`amake.creation.budget.${realm}`),
      lines: ATTRIBUTES_BY_REALM[realm].map((key) => line(person.trait(key))),
    })),
    abilities: GROUPS.map((group) => ({
      title: say(`amake.creation.budget.${group}`),
      lines: person.traits.filter(({ kind }) => kind === group).map(line),
    })),
    warnings: person.supernatural ? [] : tooHigh.map(({ label }) => say("amake.warning.inhuman", { name: label })),
  };
}

/** What hovering over a trait says of it, under the odds. */
export function traitNotes({ key, personal, penumbra }: Trait): Phrase[] {
  const standard = ABILITIES.some((each) => each === key);
  return [
    ...(standard && personal ? [say("amake.personal.standsFor", { name: traitName(key) })] : []),
    ...(standard ? [say(`amake.traitText.${key}`)] : []),
    ...(penumbra ? [say("amake.personal.penumbraIs", { text: penumbra })] : []),
  ];
}
