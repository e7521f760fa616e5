import { byName } from "../../../core/creation/entries.ts";
import { type Guide, type Review, type Step, findings } from "../../../core/creation/guide.ts";
import { itemEntries } from "../../../core/packs.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { text, translate } from "../../../core/platform/text.ts";
import { nameBlocks, randomName } from "../../../core/rules/names.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { iconPath } from "../../../core/system.ts";
import { diceList } from "../../savage/apps/creation-review.ts";
import { entryOf, featureModels } from "../../savage/models/catalogue.ts";
import { MAX_TEXT } from "../../savage/rules/advances.ts";
import type { Budget } from "../../savage/rules/creation.ts";
import { houseRules } from "../house-rules.ts";
import { WareModel } from "../models/items.ts";
import { type Catalogue, type Draft, blankDraft, draftSchema } from "../rules/creation/draft.ts";
import { problemsOf, warningsOf } from "../rules/creation/findings.ts";
import { gearOf, heroOf, numbersOf } from "../rules/creation/hero.ts";
import { randomDraft } from "../rules/creation/random.ts";
import { SPECIALITY_BONUS } from "../rules/skills.ts";
import { heroData } from "./build.ts";
import { edgeBlocks, hindranceBlocks, rootBlocks } from "./feature-steps.ts";
import { shopBlocks, wareOf } from "./shop-step.ts";
import { attributeBlocks, skillBlocks } from "./trait-steps.ts";
import { powerEntryOf, powerModels } from "../../savage/apps/powers/learn-window.ts";
import { powersLeft } from "../../savage/rules/powers/learning.ts";
import { powersIn, startingAllowance } from "../rules/gifts/creation.ts";
import { powerStep } from "./power-step.ts";

function listOf(key: string): string[] {
  return translate(`odessa.creation.${key}`).split(", ");
}

const STEPS: Record<string, (draft: Draft, catalogue: Catalogue) => Block<Draft>[]> = {
  name: (draft) => nameBlocks(draft, listOf("names"), MAX_TEXT),
  movement: (draft, catalogue) => rootBlocks(draft, catalogue, "movement"),
  origin: (draft, catalogue) => rootBlocks(draft, catalogue, "origin"),
  hindrances: hindranceBlocks,
  attributes: attributeBlocks,
  skills: skillBlocks,
  edges: edgeBlocks,
  powers: powerStep,
  shop: shopBlocks,
};

function review(draft: Draft, catalogue: Catalogue): Review {
  const hero = heroOf(draft, catalogue);
  const { features, character } = hero;
  const gear = gearOf(draft, catalogue);
  const { parry, toughness, pace, charisma, load } = numbersOf(hero, gear);
  // Whatever goes past these three is paid in hindrance points, and shows there.
  const own = ({ total, left }: Budget): Budget => ({ total, left: Math.max(0, left) });
  const allowance = startingAllowance(character);
  const budgets = {
    hindrances: hero.points,
    attributes: own(hero.attributes),
    skills: own(hero.skills),
    edges: own(hero.edges),
    ...(allowance.chosen > 0 && { powers: { total: allowance.chosen, left: powersLeft(draft.powers, allowance) } }),
    shop: hero.money,
  };
  const numbers = {
    parry: parry.total,
    toughness: toughness.total,
    pace: pace.total,
    charisma: charisma.total,
    load: `${text(load.carried.total)} / ${text(load.limit.total)}`,
  };
  const named = (...kinds: string[]): string[] =>
    features.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);
  const lists = {
    attributes: diceList(character, true),
    skills: [...diceList(character, false), ...draft.specialisations.map(({ name }) => `${name} +${SPECIALITY_BONUS}`)],
    origin: named("heritage"),
    hindrances: named("imprint", "hindrance"),
    edges: named("edge"),
    powers: powersIn(draft, catalogue).map(({ name }) => name),
    shop: gear.map(({ name, quantity }) => (quantity > 1 ? `${name} ×${quantity}` : name)),
  };
  return {
    name: draft.name.trim(),
    img: features.find(({ kind }) => kind === "movement")?.img ?? iconPath("fedora"),
    subtitle: named("movement", "origin"),
    budgets: Object.entries(budgets).map(([step, each]) => ({
      ...each,
      step,
      label: say(`odessa.creation.budget.${step}`),
    })),
    numbers: Object.entries(numbers).map(([key, value]) => ({ key, value, label: say(`odessa.stat.${key}`) })),
    lists: Object.entries(lists).map(([key, entries]) => ({
      title: say(`odessa.creation.step.${key}.title`),
      entries,
    })),
    problems: findings(problemsOf(draft, catalogue)),
    warnings: findings(warningsOf(draft, catalogue)),
  };
}

export async function odessaGuide(reader: User): Promise<Guide<Draft>> {
  const [features, gear, powers] = await Promise.all([
    featureModels(reader),
    itemEntries("gear", reader),
    powerModels(reader),
  ]);
  const wares = gear.toSorted(byName).flatMap((item) => modelOf(item, WareModel) ?? []);
  const catalogue: Catalogue = {
    features: features.map(entryOf),
    wares: wares.filter(({ price }) => price > 0).map(wareOf),
    powers: powers.map(powerEntryOf),
    rank: houseRules.number("startingRank"),
    funds: houseRules.number("funds"),
    specialisationCost: houseRules.number("specialisation"),
  };
  const steps = Object.entries(STEPS).map(([key, blocks]): Step<Draft> => ({
    key,
    title: say(`odessa.creation.step.${key}.title`),
    intro: say(`odessa.creation.step.${key}.intro`),
    blocks: (draft) => blocks(draft, catalogue),
  }));
  return {
    steps,
    blank: blankDraft,
    read: (data) => parsed(draftSchema, data),
    review: (draft) => review(draft, catalogue),
    random: ({ name }, chance) =>
      randomDraft(randomName(name, listOf("names"), chance), catalogue, chance, listOf("trades")),
    build: async (draft, heroId) => ({
      hero: heroData(draft, catalogue, [...features, ...wares, ...powers], heroId),
      companions: [],
    }),
  };
}
