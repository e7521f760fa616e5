import { type Guide, type Review, type Step, findings } from "../../../core/creation/guide.ts";
import { itemEntries } from "../../../core/packs.ts";
import { text, translate } from "../../../core/platform/text.ts";
import { nameBlocks, randomName } from "../../../core/rules/names.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { iconPath } from "../../../core/system.ts";
import { diceList } from "../../savage/apps/creation-review.ts";
import { entryOf, featureModels } from "../../savage/models/catalogue.ts";
import { MAX_TEXT } from "../../savage/rules/advances.ts";
import { armorOn } from "../../savage/rules/numbers.ts";
import { type Catalogue, type Draft, blankDraft, draftSchema } from "../rules/creation/draft.ts";
import { problemsOf, warningsOf } from "../rules/creation/findings.ts";
import { allowanceOf, gearOf, heroOf, numbersOf, powersOf } from "../rules/creation/hero.ts";
import { randomDraft } from "../rules/creation/random.ts";
import { spelledOut } from "../rules/creation/shop.ts";
import { unspent } from "../rules/growth.ts";
import { animalData, heroData } from "./build.ts";
import { waresAmong } from "./catalogue.ts";
import { hindranceBlocks, originBlocks, startingAdvanceBlocks } from "./feature-steps.ts";
import { madeItems } from "./made-wares.ts";
import { shopBlocks } from "./shop-step.ts";
import { attributeBlocks, skillBlocks } from "./trait-steps.ts";
import { powerEntryOf, powerModels } from "../../savage/apps/powers/learn-window.ts";
import { powerBlocks, powersLeft } from "../../savage/rules/powers/learning.ts";

function suggestedNames(): string[] {
  return translate("creation.zhita.names").split(", ");
}

function powerStep(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const [known, allowance] = [powersOf(draft, hero), allowanceOf(hero)];
  const offered = catalogue.powers.filter(({ id }) => allowance.chosen > 0 || known.includes(id));
  const chosen = (next: string[]): Draft => ({ ...draft, powers: next.filter((id) => !allowance.given.includes(id)) });
  const blocks = powerBlocks(known, allowance, offered, chosen);
  return blocks.length > 0 ? blocks : [{ layout: "rows", hint: say("creation.zhita.noGift") }];
}

const STEPS: Record<string, (draft: Draft, catalogue: Catalogue) => Block<Draft>[]> = {
  name: (draft) => nameBlocks(draft, suggestedNames(), MAX_TEXT),
  race: (draft, catalogue) => originBlocks(draft, catalogue, "race"),
  calling: (draft, catalogue) => originBlocks(draft, catalogue, "calling"),
  attributes: attributeBlocks,
  skills: skillBlocks,
  hindrances: hindranceBlocks,
  advances: startingAdvanceBlocks,
  powers: powerStep,
  shop: shopBlocks,
};

function review(draft: Draft, catalogue: Catalogue): Review {
  const hero = heroOf(draft, catalogue);
  const { career, features, character } = hero;
  const gear = gearOf(draft, catalogue, hero);
  const derived = numbersOf(hero, gear);
  const { carried, capacity } = derived.burden;
  const advances = { total: career.advances + career.freeEdges, left: unspent(career) };
  const [known, allowance] = [powersOf(draft, hero), allowanceOf(hero)];
  const powers = { total: allowance.chosen, left: powersLeft(known, allowance) };
  const budgets = {
    attributes: hero.attributes,
    skills: hero.skills,
    advances,
    ...(powers.total > 0 && { powers }),
    shop: hero.eggs,
  };
  const numbers = {
    parry: derived.parry.total,
    toughness: derived.toughness.total,
    armor: armorOn(derived, "torso", 0).total,
    pace: derived.speeds.pace.total,
    charisma: derived.charisma.total,
    load: `${text(carried.total)} / ${text(capacity.total)}`,
    transcendence: career.transcendence,
  };
  const named = (...kinds: string[]): string[] =>
    features.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);

  const lists = {
    attributes: diceList(character, true),
    skills: diceList(character, false),
    hindrances: named("hindrance"),
    edges: named("edge"),
    powers: catalogue.powers.filter(({ id }) => known.includes(id)).map(({ name }) => name),
    gear: gear.map(({ name, quantity }) => (quantity > 1 ? `${name} ×${quantity}` : name)),
    animals: spelledOut(draft.animals).map((key) => say(`creation.zhita.animal.${key}.name`)),
  };
  return {
    name: draft.name.trim(),
    img: features.find(({ kind }) => kind === "race")?.img ?? iconPath("tribal-mask"),
    subtitle: named("race", "class"),
    budgets: Object.entries(budgets).map(([step, each]) => ({
      ...each,
      step,
      label: say(`creation.zhita.budget.${step}`),
    })),
    numbers: Object.entries(numbers).map(([key, value]) => ({
      key,
      value,
      label: say(`creation.zhita.number.${key}`),
    })),
    lists: Object.entries(lists).map(([key, entries]) => ({ title: say(`creation.zhita.list.${key}`), entries })),
    problems: findings(problemsOf(draft, catalogue)),
    warnings: findings(warningsOf(draft, catalogue)),
  };
}

export async function zhitaGuide(reader: User): Promise<Guide<Draft>> {
  const [features, gear, powers] = await Promise.all([
    featureModels(reader),
    itemEntries("gear", reader),
    powerModels(reader),
  ]);
  const catalogue = { features: features.map(entryOf), wares: waresAmong(gear), powers: powers.map(powerEntryOf) };
  const sources = [...features.map(({ parent }) => parent), ...gear, ...powers.map(({ parent }) => parent)];
  const stocked = (draft: Draft): Catalogue => ({
    ...catalogue,
    wares: [...catalogue.wares, ...waresAmong(madeItems(draft, gear))],
  });
  const steps = Object.entries(STEPS).map(([key, blocks]): Step<Draft> => {
    const [title, intro] = [say(`creation.zhita.step.${key}.title`), say(`creation.zhita.step.${key}.intro`)];
    return { key, title, intro, blocks: (draft) => blocks(draft, stocked(draft)) };
  });
  return {
    steps,
    blank: blankDraft,
    read: (data) => parsed(draftSchema, data),
    review: (draft) => review(draft, stocked(draft)),
    random: ({ name }, chance) => randomDraft(randomName(name, suggestedNames(), chance), catalogue, chance),
    build: async (draft, heroId) => ({
      hero: heroData(draft, stocked(draft), [...sources, ...madeItems(draft, gear)], heroId),
      companions: await animalData(draft, heroId),
    }),
  };
}
