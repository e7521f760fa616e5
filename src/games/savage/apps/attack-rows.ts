import { intentOf } from "../../../core/actions/read.ts";
import { type RollButton, withChance } from "../../../core/apps/roll-buttons.ts";
import type { Carry, ItemModel } from "../../../core/models/item.ts";
import { netModifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { writeFormula } from "../../../core/rules/typed.ts";
import { attack } from "../actions/attack.ts";
import type { SavageActorModel } from "../models/actor.ts";
import { type AttackMode, type Weapon, rangeLimits } from "../rules/weapon.ts";

export interface AttackRow {
  itemId: string | null;
  img: string | null;
  /** The main way of attacking, which the whole row rolls. */
  button: RollButton;
  distance: Phrase;
  /** Throwing it instead. */
  other: RollButton | null;
  stowed?: boolean;
  /** How it is held once drawn. */
  grip?: Carry;
  unloaded?: boolean;
  quantity?: number;
  /** Other ways to fire it, and reloading. */
  more?: RollButton[];
  /** What is left in it. */
  rounds?: { text: Phrase; empty: boolean };
}

function damageText({ damage, modifiers }: Weapon): string {
  const bonus = netModifier(modifiers.filter((each) => each.scope === "damage"));
  return writeFormula({ dice: damage.map((die) => die.sides), bonus });
}

function distanceText({ mode, distance }: Weapon): Phrase {
  return mode === "melee" ? say("savage.arms.reachOf", { cells: distance }) : rangeLimits(distance).join("/");
}

export function attackRow(model: SavageActorModel, subject: string, [mode = "melee", other]: AttackMode[]): AttackRow {
  const { title, img, item, check } = model.armedFor(intentOf(attack.key, "", { subject, options: { mode } }));
  const link = { kind: attack.key, subject };
  return {
    itemId: item,
    img,
    button: withChance(model.parent, { ...link, mode, label: title, detail: damageText(check) }),
    distance: distanceText(check),
    other: other ? { ...link, mode: other, label: say("savage.arms.throwIt", { name: title }) } : null,
  };
}

/** For an item whose damage is a formula: a natural attack, or a weapon of the base game. */
export function naturalRow(
  model: SavageActorModel,
  { identity: { id, name }, parent }: ItemModel,
  modes: AttackMode[] = [],
): AttackRow {
  try {
    return attackRow(model, id, modes);
  } catch (error) {
    // A formula broken by a macro must not keep the sheet shut; the row says what is wrong.
    if (!(error instanceof Refusal)) throw error;
    const button = { kind: attack.key, subject: id, label: name };
    return { itemId: id, img: parent.img, button, distance: error.reason, other: null };
  }
}
