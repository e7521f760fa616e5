import { type Guide, type Review, type Step, findings } from "../../../core/creation/guide.ts";
import type { Data } from "../../../core/platform/casts.ts";
import { text, translate } from "../../../core/platform/text.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { nameBlocks, randomName } from "../../../core/rules/names.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { animalData, animalEntries } from "../actions/companion.ts";
import { houseRules } from "../house.ts";
import { HERO_IMAGE } from "../models/hero.ts";
import { ABILITIES, modifierOf } from "../rules/abilities.ts";
import {
  type Catalogue,
  type Draft,
  MAX_TEXT,
  OWN_BACKGROUND,
  backgroundSkill,
  blankDraft,
  draftSchema,
  sketchOf,
} from "../rules/creation/draft.ts";
import { type Packed, outfitOf } from "../rules/creation/outfit.ts";
import { randomDraft } from "../rules/creation/random.ts";
import { problemsOf, warningsOf } from "../rules/creation/review.ts";
import {
  abilityBlocks,
  armsBlocks,
  backgroundBlocks,
  firstFeatBlocks,
  kitBlocks,
  skillBlocks,
  spellBlocks,
} from "../rules/creation/steps.ts";
import { derive } from "../rules/derive.ts";
import { FEAT } from "../rules/feats.ts";
import { hitDieSides, pointsOf } from "../rules/levels.ts";
import { type Sources, copyFrom, packedData, sourcesFor } from "./catalogue.ts";

function suggestedNames(): string[] {
  return translate("oldschool.creation.names").split(", ");
}

const STEPS: Record<string, (draft: Draft, catalogue: Catalogue) => Block<Draft>[]> = {
  name: (draft) => nameBlocks(draft, suggestedNames(), MAX_TEXT),
  // Foundry's own source of chance, in which a small draw rolls high.
  abilities: (draft) => abilityBlocks(draft, () => 1 - CONFIG.Dice.randomUniform()),
  background: backgroundBlocks,
  skills: skillBlocks,
  feat: firstFeatBlocks,
  kit: kitBlocks,
  arms: armsBlocks,
  spells: spellBlocks,
};

function backgroundName(draft: Draft, { backgrounds }: Catalogue): string {
  return draft.background === OWN_BACKGROUND
    ? draft.ownBackground.trim()
    : (backgrounds.find(({ id }) => id === draft.background)?.name ?? "");
}

function gearOf(draft: Draft, catalogue: Catalogue): Packed[] {
  const { kit } = sketchOf(draft, catalogue);
  return kit ? outfitOf(kit, catalogue.wares, draft) : [];
}

function firstDie({ feat }: Draft): number {
  return hitDieSides(feat.id === FEAT.hitDie ? 1 : 0);
}

function numbersOf(draft: Draft, catalogue: Catalogue): Review["numbers"] {
  const { scores, slots } = sketchOf(draft, catalogue);
  const [armor, shield] = ["armor", "shield"].map(
    (sort) => gearOf(draft, catalogue).find(({ ware, carry }) => ware.sort === sort && carry !== "carried")?.ware,
  );
  const { ac, modifiers } = derive({
    ...scores,
    armorBonus: armor?.bonus,
    maxDex: armor?.maxDex,
    shieldBonus: shield?.bonus,
  });
  const balance = draft.feat.id === FEAT.equilibrist && !armor ? Math.max(0, modifiers.ref) : 0;
  const [least, most] = [1, firstDie(draft)].map((face) => pointsOf({ sides: firstDie(draft), face }, modifiers.con));
  return [
    ...ABILITIES.map((key) => ({
      key,
      label: say(`oldschool.ability.${key}`),
      value: `${scores[key]} (${signed(modifierOf(scores[key]))})`,
    })),
    {
      key: "hp",
      label: say("oldschool.hitPoints"),
      value: houseRules.isOn("fullFirstDie") ? String(most) : `${least}–${most}`,
    },
    { key: "ac", label: say("oldschool.armorClass"), value: ac + balance },
    { key: "slots", label: say("oldschool.stat.spellSlots"), value: slots },
  ];
}

