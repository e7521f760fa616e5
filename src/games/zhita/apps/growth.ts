import { DocumentFields } from "../../../core/apps/field-view.ts";
import { confirmed } from "../../../core/apps/form-question.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { featureModels } from "../creation/catalogue.ts";
import { assertFreeToTakeBack, careerOf, takeBack, takenName } from "../models/career.ts";
import { HeroModel } from "../models/hero.ts";
import { unspent } from "../rules/growth.ts";
import { rankOf } from "../rules/transcendence.ts";
import { AdvanceWindow } from "./advance-window.ts";

async function askToTakeBack(actor: Actor, index: number): Promise<void> {
  const offered = await featureModels();
  const hero = modelOf(actor, HeroModel);
  const taken = hero?.advances[index];
  if (!hero || !taken) return;
  assertFreeToTakeBack(hero, index, offered);
  const asked = JSON.stringify(hero.advances);
  const question = say("growth.takeBackQuestion", { name: takenName(taken) });
  if (!(await confirmed(say("growth.ledger"), question, say("growth.takeBack")))) return;
  // The ledger may have changed while the question stood open.
  const now = modelOf(actor, HeroModel);
  if (now && JSON.stringify(now.advances) === asked) await takeBack(now, index);
}

export const growthSection: SheetSection = {
  slot: "features",
  partial: "zhita-growth",
  view(actor) {
    const hero = modelOf(actor, HeroModel);
    if (!hero) return null;
    const left = unspent(careerOf(hero));
    return {
      transcendence: hero.transcendence,
      rank: say(`savage.rank.${rankOf(hero.transcendence)}`),
      left: Math.max(0, left),
      overspent: Math.max(0, -left),
      ledger: hero.advances.map((taken, index) => ({
        index,
        name: takenName(taken),
        kind: say(`growth.kind.${taken.kind}`),
        starting: taken.starting,
      })),
    };
  },
  actions: {
    growthSpend: (actor) => AdvanceWindow.open(actor),
    growthTakeBack: (actor, { dataset }) => askToTakeBack(actor, Number(dataset.value)),
  },
};

export const transcendenceSection: SheetSection = {
  slot: "edit",
  partial: "zhita-growth-fields",
  view(actor) {
    if (!game.user.isGM || !modelOf(actor, HeroModel)) return null;
    const fields = new DocumentFields(actor);
    const keys = ["transcendence", "startingAdvances", "startingEdges"];
    return { fields: keys.map((key) => fields.number(`system.${key}`, say(`growth.${key}`))) };
  },
};
