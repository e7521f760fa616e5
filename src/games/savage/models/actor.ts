import type { Option } from "../../../core/actions/kind.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { type NumberOf, choice, numbers, group, list, plainText, whole } from "../../../core/models/fields.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { activeSources } from "../../../core/rules/ledger.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import type { Guard } from "../rules/aim.ts";
import { BENNY, INCAPACITATED, KNOCKED_OUT, SHAKEN } from "../rules/conditions.ts";
import type { Victim } from "../rules/harm.ts";
import {
  ATTRIBUTES,
  RATINGS,
  type Roller,
  type Trait,
  type TraitCheck,
  UNTRAINED,
  traitCheck,
} from "../rules/traits.ts";
import type { Weapon } from "../rules/weapon.ts";

export const MAX_WOUNDS = 20;

export function ratingField(initial: number): NumberOf {
  return whole(initial, Math.min(initial, ...RATINGS), Math.max(...RATINGS));
}

/** What every Savage Worlds actor has, and what the shared actions ask of each game. */
export abstract class SavageActorModel extends withFields(ActorModel, () => ({
  attributes: numbers(ATTRIBUTES, () => ratingField(4)),
  /** Fields of Knowledge, and a GM's own skills. */
  customSkills: list(group({ name: plainText(), attribute: choice(ATTRIBUTES, "smarts"), rating: ratingField(4) })),
  wounds: whole(0, 0, MAX_WOUNDS),
})) {
  abstract get roller(): Roller;

  /** How many wounds it can carry and stay up. */
  abstract get woundsBorne(): number;

  /** The skills that its game names. */
  protected abstract gameSkills(): Trait[];

  /** The weapon that an attack's intent names, and what using it costs. */
  abstract weaponFor(intent: Intent): Reading<Weapon>;

  /** The game's own choices for that attack, such as ammunition. */
  abstract weaponOptions(intent: Intent): Option[];

  abstract calledShots(): Option["choices"];

  /** Its defence at a called spot, or at the torso for a spot it does not have. */
  abstract guard(spot: string | undefined, ranged: boolean): Guard;

  get helpless(): boolean {
    return this.parent.statuses.has(INCAPACITATED) || this.parent.statuses.has(KNOCKED_OUT);
  }

  get shaken(): boolean {
    return this.parent.statuses.has(SHAKEN);
  }

  get shakenBy(): string[] {
    return activeSources(this.holdings, SHAKEN);
  }

  impliedConditions(): string[] {
    const knockedOut = activeSources(this.holdings, KNOCKED_OUT).length > 0;
    return this.wounds > this.woundsBorne && !knockedOut ? [INCAPACITATED] : [];
  }

  attributeTraits(): Trait[] {
    return ATTRIBUTES.map((key) => ({
      key,
      label: say(`savage.trait.${key}`),
      rating: this.attributes[key],
      attribute: key,
    }));
  }

  skillTraits(): Trait[] {
    const custom = this.customSkills.map(({ name, attribute, rating }, index): Trait => {
      return { key: `custom.${index}`, label: name || say("savage.trait.knowledge"), rating, attribute };
    });
    return [...this.gameSkills(), ...custom].filter((trait) => !trait.arcane || trait.rating !== UNTRAINED);
  }

  traits(): Trait[] {
    return [...this.attributeTraits(), ...this.skillTraits()];
  }

  check(key: string): TraitCheck {
    const trait = this.traits().find((each) => each.key === key);
    if (!trait) throw new Refusal("noTrait", { name: this.parent.name });
    return traitCheck(this.roller, trait);
  }

  /** Why it should not be acting at all. */
  actionWarnings(name: string): Phrase[] {
    if (this.helpless) return [say("savage.warning.down", { name })];
    return this.shaken ? [say("savage.warning.shaken", { name })] : [];
  }

  asVictim(guard: Guard): Victim {
    const { shaken, shakenBy, wounds, woundsBorne: woundLimit } = this;
    const canPay = !this.helpless && this.price(BENNY, []) !== null;
    return { guard, shaken, shakenBy, wounds, woundLimit, soak: this.check("vigor"), canPay };
  }
}
