import type { ActorModel } from "../../../core/models/actor.ts";
import { choice, group, list, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { modelOf, storedValue, worldActor } from "../../../core/platform/lookup.ts";
import { standing } from "../../../core/rules/bonuses.ts";
import type { Amount, Change } from "../../../core/rules/changes.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import type { SavageActorModel } from "../../savage/models/actor.ts";
import { AbilityModel } from "../../savage/models/natural.ts";
import { MAX_WOUNDS, usualWoundLimit, INCAPACITATED } from "../../savage/rules/conditions.ts";
import type { Reactions } from "../../savage/rules/harm.ts";
import type { Nature } from "../../savage/rules/natures.ts";
import type { Weapon } from "../../savage/rules/weapon.ts";
import { SHAVED } from "../rules/bestiary/marks.ts";
import { hasMind, isVital, whaleSpots } from "../rules/bestiary/whale.ts";
import { BODY_PARTS, HERO_PACE, MAX_LARGE, MAX_STAT, type WeakSpot } from "../rules/body.ts";
import { type Printed, baseline } from "../rules/derive.ts";
import { SIDE_EFFECTS } from "../rules/spots.ts";
import { type Frame, ZhitaActorModel, buildFrom } from "./actor.ts";
import { isUnlocked } from "./lore.ts";
import { inMotion } from "./momentum.ts";
import { ZhitaAttackModel } from "./natural.ts";
import { reactionsOf } from "./reactions.ts";
import { partsOf, segmentOf } from "./whale.ts";

export const THICK_HIDE = "thick-hide";
const DECK = "deck";

/** A bestiary entry. Its printed numbers win over the formulas, and a blank one is left to its formula. */
export class CreatureModel extends withFields(ZhitaActorModel, () => ({
  wildCard: toggle(),
  /** Players know its numbers, weak spots and their odds against it. */
  known: toggle(),
  /** The UUID of the hero who keeps it, as a pet or as livestock. */
  keeper: plainText(),
  /** Bound to its keeper by Beast Bond, it shares their wounds and heads. */
  pet: toggle(),
  woundLimit: optional(0, MAX_WOUNDS - 1),
  wildness: optional(0, MAX_LARGE),
  parry: optional(0, MAX_STAT),
  /** Without armour. */
  toughness: optional(0, MAX_STAT),
  hide: whole(0, 0, MAX_STAT),
  heavyArmor: toggle(),
  pace: whole(HERO_PACE, 0, MAX_STAT),
  swim: optional(0, MAX_STAT),
  fly: optional(0, MAX_STAT),
  /** The most it carries with no overload, a light one and a medium one. */
  limits: group({
    none: optional(0, MAX_LARGE, false),
    light: optional(0, MAX_LARGE, false),
    medium: optional(0, MAX_LARGE, false),
  }),
  /** With absolute numbers, as the book prints them. */
  weakSpots: list(
    group({
      name: plainText(),
      effect: plainText(),
      size: whole(0, -MAX_STAT, MAX_STAT),
      parry: whole(6, 0, MAX_STAT),
      toughness: whole(4, 0, MAX_STAT),
      hide: whole(0, 0, MAX_STAT),
      part: choice(["", ...BODY_PARTS], ""),
      sideEffect: choice(["", ...Object.keys(SIDE_EFFECTS)], ""),
    }),
  ),
})) {
  get printed(): Printed {
    const { parry, toughness, swim } = this;
    const { none, light, medium } = this.limits;
    const build = buildFrom((path) => storedValue(this.parent, `system.${path}`));
    return {
      build,
      parry,
      toughness,
      swim,
      limits: none === null ? null : [none, light ?? none * 2, medium ?? none * 4],
    };
  }

  get frame(): Frame {
    const { printed, pace, fly, hide, wildCard, heavyArmor } = this;
    return { printed, pace, fly, hide: this.shaved ? 0 : hide, wildCard, heavyArmor };
  }

  /** Only wool can be shaved off, and all its natural armour goes with it. */
  get shaved(): boolean {
    return this.parent.statuses.has(SHAVED) && this.owned(AbilityModel).some(({ key }) => key === THICK_HIDE);
  }

  override get inert(): boolean {
    return this.owned(AbilityModel).some(({ key }) => key === DECK);
  }

  override get natures(): Nature[] {
    const segment = segmentOf(this);
    return super.natures.filter((nature) => nature !== "mindless" || !segment || !hasMind(segment));
  }

  override get reactions(): Reactions {
    const { harmed, felled } = super.reactions;
    const own = reactionsOf(this);
    return { harmed: [...harmed, ...own.harmed], felled: [...felled, ...own.felled] };
  }

  override isJoinedTo(other: ActorModel): boolean {
    return partsOf(this).some(({ model }) => model.parent.uuid === other.parent.uuid);
  }

  /** A whale is down for as long as any vital part of it is. */
  override impliedConditions(): string[] {
    const fallen = partsOf(this).some(({ model }) => {
      const segment = segmentOf(model);
      return model instanceof CreatureModel && model.wounds > model.woundsBorne && segment && isVital(segment);
    });
    const own = super.impliedConditions();
    return fallen && this.wounds <= this.woundsBorne ? [...own, INCAPACITATED] : own;
  }

  /** The stat `least.stealth` and its kin set a die to a figure, where it is not that high already. */
  override rating(key: string, stored: number): number {
    const floors = standing(this.ownBonuses, `least.${key}`).map(({ value }) => value);
    return super.rating(key, Math.max(stored, ...floors));
  }

  override weaponFor(intent: Intent): Reading<Weapon> {
    const reading = super.weaponFor(intent);
    const attack = modelOf(this.parent.items.get(intent.subject), ZhitaAttackModel);
    return attack ? { ...reading, check: inMotion(this, attack, reading.check) } : reading;
  }

  get woundsBorne(): number {
    return this.woundLimit ?? usualWoundLimit(this.wildCard);
  }

  /** Its keeper, if it is a pet and they are still in the world. */
  get master(): ZhitaActorModel | null {
    const keeper = this.pet ? modelOf(worldActor(this.keeper), ZhitaActorModel) : null;
    // A player could name anybody here, and must not get at another player's heads that way.
    const runs = (user: User): boolean => this.parent.testUserPermission(user, "OWNER");
    const shared = game.users.filter(runs).every((user) => keeper?.parent.testUserPermission(user, "OWNER"));
    return shared && !(keeper instanceof CreatureModel) ? keeper : null;
  }

  override get woundKeeper(): SavageActorModel {
    return this.master ?? this;
  }

  /** A pet's owner spends their heads on it as on themselves. */
  override price(cost: string, owed: readonly Change[]): Amount | null {
    return super.price(cost, owed) ?? this.master?.price(cost, owed) ?? null;
  }

  get secret(): boolean {
    return !this.known && !this.parent.hasPlayerOwner && !isUnlocked(this.key);
  }

  spots(): WeakSpot[] {
    const own = baseline(this.printed);
    const segment = segmentOf(this);
    const printed = this.weakSpots.map((spot, index) => ({
      ...spot,
      key: String(index),
      name: spot.name || say("zhita.weakSpot"),
      size: spot.size - this.size,
      parry: spot.parry - own.parry,
      toughness: spot.toughness - own.toughness,
      hide: this.shaved ? 0 : spot.hide,
      part: spot.part || null,
    }));
    return [...printed, ...(segment ? whaleSpots(segment, { ...own, size: this.size }) : [])];
  }

  newToken(): Data {
    return { appendNumber: true, width: this.cells, height: this.cells };
  }
}
