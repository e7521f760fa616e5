import type { Option } from "../../../core/actions/kind.ts";
import { type Amount, gain, spend } from "../../../core/rules/changes.ts";
import type { Holding } from "../../../core/rules/ledger.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import { UNARMED, inHandsOf, naturalReading, unarmedReading } from "../../savage/models/armament.ts";
import type { FeatureModel } from "../../savage/models/feature.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { holding } from "../../savage/rules/health.ts";
import { type Weapon, setAlight } from "../../savage/rules/weapon.ts";
import { isNamed } from "../forge/worded.ts";
import type { Derived } from "../rules/derive.ts";
import { IN_FLIGHT, KINDLED } from "../rules/forge/conditions.ts";
import { SLIP_ON, asBlade } from "../rules/forge/word-attacks.ts";
import { HEADS, type Stack, countOf, payWith } from "../rules/supplies.ts";
import {
  type ArmsItem,
  type Wielder,
  ammunitionFor,
  armsWarnings,
  armsWeapon,
  handOf,
  improvised,
  isArms,
  modesOf,
  unarmedWeapon,
} from "../rules/weapons.ts";
import { ArmsModel, ZhitaGearModel } from "./items.ts";

/** What working out an attack needs of its maker. */
export interface Attacker {
  parent: Actor;
  wielder: Wielder;
  stacks: Stack[];
  derived: Derived;
  has(edge: string): boolean;
  features(): FeatureModel[];
  holdingsOf(condition: string): Holding[];
}

/** What a shot or a throw uses up. A missing egg warns, like any broken requirement. */
function costsOf(arms: ArmsModel, { mode }: Weapon, { stacks }: Attacker, intent: Intent): [Amount[], Phrase[]] {
  const { uuid, name } = arms.parent;
  if (arms.category === "explosive")
    return arms.quantity > 0 ? [[spend(uuid)], []] : [[], [say("zhita.warning.noneLeft", { name })]];
  if (mode !== "shot") return [[], []];
  const reload = arms.reload > 0 ? [{ ...gain(uuid, "system.unloaded", arms.reload, arms.reload), price: true }] : [];
  if (!arms.properties.includes("eggPerShot")) return [reload, []];
  const egg = payWith(stacks, intent.options.fuel === "head" ? HEADS : ["egg"], []);
  return egg ? [[...reload, egg], []] : [reload, [say("zhita.warning.noEgg", { name })]];
}

/** It burns if it or its ammunition has been lit, and a Returning one leaves the hand when thrown. */
function asItStands(attacker: Attacker, weapon: Weapon, { id, arms }: ArmsItem, loaded?: ArmsItem): Weapon {
  const lit = attacker.holdingsOf(KINDLED).some(({ detail }) => detail === id || (loaded && detail === loaded.id));
  const returns = weapon.mode === "thrown" && weapon.blast === 0 && arms.properties.includes("returning");
  return {
    ...(lit ? setAlight(weapon) : weapon),
    hand: handOf(id, attacker.wielder),
    uses: returns ? [holding(attacker.parent.uuid, IN_FLIGHT, { detail: id })] : [],
  };
}

/** A net or a lasso, thrown unless the intent says that it is swung. */
function fromSnare(snare: ZhitaGearModel, { wielder }: Attacker, intent: Intent): Reading<Weapon> {
  const item = improvised(snare.possession);
  const { name, id } = item;
  const weapon = armsWeapon(item, intent.options.mode === "melee" ? "melee" : "thrown", wielder);
  const check = { ...weapon, damage: [], harmless: true, tags: [SLIP_ON] };
  const warnings = item.hands === 2 ? [] : [say("zhita.warning.twoHands", { name })];
  return { title: name, img: snare.parent.img, item: id, check, prices: [], warnings };
}

function fromArms(arms: ArmsModel, attacker: Attacker, intent: Intent): Reading<Weapon> {
  // As the wielder has it, which is not in hand if it was knocked away.
  const held = attacker.wielder.items.filter(isArms).find(({ id }) => id === arms.identity.id) ?? arms.possession;
  const stabs = arms.category === "ranged" && arms.words.includes("sharp") && intent.options.mode === "melee";
  // A mechanism pierces armour only with what it shoots.
  const item = stabs ? asBlade(held, isNamed(arms, "reinforced") ? arms.ap : 0) : held;
  const modes = modesOf(item.arms);
  const mode = modes.find((each) => each === intent.options.mode) ?? modes[0];
  if (!mode) throw new Refusal("notWeapon", { name: item.name });
  const ammunition = mode === "shot" ? ammunitionFor(item, attacker.wielder) : [];
  const loaded = ammunition.find(({ id }) => id === intent.options.ammunition) ?? ammunition[0];
  const weapon = asItStands(attacker, armsWeapon(item, mode, attacker.wielder, loaded), item, loaded);
  const drawn =
    attacker.has("quick-draw") || item.words.includes("wristlet") ? { ...item, hands: item.hands || 2 } : item;
  const [prices, warnings] = costsOf(arms, weapon, attacker, intent);
  return {
    title: mode === "thrown" && modes.length > 1 ? say("savage.arms.thrown", { name: item.name }) : item.name,
    img: arms.parent.img,
    item: item.id,
    check: weapon,
    prices,
    warnings: [...armsWarnings(drawn, mode, attacker.wielder), ...warnings],
  };
}

function bareWeapon(attacker: Attacker, intent: Intent): Reading<Weapon> {
  const free = { prices: [], warnings: [] };
  if (intent.subject === UNARMED) return unarmedReading(attacker, (art) => unarmedWeapon(attacker.wielder, art));
  const model: unknown = attacker.parent.items.get(intent.subject)?.system;
  if (model instanceof ArmsModel) return fromArms(model, attacker, intent);
  if (model instanceof ZhitaGearModel) {
    if (model.possession.words.includes(SLIP_ON)) return fromSnare(model, attacker, intent);
    const item = improvised(model.possession);
    const check = armsWeapon(item, "thrown", attacker.wielder);
    return {
      ...free,
      title: say("savage.arms.thrown", { name: item.name }),
      img: model.parent.img,
      item: item.id,
      check,
    };
  }
  if (!(model instanceof AttackModel)) throw new Refusal("itemGone");
  return naturalReading(model, attacker.wielder.strength);
}

export function weaponFor(attacker: Attacker, intent: Intent): Reading<Weapon> {
  return inHandsOf(attacker, attacker.derived.bonuses, bareWeapon(attacker, intent));
}

export function weaponOptions({ parent, wielder, stacks }: Attacker, intent: Intent): Option[] {
  const arms = parent.items.get(intent.subject)?.system;
  if (!(arms instanceof ArmsModel) || arms.category !== "ranged") return [];
  const ammunition = ammunitionFor(arms.possession, wielder).map(({ id, name }) => ({ value: id, label: name }));
  const fuels = arms.properties.includes("eggPerShot") && countOf(stacks, HEADS) > 0 ? ["egg", "head"] : [];
  return [
    { key: "ammunition", label: say("zhita.category.ammunition"), choices: ammunition },
    {
      key: "fuel",
      label: say("zhita.fuel.label"),
      choices: fuels.map((value) => ({ value, label: say(`zhita.fuel.${value}`) })),
    },
  ].filter((option) => option.choices.length > 1);
}
