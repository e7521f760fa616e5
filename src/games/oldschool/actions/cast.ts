import { areaOf, subjectsIn } from "../../../core/actions/areas.ts";
import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { labelled } from "../../../core/apps/field-view.ts";
import { plainDescription } from "../../../core/creation/entries.ts";
import type { AreaShape } from "../../../core/rules/area.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { type Row, note } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { house } from "../house.ts";
import type { OldSchoolActorModel } from "../models/actor.ts";
import { HeroModel } from "../models/hero.ts";
import { fightOf } from "../models/round.ts";
import { SpellModel } from "../models/spell.ts";
import { type Mark, NO_DEED } from "../rules/attempt.ts";
import type { Reach } from "../rules/blow.ts";
import { CASTING, ENCHANTED, HAS_CAST } from "../rules/conditions.ts";
import { isBlank, lastingHold, lastingIn } from "../rules/effect.ts";
import { type Casting, castingRules, surgesBy } from "../rules/spell.ts";
import { attemptOf } from "./check.ts";
import {
  type Fighter,
  actorWarnings,
  atOneInstant,
  enemiesWithin,
  fighter,
  roundNow,
  targetWarnings,
  victimOf,
} from "./fighters.ts";

export function spellIn(model: OldSchoolActorModel, id: string): SpellModel {
  const spell = model.owned(SpellModel).find(({ identity }) => identity.id === id);
  if (!spell) throw new Refusal("itemGone");
  if (!model.mayCast(spell)) throw new Refusal("oldschool.noArcaneLore", { name: model.parent.name });
  if (!spell.ready) throw new Refusal("oldschool.notPrepared", spell.identity);
  return spell;
}

export function spellReach({ range }: SpellModel): Reach {
  return { min: 0, max: range };
}

/** The spell that somebody is in the middle of, and the rounds spent on it. A round spent on anything else loses it. */
export function spellUnderWay({ model, actor }: Fighter): { item: string; done: number } | null {
  const round = fightOf(actor)?.round;
  return (
    model
      .holdingsOf(CASTING)
      .map(lastingIn)
      .findLast(({ ends }) => ends === round) ?? null
  );
}

function concentrationOf(caster: Fighter, spell: SpellModel, pressed: boolean): Casting["concentration"] {
  if (spell.rounds === 1 || (!pressed && enemiesWithin(caster, 1).length === 0)) return null;
  const entry = fightOf(caster.actor)?.entryOf(caster.actor);
  const target = entry && caster.model.damage > entry.lost ? house().concentrationHurt : house().concentration;
  return {
    label: say("oldschool.spell.concentration", { target }),
    modifiers: caster.model.abilityRoll("int"),
    target,
  };
}

/** Outside a fight nobody counts rounds, and a long spell is cast at one go. */
function progressOf(caster: Fighter, spell: SpellModel): Casting["progress"] {
  const fight = fightOf(caster.actor);
  const { id, name } = spell.identity;
  const before = spellUnderWay(caster);
  const done = (before?.item === id ? before.done : 0) + 1;
  if (!fight || done >= spell.rounds) return null;
  return {
    done,
    of: spell.rounds,
    change: lastingHold(caster.party.uuid, CASTING, { item: id, name, done, ends: fight.round + 1 }),
  };
}

function ritualOf({ words, gesture, language }: SpellModel): Row[] {
  const spoken = language
    ? say("oldschool.spell.spokenIn", { words, language })
    : say("oldschool.spell.spoken", { words });
  return [...(gesture ? [note(gesture)] : []), ...(words ? [note(spoken)] : [])];
}

/** A spell that changes no number is played from its description. */
function toldOf(spell: SpellModel): Row[] {
  const { damage, healing, condition, modifiers } = spell;
  const computed =
    damage !== "" || healing !== "" || modifiers.length > 0 || (condition !== "" && condition !== ENCHANTED);
  const told = computed ? "" : plainDescription(spell);
  return told ? [note(told)] : [];
}

function shapeOf({ actor, intent }: Situation): AreaShape | null {
  const { radius } = spellIn(fighter(actor).model, intent.subject);
  return radius > 0 ? { shape: "burst", radius } : null;
}

function struckBy(situation: Situation, spell: SpellModel, { area }: Casting): Fighter[] {
  const caster = fighter(situation.actor);
  if (spell.aim === "nobody") return spell.condition || spell.modifiers.length > 0 ? [caster] : [];
  if (area)
    return subjectsIn(area)
      .map(fighter)
      .filter(({ model }) => !model.dead);
  if (spell.radius === 0 && situation.targets.length > 1) throw new Refusal("oldschool.oneTarget");
  return situation.targets.length === 0 && spell.aim === "selfOrTarget" ? [caster] : situation.targets.map(fighter);
}

export const cast: ActionKind<Casting, Mark> = {
  ...castingRules,
  key: "oldschool.cast",
  readAgain: atOneInstant,

  read(situation) {
    const caster = fighter(situation.actor);
    const { model, party } = caster;
    const spell = spellIn(model, situation.intent.subject);
    const changes: Change[] = model.has(CASTING) ? [model.lifting(CASTING)] : [];
    if (model instanceof HeroModel && spell.takesSlot && !model.has(HAS_CAST))
      changes.push({ type: "hold", uuid: party.uuid, condition: HAS_CAST });
    const label = say("oldschool.spell.roll", { defence: say(`oldschool.spell.defence.${spell.defence}`) });
    const shape = shapeOf(situation);
    const check: Casting = {
      ...attemptOf(situation, {
        roll: spell.defence === "none" ? null : { label, modifiers: model.spellRoll() },
        effect: { ...spell.effect, now: roundNow(caster), source: party.uuid },
        always: { rows: [...ritualOf(spell), ...toldOf(spell)], changes },
      }),
      concentration: concentrationOf(caster, spell, situation.intent.options.pressed === "yes"),
      progress: progressOf(caster, spell),
      surges: surgesBy(situation.id, house().surgeOdds),
      area: shape && areaOf(situation, shape),
      aimed: spell.aim !== "nobody",
    };
    const { id, name } = spell.identity;
    return { title: name, img: spell.parent.img, item: id, check, prices: [], warnings: actorWarnings(situation) };
  },

  readTargets(situation, check) {
    const spell = spellIn(fighter(situation.actor).model, situation.intent.subject);
    const aimedAt = situation.targets[0]?.party.uuid;
    return struckBy(situation, spell, check).map((target) => {
      const difficulty = spell.defence === "none" ? 0 : target.model.defence(spell.defence).total;
      const warnings = target.party.uuid === aimedAt ? targetWarnings(situation, target, spellReach(spell)) : [];
      return { party: target.party, defence: { victim: victimOf(target), difficulty, won: NO_DEED }, warnings };
    });
  },

  /** With no map, only the caster knows whether an enemy is near. */
  options({ actor, intent }) {
    const asks = !actor.token && spellIn(fighter(actor).model, intent.subject).rounds > 1;
    return asks
      ? [
          {
            key: "pressed",
            label: say("oldschool.spell.inMelee"),
            choices: labelled("oldschool.answer", ["no", "yes"]),
          },
        ]
      : [];
  },

  areaShape: shapeOf,
  canRetarget: ({ aimed, area, progress }) => aimed && !area && !progress,
  dealsDamage: ({ effect }) => !isBlank(effect.damage),
};
