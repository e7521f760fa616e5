import * as z from "zod/mini";
import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { findSubject, narrowed } from "../../../core/actions/subjects.ts";
import { idOf } from "../../../core/creation/entries.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import type { TableRow } from "../../../core/rules/table.ts";
import { MAX_DICE } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import { tableOf } from "../../../core/tables.ts";
import { type Fighter, fightersOn, sameSide } from "../../savage/actions/neighbours.ts";
import { ENTRY, bareCheck, powerEntries } from "../../savage/actions/powers/casting.ts";
import { recipientOf } from "../../savage/actions/powers/recipients.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { PowerModel } from "../../savage/models/power.ts";
import { TARGET_NUMBER } from "../../savage/rules/odds.ts";
import { type Form, form as formOf } from "../../savage/rules/powers/power.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { HeroModel } from "../models/hero.ts";
import {
  type Bystander,
  MISCAST_ACTION,
  type MiscastCheck,
  ROW_ACTION,
  type RowCheck,
  type RowPlan,
  miscastRules,
  rowRules,
  rowSchema,
} from "../rules/powers/miscast.ts";
import { countOf } from "../rules/supplies.ts";

const ICON = iconPath("spiral-bloom");

function planOf({ data }: TableRow): RowPlan | null {
  const plan = z.safeParse(rowSchema, data).data;
  return plan && (plan.cast || plan.effects.length > 0) ? plan : null;
}

/** Its subject, options and targets are those of the cast that went wrong. */
export const miscast: ActionKind<MiscastCheck, never> = {
  ...miscastRules,
  key: MISCAST_ACTION,
  gmOnly: true,
  read() {
    const table = tableOf("tables", "miscast");
    const acting = table.rows.filter((row) => row.key !== "" && planOf(row)).map(({ key }) => key);
    return reading(table.name, ICON, {
      table: { ...table, rows: table.rows.map((row) => ({ ...row, data: {} })) },
      acting,
    });
  },
};

function playersHeroes(): Fighter[] {
  const heroes = game.actors.filter((actor) => actor.hasPlayerOwner && actor.system instanceof HeroModel);
  return heroes.flatMap(({ uuid }) => findSubject(uuid) ?? []).map((each) => narrowed(each, SavageActorModel));
}

/** Everybody whom the row's dice may pick. Where it needs a target and there was none, that is the caster. */
function candidatesOf({ actor, targets }: Situation, { who }: RowPlan): Fighter[] {
  const caster = narrowed(actor, SavageActorModel);
  const target = narrowed(targets[0] ?? actor, SavageActorModel);
  const isOther = ({ party }: Fighter): boolean => party.uuid !== caster.party.uuid;
  const present = fightersOn(caster.token?.parent?.tokens.contents ?? []);
  const others = (caster.token ? present : [target, ...playersHeroes()]).filter(isOther);
  const side = caster.actor.hasPlayerOwner
    ? playersHeroes()
    : [caster, ...others.filter((each) => sameSide(each, caster))];
  return {
    caster: [caster],
    target: [target],
    either: [caster, target],
    near: [caster, ...others],
    all: [caster, ...others],
    allies: others.filter((each) => sameSide(each, caster)),
    neighbour: others.filter(({ model }) => model instanceof HeroModel || model.key === "human"),
    companion: side,
    party: playersHeroes(),
  }[who];
}

/** Those in the caster's cell lose their eggs with them. */
export function sharersOfCell(caster: Fighter): Fighter[] {
  const tokens = caster.token?.parent?.tokens.filter(
    (each) => each !== caster.token && cellsBetween(caster.token, each) === 0,
  );
  return [caster, ...fightersOn(tokens ?? [])];
}

function formFor({ actor, intent: { options } }: Situation, plan: RowPlan): Form {
  const caster = narrowed(actor, SavageActorModel);
  const eggs = sharersOfCell(caster).reduce(
    (sum, { model }) => sum + (model instanceof ZhitaActorModel ? countOf(model.stacks, ["egg"]) : 0),
    0,
  );
  const counts: Record<string, number> = { eggs, spent: Number(options.spent) || 0, saved: Number(options.saved) || 0 };
  const fill = (dice: string): string =>
    dice.replaceAll(/\{(eggs|spent|saved)\}/g, (_, key: string) => String(Math.min(counts[key] ?? 0, MAX_DICE)));
  const power = modelOf(actor.actor.items.get(options.power ?? ""), PowerModel);
  const applies = !plan.ifConcentration || power?.wayOf(options.form).upkeep === "concentration";
  const { trait = "", difficulty = TARGET_NUMBER } = plan.resist ?? {};
  return formOf({
    stacks: true,
    resist: trait,
    penalty: TARGET_NUMBER - difficulty,
    effects: applies ? plan.effects.map((each) => ({ ...each, dice: fill(each.dice) })) : [],
  });
}

function powersFor({ actor, intent }: Situation, { cast }: RowPlan): RowCheck["powers"] {
  const isBrief = ({ ways: [plain] }: PowerModel): boolean => plain.upkeep === "";
  const known = actor.model
    .owned(PowerModel)
    .filter((each) =>
      cast?.power === "same" ? each.parent.id === intent.options.power : cast?.power === "known" && isBrief(each),
    );
  const packed = powerEntries
    .of(PowerModel)
    .filter((each) => (cast?.power === "any" ? isBrief(each) : each.key === cast?.power));
  return [
    ...known.map(({ identity }) => ({ subject: identity.id, name: identity.name })),
    ...packed.map((each) => ({ subject: ENTRY + idOf(each), name: each.parent.name })),
  ];
}

/** Its subject is the row's key, and its option `power` the item that was miscast. */
export const miscastRow: ActionKind<RowCheck, Bystander> = {
  ...rowRules,
  key: ROW_ACTION,
  gmOnly: true,

  read(situation) {
    const row = tableOf("tables", "miscast").rows.find(({ key }) => key === situation.intent.subject);
    const plan = row && planOf(row);
    if (!row || !plan) throw new Refusal("offerGone");
    const falling = { situation, caster: narrowed(situation.actor, SavageActorModel), form: formFor(situation, plan) };
    const name = row.name || row.key;
    const source = { ...bareCheck(falling, { name, img: ICON }, null), accursed: true };
    return reading(row.name || say("power.miscast"), ICON, { plan, source, powers: powersFor(situation, plan) });
  },

  readTargets(situation, { plan, source: { form } }) {
    const caster = narrowed(situation.actor, SavageActorModel);
    return candidatesOf(situation, plan).map((subject) => {
      const { party, token } = subject;
      const cells = cellsBetween(caster.token, token);
      const where = { reference: token?.uuid ?? party.uuid, cells, ally: sameSide(subject, caster) };
      return { party, defence: { ...recipientOf(subject, { situation, caster, form }), ...where }, warnings: [] };
    });
  },
};
