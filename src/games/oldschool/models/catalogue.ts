import type { Choice } from "../../../core/apps/field-view.ts";
import { byName, idOf, plainDescription } from "../../../core/creation/entries.ts";
import { KeptEntries } from "../../../core/kept-entries.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { isHomebrew } from "../../../core/rules/keys.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { FeatEntry, FeatTerms } from "../rules/feats.ts";
import type { OldSchoolActorModel } from "./actor.ts";
import { FeatModel } from "./items.ts";
import { WeaponModel } from "./weapons.ts";

/** The packs whose entries a card may have to read. */
export const KEPT = {
  feats: new KeptEntries("feats"),
  spells: new KeptEntries("spells"),
  gear: new KeptEntries("gear"),
};

export function entriesOf<Model extends ItemModel>(
  subject: keyof typeof KEPT,
  model: abstract new (...args: never[]) => Model,
): Model[] {
  return KEPT[subject].of(model).toSorted((a, b) => byName(a.parent, b.parent));
}

export function termsOf(feat: FeatModel): FeatTerms {
  const { times, pick, needsSkill, needsFeat: id } = feat;
  const name = entriesOf("feats", FeatModel).find((each) => idOf(each) === id)?.parent.name ?? id;
  return { id: idOf(feat), times, pick, needsSkill, needsFeat: id ? { id, name } : null };
}

export function featEntry(feat: FeatModel): FeatEntry {
  return { ...termsOf(feat), name: feat.parent.name, img: feat.parent.img ?? "", text: plainDescription(feat) };
}

/** The kinds of weapon to specialise in: the pack's, and somebody's own homebrew. */
export function weaponKinds(owner: OldSchoolActorModel | null): Choice[] {
  const own = owner?.owned(WeaponModel).filter(({ key }) => isHomebrew(key)) ?? [];
  const listed = entriesOf("gear", WeaponModel).filter(({ key }) => !isHomebrew(key));
  return [...listed, ...own].map((weapon) => ({ value: idOf(weapon), label: weapon.parent.name }));
}

export function chosenName(pick: FeatModel["pick"], chosen: string, owner: OldSchoolActorModel | null): Phrase {
  if (pick === "skill") return say(`oldschool.skill.${chosen}`);
  return weaponKinds(owner).find(({ value }) => value === chosen)?.label ?? chosen;
}
