import { copyOf, idOf, plainDescription } from "../../../core/creation/entries.ts";
import { type Guide, type Review, type Step, findings } from "../../../core/creation/guide.ts";
import { GearModel, ItemModel } from "../../../core/models/item.ts";
import { itemEntries } from "../../../core/packs.ts";
import type { Data } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { translate } from "../../../core/platform/text.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { nameBlocks, randomName } from "../../../core/rules/names.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { summaryOf } from "../apps/item-facts.ts";
import { examplesOf } from "../apps/mind-view.ts";
import { house } from "../house.ts";
import { ArtModel, AttackModel, KitModel, MeritModel, WeaponModel } from "../models/items.ts";
import { HERO_TOKEN } from "../pictures.ts";
import { Character } from "../rules/creation/character.ts";
import {
  type Catalogue,
  DESCRIPTORS,
  type Draft,
  type Listing,
  MAX_TEXT,
  blankDraft,
  draftSchema,
} from "../rules/creation/draft.ts";
import { nameOf, problemsOf, warningsOf } from "../rules/creation/limits.ts";
import { randomCharacter } from "../rules/creation/random.ts";
import {
  abilityBlocks,
  attributeBlocks,
  freebieBlocks,
  gearBlocks,
  meritBlocks,
  personBlocks,
  supernaturalBlocks,
} from "../rules/creation/steps.ts";
import { picksAttribute } from "../rules/merits.ts";
import { ABILITIES, ATTRIBUTES, POWER } from "../rules/traits.ts";

function suggestedNames(): string[] {
  return translate("amake.creation.names").split(", ");
}

const STEPS: Record<string, (character: Character) => Block<Draft>[]> = {
  person: ({ draft }) => [...nameBlocks(draft, suggestedNames(), MAX_TEXT), ...personBlocks(draft, examplesOf)],
  attributes: attributeBlocks,
  abilities: abilityBlocks,
  merits: meritBlocks,
  supernatural: supernaturalBlocks,
  freebies: freebieBlocks,
  gear: gearBlocks,
};

function review(character: Character): Review {
  const { draft, catalogue, figures, supernatural } = character;
  const budget = (
    step: string,
    key: string,
    { total, left }: { total: number; left: number },
  ): Review["budgets"][number] => {
    return { step, total, left, label: say(`amake.creation.budget.${key}`) };
  };
  const byKey = <Pool extends { key: string }>(pools: Pool[], order: readonly string[]): Pool[] =>
    order.flatMap((key) => pools.filter((pool) => pool.key === key));
  const { realms, groups } = blankDraft();
  const rated = (keys: readonly string[]): Phrase[] =>
    keys
      .filter((key) => character.rating(key) > 0)
      .map((key) => say("amake.rated", { name: nameOf(character, key), rating: character.rating(key) }));
  const described = DESCRIPTORS.filter((key) => draft.person[key].trim() !== "");
  return {
    name: draft.name.trim(),
    img: HERO_TOKEN,
    subtitle: [draft.person.personality].filter(Boolean),
    budgets: [
      ...byKey(character.attributePools, realms).map((pool) => budget("attributes", pool.key, pool)),
      ...byKey(character.abilityPools, groups).map((pool) => budget("abilities", pool.key, pool)),
      budget("merits", "merits", character.meritBudget),
      ...(supernatural ? [budget("supernatural", "art", character.artPool)] : []),
      budget("freebies", "freebies", character.freebies),
    ],
    numbers: (["maxHealth", "maxWillpower", "defence", "initiative", "speed", "tempo"] as const).map((key) => {
      return { key, label: say(`amake.figure.${key}`), value: figures[key].total };
    }),
    lists: [
      {
        title: say("amake.creation.step.person.title"),
        entries: described.map((key) =>
          say("amake.creation.about", { name: say(`amake.person.${key}.name`), reason: draft.person[key] }),
        ),
      },
      { title: say("amake.attributes"), entries: rated(ATTRIBUTES) },
      { title: say("amake.creation.step.abilities.title"), entries: rated(ABILITIES) },
      { title: say("amake.tab.powers"), entries: supernatural ? rated([POWER, ...character.arts]) : [] },
      {
        title: say("amake.creation.step.merits.title"),
        entries: character.taken.map(({ name, points }) => say("amake.rated", { name, rating: points })),
      },
      {
        title: say("amake.tab.gear"),
        entries: catalogue.gear.filter(({ id }) => draft.gear.includes(id)).map(({ name }) => name),
      },
    ],
    problems: findings(problemsOf(character)),
    warnings: findings(warningsOf(character)),
  };
}

