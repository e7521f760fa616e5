import { answerCard } from "../actions/act.ts";
import { toggleAreas } from "../actions/card-areas.ts";
import { loadGameOfCard } from "../actions/card-game.ts";
import { cardOf } from "../actions/card-store.ts";
import { lookOf } from "../games.ts";
import { CardModel } from "../models/card.ts";
import { mayRead } from "../platform/audience.ts";
import { modelOf } from "../platform/lookup.ts";
import { attempt } from "../platform/notify.ts";
import { listenToRuleLinks } from "../rules-journal.ts";
import { say } from "../rules/phrase.ts";
import type { Answer } from "../rules/untrusted.ts";
import { askAdjustments, askCorrection, askTargets } from "./card-questions.ts";
import { cardView } from "./card-view.ts";
import { closest, morph } from "./morph.ts";
import { drawTemplate } from "./templates.ts";
import { onWorldChange } from "./world-changes.ts";

/** Older cards are redrawn only when they change or are clicked; the writer refuses a button that has gone stale. */
const FRESH_CARDS = 20;
/** A card is drawn before Foundry puts it on the page, so a detached one is given this long to arrive. */
const ARRIVAL_MS = 10_000;

/** One message can be on the page more than once: in the log, a pop-out and a notification. */
const drawn = new Set<{ id: string; element: HTMLElement; summary: string; time: number }>();

/** The `summary` tells two views apart far sooner than drawing them would. */
function viewOf(card: CardModel): { view: object; summary: string } {
  try {
    const view = cardView(card);
    return { view, summary: JSON.stringify(view) };
  } catch {
    // A player can store anything in a message of their own, and that must not break the log for others.
    return { view: { look: lookOf().join(" "), notice: say("card.unreadable") }, summary: "" };
  }
}

async function answerFor(id: string, type: string | undefined, value: string): Promise<Answer | null> {
  const { record } = cardOf(id);
  if (type === "adjust") return askAdjustments(record);
  if (type === "retarget") return askTargets(record);
  if (type === "correct") return askCorrection(record, value);
  return type === "undo" || type === "apply" || type === "reveal" ? { type } : { type: "choose", offer: value };
}

async function onClick(id: string, event: MouseEvent): Promise<void> {
  const button = closest(event.target, "[data-answer]");
  // The second click of a double click could land on the next reroll, and spend another head.
  if (!button || event.detail > 1) return;
  if (button.dataset.answer === "areas") return toggleAreas(id);
  const answer = await answerFor(id, button.dataset.answer, button.dataset.value ?? "");
  if (answer) await answerCard(id, answer);
}

export async function drawCard(card: CardModel): Promise<HTMLElement> {
  await loadGameOfCard(card);
  const id = card.parent.id ?? "";
  const { view, summary } = viewOf(card);
  const element = await drawTemplate("core/card", view);
  element.addEventListener("click", (event) => attempt(() => onClick(id, event)));
  listenToRuleLinks(element);
  drawn.add({ id, element, summary, time: Date.now() });
  return element;
}

async function redraw(): Promise<void> {
  const recent = new Set(game.messages.contents.slice(-FRESH_CARDS).map((message) => message.id));
  for (const entry of drawn) {
    const { id, element, time } = entry;
    const card = modelOf(game.messages.get(id), CardModel);
    const gone = !element.isConnected && Date.now() - time > ARRIVAL_MS;
    const matters = recent.has(id) || element.dataset.settled !== "true" || element.matches(":hover, :focus-within");
    if (gone || !card) drawn.delete(entry);
    if (gone || !card || !matters || !mayRead(card.parent, game.user)) continue;
    const { view, summary } = viewOf(card);
    if (summary === entry.summary) continue;
    entry.summary = summary;
    morph(element, await drawTemplate("core/card", view));
  }
}

/** A card's buttons and notices depend on more than its message: on heads in hand, and on a GM being online. */
export function keepCardsFresh(): void {
  onWorldChange(() => attempt(redraw));
  attempt(redraw);
}
