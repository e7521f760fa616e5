import type { ActionKind } from "../../../core/actions/kind.ts";
import type { Subject } from "../../../core/actions/subjects.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { type Step, joined, ruled } from "../../../core/rules/steps.ts";
import { iconPath } from "../../../core/system.ts";
import { house } from "../house.ts";
import type { PersonModel } from "../models/actor.ts";
import { MANOEUVRE } from "../models/fight.ts";
import { WeaponModel } from "../models/items.ts";
import { AIMING, GUARDING, PRONE, hold } from "../rules/conditions.ts";
import { turnStep } from "../rules/ticks.ts";
import { drawTicks } from "./attack.ts";
import { personIn, turnOf, warningsOn } from "./effort.ts";
import { deedOf } from "./will.ts";

export const MANOEUVRES = [
  { key: "wait", ticks: "quickTicks", img: iconPath("sands-of-time") },
  { key: "move", ticks: "quickTicks", img: iconPath("walking-boot") },
  { key: "aim", ticks: "shortTicks", img: iconPath("targeting"), gives: AIMING },
  { key: "guard", ticks: "shortTicks", img: iconPath("shield-reflect"), gives: GUARDING },
  { key: "stand", ticks: "shortTicks", img: iconPath("person"), ends: PRONE },
  { key: "other", ticks: "longTicks", img: iconPath("stopwatch") },
] as const;

export function manoeuvreText(key: string, person: PersonModel): Phrase {
  const metres = Math.max(1, person.figures.speed.total);
  return say(`amake.manoeuvre.${key}.text`, {
    metres,
    aim: house.number("aimBonus"),
    guard: house.number("guardBonus"),
  });
}

/** An action that rolls nothing and only takes its ticks. Waiting does not use up Willpower spent ahead. */
export const manoeuvre: ActionKind<Deed, never> = {
  ...deedRules,
  key: MANOEUVRE,

  read({ actor, intent }) {
    const chosen = MANOEUVRES.find(({ key }) => key === intent.subject);
    if (!chosen) throw new Refusal("malformed");
    const { key, ticks, img } = chosen;
    const person = personIn(actor);
    const { uuid } = actor.party;
    const changes = [
      ...("gives" in chosen ? [hold(uuid, chosen.gives)] : []),
      ...("ends" in chosen ? person.ending(chosen.ends) : []),
    ];
    const turn = turnOf(actor, house.number(ticks), key === "wait" ? [GUARDING] : undefined);
    const deed = joined(turnStep(uuid, turn), ruled(manoeuvreText(key, person), "plain", ...changes));
    const warnings = warningsOn(actor, key === "move" || key === "stand" ? "move" : "other");
    return { ...deedOf(say(`amake.manoeuvre.${key}.name`), img, deed), warnings };
  },
};

function handled(actor: Subject, weapon: WeaponModel, mode: string | undefined): [Step, ticks: number] {
  const { uuid } = weapon.parent;
  if (mode !== "reload") {
    const by = mode === "stow" ? -1 : 1;
    const done = ruled(
      say(by > 0 ? "amake.weapon.drawn" : "amake.weapon.stowed"),
      "plain",
      gain(uuid, "system.drawn", by, 1),
    );
    return [done, by > 0 ? drawTicks(personIn(actor), weapon) : house.number("shortTicks")];
  }
  if (weapon.loaded >= weapon.shots) throw new Refusal("amakeFull", weapon.identity);
  const number = Math.min(weapon.shots - weapon.loaded, weapon.spare);
  if (number === 0) throw new Refusal("amakeNoSpare", weapon.identity);
  const changes = [gain(uuid, "system.loaded", number, weapon.shots), gain(uuid, "system.spare", -number)];
  return [ruled(say("amake.weapon.reloaded", { number }), "plain", ...changes), house.number("longTicks")];
}

/** The option `mode` is `draw`, `stow` or `reload`. */
export const handleWeapon: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.weapon",

  read({ actor, intent }) {
    const weapon = modelOf(actor.actor.items.get(intent.subject), WeaponModel);
    if (!weapon) throw new Refusal("itemGone");
    const [done, ticks] = handled(actor, weapon, intent.options.mode);
    const deed = joined(done, turnStep(actor.party.uuid, turnOf(actor, ticks)));
    return { ...deedOf(weapon.parent.name, weapon.parent.img ?? "", deed), warnings: warningsOn(actor, "assault") };
  },
};
