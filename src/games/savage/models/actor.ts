import type { Option } from "../../../core/actions/kind.ts";
import type { Subject } from "../../../core/actions/subjects.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { choice, numbers, group, list, plainText, whole } from "../../../core/models/fields.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import { type Bonus, declaredBonuses, standing, bonusesOfConditions } from "../../../core/rules/bonuses.ts";
import { activeSources } from "../../../core/rules/ledger.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { influences } from "../influences.ts";
import type { Guard } from "../rules/aim.ts";
import {
  BENNY,
  INCAPACITATED,
  KNOCKED_OUT,
  MAX_FATIGUE,
  MAX_WOUNDS,
  SHAKEN,
  usualWoundLimit,
} from "../rules/conditions.ts";
import type { Strain, Reactions, Victim } from "../rules/harm.ts";
import { NATURES, type Nature, cannotFail, isLifeless, natureBonuses } from "../rules/natures.ts";
import { BERSERK } from "../rules/stances.ts";
import {
  ATTRIBUTES,
  type Roller,
  type Trait,
  type TraitCheck,
  UNTRAINED,
  customKey,
  stepped,
  traitCheck,
  withModifiers,
} from "../rules/traits.ts";
import type { Weapon } from "../rules/weapon.ts";
import { FeatureModel } from "./feature.ts";
import { healthFields } from "./health.ts";
import { knacksOf, turnModifiers } from "./knacks.ts";
import { AbilityModel } from "./natural.ts";
import { ratingField } from "./rating.ts";
import { MENDED } from "../rules/health.ts";
import { CONCENTRATING } from "../rules/powers/marks.ts";

const ownBonusesOf = untilWorldChanges((model: SavageActorModel): Bonus[] => [
  ...model.features().flatMap((feature) => feature.bonuses),
  ...bonusesOfConditions(model.conditions),
  ...natureBonuses(model.natures),
  ...model.owned(AbilityModel).flatMap(({ identity, modifiers }) => declaredBonuses(identity, modifiers)),
  ...model
    .features()
    .filter(({ key }) => key === "acrobat")
    .flatMap(({ identity }) =>
      declaredBonuses({ ...identity, id: "acrobat" }, [{ stat: "parryUnburdened", value: 1, when: "" }]),
    ),
  ...influences().flatMap((influence) => influence.bonuses?.(model) ?? []),
]);

