/** What blows set off in particular creatures. */
import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed, type Subject } from "../../../core/actions/subjects.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { reading, rising } from "../../savage/actions/sufferers.ts";
import { SHAKEN } from "../../savage/rules/conditions.ts";
import { DEAD, holding } from "../../savage/rules/health.ts";
import { HEN_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { type Passenger, harnessRules } from "../rules/bestiary/harness.ts";
import { type HenCheck, henRules } from "../rules/bestiary/hen.ts";
import { type Grasped, type LoosenCheck, loosenRules } from "../rules/bestiary/loosen.ts";
import { BLAZING_HEN, ENRAGED_HEN, HEN_ACTION, LOOSEN_ACTION, HARNESS_ACTION } from "../rules/bestiary/marks.ts";
import { DISARMED, splitHand } from "../rules/spots.ts";
import { untying, type Tie } from "../rules/ties.ts";
import { nameOf, tiesOn } from "../ties.ts";
import { grabsOf, bodyAt } from "./reach.ts";

export const dyingHen: ActionKind<HenCheck, never> = {
  ...henRules,
  key: HEN_ACTION,

  read({ actor }) {
    const { model } = narrowed(actor, ZhitaActorModel);
    return reading(say("bestiary.hen.title"), HEN_ICON, {
      rising: [...rising(model), model.lifting(SHAKEN), model.lifting(DEAD)],
      calm: [model.lifting(ENRAGED_HEN), model.lifting(BLAZING_HEN)],
    });
  },
};

/** Its subject is `sideEffect:damage`, and its options the `attacker` and the `wounds` dealt. */
export const loosen: ActionKind<LoosenCheck, never> = {
  ...loosenRules,
  key: LOOSEN_ACTION,
  gmOnly: true,

  read({ actor, intent }) {
    const { model, party } = narrowed(actor, ZhitaActorModel);
    const [called, damage] = intent.subject.split(":");
    const [sideEffect] = splitHand(called);
    const { attacker = party.uuid, wounds } = intent.options;
    const creatures = grabsOf(actor).map((tie): Grasped => ({
      id: tie.source,
      name: nameOf(tie.bearer),
      release: untying(tie),
    }));
    const inHand = sideEffect === "releaseOne" ? [] : model.wielder.items.filter(({ hands }) => hands > 0);
    // A card is one source of a condition, so a second thing is dropped by a second card.
    const things = inHand
      .slice(0, 1)
      .map(({ id, name }): Grasped => ({ id, name, release: [holding(party.uuid, DISARMED, { detail: id })] }));
    const held = [...creatures, ...things];
    if (held.length === 0) throw new Refusal("notHolding", { name: party.name });

    const all = sideEffect === "dropHeld";
    return reading(say(`zhita.sideEffect.${sideEffect}`), iconPath("open-palm"), {
      held,
      grip: sideEffect === "loseGrip" ? { roll: model.check("strength"), damage: Number(damage) || 0 } : null,
      choice: all ? null : { count: sideEffect === "releaseOne" ? Number(wounds) || 1 : 1, by: attacker },
      next: all && inHand.length > 1 ? [{ kind: LOOSEN_ACTION, actor: party.uuid, subject: intent.subject }] : [],
    });
  },
};

function ridersOf({ model }: Subject): Tie[] {
  return tiesOn(model).filter(({ kind }) => kind === "ride");
}

export const tornHarness: ActionKind<null, Passenger> = {
  ...harnessRules,
  key: HARNESS_ACTION,
  gmOnly: true,

  read({ actor }) {
    if (ridersOf(actor).length === 0) throw new Refusal("notHeld", { name: actor.party.name });
    return reading(say("bestiary.loosen.harness"), iconPath("saddle"), null);
  },

  readTargets: ({ actor: mount }) =>
    ridersOf(mount).flatMap((tie) =>
      bodyAt(tie.holder).map(({ model, party, actor }) => ({
        party,
        defence: { roll: model.check("climbing"), asks: actor.hasPlayerOwner, unseated: untying(tie) },
        warnings: [],
      })),
    ),
};
