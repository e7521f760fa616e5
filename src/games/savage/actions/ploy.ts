import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { fightOf } from "../../../core/platform/lookup.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { PLOY_ICONS } from "../conditions.ts";
import { SavageActorModel } from "../models/actor.ts";
import { holding } from "../rules/health.ts";
import { PLOYS, type PloyCheck, type PloyDefence, ployRules } from "../rules/ploy.ts";
import { UPPER_HAND } from "../rules/stances.ts";
import { asAction, withModifiers } from "../rules/traits.ts";

/** A test of will won against a foe gives +2 to the next action against them, which uses it up. */
export function upperHand(model: SavageActorModel, foe: string | undefined): { modifiers: Modifier[]; uses: Change[] } {
  const lift = model.lifting(UPPER_HAND, ({ other }) => other === foe);
  return lift.sources.length > 0
    ? { modifiers: [modifier("upperHand", 2)], uses: [lift] }
    : { modifiers: [], uses: [] };
}

/** Held, unseen, by one who has had this turn's Scare and Strike. */
const STRUCK = "struckAfterWill";

function strikeOf(model: SavageActorModel): PloyCheck["strike"] {
  if (!model.has("scare-and-strike") || model.holdingsOf(STRUCK).length > 0) return undefined;
  const uses = fightOf(model.parent) ? [holding(model.parent.uuid, STRUCK, { until: "turnEnd" })] : [];
  return { weapon: model.readyWeapon, uses };
}

/** A trick or a test of will; its subject is the trait rolled. */
export const ploy: ActionKind<PloyCheck, PloyDefence> = {
  ...ployRules,
  key: "savage.ploy",

  read({ actor, intent: { subject }, targets: [foe] }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const { kind, trait } = PLOYS[subject] ?? {};
    if (!kind || (trait && !model.has(subject))) throw new Refusal("malformed");
    const { modifiers, uses } = upperHand(model, foe?.party.uuid);
    const roll = asAction(withModifiers(model.addressing(model.check(trait ?? subject, kind), foe), ...modifiers));
    const title = say(`savage.ploy.${subject}`);
    return {
      title,
      img: PLOY_ICONS[kind],
      item: null,
      check: {
        kind,
        roll,
        uses,
        strike: kind === "testOfWill" ? strikeOf(model) : undefined,
      },
      prices: [],
      warnings: model.actionWarnings(party.name),
    };
  },

  readTargets({ intent: { subject }, targets }, { kind }) {
    return targets.slice(0, 1).map((target) => {
      const { model, party } = narrowed(target, SavageActorModel);
      const defence = model.check(PLOYS[subject]?.resistedWith ?? "", kind === "trick" ? "resistTrick" : "resistWill");
      const fearless = subject === "intimidation" && model.natures.includes("fearless");
      const resistance = fearless ? { ...defence, certain: true } : defence;
      return {
        party,
        defence: { ...resistance, loses: kind === "testOfWill" ? model.strain.cowed : [] },
        warnings: fearless ? [say("savage.warning.fearless", { name: party.name })] : [],
      };
    });
  },

  canRetarget: () => true,
};
