/** What true-name words do to the one who is attacked. */
import type { Situation } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { standing } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import type { Influence } from "../../savage/influences.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { aimAt } from "../../savage/rules/aim.ts";
import type { Rider } from "../../savage/rules/riders.ts";
import { FLAME_DAMAGE, type Weapon } from "../../savage/rules/weapon.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { CraftedModel } from "../models/items.ts";
import { CORAL, GRASPING, SLIP_ON } from "../rules/forge/word-attacks.ts";
import { ropeLength } from "../rules/gear.ts";
import { holdOn, replacedBy, tying, untying } from "../rules/ties.ts";
import { gearBonuses } from "../rules/words.ts";
import { isAboard, tiesOf } from "../ties.ts";
import { paralysis } from "./paralysis.ts";
import { forcedOn, isTooBig, tooBig } from "./snares.ts";
import { gearWith } from "./worded.ts";

type Body = Subject<ZhitaActorModel>;

function onRope(attacker: Subject, target: Subject): boolean {
  const cells = cellsBetween(attacker.token, target.token) ?? 0;
  return gearWith(attacker.model, "rope").some(
    ({ possession: { worn, armor } }) => !worn && ropeLength(armor?.fits ?? 0) >= cells,
  );
}

function grasp(attacker: Subject, foe: Body, { mode }: Weapon): Rider[] {
  const [holder, bearer] = [attacker.party.uuid, foe.party.uuid];
  const kind = holdOn(foe.model.size);
  if ((mode !== "melee" && !onRope(attacker, foe)) || (kind === "climb" && isAboard(bearer, holder))) return [];
  const freed = replacedBy(kind, bearer, tiesOf(attacker.model)).flatMap(untying);
  const changes = [...freed, ...tying({ kind, holder, bearer, spot: "" })];
  return [
    {
      on: "raise",
      instead: say(`forge.grasp.${kind}`),
      text: say(`holds.made.${kind}`, { name: attacker.party.name }),
      changes,
    },
  ];
}

function netOf({ actor }: Subject, { tags }: Weapon, { subject }: Intent): CraftedModel | null {
  return tags?.includes(SLIP_ON) ? modelOf(actor.items.get(subject), CraftedModel) : null;
}

/** There is one net, so only the first target can end up in it. */
function snare({ id, actor, intent, targets: [first] }: Situation, foe: Body, weapon: Weapon): Rider[] {
  const gear = netOf(actor, weapon, intent);
  if (!gear || first?.party.uuid !== foe.party.uuid || isTooBig(foe.model, gear)) return [];
  return [{ on: "hit", ...forcedOn(id, gear, foe.party.uuid) }];
}

function shieldParry({ wielder }: ZhitaActorModel): number {
  const shields = wielder.items.filter(({ arms, words }) => arms?.category === "shield" || words.includes("coverer"));
  return Math.max(0, totalOf(standing(gearBonuses(shields), "parry")));
}

/** Feathers take double from fire, which for a burning weapon is its flame alone. */
function flareUp({ model }: Subject, { alight }: Weapon): Modifier[] {
  return alight && hasEntry(model, "flammable") ? [modifier("flareUp", FLAME_DAMAGE, { scope: "damage" })] : [];
}

export const wordEffects: Influence = {
  onAttack(attacker, target, weapon, intent) {
    const gear = netOf(attacker, weapon, intent);
    if (!gear) return { modifiers: flareUp(target, weapon), warnings: [] };
    const { model } = narrowed(target, ZhitaActorModel);
    const { againstParry } = aimAt(weapon, model.guard(undefined, false), cellsBetween(attacker.token, target.token));
    const shield = againstParry ? shieldParry(model) : 0;
    return {
      modifiers: shield > 0 ? [modifier("pastShield", shield)] : [],
      warnings: isTooBig(model, gear) ? [say("refusal.tooBigToSnare", tooBig(target, gear))] : [],
    };
  },

  riders(situation, target, weapon) {
    const { tags = [] } = weapon;
    if (tags.length === 0) return [];
    const foe = narrowed(target, ZhitaActorModel);
    const coral: Rider = { on: "shaken", changes: [], followUps: [{ kind: paralysis.key, actor: foe.party.uuid }] };
    return [
      ...(tags.includes(CORAL) ? [coral] : []),
      ...(tags.includes(GRASPING) ? grasp(situation.actor, foe, weapon) : []),
      ...snare(situation, foe, weapon),
    ];
  },
};
