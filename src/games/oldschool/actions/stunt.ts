import type { ActionKind, Option, Situation } from "../../../core/actions/kind.ts";
import { labelled } from "../../../core/apps/field-view.ts";
import { gain } from "../../../core/rules/changes.ts";
import type { Deed } from "../../../core/rules/deed.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { house } from "../house.ts";
import { WEAR } from "../models/actor.ts";
import { ABILITIES } from "../rules/abilities.ts";
import { type Attempt, type Mark, NO_DEED, attemptRules } from "../rules/attempt.ts";
import { type Blow, type Reach, distanceModifiers } from "../rules/blow.ts";
import { DAZZLED, DISARMED, FLEEING, PRONE, RESTRAINED, STUNNED } from "../rules/conditions.ts";
import { type Effect, effectOf, lastingHold } from "../rules/effect.ts";
import { has, modesOf } from "../rules/loadout.ts";
import { MAX_NOTE, STUNTS, type Stunt } from "../rules/round.ts";
import { type Armed, armouryOf, unreadiness } from "./arms.ts";
import { blowsOf } from "./attack.ts";
import { attemptOf, difficultyIn, rollOf } from "./check.ts";
import {
  type Fighter,
  actorWarnings,
  atOneInstant,
  fighter,
  hexesBetween,
  roundNow,
  targetWarnings,
  victimOf,
} from "./fighters.ts";

const STUNT_ICON = iconPath("high-kick");
const ADJACENT: Reach = { min: 0, max: 1 };

/** What a stunt leaves its victim with. */
const RESULTS: Record<string, Partial<Effect>> = {
  none: {},
  trip: { condition: PRONE },
  grapple: { condition: RESTRAINED },
  dazzle: { condition: DAZZLED, rounds: 1 },
  stun: { condition: STUNNED },
  scare: { condition: FLEEING, rounds: 1 },
  hurt: { damage: { dice: [6], bonus: 0 } },
  burn: { damage: { dice: [6], bonus: 0 }, damageType: "fire" },
};

function stuntIn({ intent }: Situation): Stunt {
  const stunt = STUNTS.find((each) => each === intent.subject && each !== "free");
  if (!stunt) throw new Refusal("malformed");
  return stunt;
}

/** The ready melee weapon that suits the stunt best. A throw, a hold and a handful of sand need none. */
function toolFor({ model, party }: Fighter, stunt: string): Armed {
  const ready = armouryOf(model).filter((each) => !unreadiness(model, each) && modesOf(each.arms).includes("melee"));
  const suits = ({ arms, weapon }: Armed): boolean => {
    if (stunt === "disarm" || stunt === "shield") return has(arms, stunt === "disarm" ? "disarm" : "shieldBreaker");
    return weapon === null;
  };
  const tool = ready.find(suits) ?? ready[0];
  if (!tool) throw new Refusal("noSuchRoll", { name: party.name });
  return tool;
}

function blowFor(doer: Fighter, stunt: string): Blow {
  const [blow] = blowsOf(doer, toolFor(doer, stunt).arms.id, "melee");
  if (!blow) throw new Refusal("itemGone");
  return blow;
}

export function stuntReach(doer: Fighter, stunt: string): Reach {
  return stunt === "disarm" || stunt === "shield" ? blowFor(doer, stunt).reach : ADJACENT;
}

/** Where a stunt against a creature starts from. */
export function stuntDifficulty({ model }: Fighter): number {
  return model.defence("ref").total + house().stuntMargin;
}

function disarming({ model, party }: Fighter): Deed {
  const [weapon] = model.weaponsInHand;
  if (!weapon) return { rows: [note(say("oldschool.stunt.noWeapon"))], changes: [] };
  const { id, name } = weapon.identity;
  const hold = { ...lastingHold(party.uuid, DISARMED, { item: id, name }), until: "fightEnd" as const };
  return { rows: [verdict(say("oldschool.stunt.dropped", { name }), "harm")], changes: [hold] };
}

