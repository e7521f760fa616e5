import { endHoldings } from "../../../core/actions/conditions.ts";
import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { notify } from "../../../core/platform/notify.ts";
import { text } from "../../../core/platform/text.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Reading } from "../../../core/rules/record.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { holding } from "../../savage/rules/health.ts";
import { CreatureModel } from "../models/creature.ts";
import { HeroModel } from "../models/hero.ts";
import { partyHeroes, picksLeft, unlockedLore } from "../models/lore.ts";
import { LORE_ENTRIES, entryOf, isWellRead } from "../rules/bestiary/lore.ts";
import { LORE, LORE_GIVEN } from "../rules/bestiary/marks.ts";

export function entryName(key: string): Phrase {
  return say(`bestiary.entry.${key}`);
}

function opening({ actor, intent: { subject } }: Situation, condition: string): Reading<Deed> {
  const { party } = narrowed(actor, HeroModel);
  if (!LORE_ENTRIES.some(({ key }) => key === subject)) throw new Refusal("malformed");
  const name = entryName(subject);
  if (unlockedLore().has(subject)) throw new Refusal("loreOpen", { name });
  return reading(say("bestiary.lore.title"), iconPath("open-book"), {
    rows: [verdict(say("bestiary.lore.opened", { name }), "good")],
    changes: [holding(party.uuid, condition, { detail: subject })],
  });
}

/** Spends one of a hero's picks. Its subject is the entry's key. */
export const unlockLore: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.unlockLore",
  read(situation) {
    const { model, party } = narrowed(situation.actor, HeroModel);
    if (picksLeft(model) <= 0) throw new Refusal("noLorePicks", { name: party.name });
    return opening(situation, LORE);
  },
};

/** The GM's gift, which costs no pick. It is kept on a hero like any other. */
export const giveLore: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.giveLore",
  gmOnly: true,
  read: (situation) => opening(situation, LORE_GIVEN),
};

/** For a GM. Whoever unlocked it has the pick back. */
export async function lockLore(key: string): Promise<void> {
  for (const { parent } of partyHeroes())
    await endHoldings(parent, ({ condition, detail }) => [LORE, LORE_GIVEN].includes(condition) && detail === key);
}

/** What to tell a GM who sets more than one unknown species against a well-read party; otherwise null. */
export function strangersWarning(actors: readonly (Actor | null)[]): Phrase | null {
  const strangers = actors.flatMap((actor) => modelOf(actor, CreatureModel) ?? []).filter(({ secret }) => secret);
  const species = strangers.map(({ key, parent }) => {
    const entry = entryOf(key);
    return entry ? text(entryName(entry.key)) : parent.name;
  });
  const names = [...new Set(species)];
  return names.length > 1 && isWellRead(unlockedLore())
    ? say("bestiary.lore.strangers", { names: names.join(", ") })
    : null;
}

export function warnOfStrangers(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    const warning =
      game.user.isGM && changed.round === 1 && strangersWarning(combat.combatants.map(({ actor }) => actor));
    if (warning) notify("warn", warning);
  });
}
