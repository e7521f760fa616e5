import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Block, reasonIf } from "../../../core/rules/picks.ts";

/** The feats that need code. The others are only the modifiers they declare. */
export const FEAT = {
  hitDie: "improved-hit-die",
  sneak: "sneak-attack",
  training: "armour-training",
  fencing: "fencing",
  mighty: "mighty",
  equilibrist: "equilibrist",
  thickSkinned: "thick-skinned",
  nimble: "nimble",
  favour: "divine-favour",
  furious: "furious",
  eagleEye: "eagle-eye",
  brutal: "brutal",
  companion: "loyal-companion",
  familiar: "familiar",
  defender: "defender",
  ambidextrous: "ambidextrous",
} as const;

/** The key of the spell that comes with a familiar. */
export const FAMILIAR_SPELL = "familiar-senses";

export const PICKS = ["none", "weapon", "skill"] as const;

export interface Taken {
  id: string;
  chosen: string;
}

export interface FeatTerms {
  id: string;
  /** How often it can be taken; with a `pick`, how often for one choice. */
  times: number;
  pick: (typeof PICKS)[number];
  needsSkill: string;
  needsFeat: { id: string; name: string } | null;
}

export interface Learner {
  feats: readonly Taken[];
  skills: readonly string[];
}

export function timesTaken(feats: readonly Taken[], id: string): number {
  return feats.filter((feat) => feat.id === id).length;
}

/** Why a feat cannot be taken. With `chosen` null, what it picks is not judged yet. */
export function featObstacles(feat: FeatTerms, chosen: string | null, { feats, skills }: Learner): Phrase[] {
  const { id, times, pick, needsSkill, needsFeat } = feat;
  const same = feats.filter((each) => each.id === id && (pick === "none" || each.chosen === chosen));
  const judged = pick !== "none" && chosen !== null;
  return [
    ...reasonIf(same.length >= times, say("oldschool.feats.taken")),
    ...reasonIf(
      needsSkill !== "" && !skills.includes(needsSkill),
      say("oldschool.feats.needs", { name: say(`oldschool.skill.${needsSkill}`) }),
    ),
    ...(needsFeat && timesTaken(feats, needsFeat.id) === 0
      ? [say("oldschool.feats.needs", { name: needsFeat.name })]
      : []),
    ...reasonIf(judged && chosen === "", say("oldschool.feats.pickOne")),
    ...reasonIf(
      judged && pick === "skill" && chosen !== "" && !skills.includes(chosen),
      say("oldschool.feats.ownSkill"),
    ),
  ];
}

export interface FeatEntry extends FeatTerms {
  name: string;
  img: string;
  text: string;
}

interface Offered {
  feats: readonly FeatEntry[];
  weapons: readonly { value: string; label: Phrase }[];
  learner: Learner;
}

/** The feats to pick from, under the weapons or skills that the picked one asks for. */
export function featBlocks<State>(
  { feats, weapons, learner }: Offered,
  picked: Taken,
  next: (picked: Taken) => State,
): Block<State>[] {
  const feat = feats.find(({ id }) => id === picked.id);
  const skills = learner.skills.map((value) => ({ value, label: say(`oldschool.skill.${value}`) }));
  const choices = (feat?.pick === "weapon" ? weapons : feat?.pick === "skill" ? skills : []).map(
    ({ value, label }) => ({
      id: `chosen.${value}`,
      label,
      selected: value === picked.chosen,
      reasons: feat ? featObstacles(feat, value, learner) : [],
      next: () => next({ ...picked, chosen: value }),
    }),
  );
  const picks = feats.map((each) => ({
    id: `feat.${each.id}`,
    label: each.name,
    img: each.img,
    text: each.text,
    selected: each === feat,
    reasons: featObstacles(each, null, learner),
    next: () => next({ id: each === feat ? "" : each.id, chosen: "" }),
  }));
  // A feat that asks for a choice stands alone above it, so that the choice is not scrolled out of sight.
  if (!feat || feat.pick === "none") return [{ layout: "rows", picks }];
  return [
    { layout: "rows", picks: picks.filter(({ selected }) => selected), hint: say("oldschool.feats.clickToDrop") },
    { layout: "chips", title: say(`oldschool.feats.pick.${feat.pick}`), picks: choices },
  ];
}
