import * as z from "zod";
import { RANKS } from "../../src/games/savage/rules/feature.ts";
import * as power from "../../src/games/savage/rules/powers/power.ts";
import { count, formula } from "./common.ts";
import { type EntryType, bilingual } from "./entry.ts";
import { rating } from "./savage.ts";

/** A list of effects, in a game whose running powers may change these stats. */
function effectsOf(stats: readonly string[]): z.ZodType<Record<string, unknown>[]> {
  const stat = z
    .string()
    .refine((each) => stats.includes(each), { error: ({ input }) => `${String(input)} is not a stat` });
  const modifier = z.strictObject({ stat, value: z.int(), raise: z.int().optional(), when: bilingual.optional() });
  const optional = z.strictObject({
    when: z.enum(power.PHASES),
    on: z.enum(power.RECIPIENTS),
    dice: formula,
    raiseDice: formula,
    ignoresArmor: z.boolean(),
    key: z.string(),
    lasts: z.enum(power.SPANS),
    traits: z.array(z.string()),
    value: z.int(),
    raise: z.int(),
    text: bilingual,
    modifiers: z.array(modifier),
  });
  return z.array(optional.partial().extend({ type: z.enum(power.EFFECT_TYPES) }));
}

/** A variant keeps whatever it does not restate, and every form has the power's miscast. */
export function powerType(stats: readonly string[]): EntryType {
  const effects = effectsOf(stats);
  const flag = z.boolean();
  const form = z
    .strictObject({
      rank: z.enum(RANKS),
      cost: count,
      extraCost: count,
      most: count,
      reach: z.enum(power.REACHES),
      range: count,
      area: z.enum(power.AREAS),
      time: z.enum(power.TIMES),
      timeDice: formula,
      upkeep: z.enum(power.UPKEEPS),
      unit: z.enum(power.UNITS),
      duration: count,
      period: count,
      raisePeriod: count,
      upkeepCost: count,
      extraUpkeep: count,
      stacks: flag,
      roll: z.enum(power.ROLLS),
      modifier: z.int(),
      bolts: count,
      choice: z.enum(power.CHOICES),
      resist: z.string(),
      opposed: flag,
      penalty: z.int(),
      raisePenalty: z.int(),
      livingOnly: flag,
      sparesCaster: flag,
      movable: flag,
      table: flag,
      effects,
    })
    .partial();
  const schema = form
    .extend({
      /** Of the usual form, where it is one of several alike. */
      name: bilingual.optional(),
      miscast: effects.default([]),
      variants: z.array(form.extend({ key: z.string(), name: bilingual, text: bilingual })).default([]),
      free: flag.default(false),
      recharges: flag.default(false),
      rating: rating.optional(),
    })
    .transform(({ miscast, variants, free, recharges, rating: die, ...plain }) => {
      const mishaps = miscast.map((effect) => ({ when: "miscast", ...effect }));
      const forms = [{}, ...variants].map((variant) => {
        const merged = { ...plain, ...variant };
        return { ...merged, effects: [...(merged.effects ?? []), ...mishaps] };
      });
      return { forms, free, recharges, ...(die && { rating: die }) };
    });
  return { schema, color: () => "deep" };
}
