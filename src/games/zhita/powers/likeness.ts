/** A miscast Mask gives its bearer the original's body. The cast never names the original, so the GM does, as this card's target. */
import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { gain } from "../../../core/rules/changes.ts";
import { note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { noRoll } from "../../savage/rules/asked-roll.ts";
import { ZhitaActorModel } from "../models/actor.ts";

const BODILY = ["agility", "strength", "vigor"] as const;

type Physique = Record<(typeof BODILY)[number], number>;

function physiqueOf(subject: Subject): Physique {
  const { agility, strength, vigor } = narrowed(subject, ZhitaActorModel).model.attributes;
  return { agility, strength, vigor };
}

/** The check keeps the bearer's own attributes, so that naming another original counts from those. */
export const likeness: ActionKind<Physique, Physique> = {
  ...noRoll,
  key: "zhita.likeness",
  gmOnly: true,
  canRetarget: () => true,
  read: ({ actor }) => reading(say("miscast.likeness.title"), iconPath("duality-mask"), physiqueOf(actor)),
  readTargets: ({ targets }) =>
    targets.slice(0, 1).map((original) => ({ party: original.party, defence: physiqueOf(original), warnings: [] })),

  resolve({ actor, check, targets: [original] }) {
    if (!original) return outcomeOf([actor, step({ rows: [note(say("miscast.likeness.ask"))] })]);
    const changes = BODILY.map((key) =>
      gain(actor.uuid, `system.attributes.${key}`, original.defence[key] - check[key]),
    );
    return outcomeOf([actor, ruled(say("miscast.likeness.taken", { name: original.party.name }), "harm", ...changes)]);
  },
};
