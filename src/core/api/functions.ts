/** The functions of `game.system.api`. Macros call them with no compiler to help, so every argument is checked. */
import { answerCard, post } from "../actions/act.ts";
import { loadGameOfCard } from "../actions/card-game.ts";
import { cardOf } from "../actions/card-store.ts";
import { conditionSetting, proposed, settableConditions } from "../actions/inflictions.ts";
import { intentOf, kindOf } from "../actions/read.ts";
import { MAX_REASON, requestFollowUp } from "../actions/roll-request.ts";
import { type Subject, controls, subjectOf } from "../actions/subjects.ts";
import { intentFor, prepared } from "../apps/roll-buttons.ts";
import { gameParts } from "../games.ts";
import { CardModel } from "../models/card.ts";
import { ItemModel } from "../models/item.ts";
import { EVERYONE, gamemasters } from "../platform/audience.ts";
import { modelOf } from "../platform/lookup.ts";
import { text } from "../platform/text.ts";
import { type Adjustments, noAdjustments } from "../rules/modifiers.ts";
import { Refusal, say } from "../rules/phrase.ts";
import type { Intent } from "../rules/record.ts";
import { type Terms, asOptions, checkedTerms, mistake } from "../rules/terms.ts";
import { MODIFIER_TERM, damageFormula } from "../rules/text-link.ts";
import type { Commands, Repertoire, Use } from "./commands.ts";
import { untilSettled } from "./hooks.ts";
import { type Result, resultsOn } from "./results.ts";
import { allOf, oneOf, ownCharacters } from "./who.ts";

type Posted = Promise<ChatMessage | null>;

export function played(): Repertoire & Pick<Commands, "kinds"> {
  const [commands] = gameParts("commands");
  if (!commands) throw new Refusal("noGame");
  return { ...commands.repertoire, kinds: commands.kinds };
}

function textIn(caller: string, name: string, given: unknown, expected: string): string {
  if (typeof given !== "string" || given === "") throw mistake(caller, name, expected, given);
  return given;
}

function optionIn(options: unknown, name: string): unknown {
  return typeof options === "object" && options ? Reflect.get(options, name) : undefined;
}

async function settled(message: ChatMessage | null): Posted {
  if (message) await untilSettled(message);
  return message;
}

function adjustmentsFor({ modifier }: Terms): Adjustments {
  const extras = modifier ? [{ text: "", value: Number(modifier), scope: "roll" as const }] : [];
  return { ...noAdjustments(), extras };
}

/** Checked before anything is looked up on it, so that no message tells a player what a foe can do. */
function ownOneOf(caller: string, given: unknown): ReturnType<typeof oneOf> {
  const one = oneOf(caller, given);
  const { uuid, name } = one.subject.party;
  if (!controls(game.user, uuid)) throw new Refusal("notYours", { name });
  return one;
}

export async function rollTrait(actor: unknown, trait: unknown, options: unknown = {}, calledFor = false): Posted {
  const rules = played();
  const key = textIn("rollTrait", "trait", trait, "a trait's key");
  const allowed = { difficulty: rules.difficulty, modifier: MODIFIER_TERM, dialog: "switch" as const };
  const terms = checkedTerms("rollTrait", options, { ...allowed, ...rules.traitTerms });
  const { uuid, subject } = ownOneOf("rollTrait", actor);
  if (!rules.traitsOf(subject).some(({ value }) => value === key))
    throw new Refusal("noSuchTrait", { name: subject.party.name, text: key });
  const plain = {
    ...intentFor(subject.actor, { kind: rules.kinds.rollTrait, subject: key }),
    actor: uuid,
    options: {
      ...asOptions({ difficulty: terms.difficulty }),
      ...rules.traitOptions?.(terms),
      ...(calledFor && rules.calledFor),
    },
    adjustments: adjustmentsFor(terms),
  };
  const intent = await prepared(plain, terms.dialog === true);
  return intent && settled(await post(intent));
}

export function modeOf({ named, mode }: Use): string {
  return named ?? mode ?? "";
}

/** The ways of using an item that is given as itself, by its id, or by the key of its entry. */
function usesOf(rules: Repertoire, subject: Subject, given: unknown): [Use, ...Use[]] {
  const { items } = subject.actor;
  const named = given instanceof Item ? (given.id ?? "") : textIn("useItem", "item", given, "an item, its id or key");
  const isKeyed = (item: Item | undefined): boolean => modelOf(item, ItemModel)?.key === named;
  const all = rules.usesOf(subject);
  const id = all.find((use) => use.subject === named) ?? all.find((use) => isKeyed(items.get(use.subject)));
  const [usual, ...others] = all.filter((use) => use.subject === id?.subject);
  if (usual) return [usual, ...others];
  const idle = items.get(named) ?? items.find(isKeyed);
  if (idle) throw new Refusal("notUsable", { name: idle.name });
  throw new Refusal("noSuchItem", { name: subject.party.name, text: given instanceof Item ? given.name : named });
}

export async function useItem(actor: unknown, item: unknown, options: unknown = {}): Posted {
  const rules = played();
  const terms = checkedTerms("useItem", options, { modifier: MODIFIER_TERM, dialog: "switch" }, ["mode", "targets"]);
  const [mode, named] = [optionIn(options, "mode"), optionIn(options, "targets")];
  if (mode !== undefined) textIn("useItem", "mode", mode, "a mode's name");
  const targets = named === undefined ? undefined : allOf("useItem", named);
  const { uuid, subject } = ownOneOf("useItem", actor);
  const uses = usesOf(rules, subject, item);
  const use = uses.find((each) => mode === undefined || modeOf(each) === mode);
  if (!use) {
    const known = uses.map(modeOf).filter(Boolean).join(", ") || "—";
    throw new Refusal("noSuchMode", { name: uses[0].label, text: String(mode), known });
  }
  const plain: Intent = {
    ...intentFor(subject.actor, use),
    ...(targets && kindOf(use.kind).readTargets && { targets }),
    actor: uuid,
    adjustments: adjustmentsFor(terms),
  };
  const intent = await (rules.prepare ?? prepared)(plain, terms.dialog === true, targets);
  return intent && settled(await post(intent));
}

