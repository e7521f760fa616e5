import { previewOf } from "../../../core/actions/preview.ts";
import { kindOf, readAction, situationOf } from "../../../core/actions/read.ts";
import { pickableSubjects } from "../../../core/actions/subjects.ts";
import { percentText, text } from "../../../core/platform/text.ts";
import { type Phrase, Refusal, say, signed } from "../../../core/rules/phrase.ts";
import { type Block, type Pick, toggled } from "../../../core/rules/picks.ts";
import { type Fighter, findFighter, hexesBetween, referenceOf } from "../actions/fighters.ts";
import { type RoundModel, sideOfSubject } from "../models/round.ts";
import { reachProblem } from "../rules/blow.ts";
import { MAX_NOTE, type Plan, planOf } from "../rules/round.ts";
import { type Choice, GROUPS, choicesOf } from "../round/choices.ts";
import { fighterIn, intentFor, reachFor } from "../round/intents.ts";
import { engaging, nearestFoe } from "../round/tactics.ts";

/** Each one's own nearest foe, as a target. */
const NEAREST = "nearest";
/** Strike or close in, whichever each can, as a choice. */
export const ENGAGE = "engage";
/** These follow from the map, and are switches only without one. */
const MAP_MODIFIERS = ["oldschool.pressed", "oldschool.awkwardClose"];

/** What has been picked so far. */
export interface Picked extends Omit<Plan, "action" | "subject"> {
  /** The UUIDs of those who act. */
  doers: string[];
  choice: string;
}

/** Those who act, and the round that they declare for; with none, the action happens at once. */
export interface Scope {
  doers: Fighter[];
  fight: RoundModel | null;
}

function unlessRefused<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** What all of them can do. Outside a round, that is only what makes a card. */
function sharedChoices({ doers, fight }: Scope): Choice[] {
  const [first = [], ...others] = doers.map(choicesOf);
  const shared = first.filter(({ id }) => others.every((list) => list.some((each) => each.id === id)));
  if (!fight) return shared.filter(({ plan }) => !["move", "draw", "other", "wait"].includes(plan.action));
  const label = say("oldschool.round.engage");
  const engage: Choice = {
    id: ENGAGE,
    group: "attack",
    plan: planOf("wait"),
    label,
    img: null,
    detail: "",
    aim: "foe",
    reasons: [],
  };
  return doers.length > 1 ? [engage, ...shared] : shared;
}

/** In a fight, its fighters: those on the map whom this user can see, and all who have no token. */
function inSight(fight: RoundModel | null): Fighter[] {
  const seen = pickableSubjects().flatMap(({ uuid }) => findFighter(uuid) ?? []);
  if (!fight) return seen;
  return fight.parent.turns
    .filter(({ hidden }) => game.user.isGM || !hidden)
    .flatMap((combatant) => fighterIn(combatant) ?? [])
    .filter(({ token, party }) => !token || seen.some((each) => each.party.uuid === party.uuid));
}

function targetsFor({ doers, fight }: Scope, { aim }: Choice): Fighter[] {
  const [doer] = doers;
  if (!doer || aim === "none") return [];
  const isDoer = ({ party }: Fighter): boolean => doers.some((each) => each.party.uuid === party.uuid);
  const rank = (each: Fighter): number => {
    const wanted = (sideOfSubject(each) === sideOfSubject(doer)) === (aim === "anyone");
    return (wanted ? 0 : 2e6) + (each.model.helpless && aim !== "anyone" ? 1e6 : 0) + (hexesBetween(doer, each) ?? 0);
  };
  return inSight(fight)
    .filter((each) => !each.model.dead && (aim === "anyone" || !isDoer(each)))
    .toSorted((a, b) => rank(a) - rank(b));
}

/** The target in force: the one picked if it is on offer, and otherwise the likeliest. */
function targetOf(scope: Scope, choice: Choice, { target }: Picked): string {
  const offered = targetsFor(scope, choice);
  if (offered.map(referenceOf).includes(target)) return target;
  if (choice.aim === "optional" || choice.aim === "none") return "";
  const [doer, second] = scope.doers;
  if (second && choice.aim === "foe") return NEAREST;
  // A friend is never struck by default.
  const likeliest = offered.find(
    (each) => choice.aim === "anyone" || (doer && sideOfSubject(each) !== sideOfSubject(doer)),
  );
  return likeliest ? referenceOf(likeliest) : "";
}

function chosenIn(scope: Scope, picked: Picked): Choice | undefined {
  return sharedChoices(scope).find(({ id, reasons }) => id === picked.choice && reasons.length === 0);
}

function asksForWords({ plan }: Choice): boolean {
  return plan.action === "other" || (plan.action === "stunt" && plan.subject === "free");
}

function planFor(doer: Fighter, scope: Scope, choice: Choice, picked: Picked): Plan {
  const wanted = targetOf(scope, choice, picked);
  const target = wanted === NEAREST && scope.fight ? nearestFoe(doer, scope.fight) : (findFighter(wanted) ?? undefined);
  const own = choicesOf(doer).find(({ id }) => id === choice.id)?.plan;
  if (!own) return engaging(doer, target);
  const { options, switches } = picked;
  const note = asksForWords(choice) ? picked.note.trim() : "";
  return { ...own, target: target ? referenceOf(target) : "", note, options: [...own.options, ...options], switches };
}

