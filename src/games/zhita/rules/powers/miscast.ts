import * as z from "zod/mini";
import type { ActionRules, FollowUp } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, type Target, hasChosen } from "../../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import { type Table, tableRoll } from "../../../../core/rules/table.ts";
import { noRoll } from "../../../savage/rules/asked-roll.ts";
import { TARGET_NUMBER } from "../../../savage/rules/odds.ts";
import type { Recipient, Source } from "../../../savage/rules/powers/cast-record.ts";
import { FORCED_CAST_ACTION } from "../../../savage/rules/powers/marks.ts";
import { landedOn } from "../../../savage/rules/powers/resistance.ts";
import { effectSchema } from "../../../savage/rules/powers/running.ts";

export const MISCAST_ACTION = "zhita.miscast";
export const ROW_ACTION = "zhita.miscastRow";
const APPLY = "applyRow";

/** `near` and `allies` are within the radius. `neighbour` and `companion` are one such, picked at random. */
export const VICTIMS = [
  "caster",
  "target",
  "either",
  "near",
  "allies",
  "all",
  "neighbour",
  "companion",
  "party",
] as const;

const flag = z.optional(z.boolean());

/** What the button of a row does. In its effects, `{product}` and `{pick}` stand for what the row's dice give. */
export const rowSchema = z.object({
  who: z._default(z.enum(VICTIMS), "caster"),
  /** In cells; the product, if it is left out. */
  radius: z.optional(z.number()),
  /** Each of them is hit only on this face of a d6 or a lower one. */
  chance: z.optional(z.int()),
  product: z.optional(z.object({ dice: z.array(z.int()), times: z._default(z.int(), 1) })),
  pick: z.optional(z.array(z.object({ value: z._default(z.string(), ""), name: z.string() }))),
  resist: z.optional(z.object({ trait: z.string(), difficulty: z.int() })),
  /** The effects are for good, unless they fall on the caster's own side. */
  foesForever: flag,
  /** The effects apply only if the power needed concentration. */
  ifConcentration: flag,
  effects: z._default(z.array(effectSchema), []),
  /** `power` is `same`, a random `known` or `any` one that needs no concentration, or an entry's key. */
  cast: z.optional(
    z.object({ power: z.string(), onVictims: flag, options: z._default(z.record(z.string(), z.string()), {}) }),
  ),
});

export type RowPlan = z.infer<typeof rowSchema>;

export interface MiscastCheck {
  table: Table;
  /** The keys of the rows that have a button. */
  acting: string[];
}

/** Rolls on the table and shows the row. Applying it is the GM's decision. */
export const miscastRules: ActionRules<MiscastCheck, never> = {
  ...noRoll,
  resolve(record) {
    const { check, intent, actor } = record;
    const roll = tableRoll(record, check.table, { tone: "harm" });
    const key = roll.row?.key ?? "";
    if (!check.acting.includes(key)) return outcomeOf([null, roll]);
    const options = { ...intent.options, power: intent.subject };
    const followUps = [{ kind: ROW_ACTION, actor: intent.actor, subject: key, options, targets: intent.targets }];
    const offers = [{ id: APPLY, label: say("miscast.apply"), by: actor.uuid, gmOnly: true }];
    return outcomeOf([null, joined(roll, step(hasChosen(record, APPLY) ? { followUps } : { offers }))]);
  },
};

export interface RowCheck {
  plan: RowPlan;
  source: Source;
  /** The powers that a row may set off at random, or the one that it names. */
  powers: { subject: string; name: string }[];
}

export interface Bystander extends Recipient {
  /** What an intent calls them by. */
  reference: string;
  cells: number | null;
  ally: boolean;
}

type RowRecord = ActionRecord<RowCheck, Bystander>;

/** One of a list, by a die with as many faces. A list of one needs none. */
function drawn<Each>(record: RowRecord, slot: string, list: readonly Each[]): Step & { one: Each | undefined } {
  if (list.length < 2) return { ...step(), one: list[0] };
  const roll = summedRoll(record, { slot, label: say(`miscast.draw.${slot}`), sides: [list.length] });
  return { ...roll, one: list[(roll.total ?? 0) - 1] };
}

