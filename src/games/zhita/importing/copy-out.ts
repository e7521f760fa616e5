/** From a creature to its stat block, as it is unhurt and with nothing in its hands. */
import { plainDescription } from "../../../core/creation/entries.ts";
import { GearModel, ItemModel } from "../../../core/models/item.ts";
import { storedNumber } from "../../../core/platform/lookup.ts";
import { notify } from "../../../core/platform/notify.ts";
import { translate } from "../../../core/platform/text.ts";
import { say } from "../../../core/rules/phrase.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import { PowerModel } from "../../savage/models/power.ts";
import { UNTRAINED } from "../../savage/rules/traits.ts";
import type { CreatureModel } from "../models/creature.ts";
import { ZhitaAbilityModel, ZhitaAttackModel } from "../models/natural.ts";
import { type Adjustable, baseline, byFormula } from "../rules/derive.ts";
import { languageOf } from "../rules/forge/spelling.ts";
import { load } from "../rules/load.ts";
import { SKILLS } from "../rules/skills.ts";
import type { AttackBonus, BlockAttack, KitEntry, StatBlock } from "../rules/stat-block/block.ts";
import { writeStatBlock } from "../rules/stat-block/write.ts";
import { innateBonus } from "./innate.ts";
import { LIMITED_FLIGHT } from "./library.ts";

function attackOf(attack: ZhitaAttackModel, fighting: number): BlockAttack {
  const { addsStrength, damage, reach, ap, sweeps, heavy } = attack;
  const bonuses = attack.modifiers.flatMap(({ stat, value, when }): AttackBonus[] =>
    stat === "" ? [] : [{ to: stat === "ownAttack" ? "attack" : "damage", value, when }],
  );
  const numbers = { rating: attack.rating || fighting, addsStrength, damage, reach, ap, sweeps, heavy, bonuses };
  return { name: attack.identity.name, ...numbers, text: plainDescription(attack) };
}

function kitOf(item: ItemModel): KitEntry[] {
  const one = { name: item.identity.name, quantity: 1 };
  if (item instanceof FeatureModel) return item.kind === "injury" ? [] : [{ ...one, shelf: "edges", marks: [] }];
  if (item instanceof PowerModel)
    return [{ ...one, shelf: "powers", marks: (["free", "recharges"] as const).filter((mark) => item[mark]) }];
  if (!(item instanceof GearModel) || item.quantity === 0) return [];
  return [{ ...one, shelf: "gear", quantity: item.quantity, marks: item.carry === "carried" ? [] : [item.carry] }];
}

export function blockOf(model: CreatureModel): StatBlock {
  const { parent, printed } = model;
  const items = model.owned(ItemModel).filter((item) => !(item instanceof FeatureModel && item.kind === "injury"));
  // Stored numbers, which no Active Effect has touched.
  const stored = (path: string): number => storedNumber(parent, `system.${path}`);
  const total = (stat: Adjustable, base: number): number =>
    Math.max(0, base + innateBonus(items, stat) + stored(`adjust.${stat}`));
  const die = (key: string): number => stored(`attributes.${key}`);
  const skills = Object.keys(SKILLS).map((key) => [key, stored(`skills.${key}`)] as const);
  const abilities = model.owned(ZhitaAbilityModel);
  const own = baseline(printed);
  return {
    name: parent.name,
    kingdom: model.kingdom,
    wildCard: model.wildCard,
    size: printed.build.size,
    wildness: model.wildness,
    parry: total("parry", own.parry),
    toughness: total("toughness", own.toughness),
    armor: total("armor", stored("hide")),
    heavyArmor: model.heavyArmor,
    woundLimit: model.woundsBorne,
    pace: total("pace", stored("pace")),
    swim: total("swim", printed.swim ?? byFormula(printed.build).swim),
    fly: total("fly", stored("fly")) || null,
    limitedFlight: abilities.some(({ key }) => key === LIMITED_FLIGHT),
    limits: printed.limits ?? load({ ...printed.build, carried: 0 }).limits,
    mass: stored("mass"),
    attributes: {
      agility: die("agility"),
      smarts: die("smarts"),
      spirit: die("spirit"),
      strength: die("strength"),
      vigor: die("vigor"),
    },
    skills: Object.fromEntries(skills.filter(([, rating]) => rating !== UNTRAINED)),
    ownSkills: model.customSkills.map(({ name, attribute, rating }) => ({ name, attribute, rating })),
    attacks: model.owned(ZhitaAttackModel).map((attack) => attackOf(attack, stored("skills.fighting"))),
    abilities: abilities.map((each) => ({ name: each.identity.name, use: each.use, text: plainDescription(each) })),
    weakSpots: model.weakSpots.map(({ name, size, parry, toughness, hide, effect }) => ({
      name: name || translate("zhita.weakSpot"),
      size,
      parry: total("parry", parry),
      toughness: total("toughness", toughness),
      armor: total("armor", hide),
      effect,
    })),
    kit: items.flatMap(kitOf),
    notes: [],
  };
}

/** With the terms of the language that it is written in. */
export async function copyStatBlock(model: CreatureModel): Promise<void> {
  const block = blockOf(model);
  const names = [block, ...block.attacks, ...block.abilities].map(({ name }) => name);
  await game.clipboard.copyPlainText(writeStatBlock(block, languageOf(names.join(" "))));
  notify("info", say("statBlock.copied", { name: block.name }));
}
