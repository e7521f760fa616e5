import { untilPlaying } from "../loading.ts";
import { notify } from "../platform/notify.ts";
import { Refusal } from "../rules/phrase.ts";

type Functions = typeof import("./functions.ts");
type Call<Result> = (...args: unknown[]) => Promise<Result | null>;

/** What the rules or the user's rights refuse is told to the user, as it is after a click. A caller's mistake throws. */
function published<Result>(call: (functions: Functions, args: unknown[]) => Promise<Result>): Call<Result> {
  return async (...args) => {
    try {
      await untilPlaying();
      return await call(await import("./functions.ts"), args);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify("warn", error.reason);
      return null;
    }
  };
}

/** All of `game.system.api` but its rules. `docs/api.md` promises each of these. */
export const publicFunctions = {
  rollTrait: published((api, [actor, trait, options]) => api.rollTrait(actor, trait, options)),
  useItem: published((api, [actor, item, options]) => api.useItem(actor, item, options)),
  requestRoll: published((api, [targets, trait, options]) => api.requestRoll(targets, trait, options)),
  dealDamage: published((api, [targets, formula, options]) => api.dealDamage(targets, formula, options)),
  setCondition: published((api, [targets, condition, options]) => api.setCondition(targets, condition, options)),
  undo: published((api, [message]) => api.undo(message)),
  listTraits: published((api, [actor]) => api.listTraits(actor)),
  listItems: published((api, [actor]) => api.listItems(actor)),
  listConditions: published((api) => api.listConditions()),
  listResults: published((api, [message]) => api.listResults(message)),
};