/** What a new hero's copy of an entry differs by, or null if they have none. */
function copyFor(character: Character, entry: ItemModel): Data | null {
  const id = idOf(entry);
  if (entry instanceof MeritModel) {
    const merit = character.taken.find((each) => each.id === id);
    return merit ? { points: merit.points, chosen: picksAttribute(merit) ? character.draft.chosen : "" } : null;
  }
  if (entry instanceof ArtModel)
    return character.arts.includes(id) && character.rating(id) > 0 ? { rating: character.rating(id) } : null;
  if (entry instanceof AttackModel) return entry.key === "unarmed" ? {} : null;
  if (!character.draft.gear.includes(id)) return null;
  return entry instanceof KitModel && entry.isArmor ? { carry: "worn" } : {};
}

function heroData(character: Character, entries: readonly ItemModel[], heroId: string): Data {
  const { draft, supernatural, arts, buyable } = character;
  const ratings = (keys: readonly string[]): Data =>
    Object.fromEntries(keys.map((key) => [key, character.stored(key)]));
  const freebies = {
    ...Object.fromEntries(buyable.filter((key) => !arts.includes(key)).map((key) => [key, character.bought(key)])),
    arts: arts.reduce((sum, key) => sum + character.bought(key), 0),
    merits: character.boughtMerits,
  };
  const items = entries.flatMap((entry, index) => {
    const system = copyFor(character, entry);
    return system ? [{ ...copyOf(entry.parent, derivedId(heroId, String(index)), system), sort: index }] : [];
  });
  const name = draft.name.trim();
  const system = {
    person: draft.person,
    attributes: ratings(ATTRIBUTES),
    abilities: ratings(ABILITIES),
    willpower: character.figures.maxWillpower.total,
    freebies,
    ...(supernatural && { supernatural, power: character.stored(POWER) }),
  };
  return { type: "amakeHero", name, prototypeToken: { name }, system, items };
}

function listingOf(entry: ItemModel): Listing {
  const { name, img } = entry.parent;
  return { id: idOf(entry), name, img: img ?? "", text: summaryOf(entry) || plainDescription(entry) };
}

export async function amakeGuide(reader: User): Promise<Guide<Draft>> {
  const packs = await Promise.all(["gear", "merits", "arts"].map((subject) => itemEntries(subject, reader)));
  const entries = packs.flatMap((items) =>
    items.toSorted((a, b) => a.sort - b.sort).flatMap((item) => modelOf(item, ItemModel) ?? []),
  );
  const catalogue: Catalogue = {
    merits: entries.flatMap((each) => (each instanceof MeritModel && each.kind !== "nature" ? each.merit : [])),
    arts: entries.filter((each) => each instanceof ArtModel).map(listingOf),
    gear: entries
      .filter((each) => each instanceof GearModel)
      .map((each) => ({ ...listingOf(each), ability: each instanceof WeaponModel ? each.ability : null })),
  };
  const characterOf = (draft: Draft): Character => new Character(draft, catalogue, house);
  const steps = Object.entries(STEPS)
    .filter(([key]) => key !== "supernatural" || house.isOn("supernatural"))
    .map(([key, blocks]): Step<Draft> => {
      const [title, intro] = [say(`amake.creation.step.${key}.title`), say(`amake.creation.step.${key}.intro`)];
      return { key, title, intro, blocks: (draft) => blocks(characterOf(draft)) };
    });
  return {
    steps,
    blank: blankDraft,
    read: (data) => parsed(draftSchema, data),
    review: (draft) => review(characterOf(draft)),
    random({ name, supernatural }, chance) {
      const blank = { ...blankDraft(), name: randomName(name, suggestedNames(), chance), supernatural };
      return randomCharacter(characterOf(blank), examplesOf, chance).draft;
    },
    build: (draft, heroId) => Promise.resolve({ hero: heroData(characterOf(draft), entries, heroId), companions: [] }),
  };
}
