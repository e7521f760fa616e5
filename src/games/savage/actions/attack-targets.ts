import type { Situation } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { rollModifiers } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { influences } from "../influences.ts";
import { SavageActorModel } from "../models/actor.ts";
import { aimAt } from "../rules/aim.ts";
import type { AttackTarget } from "../rules/attack-record.ts";
import { COVER, coverModifier, gangUp } from "../rules/circumstances.ts";
import { PRONE } from "../rules/conditions.ts";
import { CATCHES, FIRE_ACTION, blazeDetail } from "../rules/hazards.ts";
import type { Rider } from "../rules/riders.ts";
import { COUNTERED } from "../rules/stances.ts";
import { BANDS, type RangeBand, type Weapon } from "../rules/weapon.ts";
import { type Fighter, neighboursOf, sameSide } from "./neighbours.ts";
import { upperHand } from "./ploy.ts";

const GIANT_SIZES = 3;

export function chosenBand({ options }: Intent, weapon: Weapon): RangeBand | undefined {
  return weapon.mode === "melee" ? undefined : BANDS.find((band) => band === options.range);
}

export function spotAtHand(attacker: Subject, target: Subject): string {
  return influences().flatMap((influence) => influence.spotAtHand?.(attacker, target) ?? [])[0] ?? "";
}

function meleeModifiers(attacker: Fighter, target: Fighter, weapon: Weapon): Modifier[] {
  const allies = neighboursOf(target).filter((each) => each.actor !== attacker.actor && sameSide(each, attacker));
  const twoBlades = target.model.weaponsInHand > 1;
  const outclassed = weapon.hand && attacker.model.has("florentine") && target.model.weaponsInHand === 1;
  return [
    ...gangUp(allies.length, twoBlades && target.model.has("florentine")),
    ...(outclassed ? [modifier("florentine", 1)] : []),
  ];
}

function dodgeModifiers({ model }: Fighter): Modifier[] {
  return rollModifiers(model.roller.bonuses, ["dodge"]).map((each) => ({ ...each, value: -each.value }));
}

/** What a burning weapon hits may catch alight. */
function flameRiders({ alight }: Weapon, victim: string): Rider[] {
  const subject = blazeDetail({ grade: 0, catches: CATCHES[0] });
  const followUps = [{ kind: FIRE_ACTION, actor: victim, subject, targets: [victim] }];
  return alight ? [{ on: "hit", changes: [], followUps }] : [];
}

function mayCounter({ model, actor }: Fighter, { mode }: Weapon, { options }: Intent): boolean {
  const able = !model.shaken && !model.helpless && !actor.statuses.has(COUNTERED);
  return mode === "melee" && options.mode !== "counter" && able && model.has("counterattack");
}

export function targetOf(situation: Situation, weapon: Weapon, subject: Subject): AttackTarget {
  const { actor, intent } = situation;
  const attacker = narrowed(actor, SavageActorModel);
  const target = narrowed(subject, SavageActorModel);
  const { model, party } = target;
  const { spot = spotAtHand(actor, subject), cover } = intent.options;
  const bare = model.guard(weapon.blast > 0 ? undefined : spot, weapon.mode !== "melee");
  // Inside a blast, cover is armour and makes nobody harder to hit.
  const guard =
    weapon.blast > 0 ? { ...bare, armor: bare.armor + (COVER[cover ?? ""] ?? 0) + model.bonusTo("areaArmor") } : bare;
  const cells = cellsBetween(actor.token, subject.token);
  const aim = aimAt(weapon, guard, chosenBand(intent, weapon) ? null : cells);
  const advantage = upperHand(attacker.model, party.uuid);

  if (weapon.blast === 0) {
    aim.modifiers.push(
      ...(weapon.mode === "melee" ? meleeModifiers(attacker, target, weapon) : dodgeModifiers(target)),
      ...coverModifier(cover, target.actor.statuses.has(PRONE), weapon, cells),
      ...advantage.modifiers,
    );
  }
  for (const influence of influences()) {
    const { modifiers = [], warnings = [], foiled } = influence.onAttack?.(actor, subject, weapon, intent) ?? {};
    aim.modifiers.push(...modifiers);
    aim.warnings.push(...warnings);
    if (foiled) Object.assign(aim, { foiled, difficulty: Number.MAX_SAFE_INTEGER });
  }
  const defence = {
    aim,
    victim: model.asVictim(guard),
    blast: null,
    riders: [
      ...influences().flatMap((influence) => influence.riders?.(situation, subject, weapon) ?? []),
      ...flameRiders(weapon, party.uuid),
    ],
    giant: attacker.model.has("giant-killer") && model.bodySize - attacker.model.bodySize >= GIANT_SIZES,
    ...(mayCounter(target, weapon, intent) && { counter: model.mainWeapon }),
    uses: weapon.blast === 0 ? advantage.uses : [],
  };
  return { party, defence, warnings: weapon.blast > 0 ? [] : aim.warnings };
}

export function attackTargets(situation: Situation, weapon: Weapon, blows: number): AttackTarget[] {
  const { actor, targets } = situation;
  // A Sweep takes in everybody adjacent, friends too.
  const { model } = narrowed(actor, SavageActorModel);
  const swept = weapon.sweeps ? neighboursOf(actor).filter((each) => !model.isJoinedTo(each.model)) : [];
  return [...(blows > 1 ? targets.slice(0, blows) : targets), ...swept].map((subject) =>
    targetOf(situation, weapon, subject),
  );
}
