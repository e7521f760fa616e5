import { type Throw, type Thrown, chainTotal } from "../../../core/rules/dice.ts";
import { type Modifier, netModifier } from "../../../core/rules/modifiers.ts";
import { type Odds, type Offer, type RollRow, type VerdictRow, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen, thrownIn } from "../../../core/rules/record.ts";
import { BENNY } from "./conditions.ts";
import { type OddsInput, RAISE, WILD_DIE, odds } from "./odds.ts";
import type { TraitCheck } from "./traits.ts";

/** A trait roll with all its rerolls, of which the best stands. */
export interface TraitRoll {
  needs: Throw[];
  /** The higher die of the try that stands, before modifiers. */
  natural: number;
  critical: boolean;
  /** The try that stands is one that `spoils` names. */
  spoiled: boolean;
  reroll: Offer;
  row(modifiers: Modifier[]): RollRow;
}

export interface Judgement {
  total: number;
  success: boolean;
  raises: number;
  critical: boolean;
}

interface Series {
  /** Tells this roll from others on the card. */
  name: string;
  check: TraitCheck;
  /** The UUID of the actor who rolls. */
  by: string;
  /** Marks a try as worse than any other, whatever its total. */
  spoils?: (thrown: Thrown) => boolean;
}

function naturalOf(thrown: Thrown): number {
  return Math.max(...thrown.dice.map((die) => chainTotal(die.faces)));
}

function triesOf(thrown: Thrown[], best: Thrown | undefined): RollRow["tries"] {
  return thrown.map((each) => {
    const higher = each.dice.findIndex((die) => chainTotal(die.faces) === naturalOf(each));
    const dice = each.dice.map((die, index) => ({
      ...die,
      role: say(index === 0 ? "savage.die.trait" : "savage.die.wild"),
      special: index > 0,
      kept: index === higher,
    }));
    return { dice, kept: each === best };
  });
}

export function traitRoll(record: ActionRecord, { name, check, by, spoils = () => false }: Series): TraitRoll {
  const rerollId = (number: number): string => `reroll:${number}:${name}`;
  const slots = [`${name}:0`];
  while (hasChosen(record, rerollId(slots.length))) slots.push(`${name}:${slots.length}`);

  const dice = [check.sides, ...(check.wild ? [WILD_DIE] : [])].map((sides) => ({ sides, aces: true }));
  const thrown = slots.flatMap((slot) => thrownIn(record, slot) ?? []);
  const [best] = thrown.toSorted((a, b) => Number(spoils(a)) - Number(spoils(b)) || naturalOf(b) - naturalOf(a));
  const natural = best ? naturalOf(best) : 0;
  return {
    needs: slots.filter((slot) => !thrownIn(record, slot)).map((slot) => ({ slot, dice, keep: "highest" })),
    natural,
    critical: check.wild && natural === 1,
    spoiled: best !== undefined && spoils(best),
    reroll: { id: rerollId(slots.length), label: say("savage.reroll"), by, cost: BENNY },
    row: (modifiers) => ({
      type: "roll",
      label: check.label,
      tries: triesOf(thrown, best),
      modifiers,
      total: natural + netModifier(modifiers),
    }),
  };
}

export function judge({ natural, critical }: TraitRoll, modifiers: readonly Modifier[], target: number): Judgement {
  const total = natural + netModifier(modifiers);
  const success = !critical && total >= target;
  return { total, success, raises: success ? Math.floor((total - target) / RAISE) : 0, critical };
}

export function verdictOf({ success, raises, critical }: Judgement, reason?: Phrase): VerdictRow {
  if (critical) return verdict(say("savage.verdict.critical"), "bad");
  if (!success) return verdict(say("savage.verdict.failure"), "bad", reason);
  if (raises > 0) return verdict(say("savage.verdict.raises", { count: raises }), "great", reason);
  return verdict(say("savage.verdict.success"), "good", reason);
}

export function oddsInput({ sides, wild }: TraitCheck, modifiers: readonly Modifier[]): OddsInput {
  return { die: sides, wild, modifier: netModifier(modifiers) };
}

export function chancesOf(check: TraitCheck, modifiers: Modifier[], target: number, success: Phrase): Odds["chances"] {
  const chances = odds({ ...oddsInput(check, modifiers), target });
  return [
    { label: success, chance: chances.success },
    { label: say("savage.odds.raise"), chance: chances.raise },
  ];
}
