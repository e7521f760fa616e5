import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { reasonIf } from "../../../../core/rules/picks.ts";
import {
  type Character,
  type FeatureEntry,
  advanceName,
  advanceObstacles,
  advanced,
  featureObstacles,
  traitName,
} from "../../../savage/rules/advances.ts";
import { about, overspent, tooManyHindrances } from "../../../savage/rules/creation.ts";
import { MOST_FEATURES_PICKED, pickedKeys } from "../../../savage/rules/picks.ts";
import { EDUCATION, GIFT_SKILLS } from "../skills.ts";
import type { Catalogue, Draft } from "./draft.ts";
import { type Hero, gearOf, heroOf, numbersOf, severityOf, startingTerms } from "./hero.ts";
import { powerProblems, powersLeft } from "../../../savage/rules/powers/learning.ts";
import { startingAllowance } from "../gifts/creation.ts";

type ByStep = Record<string, Phrase[]>;

/** Why an Origin, hindrance or imprint does not go with the rest of the hero. `held` if it is one of theirs already. */
export function clashes(entry: FeatureEntry, { character }: Hero, catalogue: Catalogue, held: boolean): Phrase[] {
  const at = held ? character.features.lastIndexOf(entry.id) : -1;
  const others = { ...character, features: character.features.filter((_, index) => index !== at) };
  return featureObstacles(entry, others, startingTerms(catalogue));
}

/** For each edge, why it is not legal after those before it. */
export function edgeFaults({ edges }: Draft, { base }: Hero, catalogue: Catalogue): Phrase[][] {
  const terms = startingTerms(catalogue);
  return edges.map((edge, index) => {
    const before = edges.slice(0, index).reduce<Character>(advanced, base);
    const { among = [], pick } = catalogue.features.find(({ id }) => id === edge.keys[0]) ?? {};
    const keys = pickedKeys(edge.chosen);
    const astray =
      among.length > 0 &&
      (keys.some((key) => !among.includes(key)) || keys.length > (pick === "features" ? MOST_FEATURES_PICKED : 1));
    return [...advanceObstacles(edge, before, terms), ...reasonIf(astray, say("growth.reason.unknown"))];
  });
}

/** Why the hero cannot have a specialisation of this skill. */
export function specialisationFaults(skill: string, { character, trades }: Hero): Phrase[] {
  if (!EDUCATION.includes(skill)) return [say("growth.reason.unknown")];
  return reasonIf(!character.ratings[skill] && !(skill === "technical" && trades > 0), say("growth.reason.untrained"));
}

/** Why a change to a draft cannot be paid for with hindrance points. */
export function outOfPoints(next: Draft, { points }: Hero, catalogue: Catalogue): Phrase[] {
  const { left } = heroOf(next, catalogue).points;
  return reasonIf(
    left < 0 && left < points.left,
    say("odessa.creation.noPoints", { cost: points.left - left, left: Math.max(0, points.left) }),
  );
}

/** What makes a draft illegal, by the step that can mend it. */
export function problemsOf(draft: Draft, catalogue: Catalogue): ByStep {
  const hero = heroOf(draft, catalogue);
  const find = (id: string, ...kinds: string[]): FeatureEntry | undefined =>
    catalogue.features.find((each) => each.id === id && kinds.includes(each.kind));
  const chosen = (entry: FeatureEntry | undefined, missing = say("growth.reason.unknown")): Phrase[] =>
    entry ? about(entry.name, clashes(entry, hero, catalogue, true)) : [missing];
  const hindrances = draft.hindrances.map((id) => find(id, "hindrance", "imprint"));
  const faults = edgeFaults(draft, hero, catalogue);
  const ungifted = GIFT_SKILLS.filter(
    ({ gift, skill }) => hero.character.ratings[skill] && !hero.character.features.includes(gift),
  );
  const unarmed = draft.edges.flatMap(({ keys: [id = ""], chosen: weapon }) => {
    const edge = find(id, "edge");
    return edge?.pick === "weapon" && !draft.basket[weapon] ? about(edge.name, [say("odessa.creation.buyWeapon")]) : [];
  });
  const unsold = Object.keys(draft.basket).filter(
    (id) => draft.basket[id] && !catalogue.wares.some((each) => each.id === id),
  );
  return {
    name: reasonIf(draft.name.trim() === "", say("creation.noName")),
    movement: chosen(find(draft.movement, "movement"), say("odessa.creation.noMovement")),
    origin: chosen(find(draft.origin, "origin"), say("odessa.creation.noOrigin")),
    hindrances: [
      ...tooManyHindrances(hindrances.flatMap((each) => (each ? severityOf(each) : []))),
      ...[...hindrances, ...draft.imprints.map((id) => find(id, "imprint"))].flatMap((each) => chosen(each)),
      ...reasonIf(
        draft.imprints.length !== catalogue.rank,
        say("odessa.creation.rankImprints", { value: catalogue.rank }),
      ),
      ...reasonIf(hero.points.left < 0, say("odessa.creation.pointsOver", { value: -hero.points.left })),
    ],
    skills: draft.specialisations.flatMap(({ skill, name }) =>
      about(name, [
        ...specialisationFaults(skill, hero),
        ...reasonIf(name.trim() === "", say("growth.reason.unnamed")),
      ]),
    ),
    edges: [
      ...draft.edges.flatMap((each, index) => about(advanceName(each, catalogue.features), faults[index] ?? [])),
      ...ungifted.flatMap(({ skill }) => about(traitName(skill), [say("odessa.creation.needsGift")])),
    ],
    powers: powerProblems(draft.powers, startingAllowance(hero.character), catalogue.powers ?? []),
    shop: [...overspent(hero.money), ...unarmed, ...unsold.flatMap((id) => about(id, [say("growth.reason.unknown")]))],
  };
}

/** What is legal but likely an oversight. */
export function warningsOf(draft: Draft, catalogue: Catalogue): ByStep {
  const hero = heroOf(draft, catalogue);
  const gear = gearOf(draft, catalogue);
  const left = (value: number): Phrase[] => reasonIf(value > 0, say("creation.unspent", { value }));
  const trades = hero.trades - draft.specialisations.filter(({ skill }) => skill === "technical").length;
  const unfed = gear.filter(
    ({ shelf, calibre }) =>
      shelf === "firearm" && !gear.some((each) => each.shelf === "cartridges" && each.calibre === calibre),
  );
  const unskilled = GIFT_SKILLS.filter(
    ({ gift, skill }) => hero.character.features.includes(gift) && !hero.character.ratings[skill],
  );
  return {
    hindrances: reasonIf(!hero.innate.some(({ kind }) => kind === "imprint"), say("odessa.creation.noImprint")),
    attributes: left(hero.attributes.left),
    skills: [
      ...left(hero.skills.left),
      ...reasonIf(trades > 0, say("odessa.creation.tradesLeft", { value: trades })),
      ...unskilled.flatMap(({ skill }) => about(traitName(skill), [say("growth.reason.untrained")])),
    ],
    edges: [
      ...left(hero.edges.left),
      ...reasonIf(hero.points.left > 0, say("odessa.creation.pointsLeft", { value: hero.points.left })),
    ],
    powers: left(powersLeft(draft.powers, startingAllowance(hero.character))),
    shop: [
      ...reasonIf(numbersOf(hero, gear).load.penalty < 0, say("odessa.creation.overloaded")),
      ...unfed.flatMap(({ name }) => about(name, [say("odessa.creation.noCartridges")])),
    ],
  };
}