function productOf(record: RowRecord): Step & { value: number } {
  const { dice = [], times = 1 } = record.check.plan.product ?? {};
  const rolls = dice.map((sides, index) =>
    summedRoll(record, { slot: `factor${index}`, label: say("power.dice"), sides: [sides] }),
  );
  return { ...joined(...rolls), value: rolls.reduce((product, { total }) => product * (total ?? 0), times) };
}

function victimsOf(record: RowRecord, product: number): Step & { victims: Target<Bystander>[] } {
  const { who, radius = product } = record.check.plan;
  const limited = who === "near" || who === "allies" || who === "neighbour";
  const within = record.targets.filter(({ defence: { cells } }) => !limited || cells === null || cells <= radius);
  if (who !== "either" && who !== "neighbour" && who !== "companion") return { ...step(), victims: within };
  const draw = drawn(record, "victim", within);
  return { ...draw, victims: draw.one ? [draw.one] : [] };
}

function hitOn(record: RowRecord, { party }: Target<Bystander>): Step & { hit: boolean } {
  const { chance } = record.check.plan;
  if (!chance) return { ...step(), hit: true };
  const roll = summedRoll(record, { slot: `chance:${party.uuid}`, label: say("power.dice"), sides: [6] });
  return { ...roll, hit: (roll.total ?? 6) <= chance };
}

function suffered(record: RowRecord, { party, defence }: Target<Bystander>, fill: (text: string) => string): Step {
  const { source, plan } = record.check;
  const effects = source.form.effects.map((each) => ({
    ...each,
    dice: fill(each.dice),
    text: fill(each.text),
    modifiers: each.modifiers.map((modifier) => ({ ...modifier, stat: fill(modifier.stat) })),
  }));
  const own = { ...source, form: { ...source.form, effects }, forever: Boolean(plan.foesForever) && !defence.ally };
  return landedOn({ record, source: own, party, recipient: defence, total: TARGET_NUMBER, raises: 0 });
}

function setOff(record: RowRecord, struck: Target<Bystander>[]): Step {
  const { intent, check } = record;
  const { cast } = check.plan;
  const power = drawn(record, "power", check.powers);
  if (!cast || !power.one || (cast.onVictims && struck.length === 0)) return power;
  const same = cast.power === "same";
  const followUp: FollowUp = {
    kind: FORCED_CAST_ACTION,
    actor: intent.actor,
    subject: power.one.subject,
    options: { ...(same && intent.options), ...cast.options },
    targets: cast.onVictims ? struck.map(({ defence }) => defence.reference) : same ? intent.targets : [],
  };
  return joined(
    power,
    ruled(say("miscast.goesOff", { name: power.one.name }), "harm"),
    step({ followUps: [followUp] }),
  );
}

export const rowRules: ActionRules<RowCheck, Bystander> = {
  ...noRoll,
  resolve(record) {
    const product = productOf(record);
    const pick = drawn(record, "pick", record.check.plan.pick ?? []);
    const found = victimsOf(record, product.value);
    const own = joined(product, pick, found);
    if (own.needs.length > 0) return outcomeOf([null, own]);

    const { value = "", name = "" } = pick.one ?? {};
    const fill = (text: string): string =>
      text
        .replaceAll("{product}", String(product.value))
        .replaceAll("{pick}", () => name)
        .replaceAll("{value}", () => value);
    const tried = found.victims.map((target) => ({ target, roll: hitOn(record, target) }));
    const sections = tried.flatMap(({ target, roll }): [Party, Step][] => {
      const result = joined(roll, roll.hit ? suffered(record, target, fill) : step());
      return result.rows.length + result.needs.length > 0 ? [[target.party, result]] : [];
    });
    const struck = tried.filter(({ roll }) => roll.hit).map(({ target }) => target);
    const nobody = found.victims.length === 0 ? ruled(say("miscast.nobody"), "plain") : step();
    return outcomeOf([null, joined(own, nobody, setOff(record, struck))], ...sections);
  },
};
