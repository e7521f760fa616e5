import { act, answerCard } from "../../../core/actions/act.ts";
import { intentOf, kindOf, readAction } from "../../../core/actions/read.ts";
import { CardModel } from "../../../core/models/card.ts";
import { type Audience, EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { assertWriter } from "../../../core/platform/writer.ts";
import type { Point } from "../../../core/rules/geometry.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { armouryOf, unreadiness } from "../actions/arms.ts";
import { spellUnderWay } from "../actions/cast.ts";
import { announcement } from "../actions/chores.ts";
import { type Fighter, findFighter, hexesBetween, referenceOf } from "../actions/fighters.ts";
import { carryAsBefore, drawWeapon } from "../models/grip.ts";
import type { RoundModel } from "../models/round.ts";
import { SpellModel } from "../models/spell.ts";
import { reachProblem } from "../rules/blow.ts";
import { RESTRAINED, STUNNED } from "../rules/conditions.ts";
import { type Entry, type Spoiler, lastGroup, needsApproval, nextGroup, spoilerAmong } from "../rules/round.ts";
import { fighterIn, intentFor, reachFor } from "./intents.ts";
import { cornerOf, destinationOf } from "./movement.ts";

export function audienceFor({ token }: Fighter): Audience {
  return token?.hidden ? gamemasters() : EVERYONE;
}

function intentOfEntry(doer: Fighter, entry: Entry, round: number): Intent | null {
  return intentFor(doer, entry, { round: String(round), difficulty: String(entry.difficulty ?? "") });
}

/** Until a long spell's last round, its target may be anywhere. */
function stillCasting(doer: Fighter, { action, subject }: Entry): boolean {
  const rounds = modelOf(doer.actor.items.get(subject), SpellModel)?.rounds ?? 1;
  const before = spellUnderWay(doer);
  return action === "cast" && (before?.item === subject ? before.done : 0) + 1 < rounds;
}

function spoilerOf(doer: Fighter, entry: Entry, round: number): Spoiler | undefined {
  const { model } = doer;
  const state = { cancelled: entry.cancelled, down: model.helpless, stunned: model.has(STUNNED) };
  if (entry.action === "wait") return state.stunned && !state.down ? "stunned" : undefined;
  const target = stillCasting(doer, entry) ? undefined : findFighter(entry.target);
  const armed = entry.action === "attack" ? armouryOf(model).find(({ arms }) => arms.id === entry.subject) : undefined;
  const unready = armed && unreadiness(model, armed);
  const known = {
    ...state,
    disarmed: Boolean(unready) && unready !== "unloaded",
    unloaded: unready === "unloaded",
    gone: entry.action !== "move" && entry.target !== "" && target === null,
    targetDead: entry.action === "attack" && Boolean(target?.model.dead),
    restrained: entry.action === "move" && model.has(RESTRAINED),
  };
  try {
    const reach = reachFor(doer, entry);
    const distance = reach && target && reachProblem(reach, hexesBetween(doer, target));
    const intent = intentOfEntry(doer, entry, round);
    if (intent) readAction("", intent, game.user);
    return spoilerAmong({ ...known, ...(distance && { [distance]: true }) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return spoilerAmong({ ...known, impossible: true });
  }
}

/** A free-form stunt that could happen now, and has no word from the GM yet. */
export function awaitingApproval(fight: RoundModel, entries = fight.entries): Entry | undefined {
  return nextGroup(entries).find((entry) => {
    const doer = needsApproval(entry) ? fighterIn(fight.parent.combatants.get(entry.fighter)) : null;
    return doer && !spoilerOf(doer, entry, fight.round);
  });
}

/** What the cards posted so far still wait for: a choice, the GM's word, or just the writer. Null if nothing. */
export function waitOf(fight: RoundModel, writerToo = true): Phrase | null {
  for (const { card: id } of fight.entries) {
    const card = modelOf(game.messages.get(id), CardModel);
    if (!card || card.refusal || card.record.status === "undone") continue;
    if (writerToo && card.stage !== "settled") return say("oldschool.round.settling");
    const { record } = card;
    const { sections, changes } = kindOf(record.intent.kind).resolve(record);
    const wait = sections.find((section) => section.wait)?.wait;
    if (wait) return say("card.waitsFor", { name: wait.name });
    if (record.status === "held" && changes.length > 0) return say("oldschool.round.held");
  }
  return null;
}

/** One instant of the round. All who share it are judged before any of them acts, so a full tie lands both blows. */
async function played(fight: RoundModel, group: Entry[], moved: Map<TokenDocument, Point>): Promise<Entry[]> {
  const judged = group.map((entry) => {
    const doer = fighterIn(fight.parent.combatants.get(entry.fighter));
    return { entry, doer, spoiler: doer ? spoilerOf(doer, entry, fight.round) : undefined };
  });
  const results: Entry[] = [];
  for (const { entry, doer, spoiler } of judged) {
    const result: Entry = { ...entry, outcome: doer ? (spoiler ?? "done") : "down" };
    results.push(result);
    if (!doer) continue;
    const place = entry.action === "move" && !spoiler ? destinationOf(doer, entry, moved) : null;
    if (typeof place === "string") result.outcome = place;
    else if (place && doer.token) {
      moved.set(doer.token, place);
      result.from = [cornerOf(doer.token).x, cornerOf(doer.token).y];
    }
    assertWriter();
    if (entry.action === "draw" && !spoiler) result.carried = await drawWeapon(doer.model, entry.subject);

    // A walk that comes to nothing is told in the round's window alone, or a mob would flood the chat.
    const told = spoiler ? spoiler === "stunned" || entry.action !== "move" : entry.action === "other";
    const own = spoiler ? null : intentOfEntry(doer, entry, fight.round);
    const intent = told ? intentOf(announcement.key, referenceOf(doer), { subject: spoiler ?? "" }) : own;
    if (!intent) continue;
    result.card = derivedId("round", fight.parent.id ?? "", fight.moment, entry.fighter);
    await act(intent, { id: result.card, audience: audienceFor(doer), interactive: false });
  }
  return results;
}

function replaced(entries: readonly Entry[], results: readonly Entry[]): Entry[] {
  return entries.map((entry) => results.find(({ fighter }) => fighter === entry.fighter) ?? entry);
}

function isIdle({ action, card }: Entry): boolean {
  return action === "wait" && card === "";
}

/** Resolves the next instant in which anybody does anything. */
export async function resolveNext(fight: RoundModel, running: boolean): Promise<void> {
  const moved = new Map<TokenDocument, Point>();
  let { entries } = fight;
  let acted = false;
  for (
    let group = nextGroup(entries);
    group.length > 0 && !awaitingApproval(fight, entries);
    group = nextGroup(entries)
  ) {
    // Those who only wait are passed along with the action before them, unless that may yet have stunned them.
    if (
      acted &&
      (group.some(({ action }) => action !== "wait") ||
        entries.some(({ card }) => modelOf(game.messages.get(card), CardModel)?.stage === "draft"))
    )
      break;
    const results = await played(fight, group, moved);
    entries = replaced(entries, results);
    acted ||= !results.every(isIdle);
  }
  assertWriter();
  await updateDocument(fight.parent, {
    system: { entries, running: running && nextGroup(entries).length > 0, tick: fight.tick + 1 },
  });
  await Promise.all([...moved].map(([token, place]) => token.move(place)));
}

/** Undoes the last instant's cards, moves and draws, and makes its actions pending again. */
export async function takeBack(fight: RoundModel): Promise<void> {
  let { entries } = fight;
  const taken: Entry[] = [];
  for (let group = lastGroup(entries); group.length > 0 && taken.every(isIdle); group = lastGroup(entries)) {
    taken.push(...group.toReversed());
    entries = replaced(
      entries,
      group.map((entry) => ({ ...entry, outcome: "pending", card: "", from: [], carried: [] })),
    );
  }
  if (taken.length === 0) throw new Refusal("oldschool.noWayBack");
  for (const {
    card,
    fighter,
    carried,
    from: [x, y],
  } of taken) {
    const model = modelOf(game.messages.get(card), CardModel);
    assertWriter();
    if (model && !model.refusal && model.record.status !== "undone") await answerCard(card, { type: "undo" });
    const { token, actor } = fight.parent.combatants.get(fighter) ?? {};
    if (x !== undefined && y !== undefined)
      await token?.move({ x, y }, { constrainOptions: { ignoreWalls: true, ignoreCost: true } });
    if (actor) await carryAsBefore(actor, carried);
  }
  await updateDocument(fight.parent, { system: { entries, running: false, tick: fight.tick + 1 } });
}
