import { mayAnswer } from "../actions/answers.ts";
import { mayToggleAreas } from "../actions/card-areas.ts";
import { isProposal } from "../actions/inflictions.ts";
import { kindOf } from "../actions/read.ts";
import { controls, findSubject, isUnseen, seesNumbersOf } from "../actions/subjects.ts";
import { lookOf } from "../games.ts";
import type { CardModel } from "../models/card.ts";
import { hasAreasDrawn } from "../platform/area-drawing.ts";
import { askedAbout } from "../platform/requests.ts";
import { writerIsOnline } from "../platform/writer.ts";
import { chainTotal } from "../rules/dice.ts";
import { type Offer, type Outcome, type Row, type Section, offersOf, wantedBy } from "../rules/outcome.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import type { ActionRecord } from "../rules/record.ts";
import { type Answer, parsedPhrase } from "../rules/untrusted.ts";

const TONE_ICONS = { good: "check", great: "angles-up", bad: "xmark", harm: "droplet", plain: null };

interface Button {
  answer: Answer["type"] | "areas";
  label: Phrase;
  icon?: string;
  /** An offer's id, or the UUID of the target to correct. */
  value?: string;
  price?: Phrase;
  primary?: boolean;
}

function rowView(row: Row, showsNumbers: boolean): object {
  if (row.type === "verdict") return { ...row, icon: TONE_ICONS[row.tone], reason: showsNumbers ? row.reason : null };
  if (row.type === "note") return row;
  if (row.type === "drawn") {
    const known = (row.secrets ?? []).filter(({ party }) => seesNumbersOf(game.user, party));
    return { ...row, view: known.reduce((all, { view }) => ({ ...all, ...view }), row.view) };
  }
  const tries = row.tries.map(({ dice, kept }) => ({
    kept,
    dice: dice.map((die) => ({ ...die, total: chainTotal(die.faces), aced: die.faces.length > 1 })),
  }));
  return { ...row, tries, modifiers: row.modifiers.filter((each) => each.on || each.overruled) };
}

/** An offer shows only to those who may take it, and only while they can pay. */
function offerButtons(offers: Offer[], awaited: boolean): Button[] {
  return offers.flatMap(({ id, label, by, cost, gmOnly }, index) => {
    const model = findSubject(by)?.model;
    if (!model || !(gmOnly ? game.user.isGM : controls(game.user, by)) || (cost && !model.price(cost, []))) return [];
    return [
      { answer: "choose", value: id, label, price: cost && model.priceName(cost), primary: awaited && index === 0 },
    ];
  });
}

function sectionView(record: ActionRecord, section: Section, open: boolean): object {
  const { party, wait, amounts } = section;
  const target = record.targets.find((each) => each.party.uuid === party?.uuid);
  const subject = party && findSubject(party.uuid);
  const playersChoose = findSubject(party?.uuid ?? record.actor.uuid)?.actor.hasPlayerOwner;
  const skip = open && game.user.isGM && playersChoose ? wait?.skip : undefined;
  const buttons = open
    ? offerButtons(
        offersOf(section).filter(({ id }) => id !== skip),
        Boolean(wait) && !skip,
      )
    : [];
  if (skip) buttons.push({ answer: "choose", value: skip, label: say("card.skip") });
  const showsNumbers = !party || seesNumbersOf(game.user, party);
  // A proposal costs nothing, so its verdicts would let a player feel out a creature's numbers.
  const onTrial = isProposal(record.intent.kind) && record.status !== "live";
  return {
    party,
    rows: onTrial && !showsNumbers ? [] : section.rows.map((row) => rowView(row, showsNumbers)),
    warnings: [...(target?.warnings ?? []), ...(party && !subject ? [say("card.targetGone")] : [])],
    wait: record.status === "undone" ? null : wait,
    buttons,
    correctable: open && amounts && mayAnswer(record, "correct", game.user),
    corrected: record.corrections.some((correction) => correction.target === party?.uuid),
  };
}

function toolsOf(card: CardModel, record: ActionRecord, outcome: Outcome): Button[] {
  const hasEffect = wantedBy({ ...record, status: "live" }, outcome).length > 0;
  const undone = record.status === "undone";
  const tools: ((Button & { answer: Answer["type"] }) | false)[] = [
    (undone || outcome.changes.length > 0) && {
      answer: "apply",
      icon: "check",
      label: say(undone ? "card.redo" : "card.apply"),
      primary: !undone,
    },
    { answer: "retarget", icon: "crosshairs", label: say("card.retarget") },
    { answer: "adjust", icon: "sliders", label: say("card.adjust") },
    card.parent.whisper.length > 0 && { answer: "reveal", icon: "eye", label: say("card.reveal") },
    hasEffect && { answer: "undo", icon: "rotate-left", label: say("card.undo") },
  ];
  return tools.filter((tool) => tool !== false).filter((tool) => mayAnswer(record, tool.answer, game.user));
}

function areaTool(card: CardModel): Button[] {
  if (card.drawn.length === 0 || !mayToggleAreas(card, game.user)) return [];
  return [
    { answer: "areas", icon: "circle-dot", label: say(hasAreasDrawn(card.record.id) ? "area.clear" : "area.show") },
  ];
}

function noticeOf(card: CardModel, record: ActionRecord, outcome: Outcome, asked: boolean): Phrase | null {
  if (card.refusal) return say("card.refused", { reason: parsedPhrase(card.refusal) });
  if (!writerIsOnline() && (asked || card.stage !== "settled")) return say("card.waitsForGm");
  if (record.status === "undone") return say("card.undone");
  const waits = outcome.changes.length > 0 || isProposal(record.intent.kind);
  return record.status === "held" && waits ? say("card.held") : null;
}

/** A token that the GM has hidden can be caught in a blast without the card giving it away. */
export function isConcealed({ party, gmOnly }: Section): boolean {
  if (gmOnly) return !game.user.isGM;
  return party !== null && isUnseen(party);
}

const resolved = new WeakMap<CardModel, { json: string; record: ActionRecord; outcome: Outcome }>();

/** Recent cards are looked at again after every change in the world, and an outcome depends on its record alone. */
function resolvedOnce(card: CardModel): { record: ActionRecord; outcome: Outcome } {
  const known = resolved.get(card);
  if (known?.json === card.json) return known;
  const { json, record } = card;
  const fresh = { json, record, outcome: kindOf(record.intent.kind).resolve(record) };
  resolved.set(card, fresh);
  return fresh;
}

/** A card as this user may see it, in their language. */
export function cardView(card: CardModel): object {
  const { record, outcome } = resolvedOnce(card);
  const asked = askedAbout().has(card.parent.id ?? "");
  const open = record.status !== "undone" && !card.refusal;
  return {
    look: lookOf().join(" "),
    kind: record.intent.kind,
    title: record.title,
    img: record.img,
    status: record.status,
    busy: asked,
    settled: !asked && card.stage === "settled",
    warnings: record.warnings,
    sections: outcome.sections.filter((each) => !isConcealed(each)).map((each) => sectionView(record, each, open)),
    notice: noticeOf(card, record, outcome, asked),
    tools: card.refusal ? [] : [...toolsOf(card, record, outcome), ...areaTool(card)],
  };
}
