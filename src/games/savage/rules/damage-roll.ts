import { type Throw, chainTotal } from "../../../core/rules/dice.ts";
import { adjusted, netModifier } from "../../../core/rules/modifiers.ts";
import type { DieView, Offer, RollRow } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen, thrownIn } from "../../../core/rules/record.ts";
import { acedOnOne } from "./aces.ts";
import { boosted } from "./boosts.ts";
import { BENNY } from "./conditions.ts";
import type { DamageDie, Weapon } from "./weapon.ts";

export interface DamageRoll {
  needs: Throw[];
  row: RollRow;
  /** For whoever has No Mercy. */
  reroll: Offer;
  boosts: Offer[];
}

interface Hit {
  raise: boolean;
  /** The target is big enough for Giant Killer. */
  giant?: boolean;
  /** Tells a second blow's dice from the first's. */
  tag?: string;
}

function groupsOf({ damage, raiseDie = 6 }: Weapon, { raise, giant }: Hit): { name: string; dice: DamageDie[] }[] {
  return [
    { name: "damage", dice: damage },
    { name: "raise", dice: raise ? [{ sides: raiseDie, role: say("savage.die.raise") }] : [] },
    { name: "giant", dice: giant ? [{ sides: 6, role: say("savage.die.giant") }] : [] },
  ].filter((group) => group.dice.length > 0);
}

function sumOfDice(dice: DieView[]): number {
  return chainTotal(dice.flatMap((die) => die.faces));
}

/** One damage roll serves every target of a blow; each adds the same extra dice where it is due them. */
export function damageRoll(record: ActionRecord, weapon: Weapon, hit: Hit): DamageRoll {
  const { tag = "" } = hit;
  const rerollId = (number: number): string => `reroll:${number}:damage${tag}`;
  const suffixes = [tag];
  while (hasChosen(record, rerollId(suffixes.length))) suffixes.push(`${tag}:${suffixes.length}`);

  const needs: Throw[] = [];
  const tries = suffixes.map((suffix) =>
    groupsOf(weapon, hit).flatMap(({ name, dice }): DieView[] => {
      const slot = name + suffix;
      const first = thrownIn(record, slot);
      const found = first && weapon.acesOnOne ? acedOnOne(record, first) : first;
      const thrown = found && !("keep" in found) ? found : undefined;
      if (!found) needs.push({ slot, dice: dice.map(({ sides }) => ({ sides, aces: true })), keep: "all" });
      else if ("keep" in found) needs.push(found);
      return dice.map((die, index) => ({
        ...die,
        faces: thrown?.dice[index]?.faces ?? [],
        special: name !== "damage",
        kept: true,
      }));
    }),
  );
  const [best = []] = tries.toSorted((a, b) => sumOfDice(b) - sumOfDice(a));
  const extra = boosted(record, `damage${tag}`, weapon.boosts);
  needs.push(...extra.needs);
  const modifiers = [...adjusted(weapon.modifiers, record.intent.adjustments, "damage"), ...extra.modifiers];
  const row: RollRow = {
    type: "roll",
    label: weapon.ap > 0 ? say("savage.damageAp", { ap: weapon.ap }) : say("savage.damage"),
    tries: tries.map((dice) => ({ dice, kept: dice === best })),
    modifiers,
    total: extra.failed ? 0 : Math.max(0, sumOfDice(best) + netModifier(modifiers)),
  };
  return {
    needs,
    row,
    boosts: extra.offers,
    reroll: { id: rerollId(suffixes.length), label: say("savage.rerollDamage"), by: record.actor.uuid, cost: BENNY },
  };
}
