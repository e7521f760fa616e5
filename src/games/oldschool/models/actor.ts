import { idOf } from "../../../core/creation/entries.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { numbers, toggle, whole } from "../../../core/models/fields.ts";
import { GearModel, type ItemModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import {
  type Bonus,
  countedOnce,
  declaredBonuses,
  rollModifiers,
  standing,
  bonusesOfConditions,
} from "../../../core/rules/bonuses.ts";
import { type Amount, type Change, gain, netAmount } from "../../../core/rules/changes.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Part, type Sum, sumOf, totalOf } from "../../../core/rules/sum.ts";
import type { Formula } from "../../../core/rules/typed.ts";
import { house } from "../house.ts";
import {
  ABILITIES,
  type Ability,
  BASE_DEFENCE,
  type Save,
  type Scores,
  byAbility,
  modifierOf,
} from "../rules/abilities.ts";
import { SHIELD, SHIELD_TWICE } from "../rules/attack.ts";
import { type Wielder, untrainedModifier } from "../rules/blow.ts";
import { DEAD, DISARMED, UNCONSCIOUS } from "../rules/conditions.ts";
import { FAVOUR } from "../rules/d20.ts";
import { lastingIn } from "../rules/effect.ts";
import { FEAT, type Taken, timesTaken } from "../rules/feats.ts";
import { lastBreath, stateAt } from "../rules/levels.ts";
import { type Loadout, shieldInUse } from "../rules/loadout.ts";
import { SKILL_ABILITIES, type Skill } from "../rules/skills.ts";
import { CHOSEN } from "../rules/stats.ts";
import { ArmorModel, FeatModel, TraitModel } from "./items.ts";
import { SpellModel } from "./spell.ts";
import { NaturalAttackModel, WeaponModel } from "./weapons.ts";

export const MAX_POINTS = 9999;
export const WEAR = "system.wear";
export const FAVOUR_USED = "system.favourUsed";

function featBonuses(feat: FeatModel): Bonus[] {
  const stat = `${feat.pick}.${feat.chosen}`;
  return declaredBonuses(feat.identity, feat.modifiers).map((each) =>
    each.stat === CHOSEN ? { ...each, stat } : each,
  );
}

function conditionBonuses(model: OldSchoolActorModel): Bonus[] {
  const fixed = bonusesOfConditions(model.conditions);
  // Keyed by name, so that the same spell cast twice counts once.
  const cast = model.holdings
    .filter(({ liftedBy }) => liftedBy.length === 0)
    .map(lastingIn)
    .flatMap(({ name, modifiers }) => declaredBonuses({ id: name, name }, modifiers));
  return [...fixed, ...cast];
}

const bonusesOf = untilWorldChanges((model: OldSchoolActorModel): Bonus[] => {
  const inUse = (gear: GearModel): boolean => gear.quantity > 0 && gear.carry !== "carried";
  const items: ItemModel[] = [
    ...model.owned(TraitModel),
    ...model.owned(NaturalAttackModel),
    ...model.owned(GearModel).filter(inUse),
  ];
  return countedOnce([
    ...model.owned(FeatModel).flatMap(featBonuses),
    ...items.flatMap(({ identity, modifiers }) => declaredBonuses(identity, modifiers)),
    ...conditionBonuses(model),
    ...model.lentBonuses(),
  ]);
});

/** What heroes and creatures share. */
export abstract class OldSchoolActorModel extends withFields(ActorModel, () => ({
  /** Hit points lost. */
  damage: whole(0, 0, MAX_POINTS),
  drain: numbers(ABILITIES, () => whole(0, 0, 99)),
  frontLiner: toggle(),
  favourUsed: whole(0, 0, 1),
})) {
  abstract get level(): number;
  /** Before any drain. */
  abstract fullScore(ability: Ability): number;
  protected abstract baseHitPoints(): Sum;
  protected abstract baseArmorClass(): Sum;
  /** What it adds to attack rolls and to spell rolls. */
  abstract get aim(): { weapon: Part; spell: Part };
  abstract knows(skill: Skill): boolean;

  /** What its blows deal in place of its weapons' damage and its Strength. */
  get ownDamage(): Formula | null {
    return null;
  }

  get invulnerable(): boolean {
    return false;
  }

  /** Bonuses that another actor gives it. */
  lentBonuses(): Bonus[] {
    return [];
  }

  get scores(): Scores {
    return byAbility((ability) => Math.max(0, this.fullScore(ability) - this.drain[ability]));
  }

  abilityModifier(ability: Ability): number {
    return modifierOf(this.scores[ability]);
  }

  abilityPart(ability: Ability): Part {
    return { label: say(`oldschool.ability.${ability}`), value: this.abilityModifier(ability) };
  }

  get bonuses(): Bonus[] {
    return bonusesOf(this);
  }

  bonusTo(stat: string): number {
    return totalOf(standing(this.bonuses, stat));
  }

  get feats(): Taken[] {
    return this.owned(FeatModel).map((feat) => ({ id: idOf(feat), chosen: feat.chosen }));
  }

  hasFeat(key: string): boolean {
    return timesTaken(this.feats, key) > 0;
  }

  has(condition: string): boolean {
    return this.holdingsOf(condition).length > 0;
  }

  protected withBonuses({ parts: [base, ...others] }: Sum, ...stats: string[]): Sum {
    const bonuses = stats.flatMap((stat) => standing(this.bonuses, stat));
    return sumOf(base ?? { label: say("part.base"), value: 0 }, ...others, ...bonuses);
  }

  get maxHitPoints(): Sum {
    return this.withBonuses(this.baseHitPoints(), "hp");
  }

  /** In the shape that a token's bar reads. */
  get hp(): { value: number; max: number } {
    const max = Math.max(1, this.maxHitPoints.total);
    return { value: max - this.damage, max };
  }

  get lowestHitPoints(): number {
    return lastBreath(this.abilityModifier("con"));
  }

  get state(): ReturnType<typeof stateAt> {
    const drained = ABILITIES.some((ability) => this.drain[ability] > 0 && this.scores[ability] === 0);
    return drained ? "dead" : stateAt(this.hp.value, this.lowestHitPoints);
  }

  get dead(): boolean {
    return this.state === "dead" || this.has(DEAD);
  }

  isDropped({ identity }: WeaponModel): boolean {
    return this.holdingsOf(DISARMED).some((holding) => lastingIn(holding).item === identity.id);
  }

  get weaponsInHand(): WeaponModel[] {
    return this.owned(WeaponModel).filter((each) => each.hands > 0 && each.atHand > 0 && !this.isDropped(each));
  }

  /** The best that is worn or held; a broken shield is none. */
  wearing(category: ArmorModel["category"]): ArmorModel | undefined {
    const whole = (each: ArmorModel): boolean => each.quantity > 0 && (category === "armor" || each.usesLeft > 0);
    return this.owned(ArmorModel)
      .filter((each) => each.category === category && each.carry !== "carried" && whole(each))
      .toSorted((a, b) => b.bonus - a.bonus)[0];
  }

  get loadout(): Loadout {
    return {
      weapons: this.weaponsInHand.map(({ arms }) => arms),
      armor: this.wearing("armor")?.protection ?? null,
      shield: this.wearing("shield")?.protection ?? null,
      mighty: timesTaken(this.feats, FEAT.mighty),
    };
  }

  /** The shield that guards it now. */
  get shield(): ArmorModel | undefined {
    return shieldInUse(this.loadout) ? this.wearing("shield") : undefined;
  }

  get wielder(): Wielder {
    const { ownDamage, bonuses, feats, loadout } = this;
    return {
      aim: this.aim.weapon,
      strength: ownDamage ? 0 : this.abilityModifier("str"),
      ownDamage,
      bonuses,
      feats,
      loadout,
    };
  }

  armorClass(inMelee: boolean): Sum {
    return this.withBonuses(this.baseArmorClass(), "ac", ...(inMelee ? ["meleeAc"] : []));
  }

  /** A save as the number that spells and stunts are rolled against. */
  defence(save: Save): Sum {
    return this.withBonuses(
      sumOf({ label: say("part.base"), value: BASE_DEFENCE }, this.abilityPart(save)),
      `save.${save}`,
    );
  }

  #rollOn({ label, value }: Part, stat: string, hampered: boolean): Modifier[] {
    const armor = hampered && !this.ownDamage ? [untrainedModifier(this, house())] : [];
    return [modifier("ability", value, { label }), ...armor, ...rollModifiers(this.bonuses, [stat])].filter(
      (each) => each.value !== 0,
    );
  }

  /** A save, or a plain check of the ability. */
  abilityRoll(ability: Ability): Modifier[] {
    return this.#rollOn(this.abilityPart(ability), `save.${ability}`, false);
  }

  skillRoll(skill: Skill): Modifier[] {
    const ability = SKILL_ABILITIES[skill];
    return this.#rollOn(this.abilityPart(ability), `skill.${skill}`, ability === "str" || ability === "dex");
  }

  spellRoll(): Modifier[] {
    return this.#rollOn(this.aim.spell, "spell", true);
  }

  /** Whether it can work this spell at all. */
  mayCast(_spell: SpellModel): boolean {
    return true;
  }

  get readySpells(): SpellModel[] {
    return this.owned(SpellModel).filter(({ ready }) => ready);
  }

  get hasFavour(): boolean {
    return this.hasFeat(FEAT.favour) && this.favourUsed === 0;
  }

  impliedConditions(): string[] {
    return { standing: [], unconscious: [UNCONSCIOUS], dead: [DEAD] }[this.state];
  }

  price(cost: string, owed: readonly Change[]): Amount | null {
    const { uuid } = this.parent;
    if (cost === FAVOUR) {
      const free = this.hasFavour && netAmount(owed, uuid, FAVOUR_USED) === 0;
      return free ? { ...gain(uuid, FAVOUR_USED, 1, 1), price: true } : null;
    }
    const { shield } = this;
    if (!shield || (cost !== SHIELD && cost !== SHIELD_TWICE)) return null;
    if (shield.usesLeft <= netAmount(owed, shield.parent.uuid, WEAR)) return null;
    return { ...gain(shield.parent.uuid, WEAR, cost === SHIELD ? 1 : 2, shield.allUses), price: true };
  }

  priceName(cost: string): Phrase {
    return say(`oldschool.price.${cost}`);
  }
}
