import { choice, group, list, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { modelOf, storedValue, worldActor } from "../../../core/platform/lookup.ts";
import type { Amount, Change } from "../../../core/rules/changes.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { SavageActorModel } from "../../savage/models/actor.ts";
import { MAX_WOUNDS, usualWoundLimit } from "../../savage/rules/conditions.ts";
import { BODY_PARTS, HERO_PACE, type WeakSpot } from "../rules/body.ts";
import { type Printed, baseline } from "../rules/derive.ts";
import { SIDE_EFFECTS } from "../rules/spots.ts";
import { type Frame, ZhitaActorModel, buildFrom } from "./actor.ts";

const MAX_STAT = 99;
const MAX_LARGE = 1_000_000;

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
    return { printed, pace, fly, hide, wildCard, heavyArmor };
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
    return !this.known && !this.parent.hasPlayerOwner;
  }

  spots(): WeakSpot[] {
    const own = baseline(this.printed);
    return this.weakSpots.map((spot, index) => ({
      ...spot,
      key: String(index),
      name: spot.name || say("zhita.weakSpot"),
      size: spot.size - this.size,
      parry: spot.parry - own.parry,
      toughness: spot.toughness - own.toughness,
      part: spot.part || null,
    }));
  }

  newToken(): Data {
    return { appendNumber: true, width: this.cells, height: this.cells };
  }
}
