import { type Throw, type Thrown, chainTotal } from "../../../core/rules/dice.ts";
import { type Modifier, modifier, netModifier } from "../../../core/rules/modifiers.ts";
import { type Odds, type Offer, type RollRow, type VerdictRow, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen, thrownIn } from "../../../core/rules/record.ts";
import { acedOnOne } from "./aces.ts";
import { boosted } from "./boosts.ts";
import { BENNY } from "./conditions.ts";
import { RAISE, type RollInput, WILD_DIE, chanceToReach, TARGET_NUMBER } from "./odds.ts";
import type { TraitCheck } from "./traits.ts";

/** A trait roll with all its rerolls, of which the best stands. */
export interface TraitRoll {
  needs: Throw[];
  /** The higher die of the try that stands, before modifiers. */
  natural: number;
  /** The next best dice, for a roll of several trait dice. */
  others: number[];
  /** It fails whatever its total. */
  failed?: boolean;
  /** What the trait die first showed; a 1 there triggers some rules. */
  traitFace: number;
  critical: boolean;
  /** The try that stands is one that `spoils` names. */
  spoiled: boolean;
  /** Passed without dice, against any number or opponent. */
  certain?: boolean;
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
  /** A benny paid for the first try too, as for a soak. */
  bought?: boolean;
  /** Marks a try as worse than any other, whatever its total. */
  spoils?: (thrown: Thrown) => boolean;
}

/** One throw of the series. */
interface Try {
  thrown: Thrown;
  /** The dice's totals, highest first. */
  totals: number[];
  bonus: number;
}

function totalsOf(thrown: Thrown): number[] {
  return thrown.dice.map((die) => chainTotal(die.faces));
}

function diceOf({ thrown }: Try, count: number): RollRow["tries"][number]["dice"] {
  const totals = totalsOf(thrown);
  const best = [...totals.keys()].toSorted((a, b) => (totals[b] ?? 0) - (totals[a] ?? 0)).slice(0, count);
  return thrown.dice.map((die, index) => ({
    ...die,
    role: say(index < count ? "savage.die.trait" : "savage.die.wild"),
    special: index >= count,
    kept: best.includes(index),
  }));
}

/** The faces in a slot, or what is still to be rolled for it. */
function facesIn(record: ActionRecord, slot: string, check: TraitCheck): Thrown | Throw {
  const { sides, wild, wildSides = WILD_DIE, dice: count = 1 } = check;
  const dice: Throw["dice"] = Array.from({ length: count }, () => ({ sides, aces: true }));
  if (wild) dice.push({ sides: wildSides, aces: true, wild });
  const thrown = thrownIn(record, slot);
  if (!thrown) return { slot, dice, keep: "highest" };
  if (check.acesOnOne) return acedOnOne(record, thrown);
  if (!check.rerollsOne || thrown.dice[0]?.faces[0] !== 1) return thrown;
  const again = thrownIn(record, `${slot}:again`);
  if (!again) return { slot: `${slot}:again`, dice: dice.slice(0, 1), keep: "all" };
  return { slot, dice: [...again.dice, ...thrown.dice.slice(1)] };
}

function withoutDice({ label: trait }: TraitCheck, reroll: Offer): TraitRoll {
  const label = say("savage.nature.certain", { trait });
  const row = (): RollRow => ({ type: "roll", label, tries: [], modifiers: [], total: TARGET_NUMBER });
  const faces = { natural: TARGET_NUMBER, others: [], traitFace: TARGET_NUMBER };
  return { ...faces, needs: [], critical: false, spoiled: false, certain: true, reroll, row };
}

export function traitRoll(
  record: ActionRecord,
  { name, check, by, bought = false, spoils = () => false }: Series,
): TraitRoll {
  const rerollId = (number: number): string => `reroll:${number}:${name}`;
  const slots = [`${name}:0`];
  while (hasChosen(record, rerollId(slots.length))) slots.push(`${name}:${slots.length}`);

  const reroll = { id: rerollId(slots.length), label: say("savage.reroll"), by, cost: BENNY };
  if (check.certain) return withoutDice(check, reroll);
  const { dice: count = 1, bennyBonus } = check;
  const found = slots.map((slot) => facesIn(record, slot, check));
  const tries = found.flatMap((thrown, index): Try[] => {
    if ("keep" in thrown) return [];
    const totals = totalsOf(thrown).toSorted((a, b) => b - a);
    // Nothing lifts double ones.
    return [{ thrown, totals, bonus: (bought || index > 0) && totals[0] !== 1 ? (bennyBonus?.value ?? 0) : 0 }];
  });
  const worth = ({ totals, bonus }: Try): number => chainTotal(totals.slice(0, count)) + bonus * count;
  const [best] = tries.toSorted((a, b) => Number(spoils(a.thrown)) - Number(spoils(b.thrown)) || worth(b) - worth(a));
  const extra = boosted(record, name, check.boosts);
  const [highest = 0, ...rest] = best?.totals.map((total) => total + best.bonus) ?? [];
  const lift = netModifier(extra.modifiers);
  const natural = highest + lift;
  const critical = check.wild && highest === 1;
  const boost = bennyBonus && best?.bonus ? [modifier("benny", best.bonus, { label: bennyBonus.label })] : [];
  return {
    needs: [...found.filter((each) => "keep" in each), ...extra.needs],
    natural,
    others: rest.slice(0, count - 1).map((total) => total + lift),
    failed: extra.failed,
    traitFace: best?.thrown.dice[0]?.faces[0] ?? 0,
    critical,
    spoiled: best !== undefined && spoils(best.thrown),
    reroll: { ...reroll, closed: extra.failed, beside: critical || extra.failed ? [] : extra.offers },
    row: (modifiers) => ({
      type: "roll",
      label: check.label,
      tries: tries.map((each) => ({ dice: diceOf(each, count), kept: each === best })),
      modifiers: [...modifiers, ...boost, ...extra.modifiers],
      total: natural + netModifier(modifiers),
    }),
  };
}

export function judge(roll: TraitRoll, modifiers: readonly Modifier[], target: number): Judgement {
  const { natural, critical, certain } = roll;
  if (certain) return { total: target, success: true, raises: 0, critical };
  const total = natural + netModifier(modifiers);
  const success = !critical && !roll.failed && total >= target;
  return { total, success, raises: success ? Math.floor((total - target) / RAISE) : 0, critical };
}

export function verdictOf({ success, raises, critical }: Judgement, reason?: Phrase): VerdictRow {
  if (critical) return verdict(say("savage.verdict.critical"), "bad");
  if (!success) return verdict(say("savage.verdict.failure"), "bad", reason);
  if (raises > 0) return verdict(say("savage.verdict.raises", { count: raises }), "great", reason);
  return verdict(say("savage.verdict.success"), "good", reason);
}

export function oddsInput(
  { sides, wild, wildSides, dice, rerollsOne, acesOnOne }: TraitCheck,
  modifiers: readonly Modifier[],
): RollInput {
  return { die: sides, wild, wildSides, dice, rerollsOne, acesOnOne, modifier: netModifier(modifiers) };
}

export function chancesOf(check: TraitCheck, modifiers: Modifier[], target: number, success: Phrase): Odds["chances"] {
  if (check.certain) return [{ label: success, chance: 1 }];
  const input = oddsInput(check, modifiers);
  return [
    { label: success, chance: chanceToReach(input, target) },
    { label: say("savage.odds.raise"), chance: chanceToReach(input, target + RAISE) },
  ];
}
