import { idOf } from "../../../core/creation/entries.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { choice, group, list, numbers, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import { type Bonus, declaredBonuses, standing } from "../../../core/rules/bonuses.ts";
import { type Amount, type Change, gain, netAmount } from "../../../core/rules/changes.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { house } from "../house.ts";
import { AIDS, type Aid, type Check, WILLPOWER, checkOf } from "../rules/check.ts";
import { DEAD, DETERMINED, EXHAUSTED, EXPERIENCE, SOCIOPATH, STEELED, UNCONSCIOUS } from "../rules/conditions.ts";
import { woundShift } from "../rules/derive.ts";
import { type Line, linesIn } from "../rules/experience.ts";
import { type Figures, figuresOf } from "../rules/figures.ts";
import { MAX_DAMAGE } from "../rules/health.ts";
import type { Candidate } from "../rules/merits.ts";
import { MAX_MARKS, SEVERITIES } from "../rules/sanity.ts";
import {
  ABILITIES,
  ATTRIBUTES,
  AVERAGE,
  DOT,
  HUMAN_LIMIT,
  MAX_RATING,
  POWER,
  STANDARD_ABILITIES,
  type Trait,
  traitName,
} from "../rules/traits.ts";
import { AbilityModel, ArtModel, KitModel, MeritModel, WeaponModel } from "./items.ts";

export const WILLPOWER_PATH = "system.willpower";
export const ENERGY_PATH = "system.energySpent";
export const MAX_POOL = 30;
/** All that the sheet remembers of how freebies were spent. */
export const FREEBIE_KEYS = [...ATTRIBUTES, ...ABILITIES, POWER, WILLPOWER, "arts", "merits"] as const;

function isInUse(item: ItemModel): boolean {
  if (item instanceof WeaponModel) return item.drawn > 0 && item.quantity > 0;
  return item instanceof KitModel ? item.carry !== "carried" && item.quantity > 0 : true;
}

const bonusesOf = untilWorldChanges((model: PersonModel): Bonus[] =>
  model
    .owned(ItemModel)
    .filter(isInUse)
    .flatMap(({ identity, modifiers }) => declaredBonuses(identity, modifiers)),
);

const traitsOf = untilWorldChanges((model: PersonModel): Trait[] => {
  const lowered = (key: string): number =>
    totalOf(
      model
        .owned(MeritModel)
        .flatMap(({ chosen, modifiers }) =>
          modifiers.filter(({ stat }) => stat === "chosenAttribute" && chosen === key),
        ),
    );
  const attributes = ATTRIBUTES.map((key): Trait => {
    const rating = Math.max(0, model.attributes[key] + lowered(key));
    return { key, label: traitName(key), rating, kind: "attribute", usual: key };
  });
  const abilities = STANDARD_ABILITIES.map(({ key, group: kind, usual }): Trait => {
    const { name = "", penumbra } = model.personal.find(({ ability }) => ability === key) ?? {};
    const own = name.trim();
    return {
      key,
      label: own || traitName(key),
      rating: model.abilities[key],
      kind,
      usual,
      personal: own !== "",
      penumbra,
    };
  });
  const invented = model.owned(AbilityModel).map(({ identity, group: kind, rating, usual, penumbra }): Trait => {
    return { key: identity.id, label: identity.name, rating, kind, usual, personal: true, penumbra };
  });
  const backgrounds = model.owned(MeritModel).flatMap(({ identity, kind, points }): Trait[] => {
    return kind === "background" ? [{ key: identity.id, label: identity.name, rating: points, kind, usual: null }] : [];
  });
  const power: Trait = { key: POWER, label: traitName(POWER), rating: model.power, kind: "power", usual: POWER };
  const arts = model.owned(ArtModel).map(({ identity, rating }): Trait => {
    return { key: identity.id, label: identity.name, rating, kind: "art", usual: POWER };
  });
  return [...attributes, ...abilities, ...invented, ...backgrounds, ...(model.supernatural ? [power, ...arts] : [])];
});

const keptFigures = untilWorldChanges((model: PersonModel): Figures => {
  const { bonuses, damage, willpower, freebies } = model;
  return figuresOf({
    trait: (key) => model.trait(key),
    bonuses,
    damage,
    willpower,
    freebiePoints: freebies.resolve + freebies.conviction,
    boughtWillpower: freebies.willpower,
    steeled: model.has(STEELED),
    straining: model.has(STEELED) || model.has(DETERMINED),
  });
});

