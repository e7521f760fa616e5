import { findSubject } from "../../../core/actions/subjects.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import type { Bonus } from "../../../core/rules/bonuses.ts";
import { gain, spend } from "../../../core/rules/changes.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import { requireFormula } from "../../../core/rules/typed.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { UNARMED, inHandsOf, naturalReading, unarmedReading } from "../../savage/models/armament.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { type BaseArms, armsAttack, fixedBayonet, parryFrom } from "../../savage/rules/arms.ts";
import { DROPPED } from "../../savage/rules/called-shots.ts";
import { MOVED, fireModesOf, fired, roundsFor } from "../../savage/rules/firearms.ts";
import { byStrength, handAmong } from "../../savage/rules/hand-weapons.ts";
import { RAN } from "../../savage/rules/stances.ts";
import { BANDS, type RangeBand, type Weapon, rangeBand } from "../../savage/rules/weapon.ts";
import type { Derived } from "../rules/derive.ts";
import { carrierOf } from "./crew.ts";
import { type WareModel, WeaponModel } from "./items.ts";

/** What working out an attack needs of its maker. */
export type Shooter = SavageActorModel & { derived: Derived };

function strengthOf(model: SavageActorModel): number {
  return model.rating("strength", model.attributes.strength);
}

function isDropped(model: SavageActorModel, { identity }: WeaponModel): boolean {
  return model.holdingsOf(DROPPED).some(({ detail }) => detail === identity.id);
}

export function weaponsHeld(model: SavageActorModel): WeaponModel[] {
  return model.owned(WeaponModel).filter((each) => each.quantity > 0 && each.hands > 0 && !isDropped(model, each));
}

/** A vehicle's guns and cartridges serve all aboard. */
export function atHand<Model extends WareModel>(
  model: SavageActorModel,
  kind: abstract new (...args: never[]) => Model,
): Model[] {
  const carrier = modelOf(carrierOf(model), SavageActorModel);
  return [...model.owned(kind), ...(carrier?.inert ? carrier.owned(kind) : [])].filter(({ quantity }) => quantity > 0);
}

export function isMounted(weapon: WeaponModel): boolean {
  return Boolean(modelOf(weapon.parent.actor, SavageActorModel)?.inert);
}

/** A bayonet that is not in hand is taken to be on the rifle that is. */
export function isFixed(model: SavageActorModel, { properties, hands, quantity }: WeaponModel): boolean {
  if (!properties.includes("bayonet") || hands > 0 || quantity === 0) return false;
  return weaponsHeld(model).some((gun) => gun.hands === 2 && gun.properties.includes("takesBayonet"));
}

/** The melee weapons that it could strike with now. */
export function bladesOf(model: SavageActorModel): BaseArms[] {
  const fixed = model
    .owned(WeaponModel)
    .filter((each) => isFixed(model, each))
    .slice(0, 1);
  const held = weaponsHeld(model).filter(({ category }) => category === "melee");
  return [...held.map(({ arms }) => arms), ...fixed.map(({ arms }) => fixedBayonet(arms))];
}

export function bladeBonuses(model: SavageActorModel): Bonus[] {
  return bladesOf(model).map((arms) => {
    const value = parryFrom(arms, strengthOf(model), model.has("improvisational-fighter"));
    return { key: arms.id, label: arms.name, stat: "parry", value, situational: false };
  });
}

function hasMoved({ parent: { statuses } }: SavageActorModel): boolean {
  return statuses.has(MOVED) || statuses.has(RAN);
}

/** A shotgun's dice go by the range to its first target. */
function bandOf({ actor, targets: [target = ""], options }: Intent, { range }: BaseArms): RangeBand {
  const cells = cellsBetween(findSubject(actor)?.token ?? null, findSubject(target)?.token ?? null);
  return BANDS.find((band) => band === options.range) ?? rangeBand(range, cells ?? 0);
}

