import { say } from "../../../core/rules/phrase.ts";
import { type Conjuring, PLAIN_ARROW, assertConjurable, unconjurable } from "../rules/forge/conjure.ts";
import { writeName } from "../rules/forge/true-name.ts";
import { ownLanguage } from "./orders.ts";
import { type Deal, ForgeWindow } from "./window.ts";

/** Opens the forge within Conjure's limits. Resolves to the true name picked, or to null if the window is closed. */
export async function askConjured(conjuring: Conjuring = {}): Promise<string | null> {
  let picked: string | null = null;
  const conjure: Deal = {
    key: "conjure",
    label: () => say("forge.conjure"),
    check: ({ name }) => assertConjurable(name, conjuring),
    run: ({ name }) => (picked = writeName(name)),
    closes: true,
  };
  await new ForgeWindow({
    title: say("forge.conjureTitle"),
    status: () => say("forge.conjureLimits"),
    terrain: null,
    forbids: (word, language) => unconjurable(word, language, conjuring),
    text: conjuring.projectile ? PLAIN_ARROW[ownLanguage()] : "",
    deals: [conjure],
  }).visit();
  return picked;
}
