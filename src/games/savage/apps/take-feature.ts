import { askForm } from "../../../core/apps/form-question.ts";
import { createItem } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { notify } from "../../../core/platform/notify.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { FeatureModel } from "../models/feature.ts";
import {
  type Bearer,
  listed,
  pickChoices,
  pickField,
  pickProblems,
  problemsToTake,
  replacedBy,
} from "./feature-bearer.ts";

/** Null if the user backs out. The first trait or weapon that suits the feature is suggested. */
async function askPick(bearer: Bearer, feature: FeatureModel): Promise<string | null> {
  const suits = pickChoices(bearer, feature).find(({ value }) => pickProblems(bearer, feature, value).length === 0);
  const field = pickField(bearer, feature, feature.pick === "text" ? feature.chosen : (suits?.value ?? ""));
  if (!field) return "";
  return askForm({
    title: feature.identity.name,
    fields: [field],
    confirm: say("savage.feature.take"),
    read: (entered) => entered(field.path)[0]?.trim() ?? "",
  });
}

/** Gives the actor a copy, and says which requirements it fails. Resolves to false if the user backs out. */
export async function takeFeature(bearer: Bearer, feature: FeatureModel): Promise<boolean> {
  const chosen = await askPick(bearer, feature);
  if (chosen === null) return false;
  const actor = bearer.model.parent;
  const { name } = feature.identity;
  const problems = [...problemsToTake(bearer, feature), ...pickProblems(bearer, feature, chosen)];
  const source = foundry.utils.mergeObject(feature.parent.toObject(), { system: { chosen, ledger: [], madeBy: "" } });
  const { _id, folder: _folder, ownership: _ownership, ...data } = source;
  await inOrder(async () => {
    const replaced = replacedBy(bearer, feature);
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    await createItem(actor, { ...data, sort });
    for (const { parent: old } of replaced) {
      await old.delete();
      notify("info", say("savage.feature.replaced", { name, old: old.name }));
    }
  });
  if (problems.length > 0) notify("warn", say("savage.feature.takenAnyway", { name, problems: listed(problems) }));
  return true;
}