function warningsFor(model: SavageActorModel, weapon: WeaponModel, rounds: number): Phrase[] {
  const { identity, hands, grip, loaded, properties, quantity, category } = weapon;
  const ready = isMounted(weapon) || isFixed(model, weapon);
  const drawn = weaponsHeld(model).includes(weapon) || (model.has("quick-draw") && !isDropped(model, weapon));
  const broken = {
    notHeld: !ready && !drawn,
    twoHands: hands === 1 && grip === "twoHands",
    unloaded: loaded < rounds,
    noneLeft: category === "grenade" && quantity === 0,
    emplaced: properties.includes("emplaced") && !isMounted(weapon) && hasMoved(model),
  };
  return Object.entries(broken).flatMap(([key, isBroken]) =>
    isBroken ? [say(`odessa.warning.${key}`, { name: identity.name, rounds, loaded })] : [],
  );
}

function fromGun(
  model: SavageActorModel,
  gun: WeaponModel,
  bare: Weapon,
  intent: Intent,
): Pick<Reading<Weapon>, "title" | "check" | "prices" | "warnings"> {
  const { arms, shots, parent } = gun;
  const mode = fireModesOf(arms).find((each) => each === intent.options.mode) ?? "shot";
  const firer = { moved: hasMoved(model), rockAndRoll: model.has("rock-and-roll"), band: bandOf(intent, arms) };
  const rounds = shots > 0 ? roundsFor(arms, mode) : 0;
  return {
    title:
      mode === "shot" ? arms.name : say("odessa.firing", { name: arms.name, mode: say(`savage.fireMode.${mode}`) }),
    check: fired(bare, arms, mode, firer),
    prices: rounds > 0 ? [{ ...gain(parent.uuid, "system.loaded", -rounds), price: true }] : [],
    warnings: warningsFor(model, gun, rounds),
  };
}

function fromWeapon(model: SavageActorModel, weapon: WeaponModel, intent: Intent): Reading<Weapon> {
  const { category, range, parent } = weapon;
  requireFormula(weapon.damage, parent.name);
  const fixed = isFixed(model, weapon);
  const arms = fixed ? fixedBayonet(weapon.arms) : weapon.arms;
  const thrown = category === "grenade" || (range > 0 && intent.options.mode === "thrown");
  const mode = category === "firearm" ? "shot" : thrown ? "thrown" : "melee";
  // A mount bears the weight of its gun.
  const strength = isMounted(weapon) ? Math.max(arms.minStrength, strengthOf(model)) : strengthOf(model);
  const inOneHand = weaponsHeld(model)
    .filter((each) => each.hands === 1 && each.category !== "grenade")
    .map(({ identity }) => identity.id);
  const check = {
    ...armsAttack(arms, mode, strength, model.has("improvisational-fighter")),
    hand: handAmong(arms.id, inOneHand),
  };
  const item = { img: parent.img, item: arms.id };
  if (category === "firearm") return { ...item, ...fromGun(model, weapon, check, intent) };
  return {
    ...item,
    title:
      category === "melee" && thrown
        ? say("savage.arms.thrown", { name: arms.name })
        : fixed
          ? say("odessa.fixed", { name: arms.name })
          : arms.name,
    check,
    prices: category === "grenade" && weapon.quantity > 0 ? [spend(parent.uuid)] : [],
    warnings: warningsFor(model, weapon, 0),
  };
}

/** Its own, or one of its vehicle's. */
export function weaponNamed(model: SavageActorModel, id: string): WeaponModel | undefined {
  return [...model.owned(WeaponModel), ...atHand(model, WeaponModel)].find(({ identity }) => identity.id === id);
}

function bareWeapon(model: SavageActorModel, intent: Intent): Reading<Weapon> {
  const strength = strengthOf(model);
  if (intent.subject === UNARMED)
    return unarmedReading(model, (art) => ({
      ...byStrength("melee", strength, art ? [art] : []),
      armed: art !== undefined,
    }));
  const weapon = weaponNamed(model, intent.subject);
  if (weapon) return fromWeapon(model, weapon, intent);
  const natural = modelOf(model.parent.items.get(intent.subject), AttackModel);
  if (!natural) throw new Refusal("itemGone");
  return naturalReading(natural, strength);
}

export function weaponFor(model: Shooter, intent: Intent): Reading<Weapon> {
  return inHandsOf(model, model.derived.bonuses, bareWeapon(model, intent));
}
