import { act } from "../actions/act.ts";
import { type Preview, previewOf } from "../actions/preview.ts";
import { intentOf, kindOf, readAction, readGlance, situationOf } from "../actions/read.ts";
import { findSubject, referenceTo } from "../actions/subjects.ts";
import { ItemModel } from "../models/item.ts";
import { selectedTokens, targetedTokens } from "../platform/map.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import type { ActionRecord, Intent } from "../rules/record.ts";
import { withPlacedArea } from "./area-placer.ts";
import { RollDialog } from "./roll-dialog.ts";

/** What a roll button starts. It travels in the button's `data-` attributes. */
export interface RollLink {
  kind: string;
  subject: string;
  mode?: string;
}

export interface RollButton extends RollLink {
  label: Phrase;
  /** Shown in place of odds, for an action that rolls nothing. */
  hint?: Phrase;
  /** Opens the dialog even without Shift, as the action needs its options. */
  ask?: boolean;
  /** The die or damage shown on it. */
  detail?: string;
  /** The chance against this user's target, if there is one to show. */
  chance?: number | null;
}

export function linkOf({ dataset }: HTMLElement): RollLink {
  return { kind: dataset.kind ?? "", subject: dataset.subject ?? "", mode: dataset.mode };
}

export function intentFor(actor: Actor, { kind, subject, mode }: RollLink): Intent {
  const self = referenceTo(actor);
  const targets = kindOf(kind).readTargets ? targetedTokens().map((token) => token.uuid) : [];
  const options: Intent["options"] = mode ? { mode } : {};
  return intentOf(kind, self, {
    subject,
    options,
    targets: targets.filter((uuid) => uuid !== self && findSubject(uuid)),
  });
}

function previewUnlessRefused(read: () => ActionRecord): Preview | null {
  try {
    return previewOf(read());
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Null where this user could not make the roll. */
export function previewLink(actor: Actor, link: RollLink): Preview | null {
  return previewUnlessRefused(() => readAction("", intentFor(actor, link), game.user));
}

export function withChance(actor: Actor, button: RollButton): RollButton {
  const glance = (): ActionRecord => readGlance(intentFor(actor, button));
  const odds = game.user.targets.size > 0 ? previewUnlessRefused(glance)?.odds : undefined;
  return { ...button, chance: odds?.[0]?.chances[0]?.chance ?? null };
}

/** The same roll for another actor: a trait by its key, an item by the key of its entry. Null if it has no such item. */
function sameRollFor(other: Actor, actor: Actor, intent: Intent): Intent | null {
  const item = actor.items.get(intent.subject)?.system;
  const isSame = ({ system, id, type }: Item): boolean =>
    id === intent.subject ||
    (system instanceof ItemModel &&
      item instanceof ItemModel &&
      type === actor.items.get(intent.subject)?.type &&
      system.key !== "" &&
      system.key === item.key);
  const subject = item ? other.items.find(isSame)?.id : intent.subject;
  return typeof subject === "string" ? { ...intent, actor: referenceTo(other), subject } : null;
}

/** A GM who has several tokens selected, this actor's among them, rolls for them all. */
function rollersWith(actor: Actor): Actor[] {
  const selected = new Set(selectedTokens().flatMap((token) => token.actor ?? []));
  return game.user.isGM && selected.has(actor) ? [...selected] : [actor];
}

/** The intent after its dialog, if `ask`, and after placing its area. Null if the user gave up. */
export async function prepared(plain: Intent, ask: boolean): Promise<Intent | null> {
  const dialog = (): RollDialog =>
    new RollDialog({
      intent: plain,
      read: (intent) => readAction("", intent, game.user),
      options: (intent) => kindOf(intent.kind).options?.(situationOf("", intent, game.user)) ?? [],
      confirm: say("dialog.roll"),
    });
  const chosen = ask ? await dialog().ask() : plain;
  return chosen && withPlacedArea(chosen);
}

/** One click rolls; with `ask`, the dialog comes first. */
export async function rollLink(actor: Actor, link: RollLink, ask: boolean): Promise<void> {
  const intent = await prepared(intentFor(actor, link), ask);
  if (!intent) return;
  for (const roller of rollersWith(actor)) {
    const own = roller === actor ? intent : sameRollFor(roller, actor, intent);
    if (own) await act(own);
  }
}
