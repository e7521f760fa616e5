import { declaredBonuses } from "../../../../core/rules/bonuses.ts";
import { totalOf } from "../../../../core/rules/sum.ts";
import { WILLPOWER } from "../check.ts";
import { type Figures, figuresOf } from "../figures.ts";
import type { House } from "../house.ts";
import type { Candidate, Merit } from "../merits.ts";
import {
  ABILITIES,
  ATTRIBUTES,
  ATTRIBUTES_BY_REALM,
  AVERAGE,
  POWER,
  STEP,
  abilitiesIn,
  realmOf,
  traitName,
} from "../traits.ts";
import type { Catalogue, Draft } from "./draft.ts";

/** Freebies take Willpower no higher. */
export const WILLPOWER_LIMIT = 10;
const PLACES = [1, 2, 3] as const;

export interface Budget {
  total: number;
  left: number;
}

/** Points that are shared among some traits. */
export interface Pool extends Budget {
  key: string;
  traits: readonly string[];
}

/** What a draft comes to. */
export class Character implements Candidate {
  readonly draft: Draft;
  readonly catalogue: Catalogue;
  readonly house: House;

  constructor(draft: Draft, catalogue: Catalogue, house: House) {
    this.draft = draft;
    this.catalogue = catalogue;
    this.house = house;
  }

  with(changes: Partial<Draft>): Character {
    return new Character({ ...this.draft, ...changes }, this.catalogue, this.house);
  }

  get supernatural(): boolean {
    return this.draft.supernatural && this.house.isOn("supernatural");
  }

  /** The Merits and Flaws taken, each at the points put into it. */
  get taken(): Merit[] {
    return this.catalogue.merits.flatMap((merit) => {
      const points = this.draft.merits[merit.id];
      if (points === undefined) return [];
      return { ...merit, points: Math.min(Math.max(points, merit.points), merit.maxPoints ?? merit.points) };
    });
  }

  get merits(): string[] {
    return this.taken.map(({ id }) => id);
  }

  get arts(): string[] {
    return this.supernatural ? this.catalogue.arts.map(({ id }) => id) : [];
  }

  /** All that freebies may be spent on, besides Merits. */
  get buyable(): string[] {
    return [...ATTRIBUTES, ...ABILITIES, ...(this.supernatural ? [POWER] : []), ...this.arts, WILLPOWER];
  }

  bought(key: string): number {
    return this.draft.bought[key] ?? 0;
  }

  /** Before a Flaw lowers it. */
  stored(key: string): number {
    const free = realmOf(key) ? AVERAGE : key === POWER ? this.house.number("startingPower") : 0;
    return free + (key === POWER ? 0 : (this.draft.points[key] ?? 0)) + this.bought(key);
  }

  rating(key: string): number {
    const modifiers = key === this.draft.chosen ? this.taken.flatMap((merit) => merit.modifiers) : [];
    return this.stored(key) + totalOf(modifiers.filter(({ stat }) => stat === "chosenAttribute"));
  }

  #pool(key: string, traits: readonly string[], total: number): Pool {
    return { key, traits, total, left: traits.reduce((left, each) => left - (this.draft.points[each] ?? 0), total) };
  }

  get attributePools(): Pool[] {
    return this.draft.realms.map((realm, index) =>
      this.#pool(realm, ATTRIBUTES_BY_REALM[realm], this.house.number(`attributePoints${PLACES[index] ?? 3}`)),
    );
  }

  get abilityPools(): Pool[] {
    return this.draft.groups.map((group, index) =>
      this.#pool(group, abilitiesIn(group), this.house.number(`abilityPoints${PLACES[index] ?? 3}`)),
    );
  }

  get artPool(): Pool {
    return this.#pool("art", this.arts, this.supernatural ? this.house.number("artPoints") : 0);
  }

  #pointsIn(flaws: boolean): number {
    return this.taken.reduce((sum, { kind, points }) => sum + ((kind === "flaw") === flaws ? points : 0), 0);
  }

  /** What goes over is paid in freebies. */
  get meritBudget(): Budget {
    const total = this.house.number("meritPoints");
    return { total, left: Math.max(0, total - this.#pointsIn(false)) };
  }

  get boughtMerits(): number {
    return Math.max(0, this.#pointsIn(false) - this.house.number("meritPoints"));
  }

  /** Before their limit. */
  get flawFreebies(): number {
    return Math.floor(this.#pointsIn(true) / STEP);
  }

  /** The freebies that one step costs. */
  priceOf(key: string): number {
    if (key === WILLPOWER || key === POWER) return this.house.number(`${key}Freebies`);
    if (realmOf(key)) return this.house.number("attributeFreebies");
    return this.house.number(this.arts.includes(key) ? "artFreebies" : "abilityFreebies");
  }

  get freebies(): Budget {
    const total = this.house.number("freebies") + Math.min(this.flawFreebies, this.house.number("flawFreebies"));
    const onMerits = Math.ceil(this.boughtMerits / STEP) * this.house.number("meritFreebies");
    const onTraits = this.buyable.map((key) => Math.ceil(this.bought(key) / stepOf(key)) * this.priceOf(key));
    return { total, left: onTraits.reduce((left, cost) => left - cost, total - onMerits) };
  }

  get figures(): Figures {
    return figuresOf({
      trait: (key) => ({ label: traitName(key), rating: this.rating(key) }),
      bonuses: this.taken.flatMap((merit) => declaredBonuses(merit, merit.modifiers)),
      damage: 0,
      willpower: Infinity,
      freebiePoints: this.bought("resolve") + this.bought("conviction"),
      boughtWillpower: this.bought(WILLPOWER),
      steeled: false,
      straining: false,
    });
  }
}

export function stepOf(key: string): number {
  return key === WILLPOWER ? 1 : STEP;
}
