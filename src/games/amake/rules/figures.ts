import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Part, type Sum, sumOf, totalOf } from "../../../core/rules/sum.ts";
import {
  BASE_HEALTH,
  EXHAUSTION,
  LADDER,
  SLOWEST_TEMPO,
  type State,
  derive,
  maxHealthOf,
  maxWillpowerOf,
  woundShift,
} from "./derive.ts";
import { MAX_RATING, type Trait } from "./traits.ts";

/** What a character's derived values are worked out from. */
export interface Person {
  trait(key: string): Pick<Trait, "label" | "rating">;
  bonuses: readonly Bonus[];
  damage: number;
  willpower: number;
  freebiePoints: number;
  boughtWillpower: number;
  /** Willpower has been spent to ignore wounds. */
  steeled: boolean;
  /** The last point went on an action still to come, and exhaustion waits for it. */
  straining: boolean;
}

export const FIGURES = ["maxHealth", "maxWillpower", "shift", "defence", "initiative", "speed", "tempo"] as const;

/** The derived values with Merits and Flaws, each with its parts. */
export interface Figures extends Record<(typeof FIGURES)[number], Sum> {
  health: number;
  willpower: number;
  exhausted: boolean;
  state: State;
}

function part(key: string, value: number): Part {
  return { label: say(`amake.part.${key}`), value };
}

/** The parts, a step that takes their sum to `total`, and whatever is added after it. */
function reckoned(parts: [Part, ...Part[]], step: string, total: number, after: readonly Part[] = []): Sum {
  return sumOf(...parts, part(step, total - totalOf(parts)), ...after);
}

export function figuresOf(person: Person): Figures {
  const { freebiePoints, boughtWillpower } = person;
  const rating = (key: string): number => Math.min(Math.max(person.trait(key).rating, 0), MAX_RATING);
  const named = (key: string): Part => ({ label: person.trait(key).label, value: rating(key) });
  const extra = (stat: string): Bonus[] => standing(person.bonuses, stat);
  const mind = { resolve: rating("resolve"), conviction: rating("conviction"), freebiePoints };

  const maxHealth = reckoned(
    [part("base", BASE_HEALTH), part("halfStamina", rating("stamina") / 2)],
    "downToTens",
    maxHealthOf(rating("stamina")),
    extra("maxHealth"),
  );
  const maxWillpower = reckoned(
    [named("resolve"), named("conviction"), part("freebiePoints", -freebiePoints)],
    "tens",
    maxWillpowerOf(mind),
    [part("boughtWillpower", boughtWillpower), ...extra("maxWillpower")],
  );
  const health = maxHealth.total - person.damage;
  const willpower = Math.max(0, Math.min(person.willpower, maxWillpower.total));
  const exhausted = willpower === 0 && !person.straining;
  const input = {
    ...mind,
    dexterity: rating("dexterity"),
    wits: rating("wits"),
    stamina: rating("stamina"),
    dodge: rating("dodge"),
    athletics: rating("athletics"),
    brawl: rating("brawl"),
    willpower: exhausted ? 0 : Math.max(1, willpower),
  };
  const felt = derive({ ...input, health: person.steeled ? (LADDER[0]?.from ?? health) : health });
  const wounds = woundShift(health);
  const shift = sumOf(
    part("wounds", wounds),
    part("steeled", person.steeled ? -wounds : 0),
    part("exhaustion", exhausted ? EXHAUSTION : 0),
  );
  const half = (other: string, stat: "defence" | "initiative"): Sum =>
    reckoned([named("dexterity"), named(other), part("shift", felt.shift)], "halved", felt[stat], extra(stat));
  const pace = felt.speed + totalOf(extra("speed"));
  const limp = extra("halfSpeed")
    .slice(0, 1)
    .map(({ label }) => ({ label, value: -Math.ceil(pace / 2) }));
  const quickness = say("amake.part.quickness", { ability: named("brawl").label });
  return {
    maxHealth,
    maxWillpower,
    shift,
    defence: half("dodge", "defence"),
    initiative: half("wits", "initiative"),
    speed: reckoned([named("dexterity"), named("athletics")], "tens", felt.speed, [...extra("speed"), ...limp]),
    tempo: sumOf(part("base", SLOWEST_TEMPO), { label: quickness, value: felt.tempo - SLOWEST_TEMPO }),
    health,
    willpower,
    exhausted,
    state: derive({ ...input, health }).state,
  };
}
