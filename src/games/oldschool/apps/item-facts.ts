import type { ItemView } from "../../../core/apps/item-presenter.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { text } from "../../../core/platform/text.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { house } from "../house.ts";
import { ArmorModel, BackgroundModel, FeatModel, SundryModel } from "../models/items.ts";
import { SpellModel } from "../models/spell.ts";
import { NaturalAttackModel, WeaponModel } from "../models/weapons.ts";
import { ENCHANTED } from "../rules/conditions.ts";
import { D20 } from "../rules/d20.ts";
import { modesOf } from "../rules/loadout.ts";

type Fact = ItemView["facts"][number];

export const field = (key: string): Phrase => say(`oldschool.field.${key}`);

function facts(values: Record<string, Phrase | number | false>): Fact[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === false || value === "" ? [] : [{ label: field(key), value }],
  );
}

function hexes(count: number): Phrase {
  return say("oldschool.hexes", { count });
}

function weaponFacts(weapon: WeaponModel | NaturalAttackModel): Fact[] {
  const { damage, damageType, critical, multiplier, attack, range } = weapon;
  return facts({
    damage: damage || say("oldschool.byTier"),
    critical: `${critical < D20 ? `${critical}–` : ""}${D20} ×${multiplier ?? house().critMultiplier}`,
    damageType: damageType !== "physical" && say(`oldschool.damageType.${damageType}`),
    attack: attack !== 0 && signed(attack),
    range: modesOf(weapon).some((mode) => mode !== "melee") && hexes(range),
    reload: weapon instanceof WeaponModel && weapon.reload > 0 && say("oldschool.rounds", { count: weapon.reload }),
  });
}

function armorFacts(piece: ArmorModel): Fact[] {
  const shield = piece.category === "shield";
  return facts({
    bonus: signed(piece.bonus),
    maxDex: !shield && (piece.maxDex ?? say("oldschool.noLimit")),
    heft: say(`oldschool.heft.${piece.heft}`),
    usesLeft: shield && `${piece.usesLeft}/${piece.allUses}`,
    size: shield && piece.large && say("oldschool.largeShield"),
  });
}

function spellFacts(spell: SpellModel): Fact[] {
  const { rounds, defence, range, radius, damage, damageType, drains, healing, condition, duration, aim } = spell;
  const harms = drains ? say(`oldschool.ability.${drains}`) : say(`oldschool.damageType.${damageType}`);
  return facts({
    rounds: say("oldschool.rounds", { count: rounds }),
    defence: say(`oldschool.spell.defence.${defence}`),
    range: aim !== "nobody" && hexes(range),
    radius: radius > 0 && hexes(radius),
    damage: damage && `${damage} (${text(harms)})`,
    healing,
    condition: condition !== "" && condition !== ENCHANTED && say(`condition.${condition}`),
    duration: duration > 0 && say("oldschool.rounds", { count: duration }),
  });
}

export function factsOf(model: ItemModel): Fact[] {
  if (model instanceof WeaponModel || model instanceof NaturalAttackModel) return weaponFacts(model);
  if (model instanceof ArmorModel) return armorFacts(model);
  if (model instanceof SpellModel) return spellFacts(model);
  if (model instanceof BackgroundModel) return facts({ skill: say(`oldschool.skill.${model.skill}`) });
  if (model instanceof FeatModel) return facts({ times: model.times > 1 && model.times });
  return model instanceof SundryModel ? facts({ detail: model.detail }) : [];
}

/** A weapon's properties with what each does, or a spell's ritual. */
export function traitsOf(model: ItemModel): ItemView["traits"] {
  if (model instanceof SpellModel) {
    const { words, gesture, language } = model;
    return Object.entries({ words, gesture, language }).flatMap(([key, told]) =>
      told ? [{ label: field(key), text: told }] : [],
    );
  }
  const properties = model instanceof WeaponModel || model instanceof NaturalAttackModel ? model.properties : [];
  return properties.map((key) => ({
    label: say(`oldschool.property.${key}.name`),
    text: say(`oldschool.property.${key}.text`, house()),
  }));
}

/** An item's numbers on one line. */
export function summaryOf(model: ItemModel): string {
  if (model instanceof SundryModel) return model.detail;
  const properties = model instanceof SpellModel ? [] : traitsOf(model).map(({ label }) => text(label));
  return [...factsOf(model).map(({ label, value }) => `${text(label)}: ${text(value)}`), ...properties].join(" · ");
}
