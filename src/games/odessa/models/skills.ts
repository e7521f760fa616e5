/** The skills that an actor can roll. */
import { say } from "../../../core/rules/phrase.ts";
import { POWER_SKILL } from "../../savage/rules/feature.ts";
import { type Trait, UNTRAINED } from "../../savage/rules/traits.ts";
import { COMMON_SKILLS, EDUCATION, SKILLS, SPECIALITY, specialisedSkill } from "../rules/skills.ts";
import type { OdessaActorModel } from "./actor.ts";

export type Speciality = Trait & { skill: Trait };

function skillOf(model: OdessaActorModel, key: string): Trait {
  return {
    key,
    label: say(`savage.trait.${key}`),
    rating: model.rating(key, model.skills[key] ?? UNTRAINED),
    attribute: SKILLS[key] ?? "smarts",
    arcane: !(key in COMMON_SKILLS),
  };
}

/** The uneducated cannot try what they were never taught. */
function mayTry(model: OdessaActorModel, { key, rating }: Trait): boolean {
  return rating !== UNTRAINED || !EDUCATION.includes(key) || model.has("educated");
}

export function skillsOf(model: OdessaActorModel): Trait[] {
  const skills = Object.keys(SKILLS).map((key) => skillOf(model, key));
  const powers = model.fortunePowers.map(({ identity: { id, name }, rating }): Trait => {
    const key = POWER_SKILL + id;
    return { key, label: name, rating: model.rating(key, rating), attribute: "spirit", arcane: true };
  });
  return [...skills.filter((trait) => mayTry(model, trait)), ...powers];
}

/** Each is rolled as its skill. A Proletarian's Trade needs no schooling. */
export function specialitiesOf(model: OdessaActorModel): Speciality[] {
  return model.features().flatMap(({ key, chosen, identity }) => {
    const name = specialisedSkill(key);
    const skill = name === undefined ? null : skillOf(model, name);
    if (!skill || !(mayTry(model, skill) || (name === "technical" && model.has("trade")))) return [];
    return [{ ...skill, key: SPECIALITY + identity.id, label: chosen || identity.name, skill }];
  });
}
