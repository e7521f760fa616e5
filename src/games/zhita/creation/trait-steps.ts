import { text } from "../../../core/platform/text.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Block, type Counter, reasonIf, toggled } from "../../../core/rules/picks.ts";
import { FIELD, MAX_TEXT, traitName } from "../../savage/rules/advances.ts";
import { dieCounter, withSkill } from "../../savage/rules/creation-picks.ts";
import { LOWEST_DIE, raised, skillCost } from "../../savage/rules/creation.ts";
import { ATTRIBUTES, type Attribute, UNTRAINED, dieText } from "../../savage/rules/traits.ts";
import type { Catalogue, Draft } from "../rules/creation/draft.ts";
import { type Hero, heroOf, skillsOf } from "../rules/creation/hero.ts";
import { NANOTECHNOLOGY } from "../rules/growth.ts";

function unpaid(cost: number, left: number): Phrase[] {
  return reasonIf(cost > left, say("creation.tooDear", { cost, left: Math.max(0, left) }));
}

export function attributeBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const { left } = heroOf(draft, catalogue).attributes;
  const counters = ATTRIBUTES.map((key): Counter<Draft> => {
    const rating = draft.attributes[key];
    const at = (die: number): Draft => ({ ...draft, attributes: { ...draft.attributes, [key]: die } });
    return {
      ...dieCounter({ key, rating, given: LOWEST_DIE, cost: 1, tooDear: unpaid(1, left), at }),
      text: say(`creation.zhita.attribute.${key}`),
    };
  });
  return [{ layout: "rows", counters }];
}

function skillCounter(draft: Draft, hero: Hero, key: string, attribute: Attribute): Counter<Draft> {
  const rating = hero.base.ratings[key] ?? UNTRAINED;
  const given = hero.given[key] ?? UNTRAINED;
  const cost = skillCost(rating, raised(rating), draft.attributes[attribute]);
  const at = (die: number): Draft => withSkill(draft, key, die, given);
  return {
    ...dieCounter({ key, rating, given, cost, tooDear: unpaid(cost, hero.skills.left), at }),
    ...(key === NANOTECHNOLOGY && { text: say("creation.zhita.needsGift") }),
  };
}

function fieldBlock(draft: Draft, { skills }: Hero): Block<Draft> {
  const key = FIELD + draft.field.trim();
  const reasons = [
    ...reasonIf(key === FIELD, say("growth.reason.unnamed")),
    ...reasonIf(key in draft.skills, say("growth.reason.trained")),
    ...unpaid(1, skills.left),
  ];
  const write = (field: string): Draft => ({ ...draft, field });
  const add = (): Draft => ({ ...draft, field: "", skills: { ...draft.skills, [key]: LOWEST_DIE } });
  return {
    layout: "chips",
    blank: { id: "field", label: say("growth.newField"), value: draft.field, maxLength: MAX_TEXT, next: write },
    picks: [{ id: "addField", label: say("growth.take"), reasons, next: add }],
  };
}

export function skillBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const hero = heroOf(draft, catalogue);
  const skills = skillsOf(draft).toSorted(([a], [b]) => text(traitName(a)).localeCompare(text(traitName(b))));
  const groups = ATTRIBUTES.map((attribute) => ({
    title: say("creation.linked", { name: traitName(attribute), die: dieText(draft.attributes[attribute]) }),
    layout: "grid" as const,
    counters: skills.flatMap(([key, linked]) => (linked === attribute ? skillCounter(draft, hero, key, linked) : [])),
  }));
  const picks = skills
    .filter(([key]) => !key.startsWith(FIELD))
    .map(([key]) => ({
      id: `free.${key}`,
      label: traitName(key),
      selected: draft.freeSkills.includes(key),
      // One too many drops the oldest, so that no pick is ever out of reach.
      next: () => ({ ...draft, freeSkills: toggled(draft.freeSkills, key).slice(-hero.freeSkills) }),
    }));
  const free: Block<Draft> = {
    title: say("creation.zhita.freeSkills", { value: hero.freeSkills }),
    layout: "chips",
    picks,
  };
  return [
    ...(hero.freeSkills > 0 ? [free] : []),
    ...groups.filter(({ counters }) => counters.length > 0),
    fieldBlock(draft, hero),
  ];
}
