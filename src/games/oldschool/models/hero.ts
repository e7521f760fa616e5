import { choice, list, numbers, plainText, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Part, type Sum, sumOf } from "../../../core/rules/sum.ts";
import { tokenPath } from "../../../core/system.ts";
import {
  ABILITIES,
  AVERAGE_SCORE,
  type Ability,
  BASE_DEFENCE,
  MAX_SCORE,
  MIN_SCORE,
  byAbility,
} from "../rules/abilities.ts";
import { MAD, RENOWNED } from "../rules/conditions.ts";
import { type Derived, derive } from "../rules/derive.ts";
import { FEAT } from "../rules/feats.ts";
import { type HitDie, KARMA_LIMIT, LEVEL_KEYS, MAX_LEVEL, featsBy, hitDieSides, hitPoints } from "../rules/levels.ts";
import { shieldInUse } from "../rules/loadout.ts";
import { SKILLS, type Skill } from "../rules/skills.ts";
import { averageLevel } from "../rules/tiers.ts";
import { OldSchoolActorModel } from "./actor.ts";
import type { SpellModel } from "./spell.ts";

const MAX_DIE = 20;
const firstLevelOnly = (key: string): ReturnType<typeof whole> =>
  whole(key === LEVEL_KEYS[0] ? hitDieSides(0) : 0, 0, MAX_DIE);

/** A player's character. */
export class HeroModel extends withFields(OldSchoolActorModel, () => ({
  abilities: numbers(ABILITIES, () => whole(AVERAGE_SCORE, MIN_SCORE, MAX_SCORE)),
  /** Each level's die and what it showed. A level not yet taken has no die. */
  hitDice: numbers(LEVEL_KEYS, firstLevelOnly),
  hitRolls: numbers(LEVEL_KEYS, firstLevelOnly),
  /** The level that the GM has awarded. */
  awarded: whole(1, 1, MAX_LEVEL),
  karma: whole(0, -KARMA_LIMIT, KARMA_LIMIT),
  background: plainText(),
  backgroundSkill: choice(["", ...SKILLS], ""),
  extraSkills: list(choice(SKILLS, "generalLore")),
  languages: plainText(),
  money: whole(0, 0, 9_999_999),
})) {
  get levels(): (HitDie & { key: string })[] {
    const dice = LEVEL_KEYS.map((key) => ({ key, sides: this.hitDice[key] ?? 0, face: this.hitRolls[key] ?? 0 }));
    return dice.filter(({ sides }) => sides > 0);
  }

  get level(): number {
    return Math.max(1, this.levels.length);
  }

  get featsOwed(): number {
    return featsBy(this.level) - this.feats.length;
  }

  get skills(): Skill[] {
    return SKILLS.filter((skill) => skill === this.backgroundSkill || this.extraSkills.includes(skill));
  }

  knows(skill: Skill): boolean {
    return this.skills.includes(skill);
  }

  override mayCast({ source }: SpellModel): boolean {
    return source === "artefact" || this.knows("arcaneLore");
  }

  fullScore(ability: Ability): number {
    return this.abilities[ability];
  }

  get derived(): Derived {
    const { scores, loadout } = this;
    return derive({
      ...byAbility((ability) => Math.clamp(scores[ability], MIN_SCORE, MAX_SCORE)),
      armorBonus: loadout.armor?.bonus ?? 0,
      maxDex: loadout.armor?.maxDex ?? null,
      shieldBonus: shieldInUse(loadout)?.bonus ?? 0,
    });
  }

  protected baseHitPoints(): Sum {
    return hitPoints(this.levels, this.abilityModifier("con"));
  }

  protected baseArmorClass(): Sum {
    const { loadout } = this;
    const pieces = [loadout.armor, shieldInUse(loadout)].flatMap((piece) =>
      piece ? [{ label: piece.name, value: piece.bonus }] : [],
    );
    const balances = this.hasFeat(FEAT.equilibrist) && !loadout.armor;
    return sumOf(
      { label: say("part.base"), value: BASE_DEFENCE },
      { label: say("oldschool.ability.dex"), value: this.derived.dexToAc },
      ...pieces,
      { label: say("oldschool.part.equilibrist"), value: balances ? Math.max(0, this.abilityModifier("ref")) : 0 },
    );
  }

  get spellSlots(): Sum {
    return this.withBonuses(
      sumOf({ label: say("oldschool.part.slots"), value: this.derived.spellSlots }),
      "spellSlots",
    );
  }

  get aim(): { weapon: Part; spell: Part } {
    return { weapon: this.abilityPart("dex"), spell: this.abilityPart("int") };
  }

  override impliedConditions(): string[] {
    const end = Math.abs(this.karma) === KARMA_LIMIT ? [this.karma < 0 ? MAD : RENOWNED] : [];
    return [...super.impliedConditions(), ...end];
  }

  get secret(): boolean {
    return !this.parent.hasPlayerOwner;
  }

  get cells(): number {
    return 1;
  }

  newToken(): Data {
    return {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      sight: { enabled: true },
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: "hp" },
    };
  }
}

/** The players' living heroes; in a world that has none, every living hero. */
export function party(): HeroModel[] {
  const living = game.actors.contents.flatMap((actor) => modelOf(actor, HeroModel) ?? []).filter(({ dead }) => !dead);
  const played = living.filter(({ parent }) => parent.hasPlayerOwner);
  return played.length > 0 ? played : living;
}

export function partyLevel(): number {
  return averageLevel(party().map(({ level }) => level));
}

export const HERO_IMAGE = tokenPath("visored-helm");
