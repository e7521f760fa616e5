import type { Option } from "../../../core/actions/kind.ts";
import { type Subject, findSubject } from "../../../core/actions/subjects.ts";
import { choice, group, numbers, whole } from "../../../core/models/fields.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { standing } from "../../../core/rules/bonuses.ts";
import type { Amount, Change } from "../../../core/rules/changes.ts";
import { isHomebrew } from "../../../core/rules/keys.ts";
import { MAX_EXTRA, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { isFriendly } from "../../savage/actions/neighbours.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { UNARMED } from "../../savage/models/armament.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { heldModifiers } from "../../savage/models/grips.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { PowerModel } from "../../savage/models/power.ts";
import { ratingField } from "../../savage/models/rating.ts";
import type { Guard } from "../../savage/rules/aim.ts";
import type { Boost } from "../../savage/rules/boosts.ts";
import { INCAPACITATED, KNOCKED_OUT, MAX_FATIGUE } from "../../savage/rules/conditions.ts";
import { LOWEST_DIE } from "../../savage/rules/creation.ts";
import type { Victim } from "../../savage/rules/harm.ts";
import { NATURES, type Nature } from "../../savage/rules/natures.ts";
import {
  CHARISMA_SKILLS,
  type Roller,
  type Trait,
  type TraitCheck,
  UNTRAINED,
  withModifiers,
} from "../../savage/rules/traits.ts";
import type { Weapon } from "../../savage/rules/weapon.ts";
import { EARTHSICK, MEDICATED } from "../conditions.ts";
import { LENT_EDGE, byPowers, isHardyAlly, powerBonuses } from "../gifts/changed-body.ts";
import { cellsAcross } from "../rules/beings.ts";
import { COLOUR, MAX_CHIPS, type Purse, payChip } from "../rules/chips.ts";
import type { Derived } from "../rules/derive.ts";
import { FORTUNE } from "../rules/gifts/gifts.ts";
import { MAX_POWER_POINTS } from "../rules/gifts/points.ts";
import { reshaped, resized } from "../rules/gifts/stats.ts";
import { MOVEMENTS, type Movement } from "../rules/movements.ts";
import { KIT_SKILLS, SKILLS, SPECIALITY, SPECIALITY_BONUS } from "../rules/skills.ts";
import { type Audience, BEARINGS, READ_ORIGIN, audienceModifiers, audiencesOf } from "../rules/society.ts";
import { ADJUSTABLE } from "../rules/stats.ts";
import { atHand, bladesOf, weaponFor, weaponsHeld } from "./armament.ts";
import { calledShotsOn, guardOf } from "./guard.ts";
import { GoodsModel } from "./items.ts";
import { type Frame, derivedOf, gearBonusesOf } from "./numbers.ts";
import { type Speciality, skillsOf, specialitiesOf } from "./skills.ts";

const MAX_MONEY = 99_999_999;
const NO_KIT = -2;

/** What heroes, creatures and vehicles share. */
export abstract class OdessaActorModel extends withFields(SavageActorModel, () => ({
  size: whole(0, -4, 20),
  skills: numbers(Object.keys(SKILLS), () => ratingField(UNTRAINED)),
  /** Added to the computed numbers; the place for a GM's correction, and for Active Effects. */
  adjust: numbers(ADJUSTABLE, () => whole(0, -MAX_EXTRA, MAX_EXTRA)),
  chips: whole(0, 0, MAX_CHIPS),
  /** In roubles. */
  money: whole(0, 0, MAX_MONEY),
  bearing: choice(BEARINGS, "plain"),
  /** The power points spent: its own, and those that Herbalism adds. */
  power: group({ spent: whole(0, 0, MAX_POWER_POINTS), herbs: whole(0, 0, MAX_POWER_POINTS) }),
})) {
  abstract get frame(): Frame;

  /** Where the chips for a kind of cost come from, in the order they are spent. */
  protected abstract purses(cost: string): Purse[];

  get derived(): Derived {
    return derivedOf(this);
  }

  get movement(): Movement | null {
    return (
      MOVEMENTS.find((key) => this.features().some((each) => each.kind === "movement" && each.key === key)) ?? null
    );
  }

  /** The key of its Origin, or the name of a GM's own. */
  get socialOrigin(): string | null {
    const origin = this.features().find(({ kind }) => kind === "origin");
    return origin ? (isHomebrew(origin.key) ? origin.identity.name : origin.key) : null;
  }

  /** Whether it speaks for an office of its Movement. */
  get isOfficial(): boolean {
    return false;
  }

  /** What it takes another's Origin for, rightly or not. */
  originSeenIn(other: OdessaActorModel): string | null {
    if (other.bearing === "declared") return other.socialOrigin;
    return this.holdingsOf(READ_ORIGIN).findLast((each) => each.other === other.parent.uuid)?.detail ?? null;
  }

  /** What a listener is to it. */
  audiencesIn(listener: OdessaActorModel): Audience[] {
    const origin = this.socialOrigin;
    // With no Origin to hide, there is nothing to wait for.
    const knows = origin === null || listener.originSeenIn(this) === origin;
    const { movement, socialOrigin, isOfficial } = listener;
    return audiencesOf(
      { movement: this.movement, origin },
      { movement, origin: socialOrigin, official: isOfficial, knows },
    );
  }

  override addressing(check: TraitCheck, listener: Subject | undefined): TraitCheck {
    if (!(listener?.model instanceof OdessaActorModel)) return check;
    const turned = audienceModifiers(this.derived.bonuses, this.audiencesIn(listener.model));
    return { ...check, modifiers: check.modifiers.map((each) => turned.find(({ key }) => key === each.key) ?? each) };
  }

  /** Gear can change these stats too. */
  override bonusTo(stat: string): number {
    return super.bonusTo(stat) + totalOf(standing(gearBonusesOf(this), stat));
  }

  override rating(key: string, stored: number): number {
    return super.rating(key, reshaped(powerBonuses(this), key, stored));
  }

  /** An edge that a power lends counts too. */
  override has(key: string): boolean {
    return super.has(key) || byPowers(this, LENT_EDGE + key) > 0;
  }

  /** Its own, or one that a power gives it. */
  hasAbility(key: string): boolean {
    return hasEntry(this, key) || byPowers(this, `gains.${key}`) > 0;
  }

  override get natures(): Nature[] {
    const own = super.natures;
    const lent = (nature: Nature): boolean =>
      byPowers(this, `gains.${nature}`) > 0 || (nature === "hardy" && isHardyAlly(this));
    return NATURES.filter((nature) => own.includes(nature) || lent(nature));
  }

  override asVictim(guard: Guard): Victim {
    return { ...super.asVictim(guard), ...(this.hasAbility("silver-only") && { woundedOnlyBy: "silver" }) };
  }

  /** Null for a way that it cannot move. */
  get speeds(): Record<"swim" | "fly", number | null> {
    const soaring = Math.floor((this.derived.pace.total * byPowers(this, "flyPercent")) / 100);
    return { swim: byPowers(this, "swim") || null, fly: Math.max(byPowers(this, "fly"), soaring) || null };
  }

  /** With the level that sickness keeps on it between doses, and those of Witchcraft's backlash. */
  get fatigueFelt(): number {
    return this.health.fatigue + Number(this.sickly) + this.holdingsOf(EARTHSICK).length;
  }

  /** Sick, and without today's medicine. */
  get sickly(): boolean {
    return this.has("sick") && this.holdingsOf(MEDICATED).length === 0;
  }

  override impliedConditions(): string[] {
    const spent = this.fatigueFelt >= MAX_FATIGUE && this.holdingsOf(KNOCKED_OUT).length === 0;
    return [...super.impliedConditions(), ...(spent ? [INCAPACITATED] : [])];
  }

  get roller(): Roller {
    const { charisma, bonuses } = this.derived;
    return {
      wildCard: this.frame.wildCard,
      wounds: this.woundsFelt,
      fatigue: this.fatigueFelt,
      charisma: charisma.total,
      bonuses,
    };
  }

  get bodySize(): number {
    return resized(this.size, byPowers(this, "size"));
  }

  get cells(): number {
    return cellsAcross(this.size);
  }

  override get runningDie(): number {
    const { total } = this.derived.run;
    return total > 0 ? Math.max(total, LOWEST_DIE) : 0;
  }

  get weaponsInHand(): number {
    return bladesOf(this).length;
  }

  get mainWeapon(): string {
    return bladesOf(this)[0]?.id ?? this.owned(AttackModel)[0]?.identity.id ?? UNARMED;
  }

  override get readyWeapon(): string {
    return weaponsHeld(this).find(({ category }) => category !== "grenade")?.identity.id ?? this.mainWeapon;
  }

  protected gameSkills(): Trait[] {
    return skillsOf(this);
  }

  /** Each of these is a skill of its own. */
  get fortunePowers(): PowerModel[] {
    return this.has(FORTUNE) ? this.owned(PowerModel) : [];
  }

  specialities(): Speciality[] {
    return specialitiesOf(this);
  }

  override check(key: string, ...purposes: string[]): TraitCheck {
    const speciality = key.startsWith(SPECIALITY) && this.specialities().find((each) => each.key === key);
    if (!speciality) return super.check(key, ...purposes);
    const { skill, label } = speciality;
    const check = withModifiers(this.checkOf(skill, purposes), modifier("speciality", SPECIALITY_BONUS));
    return { ...check, label: say("modifier.when", { name: skill.label, when: label }) };
  }

  override hasKit(skill: string): boolean {
    return this.has("mcgyver") || atHand(this, GoodsModel).some(({ kit }) => kit === skill);
  }

  /** What its own coloured chips can add to its damage. */
  damageBoosts(): Boost[] {
    return [];
  }

  /** What its coloured chips, and its comrades', can add to its rolls. */
  protected boosts(): Boost[] {
    return comradesBoosts(this);
  }

  protected override checkOf(trait: Trait, purposes: string[]): TraitCheck {
    const { key } = trait;
    // Treating a wound has this penalty already, for want of supplies.
    const needsKit = KIT_SKILLS.some((each) => each === key) && !purposes.includes("healing");
    const check = withModifiers(
      super.checkOf(trait, purposes),
      ...(needsKit && !this.hasKit(key) ? [modifier("noKit", NO_KIT)] : []),
      ...(CHARISMA_SKILLS.includes(key) ? audienceModifiers(this.derived.bonuses, []) : []),
    );
    return { ...check, boosts: this.boosts(), whenAction: [...(check.whenAction ?? []), ...heldModifiers(this)] };
  }

  /** The boost that it offers to a friend's roll, if any. */
  get boostForComrades(): Boost | null {
    return null;
  }

  price(cost: string, owed: readonly Change[]): Amount | null {
    return payChip(this.purses(cost), owed);
  }

  priceName(cost: string): Phrase {
    return say(cost === COLOUR ? "odessa.chips.aColoured" : "odessa.chips.aChip");
  }

  weaponFor(intent: Intent): Reading<Weapon> {
    return weaponFor(this, intent);
  }

  weaponOptions(): Option[] {
    return [];
  }

  /** Everybody has a head and limbs. */
  override get hidesItsSpots(): boolean {
    return false;
  }

  calledShots(): Option["choices"] {
    return calledShotsOn(this);
  }

  guard(spot: string | undefined, ranged: boolean): Guard {
    return guardOf(this, spot, ranged);
  }
}

function comradesBoosts(model: OdessaActorModel): Boost[] {
  const roller = findSubject(model.parent.uuid);
  if (!roller) return [];
  const comrades = isFriendly(roller) ? game.actors.filter((actor) => actor.hasPlayerOwner) : [];
  return [...new Set([model.parent, ...comrades])].flatMap(
    (actor) => modelOf(actor, OdessaActorModel)?.boostForComrades ?? [],
  );
}
