import type { Area } from "../../../core/rules/area.ts";
import type { Change } from "../../../core/rules/changes.ts";
import type { Footprint } from "../../../core/rules/geometry.ts";
import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import type { Phrase } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Target } from "../../../core/rules/record.ts";
import type { Aim } from "./aim.ts";
import type { Shot } from "./deviation.ts";
import type { Victim } from "./harm.ts";
import type { Rider } from "./riders.ts";
import type { TraitCheck } from "./traits.ts";
import type { Consequence } from "./trial.ts";
import type { Weapon } from "./weapon.ts";

/** Where an explosive is sent. */
export interface Blast extends Shot {
  /** Where it goes off if it does so in the hand. */
  inHand: Area | null;
  /** The UUIDs of its targets, whom a hit catches wherever they stand. */
  named: string[];
  modifiers: Modifier[];
  warnings: Phrase[];
}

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
  blast?: Blast;
  /** What a 1 on the skill die does to the attacker. */
  fumble?: Consequence;
}

export interface AttackDefence {
  aim: Aim;
  victim: Victim;
  /** For a blast: the roll to dive clear, and where they stand on the map. */
  blast: { evade: TraitCheck; footprint: Footprint | null } | null;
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
  const aimed = (check.blast ?? target?.defence.aim)?.modifiers ?? [];
  return adjusted([...check.roll.modifiers, ...aimed], intent.adjustments, "roll");
}

/** The target whose modifiers stand beside the dice. */
export function mainTarget({ targets }: AttackRecord): AttackTarget | undefined {
  return targets.length === 1 ? targets[0] : undefined;
}