function splintering({ model: { shield } }: Fighter, blow: Blow): Deed {
  if (!shield) return { rows: [note(say("oldschool.stunt.noShield"))], changes: [] };
  const wear = has(blow, "shieldBreaker") ? 2 : 1;
  const text = say(wear >= shield.usesLeft ? "oldschool.stunt.broken" : "oldschool.stunt.worn", shield.identity);
  return { rows: [verdict(text, "harm")], changes: [gain(shield.parent.uuid, WEAR, wear, shield.allUses)] };
}

function effectFor(situation: Situation, result: string): Effect {
  const { actor } = situation;
  return effectOf({
    ...(Object.hasOwn(RESULTS, result) && RESULTS[result]),
    now: roundNow(actor),
    source: actor.party.uuid,
  });
}

/** The stunts that have rules of their own: an attack roll against the victim's Reflexes. */
export const stunt: ActionKind<Attempt, Mark> = {
  ...attemptRules,
  key: "oldschool.stunt",
  readAgain: atOneInstant,

  read(situation) {
    const doer = fighter(situation.actor);
    const key = stuntIn(situation);
    const blow = blowFor(doer, key);
    const [target] = situation.targets;
    const close = target ? distanceModifiers(blow, hexesBetween(doer, target)) : [];
    const title = say(`oldschool.stunt.${key}.name`);
    const roll = { label: title, modifiers: [...blow.modifiers.filter(({ scope }) => scope === "roll"), ...close] };
    const check = attemptOf(situation, { roll, effect: effectFor(situation, key) });
    return { title, img: STUNT_ICON, item: null, check, prices: [], warnings: actorWarnings(situation) };
  },

  readTargets(situation) {
    if (situation.targets.length > 1) throw new Refusal("oldschool.oneTarget");
    const doer = fighter(situation.actor);
    const key = stuntIn(situation);
    const blow = blowFor(doer, key);
    return situation.targets.map(fighter).map((target) => {
      const difficulty =
        key === "disarm" && has(blow, "disarm") ? target.model.defence("ref").total : stuntDifficulty(target);
      const won = key === "disarm" ? disarming(target) : key === "shield" ? splintering(target, blow) : NO_DEED;
      const warnings = targetWarnings(situation, target, stuntReach(doer, key));
      return { party: target.party, defence: { victim: victimOf(target), difficulty, won }, warnings };
    });
  },

  canRetarget: () => true,
};

/** Whatever a player thinks up. The GM has the last word on it, and on its target number. */
export const freeStunt: ActionKind<Attempt, Mark> = {
  ...attemptRules,
  key: "oldschool.freeStunt",
  readAgain: atOneInstant,
  asksGm: true,

  read(situation) {
    const { options } = situation.intent;
    const { note: told = "", ability = "dex", result = "none" } = options;
    if (told.length > MAX_NOTE) throw new Refusal("tooLong", { max: MAX_NOTE });
    const check = attemptOf(situation, {
      roll: rollOf(fighter(situation.actor).model, `ability.${ability}`),
      difficulty: difficultyIn(situation),
      effect: effectFor(situation, result),
      always: { rows: told ? [note(told)] : [], changes: [] },
    });
    return {
      title: say("oldschool.stunt.free.name"),
      img: STUNT_ICON,
      item: null,
      check,
      prices: [],
      warnings: actorWarnings(situation),
    };
  },

  readTargets: (situation) =>
    situation.targets.map(fighter).map((target) => {
      const difficulty = situation.intent.options.difficulty ? difficultyIn(situation) : stuntDifficulty(target);
      return { party: target.party, defence: { victim: victimOf(target), difficulty, won: NO_DEED }, warnings: [] };
    }),

  options(): Option[] {
    const abilities = ["dex", ...ABILITIES.filter((each) => each !== "dex")];
    return [
      { key: "ability", label: say("oldschool.stunt.ability"), choices: labelled("oldschool.ability", abilities) },
      {
        key: "result",
        label: say("oldschool.stunt.onSuccess"),
        choices: labelled("oldschool.stunt.result", Object.keys(RESULTS)),
      },
    ];
  },

  canRetarget: () => true,
};
