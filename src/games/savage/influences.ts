import type { Situation } from "../../core/actions/kind.ts";
import type { Subject } from "../../core/actions/subjects.ts";
import type { ActorModel } from "../../core/models/actor.ts";
import type { Bonus } from "../../core/rules/bonuses.ts";
import type { Modifier } from "../../core/rules/modifiers.ts";
import type { Phrase } from "../../core/rules/phrase.ts";
import type { Intent } from "../../core/rules/record.ts";
import type { Part } from "../../core/rules/sum.ts";
import type { Rider } from "./rules/riders.ts";
import type { Weapon } from "./rules/weapon.ts";
import type { Strain } from "./rules/harm.ts";

/** How something outside an actor's own sheet bears on its numbers and rolls: the weather, a rider, a foe's grip. */
export interface Influence {
  /** Must not read the derived numbers that these go into. */
  bonuses?(model: ActorModel): Bonus[];
  /** Added to what it carries. The same limit holds. */
  load?(model: ActorModel): Part[];
  /** On any roll of a trait, attacks included. */
  onRoll?(model: ActorModel, trait: string): Modifier[];
  /** The weapon of an attack, as this changes it. */
  onWeapon?(model: ActorModel, weapon: Weapon, intent: Intent): Weapon;
  /** `foiled` names what makes the attack miss whatever is rolled. */
  onAttack?(
    attacker: Subject,
    target: Subject,
    weapon: Weapon,
    intent: Intent,
  ): { modifiers: Modifier[]; warnings: Phrase[]; foiled?: Phrase };
  /** On the damage of a power that is not aimed like a shot. */
  onPowerDamage?(caster: ActorModel, victim: ActorModel): Modifier[];
  /** The spot that an attack is at unless another is called, as it is for one who clings beside it. */
  spotAtHand?(attacker: Subject, target: Subject): string | undefined;
  /** What a blow with this weapon would do to the target besides its damage. */
  riders?(situation: Situation, target: Subject, weapon: Weapon): Rider[];
  /** What eases the casting of a power: it may take no action, or have modifiers. */
  onCast?(model: ActorModel, power: { recharges: boolean }): { free: boolean; modifiers: Modifier[] } | null;
  /** Why it should not be acting. */
  warnings?(model: ActorModel, name: string): Phrase[];
  strain?(model: ActorModel): Strain;
}

const registered: Influence[] = [];

/** Called from a chapter's `start`. */
export function addInfluence(influence: Influence): void {
  registered.push(influence);
}

export function influences(): readonly Influence[] {
  return registered;
}
