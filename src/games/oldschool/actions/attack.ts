import type { ActionKind, Option, Situation } from "../../../core/actions/kind.ts";
import { labelled } from "../../../core/apps/field-view.ts";
import { type Change, gain } from "../../../core/rules/changes.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { house } from "../house.ts";
import { fightOf, sideOfSubject } from "../models/round.ts";
import { type AttackCheck, type Guard, SNEAK_CASES, type SneakCase, attackRules } from "../rules/attack.ts";
import { type Blow, blowOf, distanceModifiers, nameOf } from "../rules/blow.ts";
import { ENVENOMED, RESTRAINED, UNSEEN } from "../rules/conditions.ts";
import { FEAT } from "../rules/feats.ts";
import { has, pairIn, swungBesideShield } from "../rules/loadout.ts";
import { type Armed, armedWith, modeOf, unreadiness, requireDamage } from "./arms.ts";
import {
  type Fighter,
  actorWarnings,
  atOneInstant,
  enemiesWithin,
  fighter,
  findFighter,
  hexesBetween,
  isAwaited,
  isInRound,
  referenceOf,
  rollerOf,
  targetWarnings,
  victimOf,
} from "./fighters.ts";

/** The blows of one attack: two in the mode `both`. */
export function blowsOf(attacker: Fighter, id: string, wanted: string | undefined): Blow[] {
  const { wielder } = attacker.model;
  const { arms } = armedWith(attacker.model, id);
  const mode = modeOf(arms, wanted);
  const pressed = mode !== "melee" && enemiesWithin(attacker, 1).length > 0;
  const pair = wanted === "both" ? pairIn(wielder.loadout, id) : null;
  if (!pair) return [blowOf(arms, wielder, { mode, pressed }, house())];
  return pair.map((each, index) =>
    blowOf(each, wielder, { mode, pressed, hand: index === 0 ? "main" : "off" }, house()),
  );
}

function spentBy({ weapon, arms }: Armed, wanted: string | undefined): Change[] {
  if (!weapon) return [];
  const { uuid } = weapon.parent;
  if (modeOf(arms, wanted) === "thrown") return [gain(uuid, "system.thrown", 1, weapon.quantity)];
  return weapon.reload > 0 ? [gain(uuid, "system.unloaded", weapon.reload, weapon.reload)] : [];
}

function weaponWarnings(situation: Situation, armed: Armed): Phrase[] {
  const { model } = fighter(situation.actor);
  const { arms } = armed;
  const problem = isInRound(situation) ? null : unreadiness(model, armed);
  const short = has(arms, "twoHanded") && arms.hands === 1 && !swungBesideShield(arms, model.loadout);
  return [
    ...(problem ? [say("oldschool.named", { name: arms.name, text: say(`oldschool.unready.${problem}`) })] : []),
    ...reasonIf(short, say("oldschool.warning.bothHands", { name: arms.name })),
  ];
}

/** Declarations are read only once they are revealed, or a preview of the odds would give them away. */
function openingOn(target: Fighter, attacker: Fighter): SneakCase | null {
  if (target.model.has(RESTRAINED) || target.model.helpless) return "restrained";
  const entry = fightOf(target.actor)?.entryOf(target.actor);
  const attacks = entry && ["attack", "stunt"].includes(entry.action) && entry.target !== "";
  return attacks && findFighter(entry.target)?.party.uuid !== attacker.party.uuid ? "busy" : null;
}

/** With no map, every enemy in the fight is near enough. */
function witnessesOf(killer: Fighter): Fighter[] {
  if (killer.token) return enemiesWithin(killer, house().brutalRange);
  const others = fightOf(killer.actor)?.parent.turns.flatMap(({ actor }) => findFighter(actor?.uuid ?? "") ?? []) ?? [];
  return others.filter((other) => !other.model.helpless && sideOfSubject(other) !== sideOfSubject(killer));
}

function guardOf(target: Fighter, attacker: Fighter, blows: Blow[]): Guard {
  const { model } = target;
  const against = blows.map((blow) => ({
    ac: model.armorClass(blow.melee).total - (has(blow, "ignoresShield") ? (model.shield?.bonus ?? 0) : 0),
    modifiers: distanceModifiers(blow, hexesBetween(attacker, target)),
  }));
  return {
    victim: victimOf(target),
    against,
    opening: openingOn(target, attacker),
    thickSkinned: model.hasFeat(FEAT.thickSkinned),
    blocks: model.hasFeat(FEAT.defender) && model.shield !== undefined && !model.helpless,
  };
}

export const attack: ActionKind<AttackCheck, Guard> = {
  ...attackRules,
  key: "oldschool.attack",
  readAgain: atOneInstant,

  read(situation) {
    const attacker = fighter(situation.actor);
    const { model } = attacker;
    const { subject, options } = situation.intent;
    if (situation.targets.length > 1) throw new Refusal("oldschool.oneTarget");
    requireDamage(model, subject);
    const armed = armedWith(model, subject);
    const blows = blowsOf(attacker, subject, options.mode);
    const unseen = model.has(UNSEEN);
    const opening = SNEAK_CASES.find((each) => each === options.sneak) ?? (unseen ? "unseen" : null);
    const brutal = model.hasFeat(FEAT.brutal) && model.knows("persuasion");
    const witnesses = brutal ? witnessesOf(attacker) : null;
    const check: AttackCheck = {
      by: rollerOf(attacker),
      blows,
      house: house(),
      charges: options.charge === "yes",
      sneak: model.hasFeat(FEAT.sneak) ? { opening } : null,
      poison: model.has(ENVENOMED) && armed.weapon ? model.lifting(ENVENOMED) : null,
      witnesses: witnesses?.map((each) => ({ token: referenceOf(each), actor: each.party.uuid })) ?? null,
      awaited: isAwaited(situation),
      spent: [...spentBy(armed, options.mode), ...(unseen ? [model.lifting(UNSEEN)] : [])],
    };
    const name = nameOf(blows);
    const title = modeOf(armed.arms, options.mode) === "thrown" ? say("oldschool.plan.thrown", { name }) : name;
    const warnings = [...actorWarnings(situation), ...weaponWarnings(situation, armed)];
    const item = attacker.actor.items.has(subject) ? subject : null;
    return { title, img: armed.img, item, check, prices: [], warnings };
  },

  readTargets(situation, { blows }) {
    if (situation.targets.length > 1) throw new Refusal("oldschool.oneTarget");
    return situation.targets.map(fighter).map((target) => ({
      party: target.party,
      defence: guardOf(target, fighter(situation.actor), blows),
      warnings: blows.slice(0, 1).flatMap(({ reach }) => targetWarnings(situation, target, reach)),
    }));
  },

  options({ actor, intent }) {
    const { model } = fighter(actor);
    const options: Option[] = [];
    if (has(armedWith(model, intent.subject).arms, "charge"))
      options.push({
        key: "charge",
        label: say("oldschool.attack.charge"),
        choices: labelled("oldschool.answer", ["no", "yes"]),
      });
    if (model.hasFeat(FEAT.sneak))
      options.push({
        key: "sneak",
        label: say("oldschool.attack.opening"),
        choices: labelled("oldschool.opening", ["auto", ...SNEAK_CASES]),
      });
    return options;
  },

  canRetarget: () => true,
  dealsDamage: () => true,
};
