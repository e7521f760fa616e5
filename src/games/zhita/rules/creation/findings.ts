import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { reasonIf } from "../../../../core/rules/picks.ts";
import {
  type Character,
  type FeatureEntry,
  advanceName,
  advanceObstacles,
  advanced,
  featureObstacles,
} from "../../../savage/rules/advances.ts";
import { about, overspent, tooManyHindrances } from "../../../savage/rules/creation.ts";
import { NANOTECHNOLOGY, termsOf, unspent } from "../growth.ts";
import type { Catalogue, Draft } from "./draft.ts";
import { type Hero, allowanceOf, gearOf, heroOf, numbersOf, powersOf } from "./hero.ts";
import { ANIMAL_PRICES, canShoot, costOf, petsOf, spelledOut } from "./shop.ts";
import { powerProblems, powersLeft } from "../../../savage/rules/powers/learning.ts";

type ByStep = Record<string, Phrase[]>;

/** Why a race, class or hindrance does not go with the rest of the hero. */
export function clashes(entry: FeatureEntry, { character, career }: Hero, { features }: Catalogue): Phrase[] {
  const others = { ...character, features: character.features.filter((id) => id !== entry.id) };
  return featureObstacles(entry, others, termsOf(career, features));
}

/** For each advance, why it is not legal after those before it. */
export function advanceFaults({ base, career }: Hero, { features }: Catalogue): Phrase[][] {
  return career.taken.map((advance, index) => {
    const taken = career.taken.slice(0, index);
    const terms = termsOf({ ...career, taken }, features);
    return advanceObstacles(advance, taken.reduce<Character>(advanced, base), terms);
  });
}

export function petFaults(draft: Draft, { character }: Hero): Phrase[] {
  const pets = petsOf(draft).length;
  if (pets > 0 && !character.features.includes("beast-bond")) return [say("creation.zhita.needsBond")];
  return reasonIf(pets > 1, say("creation.zhita.onePet"));
}

function shopFaults(draft: Draft, hero: Hero, { wares, features }: Catalogue): Phrase[] {
  const unsold = [...new Set(spelledOut(draft.basket))].flatMap((id) => {
    const ware = wares.find((each) => each.id === id);
    return ware && costOf(ware, 1, draft.terrain) !== null
      ? []
      : about(ware?.name ?? id, [say("creation.zhita.unsold")]);
  });
  const strays = spelledOut(draft.animals).filter((key) => !Object.hasOwn(ANIMAL_PRICES, key));
  const unarmed = draft.advances.flatMap(({ keys: [id], chosen }) => {
    const edge = features.find((each) => each.id === id && each.pick === "weapon");
    const name = wares.find((each) => each.id === chosen)?.name ?? chosen;
    return edge && !draft.basket[chosen] ? about(edge.name, [say("creation.zhita.buyWeapon", { name })]) : [];
  });
  const unknown = strays.flatMap((key) => about(key, [say("creation.zhita.unsold")]));
  return [...overspent(hero.eggs), ...unsold, ...unknown, ...petFaults(draft, hero), ...unarmed];
}

/** What makes a draft illegal, by the step that can mend it. */
export function problemsOf(draft: Draft, catalogue: Catalogue): ByStep {
  const hero = heroOf(draft, catalogue);
  const chosen = (id: string, kind: string, missing: Phrase): Phrase[] => {
    const entry = catalogue.features.find((each) => each.id === id && each.kind === kind);
    return entry ? about(entry.name, clashes(entry, hero, catalogue)) : [missing];
  };
  const gone = say("growth.reason.unknown");
  const severities = hero.features.filter(({ kind }) => kind === "hindrance").map(({ severity }) => severity);
  const faults = advanceFaults(hero, catalogue);
  const ungifted = Boolean(hero.base.ratings[NANOTECHNOLOGY]) && !hero.character.features.includes(NANOTECHNOLOGY);
  return {
    name: reasonIf(draft.name.trim() === "", say("creation.noName")),
    race: chosen(draft.race, "race", say("creation.zhita.noRace")),
    calling: chosen(draft.calling, "class", say("creation.zhita.noClass")),
    attributes: overspent(hero.attributes),
    skills: overspent(hero.skills),
    hindrances: [
      ...tooManyHindrances(severities),
      ...reasonIf(new Set(draft.hindrances).size < draft.hindrances.length, say("savage.requirement.once")),
      ...draft.hindrances.flatMap((id) => chosen(id, "hindrance", gone)),
    ],
    advances: [
      ...draft.advances.flatMap((each, index) => about(advanceName(each, catalogue.features), faults[index] ?? [])),
      ...reasonIf(ungifted, say("creation.zhita.ungifted")),
    ],
    powers: powerProblems(powersOf(draft, hero), allowanceOf(hero), catalogue.powers),
    shop: shopFaults(draft, hero, catalogue),
  };
}

/** What is legal but likely an oversight. */
export function warningsOf(draft: Draft, catalogue: Catalogue): ByStep {
  const hero = heroOf(draft, catalogue);
  const gear = gearOf(draft, catalogue, hero);
  const left = (value: number): Phrase[] => reasonIf(value > 0, say("creation.unspent", { value }));
  const minors = hero.features.filter(({ kind, severity }) => kind === "hindrance" && severity === "minor");
  const unloaded = gear.filter((ware) => ware.category === "ranged" && !canShoot(ware, gear));
  return {
    attributes: left(hero.attributes.left),
    skills: [
      ...left(hero.skills.left),
      ...reasonIf(draft.freeSkills.length < hero.freeSkills, say("creation.zhita.freeSkillsLeft")),
      ...reasonIf(!hero.character.ratings.intelligentsia, say("creation.zhita.noIntelligentsia")),
    ],
    hindrances: reasonIf(minors.length === 1, say("creation.zhita.loneMinor")),
    advances: left(unspent(hero.career)),
    powers: [
      ...left(powersLeft(powersOf(draft, hero), allowanceOf(hero))),
      ...reasonIf(
        hero.character.features.includes(NANOTECHNOLOGY) && !hero.character.ratings[NANOTECHNOLOGY],
        say("creation.zhita.noArcaneSkill"),
      ),
    ],
    shop: [
      ...reasonIf(
        hero.eggs.left > 0 && !gear.some(({ words }) => words.includes("cargo")),
        say("creation.zhita.noSack"),
      ),
      ...reasonIf(numbersOf(hero, gear).burden.level !== "none", say("creation.zhita.overloaded")),
      ...unloaded.flatMap(({ name }) => about(name, [say("creation.zhita.noAmmunition")])),
    ],
  };
}