function review(draft: Draft, catalogue: Catalogue): Review {
  const { skills, extra, spells, spellsAllowed, kit, hasCompanion } = sketchOf(draft, catalogue);
  const named = (list: { id: string; name: string }[], ids: string[]): string[] =>
    list.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  const budget = (step: string, label: Phrase, total: number, spent: number): Review["budgets"][number] => ({
    step,
    label,
    total,
    left: total - spent,
  });
  return {
    name: draft.name.trim(),
    img: HERO_IMAGE,
    subtitle: [backgroundName(draft, catalogue), kit?.name ?? ""].filter(Boolean),
    budgets: [
      budget("skills", say("oldschool.skills"), extra.allowed, extra.picked.length),
      budget("spells", say("oldschool.spells"), spellsAllowed, spells.length),
    ],
    numbers: numbersOf(draft, catalogue),
    lists: [
      { title: say("oldschool.skills"), entries: skills.map((skill) => say(`oldschool.skill.${skill}`)) },
      { title: say("oldschool.featList"), entries: named(catalogue.feats, [draft.feat.id]) },
      {
        title: say("oldschool.role.companion"),
        entries: named(catalogue.companions, hasCompanion ? [draft.companion] : []),
      },
      { title: say("oldschool.spells"), entries: named(catalogue.spells, spells) },
      {
        title: say("oldschool.tab.gear"),
        entries: gearOf(draft, catalogue).map(({ ware, quantity }) =>
          quantity > 1 ? `${ware.name} ×${text(quantity)}` : ware.name,
        ),
      },
    ],
    problems: findings(problemsOf(draft, catalogue)),
    warnings: findings(warningsOf(draft, catalogue)),
  };
}

async function heroData(
  draft: Draft,
  { catalogue, feats, gear, spells: book }: Sources,
  heroId: string,
): Promise<Data> {
  const { scores, extra, spells, slots } = sketchOf(draft, catalogue);
  const sides = firstDie(draft);
  const face = houseRules.isOn("fullFirstDie")
    ? sides
    : (await new Roll(`1d${sides}`).evaluate({ allowInteractive: false })).total;
  const items = [
    copyFrom(feats, draft.feat.id, derivedId(heroId, "feat"), { chosen: draft.feat.chosen }),
    ...gearOf(draft, catalogue).map((packed, index) => packedData(gear, packed, derivedId(heroId, `gear.${index}`))),
    ...spells.map((id, index) => copyFrom(book, id, derivedId(heroId, `spell.${index}`), { prepared: index < slots })),
  ].map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
  const name = draft.name.trim();
  const system = {
    abilities: scores,
    hitDice: { level1: sides },
    hitRolls: { level1: face },
    background: backgroundName(draft, catalogue),
    backgroundSkill: backgroundSkill(draft, catalogue),
    extraSkills: extra.picked,
    languages: draft.languages.trim(),
    frontLiner: draft.frontLiner,
  };
  return { type: "oldschoolHero", name, prototypeToken: { name }, system, items };
}

export async function oldSchoolGuide(reader: User): Promise<Guide<Draft>> {
  const sources = await sourcesFor(reader);
  const { catalogue } = sources;
  const steps = Object.entries(STEPS).map(([key, blocks]): Step<Draft> => {
    const [title, intro] = [say(`oldschool.creation.step.${key}.title`), say(`oldschool.creation.step.${key}.intro`)];
    return { key, title, intro, blocks: (draft) => blocks(draft, catalogue) };
  });
  return {
    steps,
    blank: blankDraft,
    read: (data) => parsed(draftSchema, data),
    review: (draft) => review(draft, catalogue),
    random: ({ name }, chance) => randomDraft(randomName(name, suggestedNames(), chance), catalogue, chance),
    async build(draft, heroId) {
      const animals = sketchOf(draft, catalogue).hasCompanion ? await animalEntries("companion") : [];
      const keeper = { uuid: `Actor.${heroId}`, name: draft.name.trim() };
      return {
        hero: await heroData(draft, sources, heroId),
        companions: animals.filter(({ key }) => key === draft.companion).map((animal) => animalData(animal, keeper)),
      };
    },
  };
}
