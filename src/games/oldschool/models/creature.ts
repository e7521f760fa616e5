import { choice, group, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { modelOf, worldActor } from "../../../core/platform/lookup.ts";
import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Part, type Sum, sumOf } from "../../../core/rules/sum.ts";
import { type Formula, formulaOrNothing } from "../../../core/rules/typed.ts";
import { AVERAGE_SCORE, type Ability, byAbility } from "../rules/abilities.ts";
import { MAX_LEVEL } from "../rules/levels.ts";
import { TIERS, type TierNumbers, tierNumbers } from "../rules/tiers.ts";
import { MAX_POINTS, OldSchoolActorModel } from "./actor.ts";
import { HeroModel, partyLevel } from "./hero.ts";

export const ROLES = ["foe", "companion", "familiar"] as const;

/** A foe or an animal, whose numbers come from its tier unless the GM sets them. */
export class CreatureModel extends withFields(OldSchoolActorModel, () => ({
  tier: choice(TIERS, "weak"),
  /** The party's level when it was placed. Until then it follows the party. */
  scaledTo: optional(1, MAX_LEVEL),
  own: group({
    level: optional(0, 99),
    hp: optional(1, MAX_POINTS),
    ac: optional(0, 99),
    attack: optional(-99, 99),
    damage: plainText(),
  }),
  abilities: group(byAbility(() => optional(1, 40))),
  /** Hexes that it moves in a round. */
  pace: whole(1, 0, 12),
  size: whole(1, 1, 6),
  /** Lets an invincible foe lose hit points. */
  mortal: toggle(),
  known: toggle(),
  role: choice(ROLES, "foe"),
  /** The UUID of the hero whose animal it is. */
  keeper: plainText(),
})) {
  get usual(): TierNumbers {
    return tierNumbers(this.tier, this.scaledTo ?? partyLevel());
  }

  get level(): number {
    return this.own.level ?? this.usual.level;
  }

  #part(key: "hp" | "ac" | "attack"): Part {
    const own = this.own[key];
    return {
      label: own === null ? say(`oldschool.tier.${this.tier}`) : say("part.printed"),
      value: own ?? this.usual[key],
    };
  }

  /** Such that its modifier is the tier's bonus to saves. */
  get usualScore(): number {
    return AVERAGE_SCORE + 2 * tierNumbers(this.tier, 1).saves;
  }

  fullScore(ability: Ability): number {
    return this.abilities[ability] ?? this.usualScore;
  }

  protected baseHitPoints(): Sum {
    return sumOf(this.#part("hp"));
  }

  protected baseArmorClass(): Sum {
    const { shield } = this;
    return sumOf(this.#part("ac"), ...(shield ? [{ label: shield.parent.name, value: shield.bonus }] : []));
  }

  get aim(): { weapon: Part; spell: Part } {
    // Players read this on its cards, so it does not name the tier.
    const part = { ...this.#part("attack"), label: say("oldschool.part.prowess") };
    return { weapon: part, spell: part };
  }

  override get ownDamage(): Formula {
    return formulaOrNothing(this.own.damage || tierNumbers(this.tier, 1).damage);
  }

  override get invulnerable(): boolean {
    return this.tier === "invincible" && !this.mortal;
  }

  knows(): boolean {
    return true;
  }

  get master(): HeroModel | null {
    return modelOf(worldActor(this.keeper), HeroModel);
  }

  override lentBonuses(): Bonus[] {
    return standing(this.master?.bonuses ?? [], "companionAttack").map((bonus) => ({ ...bonus, stat: "attack" }));
  }

  get secret(): boolean {
    return !this.known && !this.parent.hasPlayerOwner;
  }

  get cells(): number {
    return this.size;
  }

  newToken(): Data {
    return {
      actorLink: false,
      appendNumber: true,
      disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: "hp" },
    };
  }
}

export function animalsOf({ uuid }: Actor): CreatureModel[] {
  return game.actors.contents
    .flatMap((actor) => modelOf(actor, CreatureModel) ?? [])
    .filter(({ keeper }) => keeper === uuid);
}
