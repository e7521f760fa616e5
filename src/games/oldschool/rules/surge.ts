import * as z from "zod/mini";
import { type Change, grant } from "../../../core/rules/changes.ts";
import type { Modifier } from "../../../core/rules/modifiers.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Step, outcomeOf, step } from "../../../core/rules/steps.ts";
import { type Table, type TableRow, tableRoll } from "../../../core/rules/table.ts";
import { readFormula } from "../../../core/rules/typed.ts";
import { ABILITIES } from "./abilities.ts";
import { DIFFICULTY, judged } from "./attempt.ts";
import { INFLICTED } from "./conditions.ts";
import { D20, passes, rolled, together } from "./d20.ts";
import { effectOf, effectOn, effectRoll } from "./effect.ts";
import type { Victim } from "./harm.ts";
import { DAMAGE_TYPES } from "./stats.ts";

export const SURGE_TABLES = ["boons", "mishaps"] as const;
export type SurgeTable = (typeof SURGE_TABLES)[number];

export interface Surge {
  tables: Record<SurgeTable, Table>;
  /** Null leaves it to a hidden spell roll. */
  table: SurgeTable | null;
  spellRoll: Modifier[];
  caster: Victim;
  now: number;
  /** What a lasting effect is made as. */
  mark: { type: string; img: string };
}

const formula = z.pipe(
  z._default(z.string().check(z.regex(/^(\d?d[468]([+-]\d)?|\d)?$/)), ""),
  z.transform((text: string) => readFormula(text)),
);

/** What a row does beyond its words. `lasting` leaves a trait on the caster's sheet. */
export const surgeData = z.object({
  damage: formula,
  damageType: z._default(z.enum(DAMAGE_TYPES), "magic"),
  drains: z._default(z.enum(["", ...ABILITIES]), ""),
  healing: formula,
  condition: z._default(z.enum(["", ...INFLICTED]), ""),
  rounds: z._default(z.int(), 0),
  modifiers: z._default(z.array(z.object({ stat: z.string(), value: z.int(), when: z._default(z.string(), "") })), []),
  lasting: z._default(z.boolean(), false),
});

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** A surge never kills: it leaves at least one hit point, and one point of any score. */
function applied(record: ActionRecord<Surge, never>, { name, text, data }: TableRow): Step {
  const { caster, now, mark } = record.check;
  const read = z.safeParse(surgeData, data).data;
  if (!read) return step();
  const { lasting, ...parts } = read;
  const system = { origin: "house", description: `<p>${escaped(text)}</p>`, modifiers: parts.modifiers };
  const marks: Change[] = lasting ? [grant(record.id, caster.uuid, "mark", { ...mark, name, system })] : [];
  const effect = effectOf({ ...parts, name, now, modifiers: lasting ? [] : parts.modifiers });
  const dice = effectRoll(record, effect, { ...caster, favour: false });
  const spared = Math.max(0, (effect.drains ? caster.scores[effect.drains] : caster.points) - 1);
  const totals = dice.totals && { ...dice.totals, damage: Math.min(dice.totals.damage, spared) };
  return together(dice, effectOn(record, effect, { ...dice, totals }, caster), step({ changes: marks }));
}

export const surgeRules: ActionRules<Surge, never> = {
  resolve(record) {
    const { tables, table, spellRoll, caster } = record.check;
    const wanted = { slot: "spell", label: say("oldschool.surge.hiddenRoll"), sides: [D20], modifiers: spellRoll };
    const roll = table ? null : rolled(record, wanted, { ...caster, favour: false });
    if (roll && !roll.result) return outcomeOf([null, roll]);
    const picked = table ?? (roll?.result && passes(roll.result, DIFFICULTY.usual) ? "boons" : "mishaps");
    const hidden = roll?.result ? together(roll, step({ rows: [judged(roll.result, DIFFICULTY.usual)] })) : step();
    const drawn = tableRoll(record, tables[picked], { tone: picked === "boons" ? "good" : "bad" });
    return outcomeOf([null, together(hidden, drawn)], [record.actor, drawn.row ? applied(record, drawn.row) : step()]);
  },
  odds: () => [],
  modifiers: () => [],
};
