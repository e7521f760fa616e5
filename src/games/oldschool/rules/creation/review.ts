import { type Phrase, Refusal, say } from "../../../../core/rules/phrase.ts";
import { reasonIf } from "../../../../core/rules/picks.ts";
import { ABILITIES } from "../abilities.ts";
import { FEAT, featObstacles } from "../feats.ts";
import { type Catalogue, type Draft, OWN_BACKGROUND, backgroundSkill, sketchOf, typedScore } from "./draft.ts";
import { outfitOf } from "./outfit.ts";

function scoreProblems({ method, rolled, typed }: Draft): Phrase[] {
  if (method === "rolled") return reasonIf(rolled.length < ABILITIES.length, say("oldschool.creation.noScores"));
  return ABILITIES.flatMap((ability) => {
    const read = typedScore(typed[ability]);
    return read instanceof Refusal
      ? [say("oldschool.named", { name: say(`oldschool.ability.${ability}`), text: read.reason })]
      : [];
  });
}

function featProblems(draft: Draft, catalogue: Catalogue): Phrase[] {
  const { skills, hasCompanion } = sketchOf(draft, catalogue);
  const feat = catalogue.feats.find(({ id }) => id === draft.feat.id);
  if (!feat) return [say("oldschool.creation.noFeat")];
  const chosen =
    feat.pick !== "weapon" || catalogue.wares.some(({ id }) => id === draft.feat.chosen) ? draft.feat.chosen : "";
  return [
    ...featObstacles(feat, chosen, { feats: [], skills }).map((reason) =>
      say("creation.about", { name: feat.name, reason }),
    ),
    ...reasonIf(
      hasCompanion && !catalogue.companions.some(({ id }) => id === draft.companion),
      say("oldschool.creation.noCompanion"),
    ),
  ];
}

function over(picked: number, allowed: number): Phrase[] {
  return reasonIf(picked > allowed, say("creation.overspent", { value: picked - allowed }));
}

function under(picked: number, allowed: number): Phrase[] {
  return reasonIf(picked < allowed, say("creation.unspent", { value: allowed - picked }));
}

/** By step. These keep the hero from being made. */
export function problemsOf(draft: Draft, catalogue: Catalogue): Record<string, Phrase[]> {
  const { extra, spells, spellsAllowed, kit } = sketchOf(draft, catalogue);
  const unnamed = draft.background === OWN_BACKGROUND && draft.ownBackground.trim() === "";
  return {
    name: reasonIf(draft.name.trim() === "", say("creation.noName")),
    abilities: scoreProblems(draft),
    background: reasonIf(unnamed || backgroundSkill(draft, catalogue) === "", say("oldschool.creation.noBackground")),
    skills: over(extra.picked.length, extra.allowed),
    feat: featProblems(draft, catalogue),
    kit: reasonIf(!kit, say("oldschool.creation.noKit")),
    spells: over(spells.length, spellsAllowed),
  };
}

export function warningsOf(draft: Draft, catalogue: Catalogue): Record<string, Phrase[]> {
  const { extra, spells, spellsAllowed, kit } = sketchOf(draft, catalogue);
  const picked = (kit ? outfitOf(kit, catalogue.wares, draft) : []).filter(({ ware }) => ware.sort !== "sundry");
  const untrained = picked.some(({ ware }) => ware.training > (draft.feat.id === FEAT.training ? 1 : 0));
  return {
    skills: under(extra.picked.length, extra.allowed),
    arms: [...under(picked.length, kit ? kit.arms + 1 : 0), ...reasonIf(untrained, say("oldschool.warning.untrained"))],
    spells: under(spells.length, spellsAllowed),
  };
}
