import type { DocumentFields } from "../../../core/apps/field-view.ts";
import { editorView } from "../../../core/apps/sheet-parts.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { giftTest } from "../actions/test.ts";
import { ENERGY_PATH, FREEBIE_KEYS, type PersonModel } from "../models/actor.ts";
import { knownMerits } from "../models/catalogue.ts";
import { ArtModel, MeritModel, PsychosisModel } from "../models/items.ts";
import { balanceOf } from "../rules/experience.ts";
import { MERIT_KINDS, needs, picksAttribute, unmet } from "../rules/merits.ts";
import { DOT, POWER, giftsAt, realmOf, traitName } from "../rules/traits.ts";
import { boxesOf } from "./dots.ts";
import { traitLine } from "./trait-views.ts";

/** A row of the `amake-entry` partial. */
export async function entryRow(item: ItemModel, tags: Phrase[], more: object = {}): Promise<object> {
  const { enriched } = await editorView(item.parent, "system.description");
  return { ...item.identity, img: item.parent.img, house: item.origin === "house", tags, enriched, ...more };
}

export function psychosisRows(person: PersonModel): Promise<object[]> {
  return Promise.all(
    person.owned(PsychosisModel).map((each) => entryRow(each, [say(`amake.severity.${each.severity}`)])),
  );
}

function meritRow(person: PersonModel, item: MeritModel, editing: boolean): Promise<object> {
  const { kind, points, chosen, identity } = item;
  const lacking = item.requirements.length > 0 ? unmet(item.merit, knownMerits(), person.candidate).map(needs) : [];
  const unchosen = picksAttribute(item) && !realmOf(chosen) ? [say("amake.creation.noAttribute")] : [];
  const lucky = item.modifiers.some(({ stat }) => stat === "rerolls");
  const tags = [
    ...(kind === "background" || kind === "nature" ? [] : [say("amake.points", { count: points })]),
    ...(realmOf(chosen) ? [traitName(chosen)] : []),
    ...(lucky ? [say(person.used.luck < person.usesOf("luck") ? "amake.person.ready" : "amake.person.used")] : []),
  ];
  const label = say(editing ? "amake.field.rating" : "amake.offer.roll");
  const line = kind === "background" ? { ...traitLine(person, person.trait(identity.id), editing), label } : null;
  return entryRow(item, tags, { warnings: [...lacking, ...unchosen], line });
}

export async function meritGroups(person: PersonModel, editing: boolean): Promise<object[]> {
  const groups = MERIT_KINDS.map(async (kind) => {
    const items = person.owned(MeritModel).filter((each) => each.kind === kind);
    const rows = await Promise.all(items.map((item) => meritRow(person, item, editing)));
    return { title: say(`amake.merit.kinds.${kind}`), rows };
  });
  return (await Promise.all(groups)).filter(({ rows }) => rows.length > 0);
}

export function growthView(person: PersonModel): object {
  const lines = person.experience;
  const bought = FREEBIE_KEYS.filter((key) => person.freebies[key] > 0).map((key) => ({
    label: traitName(key),
    value: person.freebies[key],
  }));
  return {
    left: balanceOf(lines),
    lines: lines.map((line) => ({ ...line, undoable: game.user.isGM && game.messages.has(line.card) })).toReversed(),
    bought,
  };
}

export function powersView(person: PersonModel, fields: DocumentFields, editing: boolean): object | null {
  if (!person.supernatural) return null;
  const { value, max } = person.energy;
  const arts = person.owned(ArtModel).map(({ identity, rating, gifts }) => {
    const gained = giftsAt(rating);
    return {
      ...identity,
      line: traitLine(person, person.trait(identity.id), editing),
      unwritten: Math.max(0, gained - gifts.length),
      gifts: gifts.map(({ name, text }, index) => ({
        name: name || say("amake.gift.nameless", { number: index + 1 }),
        text,
        rating: (index + 1) * DOT,
        link: index < gained && { kind: giftTest.key, subject: identity.id, mode: String(index) },
      })),
    };
  });
  return {
    power: traitLine(person, person.trait(POWER), editing),
    energy: boxesOf(ENERGY_PATH, say("amake.energy.name"), value, max, (count) => max - count),
    fixedEnergy: fields.number("system.fixedEnergy", say("amake.energy.fixed"), say("amake.energy.byPower")),
    arts,
  };
}
