import type { Option } from "../../../core/actions/kind.ts";
import { choice, decimal, numbers, whole } from "../../../core/models/fields.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import type { Amount, Change } from "../../../core/rules/changes.ts";
import { MAX_EXTRA } from "../../../core/rules/modifiers.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { influences } from "../../savage/influences.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { UNARMED } from "../../savage/models/armament.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { ratingField } from "../../savage/models/rating.ts";
import type { Guard } from "../../savage/rules/aim.ts";
import type { Victim } from "../../savage/rules/harm.ts";
import { armorOn } from "../../savage/rules/numbers.ts";
import { type Roller, type Trait, UNTRAINED } from "../../savage/rules/traits.ts";
import type { Weapon } from "../../savage/rules/weapon.ts";
import { HERO_MASS, KINGDOMS, type WeakSpot, cellsAcross } from "../rules/body.ts";
import { ADJUSTABLE, type Body, type Build, type Derived, derive } from "../rules/derive.ts";
import { IN_FLIGHT } from "../rules/forge/conditions.ts";
import { inUse, isHandWeapon } from "../rules/gear.ts";
import { MAX_SIZE, MIN_SIZE } from "../rules/load.ts";
import { ARCANE_SKILLS, SKILLS } from "../rules/skills.ts";
import { DISARMED, splitHand, withHand } from "../rules/spots.ts";
import type { Stack } from "../rules/supplies.ts";
import { type Wielder, meleeWeapons } from "../rules/weapons.ts";
import { gearBonuses } from "../rules/words.ts";
import { weaponFor, weaponOptions } from "./armament.ts";
import { ZhitaGearModel } from "./items.ts";
import { brittleOn, nameOfPrice, priceFor, protectionsOf } from "./protections.ts";
import { calledShot, withEggEyes } from "./spots.ts";
import { stacksOf } from "./supply.ts";

const MAX_MASS = 1_000_000;

/** What sets a hero's numbers apart from a stat block's. */
export type Frame = Pick<Body, "printed" | "pace" | "fly" | "hide"> & { wildCard: boolean; heavyArmor: boolean };

/** `read` gives the number at a path inside `system`. An effect may push one anywhere, so they are kept in range. */
export function buildFrom(read: (path: string) => unknown): Build {
  const number = (path: string, min: number, max = Infinity): number =>
    Math.clamp(Math.round(Number(read(path)) || 0), min, max);
  return {
    size: number("size", MIN_SIZE, MAX_SIZE),
    strength: number("attributes.strength", 1),
    vigor: number("attributes.vigor", 1),
    fighting: number("skills.fighting", 0),
    swimming: number("skills.swimming", 0),
    climbing: number("skills.climbing", 0),
  };
}

const wornBonusesOf = untilWorldChanges((model: ZhitaActorModel): Bonus[] =>
  gearBonuses(model.owned(ZhitaGearModel).map((gear) => gear.possession)),
);

const wielderOf = untilWorldChanges((model: ZhitaActorModel): Wielder => {
  const dropped = [...model.holdingsOf(DISARMED), ...model.holdingsOf(IN_FLIGHT)].map(({ detail }) => detail);
  return {
    strength: model.rating("strength", model.attributes.strength),
    items: model
      .owned(ZhitaGearModel)
      .map(({ possession }) => (dropped.includes(possession.id) ? { ...possession, hands: 0 } : possession)),
  };
});

const derivedOf = untilWorldChanges((model: ZhitaActorModel): Derived => {
  const read = (path: string): number =>
    model.rating(path.split(".").at(-1) ?? "", Number(foundry.utils.getProperty(model, path)));
  return derive({
    ...model.frame,
    build: buildFrom(read),
    wounds: model.woundsFelt,
    items: model.wielder.items,
    bonuses: model.ownBonuses,
    borne: influences().flatMap((influence) => influence.load?.(model) ?? []),
    adjust: model.adjust,
  });
});

