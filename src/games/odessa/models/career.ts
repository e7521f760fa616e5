import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Path } from "../../savage/models/career.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { advancesAt, experienceFor, rankAt } from "../../savage/rules/experience.ts";
import { advanceCost, termsOf, unspent } from "../rules/growth.ts";
import { SKILLS } from "../rules/skills.ts";
import type { OdessaActorModel } from "./actor.ts";
import { HeroModel } from "./hero.ts";
import { WeaponModel } from "./items.ts";
import { POWER_SKILL } from "../../savage/rules/feature.ts";

export function weaponsOf(model: OdessaActorModel): { id: string; name: string }[] {
  return [...model.owned(WeaponModel), ...model.owned(AttackModel)].map(({ identity }) => identity);
}

/** Fortune's powers, by the keys that advances and requirements know them by. */
export function powerDice({ fortunePowers }: OdessaActorModel): NonNullable<Path["itemDice"]> {
  return Object.fromEntries(
    fortunePowers.map(({ parent: item, rating }) => [POWER_SKILL + item.name, { item, rating }]),
  );
}

export function pathOf(actor: Actor): Path | null {
  const hero = modelOf(actor, HeroModel);
  if (!hero) return null;
  const { experience, advances: taken } = hero;
  const next = say("odessa.growth.next", { number: experienceFor(advancesAt(experience) + 1) });
  return {
    hero,
    skills: Object.keys(SKILLS),
    itemDice: powerDice(hero),
    left: unspent({ experience, taken }),
    creating: false,
    weapons: weaponsOf(hero),
    heading: { number: experience, label: say("odessa.growth.experience"), rank: rankAt(experience), next },
    terms: (entries) => termsOf({ experience, taken }, entries),
    costOf: advanceCost,
  };
}