/** What every Savage Worlds actor has, and what the shared actions ask of each game. */
export abstract class SavageActorModel extends withFields(ActorModel, () => ({
  attributes: numbers(ATTRIBUTES, () => ratingField(4)),
  /** Fields of Knowledge, and a GM's own skills. Edges and macros know one by its id, whatever its name or place. */
  customSkills: list(
    group({ id: plainText(), name: plainText(), attribute: choice(ATTRIBUTES, "smarts"), rating: ratingField(4) }),
  ),
  wounds: whole(0, 0, MAX_WOUNDS),
  health: group(healthFields()),
})) {
  abstract get roller(): Roller;

  /** How many wounds it can carry and stay up. */
  abstract get woundsBorne(): number;

  abstract get bodySize(): number;

  /** The subject of the melee attack it makes when nobody picks a weapon. */
  abstract get mainWeapon(): string;

  /** Melee weapons, not counting shields. */
  abstract get weaponsInHand(): number;

  /** The skills that its game names. */
  protected abstract gameSkills(): Trait[];

  /** The weapon that an attack's intent names, and what using it costs. */
  abstract weaponFor(intent: Intent): Reading<Weapon>;

  /** The game's own choices for that attack, such as ammunition. */
  abstract weaponOptions(intent: Intent): Option[];

  abstract calledShots(): Option["choices"];

  /** Its defence at a called spot, or at the torso for a spot it does not have. */
  abstract guard(spot: string | undefined, ranged: boolean): Guard;

  features(): FeatureModel[] {
    const mended = this.holdingsOf(MENDED).map(({ other }) => other);
    return this.owned(FeatureModel).filter(({ parent }) => !mended.includes(parent.id ?? ""));
  }

  /** For the few features that need code. */
  has(key: string): boolean {
    return this.features().some((feature) => feature.key === key);
  }

  get natures(): Nature[] {
    const keys = this.owned(ItemModel).map(({ key }) => key);
    return NATURES.filter((nature) => keys.includes(nature));
  }

  /** A thing, such as a ship: it outnumbers nobody, and only a blow aimed at it hits it. */
  get inert(): boolean {
    return false;
  }

  /** It takes no side, and so adds to nobody's numbers. */
  get bystander(): boolean {
    return this.inert;
  }

  /** Only those who know the creature can pick a spot to aim at. */
  get hidesItsSpots(): boolean {
    return true;
  }

  /** The cards with which it answers harm. */
  get reactions(): Reactions {
    return { harmed: [], felled: [] };
  }

  /** Whether the two are parts of one body, which never strike each other. */
  isJoinedTo(_other: ActorModel): boolean {
    return false;
  }

  /** From its features, its conditions and what bears on it from outside. */
  get ownBonuses(): Bonus[] {
    return ownBonusesOf(this);
  }

  /** What those add to one stat. */
  bonusTo(stat: string): number {
    return totalOf(standing(this.ownBonuses, stat));
  }

  /** A stored rating, moved by injuries and edges. */
  rating(key: string, stored: number): number {
    return stepped(stored, this.bonusTo(`step.${key}`));
  }

  /** Whose sheet its wounds are kept on. */
  get woundKeeper(): SavageActorModel {
    return this;
  }

  /** The wounds that give it penalties. */
  get woundsFelt(): number {
    const keeper = this.woundKeeper;
    const carried = Math.min(keeper.wounds, Math.max(keeper.woundsBorne, usualWoundLimit(true)));
    return Math.max(0, carried - this.bonusTo("woundsIgnored"));
  }

  get shaken(): boolean {
    return this.parent.statuses.has(SHAKEN);
  }

  get shakenBy(): string[] {
    return activeSources(this.holdings, SHAKEN);
  }

  impliedConditions(): string[] {
    const knockedOut = activeSources(this.holdings, KNOCKED_OUT).length > 0;
    const spent = this.wounds > this.woundsBorne || this.health.fatigue >= MAX_FATIGUE;
    return spent && !knockedOut ? [INCAPACITATED] : [];
  }

  attributeTraits(): Trait[] {
    return ATTRIBUTES.map((key) => ({
      key,
      label: say(`savage.trait.${key}`),
      rating: this.rating(key, this.attributes[key]),
      attribute: key,
    }));
  }

  skillTraits(): Trait[] {
    const custom = this.customSkills.map(({ id, name, attribute, rating }, index): Trait => {
      const key = customKey(id, index);
      return {
        key,
        label: name || say("savage.trait.knowledge"),
        rating: this.rating(key, rating),
        attribute,
      };
    });
    return [...this.gameSkills(), ...custom].filter((trait) => !trait.arcane || trait.rating !== UNTRAINED);
  }

  traits(): Trait[] {
    return [...this.attributeTraits(), ...this.skillTraits()];
  }

  /** `purposes` say what the roll is for, such as `fear`; a feature reaches those rolls by the stat `for.fear`. */
  check(key: string, ...purposes: string[]): TraitCheck {
    const trait = this.traits().find((each) => each.key === key);
    if (!trait) throw new Refusal("noTrait", { name: this.parent.name });
    return this.checkOf(trait, purposes);
  }

  protected checkOf(trait: Trait, purposes: string[]): TraitCheck {
    const { key } = trait;
    const outside = influences().flatMap((influence) => influence.onRoll?.(this, key) ?? []);
    const comesNaturally = trait.attribute === "smarts" && this.has("jack-of-all-trades");
    const check = withModifiers(traitCheck(this.roller, { ...trait, comesNaturally }, purposes), ...outside);
    const certain = cannotFail(this.natures, key) && { certain: true };
    return { ...check, ...knacksOf(this, key), ...certain, whenAction: turnModifiers(this) };
  }

  /** A roll as it stands when made to this listener. */
  addressing(check: TraitCheck, _listener: Subject | undefined): TraitCheck {
    return check;
  }

  /** Whether it has the tools of a skill. A bonus to the skill that is not its own comes from such gear. */
  hasKit(skill: string): boolean {
    const { roller, ownBonuses } = this;
    return roller.bonuses.some(
      ({ key, stat, value }) => stat === `trait.${skill}` && value > 0 && !ownBonuses.some((own) => own.key === key),
    );
  }

  /** The subject of the attack it makes at any distance when nobody picks a weapon. */
  get readyWeapon(): string {
    return this.mainWeapon;
  }

  /** The sides of the die that running adds to its Pace, or null in a game where a run is a fixed distance. */
  get runningDie(): number | null {
    return null;
  }

  /** Why it should not be acting at all. */
  actionWarnings(name: string): Phrase[] {
    if (this.helpless) return [say("savage.warning.down", { name })];
    const outside = influences().flatMap((influence) => influence.warnings?.(this, name) ?? []);
    return [...(this.shaken ? [say("savage.warning.shaken", { name })] : []), ...outside];
  }

  /** The weapon that an attack's intent names, with what powers and the like do to it. */
  armedFor(intent: Intent): Reading<Weapon> {
    const reading = this.weaponFor(intent);
    const check = influences().reduce((weapon, each) => each.onWeapon?.(this, weapon, intent) ?? weapon, reading.check);
    return { ...reading, check };
  }

  /** A conjured thing would vanish in another's hands. */
  override binds(madeBy: string): boolean {
    return this.holdingsOf(CONCENTRATING).some(({ source }) => source === madeBy);
  }

  get strain(): Strain {
    const strains = influences().flatMap((influence) => influence.strain?.(this) ?? []);
    return {
      wounded: strains.flatMap(({ wounded }) => wounded),
      shaken: strains.flatMap(({ shaken }) => shaken),
      downed: strains.flatMap(({ downed }) => downed),
      cowed: strains.flatMap(({ cowed }) => cowed),
    };
  }

  asVictim(guard: Guard): Victim {
    const { shaken, shakenBy, woundKeeper } = this;
    const { wounds, woundsBorne: woundLimit } = woundKeeper;
    const canPay = !this.helpless && this.price(BENNY, []) !== null;
    const { natures, reactions } = this;
    const softest = guard.spot && isLifeless(natures) ? this.guard(undefined, false).toughness : guard.toughness;
    return {
      guard: { ...guard, toughness: Math.max(guard.toughness, softest) },
      hardy: natures.includes("hardy"),
      ethereal: natures.includes("ethereal"),
      reactions,
      strain: this.strain,
      shaken,
      shakenBy,
      wounds,
      woundLimit,
      woundsIgnored: this.bonusTo("woundsIgnored"),
      soak: this.check("vigor", "soak"),
      canPay,
      wildCard: this.roller.wildCard,
      rages: this.has("berserk") && !this.parent.statuses.has(BERSERK),
      ...(woundKeeper !== this && { keeper: woundKeeper.parent.uuid }),
    };
  }
}