/** Each doer's plan, or what is still missing. */
export function plansOf(scope: Scope, picked: Picked): { doer: Fighter; plan: Plan }[] | Refusal {
  const choice = chosenIn(scope, picked);
  if (scope.doers.length === 0) return new Refusal("nobodyPicked");
  if (!choice) return new Refusal("oldschool.pickAction");
  if (scope.fight && choice.aim === "foe" && targetOf(scope, choice, picked) === "")
    return new Refusal("oldschool.pickTarget");
  if (asksForWords(choice) && picked.note.trim() === "") return new Refusal("oldschool.describeIt");
  return scope.doers.map((doer) => ({ doer, plan: planFor(doer, scope, choice, picked) }));
}

export function choiceBlocks(scope: Scope, picked: Picked): Block<Picked>[] {
  const choices = sharedChoices(scope);
  return GROUPS.map((group): Block<Picked> => {
    const picks = choices
      .filter((choice) => choice.group === group)
      .map(({ id, label, detail, reasons }) => ({
        id: `choice.${id}`,
        label,
        detail,
        reasons,
        selected: id === picked.choice && reasons.length === 0,
        next: () => ({ ...picked, choice: id, options: [], switches: [] }),
      }));
    return { layout: "chips", title: say(`oldschool.group.${group}`), picks };
  }).filter(({ picks }) => picks?.length);
}

/** How far a target is, whether that is in reach, and the odds where this user may know them. */
function targetText(doer: Fighter, plan: Plan, target: Fighter): string {
  const hexes = hexesBetween(doer, target);
  const reach = unlessRefused(() => reachFor(doer, plan));
  const problem = reach && reachProblem(reach, hexes);
  const intent = unlessRefused(() => intentFor(doer, plan));
  const odds = intent && unlessRefused(() => previewOf(readAction("", intent, game.user)).odds);
  const chance = odds?.find(({ party }) => party?.uuid === target.party.uuid)?.chances[0]?.chance;
  const parts: (Phrase | false | null)[] = [
    Boolean(hexes) && say("oldschool.hexes", { count: hexes ?? 0 }),
    problem && say(`oldschool.round.${problem}`),
    target.model.helpless && say("oldschool.round.state.down"),
    chance !== undefined && percentText(chance),
  ];
  return parts.flatMap((part) => (part ? text(part) : [])).join(" · ");
}

function targetBlock(scope: Scope, choice: Choice, picked: Picked): Block<Picked> {
  const current = targetOf(scope, choice, picked);
  const [doer, second] = scope.doers;
  const pick = (target: string, label: Phrase): Pick<Picked> => ({
    id: `target.${target}`,
    label,
    selected: target === current,
    next: () => ({ ...picked, target }),
  });
  const listed = targetsFor(scope, choice).map((each) => {
    const target = referenceOf(each);
    const details = doer && !second ? targetText(doer, planFor(doer, scope, choice, { ...picked, target }), each) : "";
    return { ...pick(target, each.party.name), img: each.party.img, text: details };
  });
  const picks = [
    ...(second && choice.aim === "foe" ? [pick(NEAREST, say("oldschool.round.nearest"))] : []),
    ...(choice.aim === "optional" ? [pick("", say("oldschool.round.noTarget"))] : []),
    ...listed,
  ];
  return {
    layout: "rows",
    title: say("card.retarget"),
    picks,
    ...(picks.length === 0 && { hint: say("refusal.nobodyToPick") }),
  };
}

/** The action's own options and its situational modifiers, as the roll dialog would offer them. */
function optionBlocks(doer: Fighter, plan: Plan, picked: Picked): Block<Picked>[] {
  const intent = intentFor(doer, { ...plan, switches: [] });
  if (!intent) return [];
  const options = (kindOf(intent.kind).options?.(situationOf("", intent, game.user)) ?? []).map(
    ({ key, label, choices }): Block<Picked> => {
      const others = picked.options.filter((each) => each.key !== key);
      const picks = choices.map(({ value, label: name }) => ({
        id: `option.${key}.${value}`,
        label: name,
        selected: value === (intent.options[key] ?? choices[0]?.value),
        next: () => ({ ...picked, options: [...others, { key, value }] }),
      }));
      return { layout: "chips", title: label, picks };
    },
  );
  const picks = previewOf(readAction("", intent, game.user))
    .modifiers.filter(({ key, on }) => !on && !(doer.token && MAP_MODIFIERS.includes(key)))
    .map(({ key, label, value }) => ({
      id: `switch.${key}`,
      label,
      detail: signed(value),
      selected: picked.switches.includes(key),
      next: () => ({ ...picked, switches: toggled(picked.switches, key) }),
    }));
  return [...options, ...(picks.length > 0 ? [{ layout: "chips" as const, title: say("card.adjust"), picks }] : [])];
}

export function detailBlocks(scope: Scope, picked: Picked): Block<Picked>[] {
  const choice = chosenIn(scope, picked);
  const [doer] = scope.doers;
  if (!choice || !doer) return [];
  const next = (note: string): Picked => ({ ...picked, note });
  const words: Block<Picked> = {
    layout: "chips",
    blank: { id: "note", label: say("oldschool.round.describe"), value: picked.note, maxLength: MAX_NOTE, next },
  };
  const options =
    choice.id === ENGAGE ? [] : unlessRefused(() => optionBlocks(doer, planFor(doer, scope, choice, picked), picked));
  return [
    ...(asksForWords(choice) ? [words] : []),
    ...(options ?? []),
    ...(choice.aim === "none" ? [] : [targetBlock(scope, choice, picked)]),
  ];
}
