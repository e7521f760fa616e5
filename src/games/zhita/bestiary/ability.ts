import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, Refusal, say, signed } from "../../../core/rules/phrase.ts";
import type { Target } from "../../../core/rules/record.ts";
import { readFormula } from "../../../core/rules/typed.ts";
import { fuelOf } from "../../savage/actions/hazards.ts";
import { isLifeless } from "../../savage/rules/natures.ts";
import { asAction, withModifiers, withRating } from "../../savage/rules/traits.ts";
import { HEN_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { naturalsOf } from "../models/natural.ts";
import { type AbilityCheck, type Exposed, abilityRules } from "../rules/bestiary/ability-roll.ts";
import type { AbilityEffect } from "../rules/bestiary/ability.ts";
import { HEN_EFFECTS } from "../rules/bestiary/hen.ts";
import { ABILITY_ACTION, TRAIL } from "../rules/bestiary/marks.ts";
import { type Body, afflictionOf, hasNoHoldLeft, isAfloat, isAloft, isTooBig, reachedBy, burstOf } from "./reach.ts";

interface Usage {
  user: Body;
  effect: AbilityEffect;
  title: Phrase;
  img: string | null;
  item: string | null;
}

function usageOf({ actor, intent }: Situation): Usage {
  const user = narrowed(actor, ZhitaActorModel);
  const [id = ""] = intent.subject.split(":");
  const own = naturalsOf(user.model).find(({ identity }) => identity.id === id);
  if (own) return { user, effect: own.effect, title: own.identity.name, img: own.parent.img, item: id };
  const effect = Object.hasOwn(HEN_EFFECTS, id) ? HEN_EFFECTS[id] : undefined;
  if (!effect) throw new Refusal("itemGone");
  return { user, effect, title: say(`bestiary.hen.${id}`), img: HEN_ICON, item: null };
}

function victimsOf(situation: Situation): Body[] {
  const { user, effect } = usageOf(situation);
  const named = situation.targets.map((target) => narrowed(target, ZhitaActorModel));
  return reachedBy(effect, user, named);
}

function warningsOf({ user, effect }: Usage): Phrase[] {
  const { name } = user.party;
  if (effect.trigger !== "use") return [];
  return [
    ...user.model.actionWarnings(name),
    ...(hasNoHoldLeft(effect, user) ? [say("bestiary.warning.holdsFull", { name })] : []),
    ...(effect.area === "path" && (isAfloat(user) || isAloft(user)) ? [say("bestiary.warning.noGround")] : []),
  ];
}

function exposed({ user, effect, title }: Usage, victim: Body): Target<Exposed> {
  const { model, party, actor } = victim;
  const { resist, fear, poison, reach, maxSize } = effect;
  const purposes = [fear && "fear", resist === "agility" && "evade"].filter((each) => each !== false);
  const own = effect.modifier === 0 ? [] : [modifier("ability", effect.modifier, { label: title })];
  // Those who are down cannot get out of the way, though their bodies still fight a poison.
  const resists = resist !== "" && (!model.helpless || resist === "vigor");
  const roll = resists ? withModifiers(model.check(resist, ...purposes), ...own) : null;
  const cells = effect.trigger === "use" && effect.area === "target" ? cellsBetween(user.token, victim.token) : null;
  return {
    party,
    defence: {
      ...fuelOf(model),
      resistance: roll && { roll, asks: actor.hasPlayerOwner },
      immune: (poison && isLifeless(model.natures)) || (fear && model.natures.includes("fearless")),
      affliction: afflictionOf(effect, user, victim),
    },
    warnings: [
      ...(cells !== null && cells > reach ? [say("savage.warning.reach", { cells, reach })] : []),
      ...(isTooBig(effect, victim) ? [say("bestiary.warning.tooBig", { size: signed(maxSize ?? 0) })] : []),
    ],
  };
}

/** Its subject is the id of an ability or attack. After a colon, anything may follow to tell two cards apart. */
export const ability: ActionKind<AbilityCheck, Exposed> = {
  ...abilityRules,
  key: ABILITY_ACTION,

  read(situation) {
    const usage = usageOf(situation);
    const { user, effect, title, img, item } = usage;
    const { trigger, area, opposed, rating, damage, fire } = effect;
    const { model, party } = user;
    // One that goes off by itself and finds nobody is not worth a card.
    if (trigger !== "use" && victimsOf(situation).length === 0)
      throw new Refusal("nobodyInReach", { name: party.name });
    const own = opposed === "" ? null : asAction(model.check(opposed, ...(opposed === "fighting" ? ["grab"] : [])));
    const check = {
      roll: own && rating ? withRating(own, rating) : own,
      damage: damage === "" ? null : readFormula(damage),
      fire,
      ignites: fire && area !== "self",
      uses: area === "path" ? [model.lifting(TRAIL)] : [],
      areas: burstOf(effect, user),
      aimed: area !== "self" && area !== "whale",
      notes: area === "path" ? [say("bestiary.ability.pushed")] : [],
    };
    return { title, img, item, check, prices: [], warnings: warningsOf(usage) };
  },

  readTargets(situation) {
    const usage = usageOf(situation);
    return victimsOf(situation).map((victim) => exposed(usage, victim));
  },

  canRetarget: ({ aimed }) => aimed,
  dealsDamage: ({ damage }) => damage !== null,
};
