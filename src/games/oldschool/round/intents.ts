import { intentOf } from "../../../core/actions/read.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { attack, blowsOf } from "../actions/attack.ts";
import { cast, spellIn, spellReach } from "../actions/cast.ts";
import { chore } from "../actions/chores.ts";
import { type Fighter, findFighter, referenceOf } from "../actions/fighters.ts";
import { freeStunt, stunt, stuntReach } from "../actions/stunt.ts";
import { sundryUses } from "../actions/sundries.ts";
import { SundryModel } from "../models/items.ts";
import type { Reach } from "../rules/blow.ts";
import { type Plan, optionOf } from "../rules/round.ts";

export function fighterIn(combatant: Combatant | undefined): Fighter | null {
  return findFighter((combatant?.token ?? combatant?.actor)?.uuid ?? "");
}

function kindFor({ model }: Fighter, { action, subject }: Plan): string | null {
  if (action === "use") {
    const use = model.owned(SundryModel).find(({ identity }) => identity.id === subject)?.use;
    if (!use) throw new Refusal("itemGone");
    return sundryUses[use].key;
  }
  const kinds = { attack, cast, chore, stunt: subject === "free" ? freeStunt : stunt };
  return action === "move" || action === "draw" || action === "other" || action === "wait" ? null : kinds[action].key;
}

/** The card that carries out a plan; null for one that needs none. */
export function intentFor(doer: Fighter, plan: Plan, more: Intent["options"] = {}): Intent | null {
  const kind = kindFor(doer, plan);
  if (!kind) return null;
  return intentOf(kind, referenceOf(doer), {
    subject: plan.subject,
    options: { ...Object.fromEntries(plan.options.map(({ key, value }) => [key, value])), note: plan.note, ...more },
    adjustments: { switches: Object.fromEntries(plan.switches.map((key) => [key, true])), extras: [] },
    targets: plan.target ? [plan.target] : [],
  });
}

/** Null where distance is no matter, or is for the GM to judge. */
export function reachFor(doer: Fighter, plan: Plan): Reach | null {
  const { action, subject } = plan;
  if (action === "attack") return blowsOf(doer, subject, optionOf(plan, "mode"))[0]?.reach ?? null;
  if (action === "cast") return spellReach(spellIn(doer.model, subject));
  if (action === "stunt") return subject === "free" ? null : stuntReach(doer, subject);
  return action === "use" || action === "chore" ? { min: 0, max: 1 } : null;
}
