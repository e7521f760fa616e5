import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { byStrength, handAmong, limited, ownModifiers } from "../../savage/rules/hand-weapons.ts";
import { type AttackMode, BURST_RADIUS, type DamageDie, type Weapon, plainWeapon } from "../../savage/rules/weapon.ts";
import { USUAL_THROW } from "./forge/formula.ts";
import { withWords } from "./forge/word-attacks.ts";
import { type Arms, type Possession, inUse } from "./gear.ts";
import { coversArms } from "./words.ts";

const THROWER_BONUS = 2;
const HEAVY_SPIKES = 4;
const EXPLOSIVE_DICE = 3;

export type ArmsItem = Possession & { arms: Arms };

export interface Wielder {
  strength: number;
  items: readonly Possession[];
}

export function isArms(item: Possession): item is ArmsItem {
  return item.arms !== undefined;
}

/** Anything can be thrown, at no penalty, for bare Strength. */
export function improvised(item: Possession): ArmsItem {
  const idle = { die: 0, ammunition: 0, ap: 0, reload: 0, unloaded: 0, properties: [] };
  return { ...item, arms: { ...idle, category: "melee", reach: 1, range: USUAL_THROW } };
}

/** In hand, and not counting shields or things with no damage die. */
export function meleeWeapons({ items }: Wielder): ArmsItem[] {
  return items.filter(isArms).filter((item) => inUse(item) && item.arms.category === "melee" && item.arms.die > 0);
}

const STRIKING_WORDS = new Set(["balanced", "wavy", "incendiary", "shock", "copperArms", "coral", "crusher"]);

/** A shield with no word that serves a blow or a throw. */
export function isMereShield({ words, arms: { category, reach, range, ap, properties } }: ArmsItem): boolean {
  const strikes =
    reach > 1 ||
    range > USUAL_THROW ||
    ap > 0 ||
    properties.some((property) => property === "returning" || property === "grasping") ||
    words.some((word) => STRIKING_WORDS.has(word));
  return category === "shield" && !strikes;
}

/** With a weapon in each hand, the one listed first is in the main hand. */
export function handOf(id: string, { items }: Wielder): Weapon["hand"] {
  const pair = items.filter(
    (item) => inUse(item) && item.hands === 1 && item.arms?.die && item.arms.category !== "shield",
  );
  return handAmong(
    id,
    pair.map((item) => item.id),
  );
}

export function modesOf({ category }: Arms): AttackMode[] {
  if (category === "ammunition") return [];
  if (category === "ranged") return ["shot"];
  return category === "explosive" ? ["thrown"] : ["melee", "thrown"];
}

/** The ammunition a shooter can load, largest first. */
export function ammunitionFor({ arms }: ArmsItem, { items }: Wielder): ArmsItem[] {
  return items
    .filter(isArms)
    .filter((item) => item.arms.category === "ammunition" && item.quantity > 0 && item.arms.die <= arms.ammunition)
    .toSorted((a, b) => b.arms.die - a.arms.die);
}

function damageOf(item: ArmsItem, mode: AttackMode, { strength }: Wielder, loaded?: ArmsItem): Weapon {
  const { die, category, properties, ammunition } = item.arms;
  const uncapped = properties.includes("noStrengthCap");
  const copies = (count: number, each: DamageDie): DamageDie[] => Array.from({ length: die ? count : 0 }, () => each);
  if (category === "explosive") return plainWeapon(mode, copies(EXPLOSIVE_DICE, limited(die, strength, true)));
  if (mode !== "shot")
    return byStrength(mode, strength, copies(1, limited(die, strength, uncapped || item.hands === 2)));
  // The printed die is for the largest ammunition; smaller ammunition steps it down by as much.
  const shot = Math.max(4, die - (loaded ? ammunition - loaded.arms.die : 0));
  return plainWeapon(mode, copies(2, limited(shot, strength, uncapped)));
}

function throwerBonus(thrown: ArmsItem, { items }: Wielder): Modifier[] {
  const throwers = items.filter(
    ({ id, quantity, arms }) => id !== thrown.id && quantity > 0 && arms?.properties.includes("thrower"),
  );
  const thrower = throwers.find(({ hands }) => hands === 2) ?? throwers[0];
  return thrower ? [modifier("thrower", THROWER_BONUS, { label: thrower.name, on: thrower.hands === 2 })] : [];
}

export function armsWeapon(item: ArmsItem, mode: AttackMode, wielder: Wielder, loaded?: ArmsItem): Weapon {
  const { reach, range, ap, properties } = item.arms;
  const weapon = damageOf(item, mode, wielder, loaded);
  const burst = properties.includes("mediumBlast") ? BURST_RADIUS.medium : BURST_RADIUS.small;
  const plain: Weapon = {
    ...weapon,
    modifiers: [
      ...weapon.modifiers,
      ...ownModifiers(item),
      ...(loaded ? ownModifiers(loaded) : []),
      ...(mode === "thrown" ? throwerBonus(item, wielder) : []),
    ],
    ap: Math.max(ap, loaded?.arms.ap ?? 0),
    distance: mode === "melee" ? reach : range,
    nonlethal: properties.includes("nonlethal"),
    heavy: properties.includes("heavy"),
    device: mode === "shot" && (item.arms.reload > 0 || properties.includes("eggPerShot")),
    pistol: properties.includes("oneHanded"),
    blast: mode !== "melee" && properties.some((property) => property.endsWith("Blast")) ? burst : 0,
    unstable: mode === "thrown" && properties.includes("unstable"),
  };
  return withWords(plain, item, loaded);
}

/** What is amiss with how the item is held or loaded. */
export function armsWarnings(item: ArmsItem, mode: AttackMode, wielder: Wielder): Phrase[] {
  const { name, hands, arms } = item;
  const launched = mode === "thrown" && throwerBonus(item, wielder).some((bonus) => bonus.on);
  const shot = mode === "shot";
  const broken = {
    notHeld: hands === 0 && !launched,
    twoHands: shot && hands === 1 && !arms.properties.includes("oneHanded"),
    unloaded: shot && arms.unloaded > 0,
    noAmmunition: shot && ammunitionFor(item, wielder).length === 0,
  };
  return Object.entries(broken).flatMap(([key, isBroken]) => (isBroken ? [say(`zhita.warning.${key}`, { name })] : []));
}

export function spikeDie({ weight }: { weight: number }): number {
  return weight >= HEAVY_SPIKES ? 6 : 4;
}

/** Bare Strength, and the better die of spiked armour on the arms or a martial art. */
export function unarmedWeapon({ strength, items }: Wielder, trained?: DamageDie): Weapon {
  const spikes = items
    .filter((item) => inUse(item) && item.words.includes("spiked") && coversArms(item))
    .map((item) => ({ sides: spikeDie(item), role: item.name }));
  const best = [...spikes, ...(trained ? [trained] : [])].toSorted((a, b) => b.sides - a.sides);
  return { ...byStrength("melee", strength, best.slice(0, 1)), armed: trained !== undefined };
}