/** What heroes and creatures share. */
export abstract class ZhitaActorModel extends withFields(SavageActorModel, () => ({
  kingdom: choice(KINGDOMS, "birds"),
  size: whole(0, MIN_SIZE, MAX_SIZE),
  mass: decimal(HERO_MASS, MAX_MASS),
  skills: numbers(Object.keys(SKILLS), () => ratingField(UNTRAINED)),
  /** Added to the computed numbers; the place for a GM's correction, and for Active Effects. */
  adjust: numbers(ADJUSTABLE, () => whole(0, -MAX_EXTRA, MAX_EXTRA)),
})) {
  abstract get frame(): Frame;

  abstract spots(): readonly WeakSpot[];

  get derived(): Derived {
    return derivedOf(this);
  }

  /** Gear can change these stats too. */
  override bonusTo(stat: string): number {
    return super.bonusTo(stat) + totalOf(standing(wornBonusesOf(this), stat));
  }

  /** In hens, with what its build adds. */
  get bodyMass(): number {
    return this.mass + this.bonusTo("mass");
  }

  get wielder(): Wielder {
    return wielderOf(this);
  }

  private get aimable(): readonly WeakSpot[] {
    return this.has("smoked-zhit") ? this.spots().map(withEggEyes) : this.spots();
  }

  get bodySize(): number {
    return this.size;
  }

  get weaponsInHand(): number {
    return meleeWeapons(this.wielder).length;
  }

  get mainWeapon(): string {
    return meleeWeapons(this.wielder)[0]?.id ?? this.owned(AttackModel)[0]?.identity.id ?? UNARMED;
  }

  get stacks(): Stack[] {
    return stacksOf(this);
  }

  get roller(): Roller {
    const { charisma, bonuses } = this.derived;
    return {
      wildCard: this.frame.wildCard,
      wounds: this.woundsFelt,
      fatigue: this.health.fatigue,
      charisma: charisma.total,
      bonuses,
    };
  }

  get cells(): number {
    return cellsAcross(this.size);
  }

  protected gameSkills(): Trait[] {
    return Object.entries(SKILLS).map(([key, attribute]) => {
      const rating = this.rating(key, this.skills[key] ?? UNTRAINED);
      return { key, label: say(`savage.trait.${key}`), rating, attribute, arcane: key in ARCANE_SKILLS };
    });
  }

  /** Heads are things, so nobody has any but those they carry. */
  price(cost: string, owed: readonly Change[]): Amount | null {
    return priceFor(this, cost, owed);
  }

  priceName(cost: string): Phrase {
    return nameOfPrice(this, cost);
  }

  override asVictim(guard: Guard): Victim {
    return { ...super.asVictim(guard), ...protectionsOf(this) };
  }

  weaponFor(intent: Intent): Reading<Weapon> {
    return weaponFor(this, intent);
  }

  weaponOptions(intent: Intent): Option[] {
    return weaponOptions(this, intent);
  }

  calledShots(): Option["choices"] {
    const held = this.wielder.items.filter(inUse).filter(({ hands }) => hands > 0);
    return this.aimable.flatMap(({ key, name, parry, toughness, sideEffect }) => {
      const label = (spot: Phrase): Phrase =>
        say("zhita.spotChoice", { name: spot, parry: signed(parry), toughness: signed(toughness) });
      if (sideEffect !== "dropItem" || held.length < 2) return { value: key, label: label(name) };
      return held.map((item) => ({
        value: withHand(key, item.id),
        label: label(say("zhita.spot.holding", { name, item: item.name })),
      }));
    });
  }

  guard(called: string | undefined, ranged: boolean): Guard {
    const [key, hand] = splitHand(called);
    const { derived, frame } = this;
    const spot = this.aimable.find((each) => each.key === key);
    const holdsWeapon = this.wielder.items.some((item) => inUse(item) && item.arms && isHandWeapon(item.arms));
    return {
      parry: derived.parry.total + (spot?.parry ?? 0),
      toughness: derived.toughness.total + (spot?.toughness ?? 0),
      armor: armorOn(derived, spot ? spot.part : "torso", spot ? spot.hide : frame.hide, ranged).total,
      heavyArmor: frame.heavyArmor,
      brittle: brittleOn(this, spot ? spot.part : "torso"),
      // Something as big as a whale needs no weapon to keep its printed Parry.
      armed: holdsWeapon || this.has("martial-artist") || this.cells > 1 || this.owned(AttackModel).length > 0,
      spot: spot ? calledShot(this, spot, hand) : null,
    };
  }
}
