import { modifier, noAdjustments } from "../../../../core/rules/modifiers.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type Step, joined, ruled } from "../../../../core/rules/steps.ts";
import { askedRoll } from "../asked-roll.ts";
import { RAISE, TARGET_NUMBER, WILD_DIE, chanceToReach } from "../odds.ts";
import { oddsInput } from "../trait-roll.ts";
import { type TraitCheck, withModifiers } from "../traits.ts";
import type { Landing } from "./cast-record.ts";
import { applied } from "./effects.ts";
import { type Form, type Phase, effectsIn } from "./power.ts";
import { chanceOfAtLeast } from "../../../../core/rules/dice.ts";

function against(check: TraitCheck, { opposed, penalty, raisePenalty }: Form, raise: boolean): TraitCheck {
  const value = opposed ? 0 : raise ? raisePenalty : penalty;
  return value === 0 ? check : withModifiers(check, modifier("powerPenalty", value));
}

function affected(landing: Landing, ...also: Phase[]): Step {
  const phases: Phase[] = ["cast", ...(landing.raises > 0 ? (["raise"] as const) : []), ...also];
  return applied(
    landing,
    effectsIn(landing.source.form, ...phases).filter(({ on }) => on === "target"),
  );
}

/** A power that was cast well comes down on one creature, who may resist it. In an opposed roll a tie resists. */
export function landedOn(landing: Landing): Step {
  const { record, source, party, recipient, total, raises } = landing;
  const { form } = source;
  if (recipient.immune) return ruled(recipient.immune, "plain");
  if (!recipient.resist) return affected(landing);

  const asked = { ...recipient.resist, roll: against(recipient.resist.roll, form, raises > 0) };
  const target = form.opposed ? total : TARGET_NUMBER;
  const roll = askedRoll(record, party, asked, { name: "resist", target, adjustments: noAdjustments() });
  const { result } = roll;
  if (!result) return roll;
  const ones: Phase[] = [
    ...(result.traitFace === 1 ? (["one"] as const) : []),
    ...(result.critical ? (["twoOnes"] as const) : []),
  ];
  // A 1 that the power feeds on counts whatever the wild die shows.
  if (result.success && effectsIn(form, ...ones).length === 0) {
    const escaped = ruled(say("power.resisted"), "plain");
    return joined({ ...roll, offers: [] }, escaped, applied(landing, effectsIn(form, "resisted")));
  }
  if (recipient.ward.length > 0) return joined(roll, ruled(say("power.warded"), "plain", ...recipient.ward));
  const margin = Math.max(0, Math.floor((total - result.total) / RAISE));
  return joined(roll, affected({ ...landing, raises: form.opposed ? margin : raises }, ...ones));
}

/** The chance that the power takes hold. `reaches` gives the chance of a good cast with at least some total. */
export function holdChance(form: Form, check: TraitCheck, reaches: (total: number) => number, least: number): number {
  const fails = (raise: boolean, target: number): number => {
    const roll = against(check, form, raise);
    const input = oddsInput(roll, roll.modifiers);
    const short = 1 - chanceToReach(input, target);
    if (effectsIn(form, "one").length === 0) return short;
    const needed = target - (input.modifier ?? 0);
    const savedDespiteOne = input.wild
      ? chanceOfAtLeast(input.wildSides ?? WILD_DIE, Math.max(needed, 2))
      : needed <= 1;
    return short + Number(savedDespiteOne) / input.die;
  };
  if (!form.opposed) {
    const raised = reaches(least + RAISE);
    return (reaches(least) - raised) * fails(false, TARGET_NUMBER) + raised * fails(true, TARGET_NUMBER);
  }
  let chance = 0;
  // Aces have no upper limit, so the sum stops where the rest is too small to matter.
  for (let total = least; reaches(total) > 1e-12; total++) {
    chance += (reaches(total) - reaches(total + 1)) * fails(false, total);
  }
  return chance;
}
