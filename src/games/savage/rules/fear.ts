import { modifier, noAdjustments } from "../../../core/rules/modifiers.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, type Target, hasChosen } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../core/rules/steps.ts";
import { type Asked, askedRoll, noRoll, targetsRoll } from "./asked-roll.ts";
import { SHAKEN } from "./conditions.ts";
import { tired } from "./healing.ts";
import { ADRENALINE, HEART_ATTACK, NAUSEA, PANICKED, STRICKEN, holding } from "./health.ts";
import { type Mark, type MarkKit, markGrant } from "./marks.ts";
import { type TraitCheck, withModifiers } from "./traits.ts";

export const FRIGHT_ACTION = "savage.fright";
export const FEAR_CAUSES = ["sight", "terror"] as const;
export const FEAR_PENALTIES = { min: 0, max: 10, integer: true };
export const FRIGHT_MARKS: Mark[] = ["phobia-minor", "phobia-major", "mark-of-fear"];

const FAILING_HEART = modifier("failingHeart", -2);

export interface FearCheck {
  cause: (typeof FEAR_CAUSES)[number];
  /** As a positive number. */
  penalty: number;
}

export interface Witness extends Asked {
  vigor: TraitCheck;
  fearless: boolean;
}

export function panic(uuid: string): Step {
  return ruled(say("savage.fright.panic"), "harm", holding(uuid, SHAKEN), holding(uuid, PANICKED));
}

function witnessed(record: ActionRecord<FearCheck, Witness>, { party, defence }: Target<Witness>): Step {
  if (defence.fearless) return ruled(say("savage.fear.fearless"), "plain");
  const spirit = askedRoll(record, party, defence);
  if (!spirit.result) return spirit;
  if (spirit.result.success) return joined(spirit, ruled(say("savage.fear.steady"), "good"));

  const { uuid } = party;
  const fright = { kind: FRIGHT_ACTION, actor: uuid, subject: String(record.check.penalty) };
  const table = { ...ruled(say("savage.fear.terrified"), "bad"), followUps: [fright] };
  if (record.check.cause === "terror") return joined(spirit, defence.roll.wild ? table : panic(uuid));

  const terms = { name: "nausea", adjustments: noAdjustments() };
  const vigor = askedRoll(record, party, { roll: defence.vigor, asks: false }, terms);
  const again = say("savage.fear.reroll", { trait: defence.vigor.label });
  return joined(
    spirit,
    ruled(say("savage.fear.sickened"), "harm", holding(uuid, SHAKEN)),
    { ...vigor, offers: vigor.offers.map((offer) => ({ ...offer, label: again })) },
    vigor.result ? tired(uuid, vigor.result) : step(),
    step({ changes: vigor.result?.success === false ? [holding(uuid, NAUSEA)] : [] }),
    spirit.result.traitFace === 1 ? table : step(),
  );
}

export const fearRules: ActionRules<FearCheck, Witness> = {
  ...targetsRoll,
  resolve: (record) =>
    outcomeOf(...record.targets.map((target): [Party, Step] => [target.party, witnessed(record, target)])),
};

export interface FrightCheck {
  penalty: number;
  asks: boolean;
  vigor: TraitCheck;
  kit: MarkKit;
  /** The round of the fight it happens in, or 0. */
  round: number;
}

function heartAttack(record: ActionRecord<FrightCheck>): Step {
  const { actor, check } = record;
  const struck = ruled(say("savage.fright.heart"), "bad");
  const vigor = askedRoll(record, actor, { roll: withModifiers(check.vigor, FAILING_HEART), asks: false });
  if (!vigor.result) return joined(struck, vigor);

  const { success } = vigor.result;
  const [slot, sides] = success ? ["stricken", [4]] : ["dying", [6, 6]];
  const rounds = summedRoll(record, { slot, label: say("savage.fright.rounds"), sides });
  if (rounds.total === null) return joined(struck, vigor, rounds);
  const ends = { detail: String(check.round + rounds.total + 1) };
  const changes = success
    ? [holding(actor.uuid, SHAKEN), holding(actor.uuid, STRICKEN, ends)]
    : [holding(actor.uuid, HEART_ATTACK, ends)];
  const text = say(`savage.fright.${slot}`, { number: rounds.total });
  return joined(struck, vigor, rounds, ruled(text, "harm", ...changes));
}

function frightAt(record: ActionRecord<FrightCheck>, total: number): Step {
  const { uuid } = record.actor;
  const shaken = ruled(say("savage.harm.shaken"), "harm", holding(uuid, SHAKEN));
  const marked = (mark: Mark): Step =>
    ruled(say(`savage.mark.${mark}.name`), "harm", markGrant(record.id, uuid, record.check.kit, mark));
  if (total <= 4) return ruled(say("savage.fright.adrenaline"), "good", holding(uuid, ADRENALINE));
  if (total <= 8) return shaken;
  if (total <= 12) return panic(uuid);
  if (total <= 16) return marked("phobia-minor");
  if (total <= 18) return marked("phobia-major");
  return total <= 20 ? joined(shaken, marked("mark-of-fear")) : heartAttack(record);
}

/** It waits for its owner, who may first want to reroll the Spirit roll that led here. */
export const frightRules: ActionRules<FrightCheck, never> = {
  ...noRoll,
  resolve(record) {
    const { actor, check } = record;
    if (check.asks && !hasChosen(record, "roll")) {
      const offers = [{ id: "roll", label: say("savage.fright.roll"), by: actor.uuid }];
      return outcomeOf([actor, step({ offers, wait: { name: actor.name, skip: "roll" } })]);
    }
    const modifiers = check.penalty > 0 ? [modifier("fearPenalty", check.penalty)] : [];
    const table = summedRoll(record, { slot: "fright", label: say("savage.fright.title"), sides: [20], modifiers });
    return outcomeOf([actor, table.total === null ? table : joined(table, frightAt(record, table.total))]);
  },
};
