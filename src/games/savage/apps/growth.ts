import { confirmed } from "../../../core/apps/form-question.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Path, type PathOf, assertFreeToTakeBack, takeBack, takenName } from "../models/career.ts";
import { featureModels } from "../models/catalogue.ts";
import { AdvanceWindow } from "./advance-window.ts";

async function askToTakeBack(pathNow: () => Path | null, index: number): Promise<void> {
  const offered = await featureModels();
  const path = pathNow();
  const taken = path?.hero.advances[index];
  if (!path || !taken) return;
  assertFreeToTakeBack(path, index, offered);
  const asked = JSON.stringify(path.hero.advances);
  const question = say("growth.takeBackQuestion", { name: takenName(taken) });
  if (!(await confirmed(say("growth.ledger"), question, say("growth.takeBack")))) return;
  // The ledger may have changed while the question stood open.
  const now = pathNow();
  if (now && JSON.stringify(now.hero.advances) === asked) await takeBack(now, index);
}

/** A hero's rank, the advances they may spend, and the ledger of those they have. */
export function growthSection(pathOf: PathOf): SheetSection {
  return {
    slot: "features",
    partial: "savage-growth",
    view(actor) {
      const path = pathOf(actor);
      if (!path) return null;
      const { hero, heading, left } = path;
      return {
        ...heading,
        rank: say(`savage.rank.${heading.rank}`),
        left: Math.max(0, left),
        overspent: Math.max(0, -left),
        ledger: hero.advances.map((taken, index) => ({
          index,
          name: takenName(taken),
          kind: say(`growth.kind.${taken.kind}`),
          starting: taken.starting,
          cost: taken.cost !== 1 && taken.cost,
        })),
      };
    },
    actions: {
      growthSpend: (actor) => AdvanceWindow.open(actor, pathOf),
      growthTakeBack: (actor, { dataset }) => askToTakeBack(() => pathOf(actor), Number(dataset.value)),
    },
  };
}
