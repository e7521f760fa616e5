import type { ActionKind, Option, Situation } from "../../../core/actions/kind.ts";
import { narrowed, seesNumbersOf } from "../../../core/actions/subjects.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { SavageActorModel } from "../models/actor.ts";
import { rangeModifier } from "../rules/aim.ts";
import type { AttackCheck, AttackDefence } from "../rules/attack-record.ts";
import { attackRules } from "../rules/attack.ts";
import { COVER, attackerModifiers } from "../rules/circumstances.ts";
import {
  AIMING,
  ATTACK_ACTION,
  BERSERK,
  COUNTERED,
  DEFENDING,
  FREE_ATTACKS,
  FULL_DEFENCE,
  STRUCK_FIRST,
} from "../rules/stances.ts";
import { asAction, withModifiers, withRating } from "../rules/traits.ts";
import { BANDS, type Weapon, setAlight } from "../rules/weapon.ts";
import { attackTargets, chosenBand, spotAtHand } from "./attack-targets.ts";
import { blastOf, blastShape, blastTargets } from "./blast.ts";
import { breakage, brokenWarnings } from "./edge-uses.ts";

/** As an attack's purpose: it is made with a burning weapon. */
const BURN = "burn";
const PURPOSE_MODIFIERS: Record<string, Modifier> = { touch: modifier("touch", 2), subdue: modifier("subdue", -2) };

/** The ways to strike besides plain harm. */
function purposesOf({ mode, nonlethal, blast, harmless, alight }: Weapon): string[] {
  if (harmless) return [];
  return [
    ...(nonlethal || blast > 0 ? [] : ["subdue"]),
    ...(mode === "melee" ? ["touch"] : []),
    ...(blast > 0 || alight ? [] : [BURN]),
  ];
}

/** Each is an edge of the same key, whose improved form drops its −2. */
function stylesOf(model: SavageActorModel, { mode, harmless }: Weapon): string[] {
  return mode === "melee" && !harmless ? ["frenzy", "sweep"].filter((edge) => model.has(edge)) : [];
}

function unimproved(model: SavageActorModel, edge: string | undefined): Modifier[] {
  return edge && !model.has(`improved-${edge}`) ? [modifier(edge, -2)] : [];
}

function usesOf(model: SavageActorModel, free: string | undefined): Change[] {
  const hold = (condition: string): Change[] => [{ type: "hold", uuid: model.parent.uuid, condition }];
  if (free === "counter") return hold(COUNTERED);
  if (free === "firstStrike") return model.has("improved-first-strike") ? [] : hold(STRUCK_FIRST);
  return model.parent.statuses.has(AIMING) ? [model.lifting(AIMING)] : [];
}

function stanceWarnings({ parent: { statuses } }: SavageActorModel, free: string | undefined): Phrase[] {
  if (free === "firstStrike" && statuses.has(STRUCK_FIRST)) return [say("savage.warning.struckFirst")];
  return !free && (statuses.has(DEFENDING) || statuses.has(FULL_DEFENCE)) ? [say("savage.warning.defending")] : [];
}

function checkOf(model: SavageActorModel, bare: Weapon, intent: Intent, free: string | undefined): AttackCheck {
  const { statuses } = model.parent;
  const purpose = purposesOf(bare).find((each) => each === intent.options.purpose);
  const style = free ? undefined : stylesOf(model, bare).find((each) => each === intent.options.style);
  const wielded = purpose === BURN ? setAlight(bare) : bare;
  const weapon: Weapon = {
    ...wielded,
    modifiers: [
      ...wielded.modifiers,
      ...attackerModifiers(bare, { has: (edge) => model.has(edge), aiming: statuses.has(AIMING) }),
    ],
    nonlethal: bare.nonlethal || purpose === "subdue",
    sweeps: bare.sweeps || style === "sweep",
  };
  const roll = withModifiers(
    weapon.rating ? withRating(model.check(weapon.skill), weapon.rating) : model.check(weapon.skill),
    ...weapon.modifiers.filter((each) => each.scope === "roll"),
    ...rangeModifier(chosenBand(intent, weapon) ?? "short"),
    ...[PURPOSE_MODIFIERS[purpose ?? ""] ?? []].flat(),
    ...unimproved(model, free === "counter" ? "counterattack" : style),
  );
  return {
    roll: {
      ...(free ? roll : asAction(roll)),
      dice: style === "frenzy" ? 2 : (weapon.dice ?? 1),
      acesOnOne: weapon.acesOnOne,
    },
    weapon,
    touch: purpose === "touch" || Boolean(weapon.harmless),
    uses: [...usesOf(model, free), ...(weapon.uses ?? [])],
    fumble: breakage(model, weapon, intent.subject),
    noMercy: model.has("no-mercy"),
    berserk: weapon.mode === "melee" && statuses.has(BERSERK),
  };
}

