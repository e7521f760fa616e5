import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { standing } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import type { Path } from "../../savage/models/career.ts";
import type { FeatureModel } from "../../savage/models/feature.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { advancesAt, experienceFor, rankAt } from "../../savage/rules/experience.ts";
import { houseRules } from "../house-rules.ts";
import { fundsOf } from "../rules/creation/hero.ts";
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

/** Rich pays what it would have added at creation, and takes as much back with it, or all that is left. */
async function settleWealth(hero: HeroModel, edge: FeatureModel, taken: boolean): Promise<void> {
  const funds = (wealth: number): number => fundsOf(houseRules.number("funds"), wealth, hero.bonusTo("fundsPercent"));
  const sum = funds(totalOf(standing(edge.bonuses, "wealth"))) - funds(0);
  if (sum !== 0) await updateDocument(hero.parent, { "system.money": Math.max(0, hero.money + (taken ? sum : -sum)) });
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
    onEdge: (edge, _starting, bought) => settleWealth(hero, edge, bought),
  };
}
