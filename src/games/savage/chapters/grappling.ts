import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { RollButton } from "../../../core/apps/roll-buttons.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { attackTargets } from "../actions/attack-targets.ts";
import { leap } from "../actions/running.ts";
import { reading } from "../actions/sufferers.ts";
import { SavageActorModel } from "../models/actor.ts";
import { heldBy, holdersOf } from "../models/grips.ts";
import type { Aim } from "../rules/aim.ts";
import type { Asked } from "../rules/asked-roll.ts";
import { GRIP_TRAITS, HELD, type StruggleCheck, type Wrestler, grappleRules, struggleRules } from "../rules/grapple.ts";
import { byStrength } from "../rules/hand-weapons.ts";
import { asAction } from "../rules/traits.ts";
import { plainWeapon } from "../rules/weapon.ts";

const GRIP_ICON = iconPath("grab");

const grapple: ActionKind<Asked, Aim> = {
  ...grappleRules,
  key: "savage.grapple",
  read({ actor }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const check = { roll: asAction(model.check("fighting", "grab")), asks: false };
    return reading(say("savage.grapple.grab"), GRIP_ICON, check, model.actionWarnings(party.name));
  },
  readTargets(situation) {
    const hands = { ...plainWeapon("melee", []), armed: false };
    const [foe] = attackTargets(situation, hands, 1);
    if (foe?.party.uuid === situation.actor.party.uuid) throw new Refusal("grappleSelf");
    return foe ? [{ ...foe, defence: foe.defence.aim }] : [];
  },
  canRetarget: () => true,
};

/** Its subject is the trait rolled, and its mode `crush` for a holder. */
const struggle: ActionKind<StruggleCheck, Wrestler> = {
  ...struggleRules,
  key: "savage.struggle",
  read({ actor, intent }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const crushes = intent.options.mode === "crush";
    if (!GRIP_TRAITS.includes(intent.subject)) throw new Refusal("malformed");
    if ((crushes ? heldBy(model) : holdersOf(model)).length === 0) throw new Refusal("noGrip", { name: party.name });
    const roll = asAction(model.check(intent.subject));
    const crush = crushes ? byStrength("melee", model.rating("strength", model.attributes.strength), []) : null;
    const check = { roll: { ...roll, modifiers: roll.modifiers.filter(({ key }) => crushes || key !== HELD) }, crush };
    return reading(
      say(crushes ? "savage.grapple.crush" : "savage.grapple.escape"),
      GRIP_ICON,
      check,
      model.actionWarnings(party.name),
    );
  },
  readTargets({ actor }, { crush }) {
    const own = narrowed(actor, SavageActorModel).model;
    return (crush ? heldBy(own).slice(0, 1) : holdersOf(own)).map(({ party, model }) => {
      const checks = GRIP_TRAITS.map((trait) => model.check(trait));
      const release = own.lifting(HELD, ({ other }) => other === party.uuid);
      return {
        party,
        defence: { checks, victim: model.asVictim(model.guard(undefined, false)), release },
        warnings: [],
      };
    });
  },
};

const letGo: ActionKind<Deed, never> = {
  ...deedRules,
  key: "savage.letGo",
  read({ actor }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const changes = heldBy(model).map((each) => each.model.lifting(HELD, ({ other }) => other === party.uuid));
    if (changes.length === 0) throw new Refusal("noGrip", { name: party.name });
    return reading(say("savage.grapple.letGo"), GRIP_ICON, {
      rows: [verdict(say("savage.grapple.released"), "plain")],
      changes,
    });
  },
};

function gripButtons(model: SavageActorModel): RollButton[] {
  const ways = (mode: string): RollButton[] =>
    GRIP_TRAITS.map((subject) => {
      const label = say("modifier.when", { name: say(`savage.grapple.${mode}`), when: say(`savage.trait.${subject}`) });
      return { kind: struggle.key, subject, mode, label };
    });
  return [
    { kind: grapple.key, subject: "", label: say("savage.grapple.grab") },
    ...(holdersOf(model).length > 0 ? ways("escape") : []),
    ...(heldBy(model).length > 0
      ? [...ways("crush"), { kind: letGo.key, subject: "", label: say("savage.grapple.letGo") }]
      : []),
    { kind: leap.key, subject: "", label: say("savage.run.jump") },
    { kind: leap.key, subject: "runUp", label: say("savage.run.runningJump") },
  ];
}

/** Grappling and jumping by the base game, for a game that has no rules of its own for them. */
export const grappling: Chapter = {
  actions: [grapple, struggle, letGo, leap],
  sections: [
    {
      slot: "actions",
      partial: "fk-action-group",
      view(actor) {
        const model = modelOf(actor, SavageActorModel);
        return model && { title: say("savage.grapple.group"), buttons: gripButtons(model) };
      },
    },
  ],
};
