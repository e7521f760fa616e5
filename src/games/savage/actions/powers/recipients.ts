import type { Situation } from "../../../../core/actions/kind.ts";
import { modifier } from "../../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { gifts } from "../../gifts.ts";
import { influences } from "../../influences.ts";
import type { SavageActorModel } from "../../models/actor.ts";
import type { Asked } from "../../rules/asked-roll.ts";
import { COVER } from "../../rules/circumstances.ts";
import { WOUNDS } from "../../rules/conditions.ts";
import type { Victim } from "../../rules/harm.ts";
import { BLEEDING, DEAD } from "../../rules/health.ts";
import { isLifeless } from "../../rules/natures.ts";
import type { Recipient } from "../../rules/powers/cast-record.ts";
import { ANY_AGE, type Form } from "../../rules/powers/power.ts";
import { withModifiers } from "../../rules/traits.ts";
import { keptWounds } from "../healing.ts";
import type { Fighter } from "../neighbours.ts";
import { rising, suffers } from "../sufferers.ts";
import { ending, losingFocus, markedOn, powersOn } from "./running-powers.ts";
import { now } from "../../../../core/clock.ts";
import { HOUR } from "../../../../core/rules/time.ts";

const IN_FLIGHT = -2;
const OF_THE_MIND = ["smarts", "spirit"];

/** A power on its way, as far as reading those it falls on goes. */
export interface Falling {
  situation: Situation;
  caster: Fighter;
  form: Form;
  /** Nobody gets a roll against it. */
  unresisted?: boolean;
}

function does({ effects }: Form, ...types: string[]): boolean {
  return effects.some(({ type, when }) => when !== "miscast" && types.includes(type));
}

export function coverIn({ intent }: Situation): number {
  return COVER[intent.options.cover ?? ""] ?? 0;
}

/** What stands up to a power's damage, on top of the usual guard. */
export function againstPowers(model: SavageActorModel, victim: Victim, extra = 0): Victim {
  const armor = victim.guard.armor + model.bonusTo("powerArmor") + extra;
  return { ...victim, guard: { ...victim.guard, armor } };
}

function resistanceOf({ model, actor }: Fighter, { form, unresisted }: Falling): Asked | null {
  if (!form.resist || unresisted) return null;
  const trait = form.resist === "arcane" ? (gifts().traitOf(model) ?? "spirit") : form.resist;
  const check = model.check(
    gifts().resistsWith?.(model, trait) ?? trait,
    "resistPower",
    ...(does(form, "fear") ? ["fear"] : []),
  );
  const aloft = does(form, "push", "scatter") && gifts().flies(model);
  return {
    roll: aloft ? withModifiers(check, modifier("aloft", IN_FLIGHT)) : check,
    asks: actor.hasPlayerOwner && !model.helpless,
  };
}

function immunityOf(model: SavageActorModel, form: Form): Phrase | null {
  if (suffers(model, DEAD)) return say("power.immune.dead");
  if (form.livingOnly && (isLifeless(model.natures) || gifts().isUndead(model))) return say("power.immune.lifeless");
  return does(form, "fear") && model.natures.includes("fearless") ? say("savage.fear.fearless") : null;
}

/** What ends as they get up. The wounds themselves are the power's to count. */
function patientOf(model: SavageActorModel, { effects }: Form): Recipient["patient"] {
  const keeper = model.woundKeeper;
  const lifts = [...new Set([model, keeper])]
    .flatMap((each) => [...rising(each), each.lifting(BLEEDING)])
    .filter((change) =>
      change.type === "lift" ? change.sources.length > 0 : change.type !== "amount" || change.path !== WOUNDS,
    );
  const stale = now() - (keeper.health.woundedAt ?? now()) > HOUR && !effects.some(({ key }) => key === ANY_AGE);
  return { uuid: keeper.parent.uuid, mendable: stale ? 0 : keeper.wounds - keptWounds(keeper), rising: lifts };
}

function chosenFor(model: SavageActorModel, { form, situation: { intent } }: Falling): string {
  if (form.choice !== "weapon") return form.choice === "trait" ? (intent.options.trait ?? "fighting") : "";
  const weapons = gifts().weaponsOf(model);
  return (weapons.find(({ value }) => value === intent.options.weapon) ?? weapons[0])?.value ?? "";
}

export function recipientOf(subject: Fighter, falling: Falling): Recipient {
  const { model } = subject;
  const { form, situation, caster } = falling;
  const keys = form.effects.filter(({ type }) => type === "special").map(({ key }) => key);
  const specials = keys.flatMap((key) => {
    const special = gifts().specials[key]?.(subject, falling);
    return special ? [[key, special] as const] : [];
  });
  const voids = OF_THE_MIND.includes(form.resist) ? markedOn(model, "voided") : [];
  // Inside an area, cover is armour, as it is in a blast.
  const shelter = form.area ? model.bonusTo("areaArmor") + coverIn(situation) : 0;
  return {
    resist: resistanceOf(subject, falling),
    immune: immunityOf(model, form),
    victim: againstPowers(model, model.asVictim(model.guard(undefined, false)), shelter),
    enmity:
      model === caster.model ? [] : influences().flatMap((each) => each.onPowerDamage?.(caster.model, model) ?? []),
    ward: voids.flatMap(({ holding }) => ending(model, holding.source)),
    focus: losingFocus(model),
    forgotten: powersOn(model).some(({ upkeep }) => upkeep === "forget"),
    flies: gifts().flies(model),
    chosen: chosenFor(model, falling),
    patient: patientOf(model, form),
    specials: Object.fromEntries(specials),
    footprint: null,
    attack: null,
  };
}
