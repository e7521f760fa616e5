import { say } from "../../../core/rules/phrase.ts";
import { type Block, type Counter, reasonIf } from "../../../core/rules/picks.ts";
import { byLabel } from "../../savage/apps/trait-views.ts";
import { MAX_TEXT, traitName } from "../../savage/rules/advances.ts";
import { dieCounter, withSkill } from "../../savage/rules/creation-picks.ts";
import { LOWEST_DIE, raised, skillCost } from "../../savage/rules/creation.ts";
import { ATTRIBUTES, UNTRAINED, dieText } from "../../savage/rules/traits.ts";
import type { Catalogue, Draft } from "../rules/creation/draft.ts";
import { outOfPoints, specialisationFaults } from "../rules/creation/findings.ts";
import { type Hero, heroOf, skillsOf } from "../rules/creation/hero.ts";
import { COMMON_SKILLS, EDUCATION, learningFactor } from "../rules/skills.ts";

export function attributeBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const counters = ATTRIBUTES.map((key) => {
    const [rating = LOWEST_DIE, given = LOWEST_DIE] = [hero.base.ratings[key], hero.given[key]];
    const at = (die: number): Draft => ({
      ...draft,
      attributes: { ...draft.attributes, [key]: die > given ? die : LOWEST_DIE },
    });
    const tooDear = outOfPoints(at(raised(rating)), hero, catalogue);
    return {
      ...dieCounter({ key, rating, given, cost: 1, tooDear, at }),
      text: say(`odessa.creation.attribute.${key}`),
    };
  });
  return [{ layout: "rows", counters }];
}

function skillCounter(draft: Draft, hero: Hero, catalogue: Catalogue, key: string, attribute: number): Counter<Draft> {
  const [rating = UNTRAINED, given = UNTRAINED] = [hero.base.ratings[key], hero.given[key]];
  const cost = skillCost(rating, raised(rating), attribute) * learningFactor(key, hero.character.features);
  const at = (die: number): Draft => withSkill(draft, key, die, given);
  const counter = dieCounter({
    key,
    rating,
    given,
    cost,
    tooDear: outOfPoints(at(raised(rating)), hero, catalogue),
    at,
  });
  return key in COMMON_SKILLS ? counter : { ...counter, text: say("odessa.creation.needsGift") };
}

function specialisationBlock(draft: Draft, hero: Hero, catalogue: Catalogue): Block<Draft> {
  const { specialisations } = draft;
  const name = draft.field.trim();
  const adds = EDUCATION.map((skill) => {
    const next = { ...draft, field: "", specialisations: [...specialisations, { skill, name }] };
    const reasons = [
      ...specialisationFaults(skill, hero),
      ...reasonIf(name === "", say("growth.reason.unnamed")),
      ...outOfPoints(next, hero, catalogue),
    ];
    return {
      id: `specialise.${skill}`,
      label: say("odessa.creation.addTo", { skill: traitName(skill) }),
      reasons: reasons.slice(0, 1),
      next: () => next,
    };
  });
  const had = specialisations.map((each, index) => ({
    id: `speciality.${index}`,
    label: each.name,
    detail: traitName(each.skill),
    selected: true,
    next: () => ({ ...draft, specialisations: specialisations.toSpliced(index, 1) }),
  }));
  return {
    title: say("odessa.specialisations"),
    hint: say("odessa.creation.specialisationHint", { cost: catalogue.specialisationCost }),
    layout: "chips",
    blank: {
      id: "field",
      label: say("odessa.creation.field"),
      value: draft.field,
      maxLength: MAX_TEXT,
      next: (field) => ({ ...draft, field }),
    },
    picks: [...adds, ...had],
  };
}

export function skillBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const skills = byLabel(
    Object.entries(skillsOf(draft)).map(([key, linked]) => ({ key, linked, label: traitName(key) })),
  );
  const groups = ATTRIBUTES.map((attribute): Block<Draft> => {
    const die = hero.base.ratings[attribute] ?? LOWEST_DIE;
    const counters = skills
      .filter(({ linked }) => linked === attribute)
      .map(({ key }) => skillCounter(draft, hero, catalogue, key, die));
    return {
      title: say("creation.linked", { name: traitName(attribute), die: dieText(die) }),
      layout: "grid",
      counters,
    };
  });
  return [...groups.filter(({ counters }) => counters?.length), specialisationBlock(draft, hero, catalogue)];
}