/** Heroes, bystanders and horrors are all built alike. */
export abstract class PersonModel extends withFields(ActorModel, () => ({
  person: group({
    obsession: plainText(),
    fear: plainText(),
    rage: plainText(),
    noble: plainText(),
    personality: plainText(),
  }),
  attributes: numbers(ATTRIBUTES, () => whole(AVERAGE, 0, MAX_RATING)),
  abilities: numbers(ABILITIES, () => whole(0, 0, HUMAN_LIMIT)),
  /** Standard Abilities under other names, or with a note of their penumbra. */
  personal: list(group({ ability: choice(ABILITIES, "brawl"), name: plainText(), penumbra: plainText() })),
  /** The Health lost, so that current Health follows its maximum. */
  damage: whole(0, 0, MAX_DAMAGE),
  willpower: whole((2 * AVERAGE) / DOT, 0, MAX_POOL),
  sanity: group({
    failed: whole(0, 0, MAX_MARKS),
    hardened: whole(0, 0, MAX_MARKS),
    /** How many Psychoses the marks have brought. A mark that is healed and earned again brings none. */
    psychoses: whole(0, 0, SEVERITIES.length),
  }),
  /** In this episode. */
  used: numbers(AIDS, () => whole(0, 0, MAX_POOL)),
  freebies: numbers(FREEBIE_KEYS, () => whole(0, 0, MAX_DAMAGE)),
  supernatural: toggle(),
  power: whole(DOT, DOT, HUMAN_LIMIT),
  energySpent: whole(0, 0, MAX_POOL),
  fixedEnergy: optional(0, MAX_POOL),
})) {
  get cells(): number {
    return 1;
  }

  get bonuses(): Bonus[] {
    return bonusesOf(this);
  }

  get traits(): Trait[] {
    return traitsOf(this);
  }

  get figures(): Figures {
    return keptFigures(this);
  }

  /** For a token's bar. */
  get health(): { value: number; max: number } {
    return { value: this.figures.health, max: this.figures.maxHealth.total };
  }

  get energy(): { value: number; max: number } {
    const max = this.fixedEnergy ?? Math.min(MAX_POOL, Math.floor(this.power / house.number("powerPerEnergy")));
    return { value: Math.max(0, max - this.energySpent), max };
  }

  get sociopath(): boolean {
    return this.sanity.hardened >= MAX_MARKS;
  }

  get experience(): Line[] {
    return linesIn(this.holdingsOf(EXPERIENCE));
  }

  get candidate(): Candidate {
    const rating = (key: string): number => this.traits.find((each) => each.key === key)?.rating ?? 0;
    return { rating, merits: this.owned(MeritModel).map(idOf) };
  }

  has(condition: string): boolean {
    return this.holdingsOf(condition).length > 0;
  }

  /** The changes that end whichever of these conditions it has. */
  ending(...conditions: string[]): Change[] {
    return conditions.filter((each) => this.has(each)).map((each) => this.lifting(each));
  }

  bonusTo(stat: string): number {
    return totalOf(standing(this.bonuses, stat));
  }

  trait(key: string): Trait {
    const trait = this.traits.find((each) => each.key === key);
    if (!trait) throw new Refusal("noSuchRoll", { name: this.parent.name });
    return trait;
  }

  /** A roll of a trait with its usual partner, or with another. */
  check(key: string, partner = ""): Check {
    const trait = this.trait(key);
    const { health, exhausted } = this.figures;
    const aids = AIDS.filter((aid) => this.usesOf(aid) > 0);
    const roller = { wounds: woundShift(health), exhausted, bonuses: this.bonuses, aids };
    if (trait.usual === null) return checkOf([trait], roller, house);
    const other = this.trait(partner || trait.usual);
    if (other.kind !== "attribute" && other.kind !== "power")
      throw new Refusal("noSuchRoll", { name: this.parent.name });
    return checkOf(trait.kind === "attribute" ? [trait, other] : [other, trait], roller, house);
  }

  /** In a whole episode. */
  usesOf(aid: Aid): number {
    if (aid === "luck") return this.bonusTo("rerolls");
    const numb = this.sociopath && house.isOn("numbSociopaths");
    return numb || this.person[aid].trim() === "" ? 0 : house.number("passionUses");
  }

  /** Whatever is stored above a maximum that has since dropped goes with the first point. */
  spending(points: number, owed: readonly Change[] = []): Amount | null {
    const { uuid } = this.parent;
    const stored = this.willpower + netAmount(owed, uuid, WILLPOWER_PATH);
    const left = Math.min(stored, this.figures.willpower) - points;
    return this.sociopath || left < 0 ? null : { ...gain(uuid, WILLPOWER_PATH, left - stored), price: true };
  }

  price(cost: string, owed: readonly Change[]): Amount | null {
    if (cost === WILLPOWER) return this.spending(1, owed);
    const aid = AIDS.find((each) => each === cost);
    if (!aid || this.used[aid] >= this.usesOf(aid)) return null;
    return { ...gain(this.parent.uuid, `system.used.${aid}`, 1), price: true };
  }

  priceName(cost: string): Phrase {
    return say(`amake.price.${cost}`);
  }

  impliedConditions(): string[] {
    const { state, exhausted } = this.figures;
    const implied = {
      [DEAD]: state === "dead",
      [UNCONSCIOUS]: state === "unconscious",
      [EXHAUSTED]: exhausted,
      [SOCIOPATH]: this.sociopath,
    };
    return Object.entries(implied).flatMap(([condition, holds]) => (holds ? condition : []));
  }

  newToken(): Data {
    return { bar1: { attribute: "health" }, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER };
  }
}

export class HeroModel extends PersonModel {
  get secret(): boolean {
    return !this.parent.hasPlayerOwner;
  }

  override newToken(): Data {
    const disposition = CONST.TOKEN_DISPOSITIONS.FRIENDLY;
    return { ...super.newToken(), actorLink: true, disposition, sight: { enabled: true } };
  }
}

/** One of the GM's people or horrors. Each token is a creature of its own. */
export class ExtraModel extends withFields(PersonModel, () => ({
  /** The stress of meeting it, if any. */
  stress: whole(0, 0, MAX_MARKS),
  known: toggle(),
})) {
  get secret(): boolean {
    return !this.known && !this.parent.hasPlayerOwner;
  }

  override newToken(): Data {
    const disposition = CONST.TOKEN_DISPOSITIONS.HOSTILE;
    return { ...super.newToken(), actorLink: false, appendNumber: true, disposition };
  }
}
