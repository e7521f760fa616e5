import type { Deed } from "../../../core/rules/deed.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Party } from "../../../core/rules/record.ts";
import { type Step, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import type { Save } from "./abilities.ts";
import { chanceToPass, together } from "./d20.ts";
import { type Effect, effectOn, effectRoll } from "./effect.ts";
import { type Victim, hurt, savingThrow } from "./harm.ts";

/** Something that befalls its targets unless each saves: a trap, a fright, or whatever the GM names. */
export interface Peril {
  effect: Effect;
  save: { save: Save; target: number; against: Phrase } | null;
  always: Deed;
}

export const perilRules: ActionRules<Peril, Victim> = {
  resolve(record) {
    const { effect, save, always } = record.check;
    const throws = record.targets.map(({ party, defence }) => ({
      party,
      victim: defence,
      roll: save ? savingThrow(record, defence, { ...save, name: "save" }) : { ...step(), saved: false },
    }));
    const nobody = { uuid: "", name: "", favour: false };
    const dice = throws.some(({ roll }) => roll.saved === false) ? effectRoll(record, effect, nobody) : null;
    const parts = throws.map(({ party, victim, roll }): [Party, Step] => {
      if (roll.saved) return [party, together(roll, ruled(say("oldschool.harm.saved"), "good"))];
      return [party, together(roll, dice && roll.saved === false ? effectOn(record, effect, dice, victim) : step())];
    });
    return outcomeOf([null, together(step(always), dice ?? step())], ...parts);
  },

  odds: ({ check: { save }, targets }) =>
    targets.map(({ party, defence }) => {
      const chance = save ? 1 - chanceToPass(defence.saves[save.save], save.target) : 1;
      return { party, chances: [{ label: say("oldschool.odds.success"), chance }] };
    }),

  modifiers: () => [],
};

/** A round's bleeding: a point is lost, and then the save is tried again. */
export const bleedingRules: ActionRules<{ victim: Victim; target: number }, never> = {
  resolve(record) {
    const { victim, target } = record.check;
    const loss = hurt(record, { ...victim, resists: {}, woken: [] }, 1, "physical");
    if (loss.after.dead) return outcomeOf([record.actor, loss]);
    const save = savingThrow(record, victim, {
      save: "con",
      target,
      name: "save",
      against: say("oldschool.against.bleed"),
    });
    const stops = victim.staunched ? [victim.staunched] : [];
    const result = save.saved
      ? ruled(say("oldschool.harm.staunched"), "good", ...stops)
      : ruled(say("oldschool.harm.bleedsOn"), "bad");
    return outcomeOf([record.actor, together(loss, save, save.saved === null ? step() : result)]);
  },
  odds: ({ check: { victim, target } }) => [
    {
      party: null,
      chances: [{ label: say("oldschool.odds.success"), chance: chanceToPass(victim.saves.con, target) }],
    },
  ],
  modifiers: () => [],
};
