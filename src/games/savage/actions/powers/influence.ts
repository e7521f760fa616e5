/** What running powers do to their bearers' numbers, rolls and attacks. */
import type { Subject } from "../../../../core/actions/subjects.ts";
import type { ActorModel } from "../../../../core/models/actor.ts";
import { cellsBetween } from "../../../../core/platform/map.ts";
import { rollModifiers, standing } from "../../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../../core/rules/modifiers.ts";
import { say } from "../../../../core/rules/phrase.ts";
import type { Intent } from "../../../../core/rules/record.ts";
import { readFormula } from "../../../../core/rules/typed.ts";
import type { Influence } from "../../influences.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { UNARMED } from "../../models/armament.ts";
import { lightModifiers } from "../../rules/light.ts";
import { diceOf } from "../../rules/powers/lasting.ts";
import { FOCUS_ACTION, STRIKE_ACTION } from "../../rules/powers/marks.ts";
import { runningBonuses } from "../../rules/powers/stats.ts";
import type { Rider } from "../../rules/riders.ts";
import { dieOf } from "../../rules/traits.ts";
import { RANGE_PENALTIES, type RangeBand, type Weapon, rangeBand } from "../../rules/weapon.ts";
import { surroundingsOf } from "../../surroundings.ts";
import { chosenBand } from "../attack-targets.ts";
import { shortRangeOf } from "./aiming.ts";
import { type Borne, concentrationsOf, losingFocus, markedOn, powersOn, unfocusing } from "./running-powers.ts";

/** As an attack's `mode`: the weapon is swung by the mind. */
export const LIFTED = "lifted";
const DAZZLED = -2;
const FORESIGHT = 2;

export function farsightModifiers(model: ActorModel, band: RangeBand): Modifier[] {
  const [power] = band === "short" ? [] : markedOn(model, "farsighted");
  return power ? [modifier("farsight", -RANGE_PENALTIES[band] / 2, { label: power.name })] : [];
}

/** It gives back what the dark takes, and in daylight takes as much as a dark night would. */
function sightModifiers(model: SavageActorModel, trait: string): Modifier[] {
  const [sight] = standing(model.ownBonuses, "darkSight");
  if (!sight) return [];
  const { light } = surroundingsOf(model);
  const [dark] = lightModifiers(light === "bright" ? "pitch" : light, trait, model.bonusTo("nightVision") > 0);
  const value = light === "bright" ? DAZZLED : Math.min(sight.value, -(dark?.value ?? 0));
  return dark ? [modifier("darkSight", value, { label: sight.label, on: dark.on })] : [];
}

function withField(weapon: Weapon, field: Borne | undefined, { subject, options }: Intent): Weapon {
  const [damage] = field?.later ?? [];
  if (!field || !damage || subject !== UNARMED) return weapon;
  if (options.purpose === "touch") return { ...weapon, harmless: true };
  const dice = readFormula(diceOf(damage, Number(field.raise))).dice.map((sides) => ({ sides, role: field.name }));
  return { ...weapon, damage: [...weapon.damage, ...dice], magic: true };
}

function withSmite(weapon: Weapon, model: ActorModel, { subject }: Intent): Weapon {
  const charms = runningBonuses(powersOn(model).filter(({ chosen }) => chosen === subject));
  const modifiers = rollModifiers(charms, ["weaponDamage"], "damage");
  return modifiers.length > 0 ? { ...weapon, modifiers: [...weapon.modifiers, ...modifiers], magic: true } : weapon;
}

function lifted(weapon: Weapon, model: SavageActorModel, { options }: Intent): Weapon {
  const hand = powersOn(model).find(({ modifiers }) => modifiers.some(({ stat }) => stat === "mindHand"));
  if (!hand || options.mode !== LIFTED || weapon.mode !== "melee") return weapon;
  const ratingOf = (key: "smarts" | "spirit"): number => model.rating(key, model.attributes[key]);
  // Strength is the first die of any blow struck by hand.
  const spirit = { sides: dieOf(ratingOf("spirit")).sides, role: say("savage.trait.spirit") };
  return { ...weapon, skill: hand.trait, distance: ratingOf("smarts"), damage: [spirit, ...weapon.damage.slice(1)] };
}

function fieldRider(bearer: Subject, victim: Subject): Rider[] {
  const reference = ({ token, party }: Subject): string => token?.uuid ?? party.uuid;
  return markedOn(bearer.model, "damageField").map(({ holding }) => ({
    on: "hit",
    changes: [],
    followUps: [
      { kind: STRIKE_ACTION, actor: reference(bearer), subject: holding.source, targets: [reference(victim)] },
    ],
  }));
}

export const runningPowers: Influence = {
  bonuses: (model) => runningBonuses(powersOn(model)),
  onRoll: (model, trait) => (model instanceof SavageActorModel ? sightModifiers(model, trait) : []),

  onWeapon(model, bare, intent) {
    if (!(model instanceof SavageActorModel) || powersOn(model).length === 0) return bare;
    const far = bare.mode === "melee" ? bare : { ...bare, distance: shortRangeOf(model, bare.distance) };
    return withSmite(withField(lifted(far, model, intent), markedOn(model, "damageField")[0], intent), model, intent);
  },

  onAttack(attacker, target, weapon, intent) {
    const cells = cellsBetween(attacker.token, target.token);
    const measured = weapon.mode === "melee" || cells === null ? "short" : rangeBand(weapon.distance, cells);
    const far = farsightModifiers(attacker.model, chosenBand(intent, weapon) ?? measured);
    if (weapon.blast > 0) return { modifiers: far, warnings: [] };
    const readBy = (reader: Subject, read: Subject): Borne | undefined =>
      markedOn(read.model, "foreseen").find(({ holding }) => holding.other === reader.party.uuid);
    const advantage = readBy(attacker, target);
    const hidden = rollModifiers(runningBonuses(powersOn(target.model)), ["hardToHit"]);
    const modifiers = [
      ...far,
      ...hidden.map((each) => ({ ...each, value: -each.value })),
      ...(advantage?.raise ? [modifier("foresight", FORESIGHT, { label: advantage.name })] : []),
    ];
    return { modifiers, warnings: [], foiled: readBy(target, attacker)?.name };
  },

  riders({ actor, intent }, target, weapon) {
    const adjacent = weapon.mode === "melee" && (cellsBetween(actor.token, target.token) ?? weapon.distance) <= 1;
    const touches = intent.subject === UNARMED && intent.options.purpose === "touch";
    return [...(adjacent ? fieldRider(target, actor) : []), ...(touches ? fieldRider(actor, target) : [])];
  },

  warnings(model, name) {
    const bound = markedOn(model, "entangled").some(({ raise }) => raise);
    return [
      ...(bound ? [say("power.warning.bound", { name })] : []),
      ...(markedOn(model, "melded").length > 0 ? [say("power.warning.melded", { name })] : []),
    ];
  },

  strain(model) {
    const kept = concentrationsOf(model);
    const wounded = kept.length > 0 ? [{ kind: FOCUS_ACTION, actor: model.parent.uuid }] : [];
    const maintains = kept.some(({ term }) => term);
    return {
      wounded,
      shaken: maintains ? wounded : [],
      downed: losingFocus(model),
      cowed: maintains ? [] : unfocusing(model),
    };
  },
};
