/** What Conjure and Raise Zhit bring into being. */
import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Intent } from "../../../core/rules/record.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import type { SpecialEffect } from "../../savage/gifts.ts";
import type { Form } from "../../savage/rules/powers/power.ts";
import { askConjured } from "../forge/conjuring.ts";
import { type Conjuring, conjuredItem } from "../rules/forge/conjure.ts";
import { acquire } from "../rules/supplies.ts";
import type { Summons } from "../../../core/summons.ts";

const MOST_BODIES = 5;
const FOE = "foe";

/** By the key of the effect, which is also the option that holds the true name. */
const CONJURINGS: Record<string, Conjuring> = {
  conjure: {},
  conjureSecond: {},
  conjureAmmunition: { projectile: true },
};

function conjuring(key: string): SpecialEffect {
  return ({ party }, { situation: { id, intent } }) => {
    const trueName = intent.options[key];
    if (!trueName) return null;
    const data = conjuredItem(trueName, CONJURINGS[key]);
    const made = acquire(id, party.uuid, key, { ...data, system: { ...data.system, quantity: 0 } });
    return { text: say("power.conjured", { name: data.name }), changes: [made], items: [made.uuid] };
  };
}

/** Opens the forge for each item that the power makes. */
export async function withTrueNames(intent: Intent, { effects }: Form): Promise<Intent | null> {
  const options = { ...intent.options };
  for (const { key } of effects.filter((each) => each.type === "special" && Object.hasOwn(CONJURINGS, each.key))) {
    const trueName = await askConjured(CONJURINGS[key]);
    if (!trueName) return null;
    options[key] = trueName;
  }
  return { ...intent, options };
}

/** Its subject is how many zhits rise, or `foe` for the one that turns on its maker. */
export const rising: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.rising",
  gmOnly: true,
  read: ({ intent }) =>
    reading(say("power.rising.title"), iconPath("raise-zombie"), {
      rows: [note(say(intent.subject === FOE ? "power.rising.foe" : "power.rising.servants"))],
      changes: [],
    }),
};

export function risenIn({ intent: { actor, subject } }: ActionRecord): Summons {
  const length = Math.min(Math.floor(Number(subject)) || 1, MOST_BODIES);
  const keys = Array.from({ length }, () => "raised-zhit");
  return { near: actor, keys, ...(subject === FOE ? { system: { woundLimit: 3 } } : { friendly: true }) };
}

function raising(foe: boolean): SpecialEffect {
  return (_, { situation: { intent } }) => ({
    text: say("power.rising.title"),
    changes: [],
    followUps: [{ kind: rising.key, actor: intent.actor, subject: foe ? FOE : (intent.options.count ?? "1") }],
  });
}

export const CREATIONS: Record<string, SpecialEffect> = {
  ...Object.fromEntries(Object.keys(CONJURINGS).map((key) => [key, conjuring(key)])),
  raiseZhits: raising(false),
  raiseFoe: raising(true),
};
