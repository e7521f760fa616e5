import { Dealer } from "../../../../core/rules/dealer.ts";
import { FEAT, featObstacles } from "../feats.ts";
import { SKILLS } from "../skills.ts";
import { type Catalogue, type Draft, blankDraft, isFeeble, rolledScores, sketchOf } from "./draft.ts";
import { armorsOffered, armsOffered } from "./outfit.ts";

const MAX_TRIES = 100;

/** A legal hero whose choices suit each other: the scores fall as rolled, and the gear can be used. */
export function randomDraft(name: string, catalogue: Catalogue, chance: () => number): Draft {
  const dealer = new Dealer(null, () => true, chance);
  const shuffled = <Each>(list: readonly Each[]): Each[] => dealer.shuffled(list);
  const anyOf = (list: readonly { id: string }[]): string => shuffled(list)[0]?.id ?? "";

  let rolled = rolledScores(chance);
  for (let tries = 0; isFeeble(rolled) && tries < MAX_TRIES; tries += 1) rolled = rolledScores(chance);
  const draft: Draft = { ...blankDraft(), name, rolled, background: anyOf(catalogue.backgrounds) };
  const born = sketchOf(draft, catalogue);
  draft.skills = shuffled(SKILLS.filter((skill) => !born.skills.includes(skill))).slice(0, born.extra.allowed);

  const { skills } = sketchOf(draft, catalogue);
  const casts = skills.includes("arcaneLore");
  const idle = (feat: Catalogue["feats"][number]): boolean =>
    (feat.magical && !casts) || (feat.id === FEAT.brutal && !skills.includes("persuasion"));
  const [feat] = shuffled(
    catalogue.feats.filter((each) => !idle(each) && featObstacles(each, null, { feats: [], skills }).length === 0),
  );
  const suited = catalogue.kits.filter(({ contents }) => contents.some(({ entry }) => entry === "spellbook") === casts);
  const [kit] = shuffled(suited.length > 0 ? suited : catalogue.kits);
  const wearable = catalogue.wares.filter(({ training }) => training <= (feat?.id === FEAT.training ? 1 : 0));
  if (kit) {
    const main = anyOf(armsOffered(kit, wearable, 0));
    const second = anyOf(armsOffered(kit, wearable, 1).filter(({ id }) => id !== main));
    Object.assign(draft, {
      kit: kit.id,
      frontLiner: kit.frontLiner,
      arms: [main, second],
      armor: anyOf(armorsOffered(kit, wearable)),
    });
  }
  const chosen = feat?.pick === "weapon" ? draft.arms[0] : feat?.pick === "skill" ? shuffled(skills)[0] : "";
  draft.feat = { id: feat?.id ?? "", chosen: chosen ?? "" };
  draft.companion = anyOf(catalogue.companions);
  draft.spells = shuffled(catalogue.spells)
    .slice(0, sketchOf(draft, catalogue).spellsAllowed)
    .map(({ id }) => id);
  return draft;
}
