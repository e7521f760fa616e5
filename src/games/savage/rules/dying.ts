import type { Change, Lift } from "../../../core/rules/changes.ts";
import { type ActionRules, note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../core/rules/steps.ts";
import { type Asked, askedRoll, noRoll, ownRoll, targetsRoll } from "./asked-roll.ts";
import { INCAPACITATED } from "./conditions.ts";
import { BLEEDING, DEAD, FATE_ASKED, holding } from "./health.ts";
import { type InjuryKit, injury } from "./injury.ts";
import type { Judgement } from "./trait-roll.ts";

/** The least face of a d6 on which Harder to Kill cheats death. */
const CHEATS_DEATH = 4;

export interface Mortal {
  harderToKill: boolean;
  /** Ends what is killing them. */
  relief: Lift[];
}

export interface IncapacitationCheck extends Asked, Mortal {
  kit: InjuryKit;
  /** One who was only knocked out before this blow can no longer just come round. */
  sleep: Lift;
}

function killed(uuid: string): Step {
  return ruled(say("savage.dying.dead"), "harm", holding(uuid, DEAD), holding(uuid, INCAPACITATED));
}

/** `spared` is what becomes of one who cheats it. */
function death(record: ActionRecord<Mortal>, spared: Step = step()): Step {
  const { check, actor } = record;
  const over = step({ changes: check.relief });
  if (!check.harderToKill) return joined(over, killed(actor.uuid));
  const luck = summedRoll(record, { slot: "luck", label: say("savage.dying.luck"), sides: [6] });
  if (luck.total === null) return luck;
  if (luck.total < CHEATS_DEATH) return joined(luck, over, killed(actor.uuid));
  return joined(luck, over, ruled(say("savage.dying.spared"), "good"), spared);
}

function fate(record: ActionRecord<IncapacitationCheck>, { total, success, raises }: Judgement): Step {
  const { check, actor } = record;
  if (success) {
    return joined(ruled(say("savage.dying.lives"), "good"), injury(record, check.kit, raises > 0 ? "day" : "wounds"));
  }
  const maimed = injury(record, check.kit, "always");
  if (total <= 1) return death(record, maimed);
  return joined(ruled(say("savage.dying.bleeds"), "bad", holding(actor.uuid, BLEEDING)), maimed);
}

export const incapacitationRules: ActionRules<IncapacitationCheck, never> = {
  ...ownRoll,
  resolve(record) {
    const vigor = askedRoll(record, record.actor, record.check);
    const asked = step({ changes: [holding(record.actor.uuid, FATE_ASKED), record.check.sleep] });
    const rest = vigor.result ? fate(record, vigor.result) : step({ rows: [note(say("savage.dying.prompt"))] });
    return outcomeOf([null, joined(asked, vigor, rest)]);
  },
};

export const bleedingRules: ActionRules<Asked & Mortal, never> = {
  ...ownRoll,
  resolve(record) {
    const vigor = askedRoll(record, record.actor, record.check);
    const { result } = vigor;
    if (!result) return outcomeOf([null, joined(step({ rows: [note(say("savage.dying.bleedPrompt"))] }), vigor)]);
    const lives =
      result.raises > 0
        ? ruled(say("savage.dying.stable"), "great", ...record.check.relief)
        : ruled(say("savage.dying.holdsOn"), "good");
    return outcomeOf([null, joined(vigor, result.success ? lives : death(record))]);
  },
};

/** A death that no roll of Vigor puts off. */
export const deathRules: ActionRules<Mortal, never> = {
  ...noRoll,
  resolve: (record) => outcomeOf([record.actor, death(record)]),
};

export interface Fallen extends Asked {
  /** Puts them back on their feet. */
  rising: Change[];
}

/** After a fight, one click finds out which of the fallen Extras live. */
export const aftermathRules: ActionRules<null, Fallen> = {
  ...targetsRoll,
  resolve(record) {
    const { actor, targets } = record;
    if (!hasChosen(record, "roll")) {
      const offers = [{ id: "roll", label: say("savage.aftermath.roll"), by: actor.uuid }];
      return outcomeOf([
        null,
        step({ rows: [note(say("savage.aftermath.prompt", { number: targets.length }))], offers }),
      ]);
    }
    return outcomeOf(
      ...targets.map(({ party, defence }): [typeof party, Step] => {
        const vigor = askedRoll(record, party, defence);
        if (!vigor.result) return [party, vigor];
        const lives =
          vigor.result.raises > 0
            ? ruled(say("savage.aftermath.fit"), "great", ...defence.rising)
            : ruled(say("savage.aftermath.alive"), "good");
        return [party, joined(vigor, vigor.result.success ? lives : killed(party.uuid))];
      }),
    );
  },
};