function optionOf(key: string, first: string, values: readonly string[], prefix: string): Option[] {
  const choices = values.map((value) => ({ value, label: say(`${prefix}.${value}`) }));
  const label = say(`savage.option.${key}`);
  return choices.length > 0 ? [{ key, label, choices: [{ value: "", label: say(first) }, ...choices] }] : [];
}

/** Weak spots are the first target's, and only for a user who knows the creature. */
function spotOption({ actor, targets: [target] }: Situation, weapon: Weapon): Option[] {
  if (weapon.blast > 0 || !(target?.model instanceof SavageActorModel)) return [];
  const spots = !target.model.hidesItsSpots || seesNumbersOf(game.user, target.party) ? target.model.calledShots() : [];
  const usual = spotAtHand(actor, target);
  const all = [{ value: "", label: say("savage.option.torso") }, ...spots];
  const choices = all.toSorted((a, b) => Number(b.value === usual) - Number(a.value === usual));
  return spots.length > 0 ? [{ key: "spot", label: say("savage.option.spot"), choices }] : [];
}

export const attack: ActionKind<AttackCheck, AttackDefence> = {
  ...attackRules,
  key: ATTACK_ACTION,

  read(situation) {
    const { actor, intent, targets } = situation;
    const { model, party } = narrowed(actor, SavageActorModel);
    const reading = model.armedFor(intent);
    const free = FREE_ATTACKS.find((each) => each === intent.options.mode);
    const bare = checkOf(model, reading.check, intent, free);
    const check = { ...bare, blast: blastOf(situation, bare.weapon) };
    const crowded = targets.length > (check.roll.dice ?? 1) && !check.weapon.sweeps && check.weapon.blast === 0;
    return {
      ...reading,
      title: free ? say("modifier.when", { name: say(`savage.free.${free}`), when: reading.title }) : reading.title,
      check,
      warnings: [
        ...model.actionWarnings(party.name),
        ...stanceWarnings(model, free),
        ...reading.warnings,
        ...brokenWarnings(model, intent.subject),
        ...(check.blast?.warnings ?? []),
        ...(crowded ? [say("savage.warning.oneTarget")] : []),
      ],
    };
  },

  areaShape: ({ actor, intent }) => blastShape(narrowed(actor, SavageActorModel).model.weaponFor(intent).check),
  reaim: (situation, check) => ({ ...check, blast: blastOf(situation, check.weapon) }),

  readTargets: (situation, { weapon, roll, blast }) =>
    blast ? blastTargets(situation, weapon, blast) : attackTargets(situation, weapon, roll.dice ?? 1),

  options(situation) {
    const { model } = narrowed(situation.actor, SavageActorModel);
    const weapon = model.weaponFor(situation.intent).check;
    return [
      ...spotOption(situation, weapon),
      ...optionOf("range", "savage.option.fromMap", weapon.mode === "melee" ? [] : BANDS, "savage.range"),
      ...optionOf(
        "cover",
        "savage.cover.none",
        situation.targets.length > 0 || weapon.blast > 0 ? Object.keys(COVER) : [],
        "savage.cover",
      ),
      ...optionOf("purpose", "savage.purpose.harm", purposesOf(weapon), "savage.purpose"),
      ...optionOf("style", "savage.style.plain", stylesOf(model, weapon), "savage.style"),
      ...model.weaponOptions(situation.intent),
    ];
  },

  canRetarget: () => true,
  dealsDamage: ({ touch }) => !touch,
};
