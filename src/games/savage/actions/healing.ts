import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import type { Subject } from "../../../core/actions/subjects.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { HOUR } from "../../../core/rules/time.ts";
import { iconPath } from "../../../core/system.ts";
import type { SavageActorModel } from "../models/actor.ts";
import type { Asked } from "../rules/asked-roll.ts";
import { KNOCKED_OUT } from "../rules/conditions.ts";
import {
  HARDSHIPS,
  type HealingCheck,
  type Need,
  REST_PERIOD,
  type Relief,
  type RestCheck,
  type WoundPool,
  fatigueRules,
  healingRules,
  naturalHealingRules,
  reliefRules,
} from "../rules/healing.ts";
import { BLEEDING, HEART_ATTACK, RESTED, TENDED, holding } from "../rules/health.ts";
import { asAction, withModifiers, woundPenalty } from "../rules/traits.ts";
import { ASK, isOverwounded, living, reading, rising, suffers } from "./sufferers.ts";

const SKILL = "healing";
const NO_SUPPLIES = -2;
const FAILING_HEART = -4;

const keepingWounds: string[] = [];

/** Called from a chapter's `start`. Each source of this condition keeps one unmendable wound from healing with rest. */
export function keepWoundsBy(condition: string): void {
  keepingWounds.push(condition);
}

/** How many of its wounds nothing heals while their cause lasts. */
export function keptWounds(keeper: SavageActorModel): number {
  const causes = keepingWounds.flatMap((each) => keeper.holdingsOf(each));
  return Math.min(causes.length, keeper.health.unmendable, keeper.wounds);
}

function poolOf({ woundKeeper: { parent, wounds, health, woundsBorne } }: SavageActorModel): WoundPool {
  return { uuid: parent.uuid, wounds, unmendable: Math.min(health.unmendable, wounds), limit: woundsBorne };
}

/** A pet that is up can be treated in its owner's place. */
function revival(model: SavageActorModel): Change[] {
  const own = rising(model);
  return own.length > 0 ? own : rising(model.woundKeeper);
}

/** Null for one whom a healer can do nothing for. */
export function needOf(model: SavageActorModel): Need | null {
  if (suffers(model, HEART_ATTACK)) return "heart";
  if (suffers(model, BLEEDING) || suffers(model.woundKeeper, BLEEDING)) return "stabilise";
  const { wounds, unmendable } = poolOf(model);
  if (isOverwounded(model.woundKeeper) && wounds === unmendable) return null;
  if (revival(model).length > 0) return "revive";
  return wounds > unmendable ? "mend" : null;
}

function mendingWarnings(keeper: SavageActorModel, healer: Subject): Phrase[] {
  const { woundedAt, woundings } = keeper.health;
  const stale = woundedAt !== null && game.time.worldTime - woundedAt > HOUR;
  const tried = keeper
    .holdingsOf(TENDED)
    .some(({ other, detail }) => other === healer.party.uuid && detail === String(woundings));
  return [
    ...(stale ? [say("savage.healing.stale")] : []),
    ...(tried ? [say("savage.healing.tried", { name: healer.party.name })] : []),
  ];
}

/** With no target, healers treat themselves. */
function patientOf({ actor, targets }: Situation): Subject<SavageActorModel> {
  if (targets.length > 1) throw new Refusal("onePatient");
  return living(targets[0] ?? actor);
}

export const healing: ActionKind<HealingCheck, null> = {
  ...healingRules,
  key: "savage.healing",

  read(situation) {
    const healer = living(situation.actor);
    const { model, party } = patientOf(situation);
    const need = needOf(model);
    const pool = poolOf(model);
    if (!need) throw new Refusal(pool.wounds > 0 ? "unmendable" : "unwounded", { name: party.name });

    const keeper = model.woundKeeper;
    const penalties = [
      modifier("patientWounds", woundPenalty(pool.wounds)),
      modifier("failingHeart", need === "heart" ? FAILING_HEART : 0),
      modifier("noSupplies", NO_SUPPLIES, { on: !healer.model.hasKit(SKILL) && !healer.model.has("mcgyver") }),
    ];
    const roll = withModifiers(
      asAction(healer.model.check(SKILL, "healing")),
      ...penalties.filter(({ value }) => value),
    );
    const relief = {
      heart: [model.lifting(HEART_ATTACK)],
      stabilise: [model.lifting(BLEEDING), keeper.lifting(BLEEDING)],
      revive: revival(model),
      mend: [],
    }[need];
    const mends = need === "mend";
    const tried = holding(pool.uuid, TENDED, { other: healer.party.uuid, detail: String(keeper.health.woundings) });
    const check = { roll, asks: false, need, pool, relief, tried: mends ? [tried] : [] };
    return reading(say(`savage.healing.need.${need}`), iconPath("healing"), check, [
      ...healer.model.actionWarnings(healer.party.name),
      ...(mends ? mendingWarnings(keeper, healer) : []),
    ]);
  },

  readTargets: ({ targets }) => targets.map(({ party }) => ({ party, defence: null, warnings: [] })),
};

export const naturalHealing: ActionKind<RestCheck, never> = {
  ...naturalHealingRules,
  key: "savage.naturalHealing",

  read({ actor }) {
    const { model, party } = living(actor);
    const pool = poolOf(model);
    if (pool.wounds === 0) throw new Refusal("unwounded", { name: party.name });
    const keeper = model.woundKeeper;
    const kept = keptWounds(keeper);
    if (kept === pool.wounds) throw new Refusal("restless", { name: party.name });
    const now = game.time.worldTime;
    const rests = keeper.holdingsOf(RESTED).map(({ detail }) => Number(detail));
    const early = now - Math.max(keeper.health.woundedAt ?? -Infinity, ...rests) < REST_PERIOD;
    const roll = withModifiers(model.check("vigor", "naturalHealing"), ...HARDSHIPS);
    const warnings = early ? [say("savage.healing.early")] : [];
    return reading(
      say("savage.healing.natural"),
      iconPath("bandage-roll"),
      { roll, asks: false, pool, kept, now },
      warnings,
    );
  },
};

export const fatigue: ActionKind<Asked, never> = {
  ...fatigueRules,
  key: "savage.fatigue",

  read({ actor, intent }) {
    const check = { roll: living(actor).model.check("vigor", "fatigue"), asks: intent.subject === ASK };
    return reading(say("savage.fatigue.title"), iconPath("tired-eye"), check);
  },
};

export const waking: ActionKind<Relief, never> = {
  ...reliefRules,
  key: "savage.waking",

  read({ actor }) {
    const { model, party } = living(actor);
    if (!suffers(model, KNOCKED_OUT)) throw new Refusal("notKnockedOut", { name: party.name });
    const check = { text: say("savage.healing.done.revive"), changes: rising(model) };
    return reading(say("savage.healing.wake"), iconPath("night-sleep"), check);
  },
};
