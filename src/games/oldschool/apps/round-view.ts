import { kindOf } from "../../../core/actions/read.ts";
import { isConcealed } from "../../../core/apps/card-view.ts";
import { CardModel } from "../../../core/models/card.ts";
import { mayRead } from "../../../core/platform/audience.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { askedAbout } from "../../../core/platform/requests.ts";
import { writerIsOnline } from "../../../core/platform/writer.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type RoundModel, type RoundStep, sideOf } from "../models/round.ts";
import { FLEEING, STUNNED } from "../rules/conditions.ts";
import { type Entry, SIDES, SPOILERS, needsApproval, nextGroup } from "../rules/round.ts";
import { isFixed, isFoe, sentDeclaration, visibleDeclaration } from "../round/declare.ts";
import { fighterIn } from "../round/intents.ts";
import { awaitingApproval, waitOf } from "../round/resolve.ts";
import { planFor } from "../round/plans.ts";

export type State = "down" | "fleeing" | "ready" | "stunned" | "thinking";

export function stateOf(fight: RoundModel, combatant: Combatant): State {
  const model = fighterIn(combatant)?.model;
  if (!model || model.helpless || combatant.isDefeated) return "down";
  if (model.has(FLEEING)) return "fleeing";
  if (fight.declarations.some(({ fighter }) => fighter === combatant.id)) return "ready";
  return model.has(STUNNED) ? "stunned" : "thinking";
}

export function mayDeclare(fight: RoundModel, combatant: Combatant): boolean {
  const free = ["ready", "thinking", "stunned"].includes(stateOf(fight, combatant));
  return fight.declaring && free && combatant.isOwner && !isFixed(fight, combatant);
}

/** The foes that the GM can still give orders to. */
export function mobOf(fight: RoundModel): Combatant[] {
  return fight.parent.turns.filter((each) => isFoe(each) && mayDeclare(fight, each));
}

function isSeen(combatant: Combatant): boolean {
  return game.user.isGM || combatant.isOwner || !(combatant.hidden || combatant.token?.hidden);
}

function faceOf(combatant: Combatant): object {
  const conditions = fighterIn(combatant)?.model.conditions ?? [];
  const { id, name, img } = combatant;
  return {
    id,
    name,
    img,
    conditions: conditions.map(({ key, img: icon }) => ({ img: icon, label: say(`condition.${key}`) })),
  };
}

/** What came of an action: why it was spoiled, or else its card's verdicts. */
function resultOf({ outcome, card: id, cancelled }: Entry): { spoiled: boolean; texts: Phrase[] } {
  const spoiler = outcome === "pending" && cancelled ? "cancelled" : SPOILERS.find((each) => each === outcome);
  if (spoiler) return { spoiled: true, texts: [say(`oldschool.spoiled.${spoiler}`)] };
  const card = modelOf(game.messages.get(id), CardModel);
  if (!card || !mayRead(card.parent, game.user))
    return { spoiled: false, texts: outcome === "byHand" ? [say("oldschool.round.byHand")] : [] };
  const { record } = card;
  if (record.status === "undone") return { spoiled: true, texts: [say("card.undone")] };
  const { sections } = kindOf(record.intent.kind).resolve(record);
  const shown = sections.filter((each) => !isConcealed(each) && (!each.party || record.targets.length <= 1));
  const rows = shown.flatMap((section) => section.rows);
  return { spoiled: false, texts: rows.flatMap((row) => (row.type === "verdict" ? [row.text] : [])) };
}

function declaringView(fight: RoundModel, combatant: Combatant): object {
  const state = stateOf(fight, combatant);
  const sent = writerIsOnline() ? null : sentDeclaration(fight, combatant);
  const declared = sent ?? (state === "ready" ? visibleDeclaration(fight, combatant) : null);
  const last = fight.lastRound.find(({ fighter }) => fighter === combatant.id);
  const open = mayDeclare(fight, combatant);
  return {
    ...faceOf(combatant),
    state,
    stateLabel: say(`oldschool.round.state.${state}`),
    plan: declared && planFor(game.user, declared),
    last: last && { plan: planFor(game.user, last), ...resultOf(last) },
    open,
    primary: state === "thinking" && (!game.user.isGM || !combatant.actor?.hasPlayerOwner) && !isFoe(combatant),
    repeatable: open && last !== undefined && last.action !== "wait" && !isFoe(combatant),
  };
}

