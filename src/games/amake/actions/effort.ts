import type { Option, Situation } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { type Phrase, Refusal, say, signed } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import type { Reading } from "../../../core/rules/record.ts";
import { house } from "../house.ts";
import { PersonModel } from "../models/actor.ts";
import { placeOf } from "../models/fight.ts";
import { type Check, WILLPOWER, shift, withShifts } from "../rules/check.ts";
import { DETERMINED, FRENZY, GUARDING, PANIC, STEELED } from "../rules/conditions.ts";
import type { Effort } from "../rules/test.ts";
import type { Turn } from "../rules/ticks.ts";
import { DOT } from "../rules/traits.ts";
import { HUNDRED } from "../rules/percentile.ts";

const DIFFICULTIES = ["plain", "tricky", "hard", "daunting", "desperate"];
const DISTRACTIONS = [0, -DOT, -2 * DOT, -3 * DOT];

/** What each choice in the roll dialog buys. */
const WILL = { none: [], determine: [DETERMINED], steel: [STEELED], both: [DETERMINED, STEELED] };

export function personIn(subject: Subject): PersonModel {
  return narrowed(subject, PersonModel).model;
}

export function turnOf(subject: Subject, ticks: number, ends = [GUARDING, STEELED]): Turn {
  return { standing: placeOf(subject.actor)?.standing ?? null, ticks, ends: personIn(subject).ending(...ends) };
}

/** Why somebody should not be doing this. Panic allows only flight, and frenzy only going for the throat. */
export function warningsOn(subject: Subject, deed: "flight" | "assault" | "move" | "other" = "other"): Phrase[] {
  const person = personIn(subject);
  const { name } = subject.party;
  const place = placeOf(subject.actor);
  if (person.helpless) return [say("amake.warning.helpless", { name })];
  return [
    ...reasonIf(person.has(PANIC) && deed !== "flight" && deed !== "move", say("amake.warning.panic", { name })),
    ...reasonIf(person.has(FRENZY) && deed !== "assault" && deed !== "move", say("amake.warning.frenzy", { name })),
    ...(place && !place.acts ? [say("amake.warning.early", { name, tick: place.standing.tick })] : []),
  ];
}

/** A check with the Willpower that was spent on it ahead. */
export function readied(person: PersonModel, check: Check): Check {
  if (!check.takesWillpower || check.barred) return check;
  const spends = [STEELED, DETERMINED]
    .filter((each) => person.has(each))
    .map((each) => ({ ...person.lifting(each), price: true }));
  return { ...check, steeled: person.has(STEELED), determined: person.has(DETERMINED), spends };
}

export function payWillpower({ model, party }: Subject<PersonModel>, points: number): Reading<unknown>["prices"] {
  const price = model.spending(points);
  if (price) return [price];
  if (model.sociopath) throw new Refusal("amakeSociopath", { name: party.name });
  throw new Refusal("cannotPay", { name: party.name, price: model.priceName(WILLPOWER) });
}

/** A difficulty is one of the named steps or, from a macro or a link, the minimum itself. */
function minimumFor(difficulty = ""): number {
  if (/^\d+$/.test(difficulty)) return Math.min(Number(difficulty), HUNDRED);
  return Math.max(0, DIFFICULTIES.indexOf(difficulty)) * house.number("difficultyStep");
}

/** An action's roll, on the terms picked in its dialog. */
export function readEffort(
  { actor, intent: { options } }: Situation,
  check: Check,
  ticks: number,
): Pick<Reading<Effort>, "check" | "prices" | "warnings"> {
  const subject = narrowed(actor, PersonModel);
  const distraction = DISTRACTIONS.find((each) => String(each) === options.distraction) ?? 0;
  const roll = readied(subject.model, withShifts(check, shift("distraction.strain", distraction)));
  const wanted: string[] = Object.entries(WILL).find(([key]) => key === options.will)?.[1] ?? [];
  const bought = wanted.filter((each) => roll.takesWillpower && !roll.barred && !subject.model.has(each));
  return {
    check: {
      roll: {
        ...roll,
        steeled: roll.steeled || bought.includes(STEELED),
        determined: roll.determined || bought.includes(DETERMINED),
      },
      minimum: minimumFor(options.difficulty),
      turn: turnOf(actor, ticks),
    },
    prices: bought.length > 0 ? payWillpower(subject, bought.length) : [],
    warnings: roll.barred ? [roll.barred] : [],
  };
}

export function difficultyOption(given = ""): Option {
  const choices = DIFFICULTIES.map((value, index) => {
    return { value, label: say(`amake.difficulty.${value}`, { number: index * house.number("difficultyStep") }) };
  });
  const own = given && !DIFFICULTIES.includes(given) ? [{ value: given, label: String(minimumFor(given)) }] : [];
  return { key: "difficulty", label: say("amake.option.difficulty"), choices: [...choices, ...own] };
}

export function willOptions(person: PersonModel): Option[] {
  const choices = Object.entries<string[]>(WILL)
    .filter(([, buys]) => buys.length === 0 || (person.spending(buys.length) && !buys.some((each) => person.has(each))))
    .map(([value]) => ({ value, label: say(`amake.option.willChoice.${value}`) }));
  const distractions = DISTRACTIONS.map((each) => ({ value: String(each), label: each === 0 ? "—" : signed(each) }));
  return [
    ...(choices.length > 1 ? [{ key: "will", label: say("amake.option.will"), choices }] : []),
    { key: "distraction", label: say("amake.shift.distraction"), choices: distractions },
  ];
}
