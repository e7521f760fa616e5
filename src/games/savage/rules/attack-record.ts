import type { Change } from "../../../core/rules/changes.ts";
import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import type { ActionRecord, Target } from "../../../core/rules/record.ts";
import type { Aim } from "./aim.ts";
import type { Victim } from "./harm.ts";
import type { Rider } from "./riders.ts";
import type { TraitCheck } from "./traits.ts";
import type { Weapon } from "./weapon.ts";

export interface AttackCheck {
  /** With two trait dice, it is a Frenzy of two blows. */
  roll: TraitCheck;
  weapon: Weapon;
  /** The attacker only tries to touch, and deals no damage. */
  touch: boolean;
  /** What making the attack uses up, such as a turn's aiming. */
  uses?: Change[];
  noMercy?: boolean;
  berserk?: boolean;
}

export interface AttackDefence {
  aim: Aim;
  victim: Victim;
  /** For a blast: the roll to dive clear, and which of the two places it may go off at would catch them. */
  blast: { evade: TraitCheck; atTarget: boolean; atThrower: boolean } | null;
  /** Big enough for the attacker's Giant Killer. */
  giant?: boolean;
  /** The weapon they may strike back with on a miss. */
  counter?: string;
  riders?: Rider[];
  /** What attacking this target uses up. */
  uses?: Change[];
}

export type AttackRecord = ActionRecord<AttackCheck, AttackDefence>;
export type AttackTarget = Target<AttackDefence>;

export function modifiersAgainst({ check, intent }: AttackRecord, target?: AttackTarget): Modifier[] {
  return adjusted([...check.roll.modifiers, ...(target?.defence.aim.modifiers ?? [])], intent.adjustments, "roll");
}

/** The target whose modifiers stand beside the dice: the only one, or the one a blast was thrown at. */
export function mainTarget({ check, targets }: AttackRecord): AttackTarget | undefined {
  if (check.weapon.blast > 0) return targets.find((target) => target.defence.blast?.atTarget);
  return targets.length === 1 ? targets[0] : undefined;
}
