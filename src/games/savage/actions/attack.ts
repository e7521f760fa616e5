import type { ActionKind, Option, Situation } from "../../../core/actions/kind.ts";
import { type Subject, findSubject, narrowed, seesNumbersOf } from "../../../core/actions/subjects.ts";
import { cellsBetween, tokensAround } from "../../../core/platform/map.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Intent, Target } from "../../../core/rules/record.ts";
import { influences } from "../influences.ts";
import { SavageActorModel } from "../models/actor.ts";
import { aimAt, rangeModifier } from "../rules/aim.ts";
import { type AttackCheck, type AttackDefence, EVADE_MODIFIER, attackRules } from "../rules/attack.ts";
import { asAction, withModifiers } from "../rules/traits.ts";
import type { RangeBand, Weapon } from "../rules/weapon.ts";

const BANDS: RangeBand[] = ["short", "medium", "long"];
const TOUCH = modifier("touch", 2);
const SUBDUE = modifier("subdue", -2);

function chosenBand({ options }: Intent, weapon: Weapon): RangeBand | undefined {
  return weapon.mode === "melee" ? undefined : BANDS.find((band) => band === options.range);
}

/** The ways to strike besides plain harm. */
function purposesOf({ mode, nonlethal, blast }: Weapon): string[] {
  return [...(nonlethal || blast > 0 ? [] : ["subdue"]), ...(mode === "melee" ? ["touch"] : [])];
}

function targetOf(
  { actor, intent }: Situation,
  weapon: Weapon,
  subject: Subject,
  aimedAt = subject,
): Target<AttackDefence> {
  const { model, party } = narrowed(subject, SavageActorModel);
  const guard = model.guard(weapon.blast > 0 ? undefined : intent.options.spot, weapon.mode !== "melee");
  const aim = aimAt(weapon, guard, chosenBand(intent, weapon) ? null : cellsBetween(actor.token, aimedAt.token));
  for (const influence of influences()) {
    const { modifiers = [], warnings = [] } = influence.onAttack?.(actor, aimedAt, weapon, intent) ?? {};
    aim.modifiers.push(...modifiers);
    aim.warnings.push(...warnings);
  }
  return {
    party,
    defence: { aim, victim: model.asVictim(guard), blast: null },
    warnings: subject === aimedAt ? aim.warnings : [],
  };
}

function caughtAround(centre: Subject, radius: number): Subject[] {
  const near = centre.token ? tokensAround(centre.token, radius).filter((token) => token !== centre.token) : [];
  return [
    centre,
    ...near.flatMap(({ uuid }) => findSubject(uuid) ?? []).filter(({ model }) => model instanceof SavageActorModel),
  ];
}

/** A blast goes off on the first target and catches the others named, and whoever the map shows near it. */
function blastTargets(situation: Situation, weapon: Weapon): Target<AttackDefence>[] {
  const [centre, ...named] = situation.targets;
  const atTarget = centre ? [...caughtAround(centre, weapon.blast), ...named] : [];
  const atThrower = weapon.unstable ? caughtAround(situation.actor, weapon.blast) : [];
  const among = (caught: Subject[], { party }: Subject): boolean =>
    caught.some((each) => each.party.uuid === party.uuid);
  return [...atTarget, ...atThrower].map((subject) => {
    const target = targetOf(situation, weapon, subject, centre ?? subject);
    const evade = withModifiers(narrowed(subject, SavageActorModel).model.check("agility"), EVADE_MODIFIER);
    const blast = { evade, atTarget: among(atTarget, subject), atThrower: among(atThrower, subject) };
    return { ...target, defence: { ...target.defence, blast } };
  });
}

function optionOf(key: string, first: string, values: readonly string[], prefix: string): Option[] {
  const choices = values.map((value) => ({ value, label: say(`${prefix}.${value}`) }));
  const label = say(`savage.option.${key}`);
  return choices.length > 0 ? [{ key, label, choices: [{ value: "", label: say(first) }, ...choices] }] : [];
}

/** Weak spots are the first target's, and only for a user who knows the creature. */
function spotOption({ targets: [target] }: Situation, weapon: Weapon): Option[] {
  if (weapon.blast > 0 || !(target?.model instanceof SavageActorModel) || !seesNumbersOf(game.user, target.party))
    return [];
  const choices = [{ value: "", label: say("savage.option.torso") }, ...target.model.calledShots()];
  return choices.length > 1 ? [{ key: "spot", label: say("savage.option.spot"), choices }] : [];
}

export const attack: ActionKind<AttackCheck, AttackDefence> = {
  ...attackRules,
  key: "savage.attack",

  read({ actor, intent, targets }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const { check: weapon, ...reading } = model.weaponFor(intent);
    const purpose = purposesOf(weapon).find((each) => each === intent.options.purpose);
    const modifiers: Modifier[] = [
      ...weapon.modifiers.filter((each) => each.scope === "roll"),
      ...rangeModifier(chosenBand(intent, weapon) ?? "short"),
      ...(purpose ? [purpose === "touch" ? TOUCH : SUBDUE] : []),
    ];
    const crowded = targets.length > 1 && !weapon.sweeps && weapon.blast === 0;
    return {
      ...reading,
      check: {
        roll: asAction(withModifiers(model.check(weapon.skill), ...modifiers)),
        weapon: { ...weapon, nonlethal: weapon.nonlethal || purpose === "subdue" },
        touch: purpose === "touch",
      },
      warnings: [
        ...model.actionWarnings(party.name),
        ...reading.warnings,
        ...(crowded ? [say("savage.warning.oneTarget")] : []),
      ],
    };
  },

  readTargets(situation, { weapon }) {
    if (weapon.blast > 0) return blastTargets(situation, weapon);
    return situation.targets.map((subject) => targetOf(situation, weapon, subject));
  },

  options(situation) {
    const { model } = narrowed(situation.actor, SavageActorModel);
    const weapon = model.weaponFor(situation.intent).check;
    return [
      ...spotOption(situation, weapon),
      ...optionOf("range", "savage.option.fromMap", weapon.mode === "melee" ? [] : BANDS, "savage.range"),
      ...optionOf("purpose", "savage.purpose.harm", purposesOf(weapon), "savage.purpose"),
      ...model.weaponOptions(situation.intent),
    ];
  },

  canRetarget: () => true,
  dealsDamage: ({ touch }) => !touch,
};
