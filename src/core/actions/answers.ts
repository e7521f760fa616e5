import type { Change } from "../rules/changes.ts";
import { offersIn } from "../rules/outcome.ts";
import { Refusal } from "../rules/phrase.ts";
import type { ActionRecord } from "../rules/record.ts";
import type { Answer } from "../rules/untrusted.ts";
import { kindOf, needsConfirming, situationOf, targetsOf } from "./read.ts";
import { controls, subjectOf } from "./subjects.ts";

export const ANSWER_OPERATION = "answer";

/** Whether a user may give an answer of some type at all. Who may take an offer depends on the offer. */
export function mayAnswer(record: ActionRecord, type: Answer["type"], user: User): boolean {
  const open = record.status !== "undone";
  const own = kindOf(record.intent.kind).gmOnly ? user.isGM : controls(user, record.actor.uuid);
  const takesTargets = (): boolean => kindOf(record.intent.kind).canRetarget?.(record.check) ?? false;
  return {
    choose: open,
    adjust: open && own && record.dice.length > 0,
    // Moving a hit that has landed takes it back, and that is for the GM.
    retarget: open && (user.isGM || (own && record.targets.length === 0)) && takesTargets(),
    correct: open && user.isGM,
    undo: open && user.isGM,
    apply: record.status !== "live" && user.isGM,
    reveal: own,
  }[type];
}

/** `owed` are prices on the record that have not left their owner's hands yet. */
export function chosen(record: ActionRecord, id: string, user: User, owed: readonly Change[] = []): ActionRecord {
  const kind = kindOf(record.intent.kind);
  const offer = offersIn(kind.resolve(record)).find((each) => each.id === id);
  if (!offer) throw new Refusal("offerGone");
  const { model, party } = subjectOf(offer.by);
  if (!controls(user, offer.by)) throw new Refusal("notYours", { name: party.name });
  if (offer.gmOnly && !user.isGM) throw new Refusal("notAllowed");
  const price = offer.cost ? model.price(offer.cost, owed) : null;
  if (offer.cost && !price) throw new Refusal("cannotPay", { name: party.name, price: model.priceName(offer.cost) });
  const targets = record.targets.map((each) => (each.party.uuid === offer.by && kind.catchUp?.(record, each)) || each);
  return { ...record, targets, choices: [...record.choices, { offer: id, price }] };
}

function retargeted(record: ActionRecord, uuids: string[], user: User): ActionRecord {
  const intent = { ...record.intent, targets: uuids };
  const situation = situationOf(record.id, intent, user);
  const check = kindOf(intent.kind).reaim?.(situation, record.check) ?? record.check;
  // One who stays a target keeps the reading from before this card touched them.
  const targets = targetsOf(situation, check).map(
    (fresh) => record.targets.find((old) => old.party.uuid === fresh.party.uuid) ?? fresh,
  );
  // What a spared target chose and paid for goes with them. Such an offer's id names its party.
  const spared = record.targets.filter((old) => !targets.includes(old) && old.party.uuid !== record.actor.uuid);
  const choices = record.choices.filter(
    ({ offer }) => !spared.some(({ party }) => offer.split(":").includes(party.uuid)),
  );
  return { ...record, intent, check, targets, choices };
}

function edited(record: ActionRecord, answer: Answer, user: User): ActionRecord {
  switch (answer.type) {
    case "choose":
      return chosen(record, answer.offer, user);
    case "adjust":
      return { ...record, intent: { ...record.intent, adjustments: answer.adjustments } };
    case "retarget":
      return retargeted(record, answer.targets, user);
    case "correct": {
      const others = record.corrections.filter((each) => each.target !== answer.target);
      return {
        ...record,
        corrections: [...others, ...answer.values.map((each) => ({ ...each, target: answer.target }))],
      };
    }
    case "undo":
      return { ...record, status: "undone" };
    case "apply":
      return { ...record, status: "live" };
    case "reveal":
      return record;
  }
}

/** The record after an answer. The asker runs this to know what to roll, and the writer runs it again for real. */
export function answered(record: ActionRecord, answer: Answer, user: User): ActionRecord {
  if (!mayAnswer(record, answer.type, user)) throw new Refusal(user.isGM ? "offerGone" : "notAllowed");
  const next = edited(record, answer, user);
  const unconfirmed = !user.isGM && (answer.type === "adjust" || answer.type === "retarget") && needsConfirming(next);
  return unconfirmed ? { ...next, status: "held" } : next;
}
