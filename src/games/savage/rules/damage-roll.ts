import { type Throw, chainTotal } from "../../../core/rules/dice.ts";
import { adjusted, netModifier } from "../../../core/rules/modifiers.ts";
import type { RollRow } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, thrownIn } from "../../../core/rules/record.ts";
import type { DamageDie, Weapon } from "./weapon.ts";

const RAISE_DIE: DamageDie = { sides: 6, role: say("savage.die.raise") };

/** One damage roll serves the whole card; a target hit with a raise adds the same extra die to it. */
export function damageRoll(record: ActionRecord, weapon: Weapon, raise: boolean): { needs: Throw[]; row: RollRow } {
  const groups = [
    { slot: "damage", dice: weapon.damage },
    { slot: "raise", dice: raise ? [RAISE_DIE] : [] },
  ].filter((group) => group.dice.length > 0);

  const needs = groups
    .filter(({ slot }) => !thrownIn(record, slot))
    .map(({ slot, dice }): Throw => ({ slot, dice: dice.map(({ sides }) => ({ sides, aces: true })), keep: "all" }));
  const dice = groups.flatMap(({ slot, dice: wanted }) =>
    wanted.map((die, index) => {
      const faces = thrownIn(record, slot)?.dice[index]?.faces ?? [];
      return { ...die, faces, special: slot === "raise", kept: true };
    }),
  );
  const modifiers = adjusted(weapon.modifiers, record.intent.adjustments, "damage");
  const total = Math.max(0, chainTotal(dice.flatMap((die) => die.faces)) + netModifier(modifiers));
  const label = weapon.ap > 0 ? say("savage.damageAp", { ap: weapon.ap }) : say("savage.damage");
  return { needs, row: { type: "roll", label, tries: [{ dice, kept: true }], modifiers, total } };
}
