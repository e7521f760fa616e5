import { choice, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { readFormula } from "../../../core/rules/typed.ts";
import { ABILITIES } from "../rules/abilities.ts";
import { HEALED, INFLICTED } from "../rules/conditions.ts";
import { type Effect, effectOf } from "../rules/effect.ts";
import { SPELL_AIMS, SPELL_DEFENCES } from "../rules/spell.ts";
import { DAMAGE_TYPES } from "../rules/stats.ts";
import { MAX_HEXES } from "./weapons.ts";

/** Where a spell is kept: in the book's slots, in a slot of its own, or in an artefact that anybody can use. */
export const SOURCES = ["book", "ownSlot", "artefact"] as const;
export const MAX_ROUNDS = 99;

/** Its declared modifiers go to whoever it is cast on. */
export class SpellModel extends withFields(ItemModel, () => ({
  source: choice(SOURCES, "book"),
  prepared: toggle(),
  rounds: whole(1, 1, MAX_ROUNDS),
  aim: choice(SPELL_AIMS, "target"),
  defence: choice(SPELL_DEFENCES, "ref"),
  range: whole(6, 0, MAX_HEXES),
  /** The rings of hexes that it covers around its target. */
  radius: whole(0, 0, 12),
  damage: plainText(),
  damageType: choice(DAMAGE_TYPES, "magic"),
  drains: choice(["", ...ABILITIES], ""),
  healing: plainText(),
  condition: choice(["", ...INFLICTED], ""),
  duration: whole(0, 0, MAX_ROUNDS),
  words: plainText(),
  gesture: plainText(),
  language: plainText(),
})) {
  get takesSlot(): boolean {
    return this.source === "book" && this.prepared;
  }

  get ready(): boolean {
    // A creature has no slots to fill.
    return this.prepared || this.source !== "book" || String(this.parent.actor?.type) === "oldschoolCreature";
  }

  get effect(): Effect {
    const { damageType, drains, condition, duration, modifiers } = this;
    const [damage, healing] = [readFormula(this.damage), readFormula(this.healing)];
    return effectOf({
      name: this.parent.name,
      damage,
      damageType,
      drains,
      healing,
      once: HEALED,
      condition,
      rounds: duration,
      modifiers,
    });
  }
}