function someOf(caller: string, given: unknown): [string, ...string[]] {
  const [first, ...rest] = allOf(caller, given);
  if (first === undefined) throw new Refusal("noTargets");
  return [first, ...rest];
}

export async function requestRoll(who: unknown, trait: unknown, options: unknown = {}): Posted {
  const rules = played();
  const key = textIn("requestRoll", "trait", trait, "a trait's key");
  const allowed = { difficulty: rules.difficulty, modifier: MODIFIER_TERM };
  const terms = checkedTerms("requestRoll", options, allowed, ["reason"]);
  const reason = optionIn(options, "reason") ?? "";
  if (typeof reason !== "string" || reason.length > MAX_REASON)
    throw mistake("requestRoll", "reason", `text of at most ${MAX_REASON} characters`, reason);
  const targets = someOf("requestRoll", who);
  const roll = rules.requestKey?.(subjectOf(targets[0]), key) ?? key;
  const { kind, actor, ...rest } = requestFollowUp(rules.kinds.requestRoll, { ...terms, roll, targets, reason });
  return settled(await post(intentOf(kind, actor, rest), { audience: EVERYONE }));
}

/** A player's card speaks as their character, and waits for the GM. */
async function inflict(kind: string, targets: [string, ...string[]], subject: string, terms: Terms): Posted {
  const rest = { subject, targets, options: asOptions(terms) };
  const unseen = targets.every((uuid) => subjectOf(uuid).token?.hidden);
  if (game.user.isGM)
    return settled(await post(intentOf(kind, targets[0], rest), unseen ? { audience: gamemasters() } : {}));
  const own = targets.find((uuid) => subjectOf(uuid).actor.isOwner) ?? ownCharacters()[0] ?? "";
  return settled(await post(intentOf(proposed(kind), own, rest), { audience: EVERYONE }));
}

function formulaIn(given: unknown): string {
  try {
    if (typeof given === "string" || typeof given === "number") return damageFormula(String(given));
  } catch (error) {
    if (error instanceof Refusal) throw new TypeError(`dealDamage: ${text(error.reason)}`, { cause: error });
    throw error;
  }
  throw mistake("dealDamage", "formula", 'dice and a bonus, such as "2d6+1", or a number', given);
}

export async function dealDamage(who: unknown, formula: unknown, options: unknown = {}): Posted {
  const rules = played();
  const [subject, terms] = [formulaIn(formula), checkedTerms("dealDamage", options, rules.damage)];
  return inflict(rules.kinds.dealDamage, someOf("dealDamage", who), subject, terms);
}

export async function setCondition(who: unknown, condition: unknown, options: unknown = {}): Posted {
  played();
  const keys = settableConditions().map(({ key }) => key);
  const terms = checkedTerms("setCondition", options, { active: "switch" });
  const key = keys.find((each) => each === condition);
  if (!key) throw mistake("setCondition", "condition", `one of ${keys.join(", ")}`, condition);
  return inflict(conditionSetting.key, someOf("setCondition", who), key, { remove: terms.active === false });
}

function cardMessage(caller: string, given: unknown): { id: string; message: ChatMessage } {
  const expected = "an action's chat message, or its id";
  const id = given instanceof ChatMessage ? (given.id ?? "") : textIn(caller, "message", given, expected);
  const message = game.messages.get(id);
  if (!message) throw new Refusal("cardGone");
  if (!modelOf(message, CardModel)) throw mistake(caller, "message", expected, "another kind of message");
  return { id, message };
}

export async function undo(given: unknown): Posted {
  const { id, message } = cardMessage("undo", given);
  await untilSettled(message);
  await loadGameOfCard(cardOf(id));
  const isUndone = (): boolean => modelOf(message, CardModel)?.record.status === "undone";
  if (!isUndone()) await answerCard(id, { type: "undo" });
  await untilSettled(message);
  return isUndone() ? message : null;
}

export async function listTraits(actor: unknown): Promise<{ key: string; name: string }[]> {
  const traits = played().traitsOf(ownOneOf("listTraits", actor).subject);
  return traits.map(({ value, label }) => ({ key: value, name: text(label) }));
}

export async function listItems(actor: unknown): Promise<{ id: string; name: string; modes: string[] }[]> {
  const uses = played().usesOf(ownOneOf("listItems", actor).subject);
  return uses
    .filter((use) => uses.find(({ subject }) => subject === use.subject) === use)
    .map(({ subject: id, label }) => {
      const modes = uses.flatMap((use) => (use.subject === id && modeOf(use)) || []);
      return { id, name: text(label), modes };
    });
}

export async function listConditions(): Promise<{ key: string; name: string }[]> {
  played();
  return settableConditions().map(({ key }) => ({ key, name: text(say(`condition.${key}`)) }));
}

export async function listResults(given: unknown): Promise<Result[]> {
  const { kinds } = played();
  const card = cardOf(cardMessage("listResults", given).id);
  return [kinds.rollTrait, kinds.requestRoll].includes(card.record.intent.kind) ? resultsOn(card) : [];
}