function orderView(fight: RoundModel): object[] {
  const next = nextGroup(fight.entries);
  // Places and ties are counted among those in sight, or a gap would betray the hidden.
  const seen = fight.entries.flatMap((entry) => {
    const combatant = fight.parent.combatants.get(entry.fighter);
    return combatant && isSeen(combatant) ? [{ entry, combatant }] : [];
  });
  const ranks = [...new Set(seen.map(({ entry }) => entry.rank))];
  return seen.map(({ entry, combatant }, index) => {
    const pending = entry.outcome === "pending";
    const tied = seen[index + 1]?.entry.rank === entry.rank;
    return {
      ...faceOf(combatant),
      ...resultOf(entry),
      rank: ranks.indexOf(entry.rank) + 1,
      state: pending ? (next.includes(entry) ? "next" : "pending") : "resolved",
      plan: planFor(game.user, entry),
      difficulty: entry.difficulty,
      reason: tied ? say("oldschool.order.together") : entry.reason && say(`oldschool.order.${entry.reason}`),
      tied,
      cancelled: entry.cancelled,
      cancellable: game.user.isGM && pending && entry.action !== "wait",
      approvable: game.user.isGM && pending && needsApproval(entry),
    };
  });
}

function stepsOf(fight: RoundModel, late: number): { step: RoundStep; label: Phrase; primary: boolean }[] {
  const step = (
    key: RoundStep,
    primary = false,
    label: Phrase = say(`oldschool.round.step.${key}`),
  ): ReturnType<typeof stepsOf>[number] => ({ step: key, label, primary });
  if (fight.round === 0) return [step("start", true, say("turns.start"))];
  if (fight.phase === "declare") {
    if (!fight.committed) return [step("commit", true)];
    return [
      late > 0 ? step("reveal", false, say("oldschool.round.revealLate", { number: late })) : step("reveal", true),
    ];
  }
  const back = fight.entries.some(({ outcome }) => outcome !== "pending") ? [step("back")] : [];
  return fight.resolved ? [step("nextRound", true), ...back] : [step("next", true), step("all"), ...back];
}

function noticeOf(fight: RoundModel): Phrase | null {
  if (!writerIsOnline() && askedAbout().has(fight.parent.id ?? "")) return say("card.waitsForGm");
  if (fight.phase === "declare") return null;
  return waitOf(fight, false) ?? (awaitingApproval(fight) ? say("oldschool.round.awaitsApproval") : null);
}

/** The round as this user may see it. */
export function roundView(fight: RoundModel): object {
  const seen = fight.parent.turns.filter(isSeen);
  const { isGM } = game.user;
  const late = seen.filter((each) => stateOf(fight, each) === "thinking").length;
  const sides = SIDES.map((side) => {
    const own = seen.filter((each) => sideOf(each) === side);
    const up = own.filter((each) => stateOf(fight, each) !== "down");
    return {
      key: side,
      label: say(`oldschool.round.side.${side}`),
      ready: up.filter((each) => stateOf(fight, each) !== "thinking").length,
      of: up.length,
      fighters: [...up, ...own.filter((each) => !up.includes(each))].map((each) => declaringView(fight, each)),
    };
  });
  const stage =
    fight.phase === "resolve" ? (fight.resolved ? "over" : "resolve") : fight.committed ? "committed" : "declare";
  return {
    round: fight.round,
    stage: say(`oldschool.round.stage.${stage}`),
    sides: fight.phase === "declare" ? sides.filter(({ fighters }) => fighters.length > 0) : null,
    order: fight.phase === "resolve" ? orderView(fight) : null,
    mob: isGM && mobOf(fight).length > 0 ? { repeatable: fight.lastRound.length > 0 } : null,
    notice: noticeOf(fight),
    steps: isGM ? stepsOf(fight, late) : [],
  };
}
