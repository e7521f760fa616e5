import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Path } from "../../savage/models/career.ts";
import { type Career, HERO_SKILLS, termsOf, unspent } from "../rules/growth.ts";
import { FIRST_TRANSCENDENCE, rankOf } from "../rules/transcendence.ts";
import { settleGifts } from "./edge-gifts.ts";
import { HeroModel } from "./hero.ts";
import { ArmsModel } from "./items.ts";

/** Each point of Transcendence above the race's starting value is an advance. */
export function careerOf(hero: HeroModel): Career {
  const { transcendence, startingAdvances, startingEdges, advances: taken } = hero;
  const ascents = Math.max(0, transcendence - FIRST_TRANSCENDENCE - hero.bonusTo("transcendence"));
  const creating = taken.filter(({ starting }) => starting).length < startingAdvances + startingEdges;
  return { transcendence, advances: startingAdvances + ascents, freeEdges: startingEdges, taken, creating };
}

export function pathOf(actor: Actor): Path | null {
  const hero = modelOf(actor, HeroModel);
  if (!hero) return null;
  const career = careerOf(hero);
  const weapons = hero.owned(ArmsModel).filter(({ category }) => category === "melee" || category === "ranged");
  const { transcendence: number } = hero;
  return {
    hero,
    skills: Object.keys(HERO_SKILLS),
    left: unspent(career),
    creating: career.creating,
    weapons: weapons.map(({ identity }) => identity),
    heading: { number, label: say("growth.transcendence"), rank: rankOf(number), next: say("growth.nothingToSpend") },
    onEdge: (edge, starting, taken) => settleGifts(hero, edge, starting, taken),
    terms: (entries) => termsOf(career, entries),
  };
}
