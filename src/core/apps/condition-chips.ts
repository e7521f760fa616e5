import type { SheetSection } from "../chapter.ts";
import { ActorModel } from "../models/actor.ts";
import { modelOf } from "../platform/lookup.ts";
import { say } from "../rules/phrase.ts";

/** The conditions an actor has, each a button that ends it. `shownElsewhere` have controls of their own. */
export function conditionChips(shownElsewhere: readonly string[]): SheetSection {
  return {
    slot: "status",
    partial: "fk-condition-chips",
    view(actor) {
      const conditions =
        modelOf(actor, ActorModel)?.conditions.filter(({ key }) => !shownElsewhere.includes(key)) ?? [];
      const chips = conditions.map(({ key, img }) => ({ key, img, label: say(`condition.${key}`) }));
      return chips.length > 0 ? { chips } : null;
    },
  };
}
