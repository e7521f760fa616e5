/** Damage and conditions that come from a text link or a macro, and from no rule. */
import { gameConditions } from "../games.ts";
import type { Change } from "../rules/changes.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import { type Harming, plainDamageRules } from "../rules/plain-damage.ts";
import type { Party } from "../rules/record.ts";
import { type Step, outcomeOf, ruled } from "../rules/steps.ts";
import { type Formula, readFormula } from "../rules/typed.ts";
import { iconPath } from "../system.ts";
import type { ActionKind } from "./kind.ts";
import type { Subject } from "./subjects.ts";

export const DAMAGE_ICON = iconPath("bleeding-wound");

/** Its subject is the formula. */
export function damageKind<Victim>(
  key: string,
  game: Harming<Victim> & { victimOf(subject: Subject): Victim },
): ActionKind<Formula, Victim> {
  return {
    ...plainDamageRules(game),
    key,
    gmOnly: true,
    dealsDamage: () => true,
    read({ intent: { subject: formula } }) {
      const title = say("link.damageCard", { formula });
      return { title, img: DAMAGE_ICON, item: null, check: readFormula(formula), prices: [], warnings: [] };
    },
    readTargets: ({ targets }) =>
      targets.map((target) => ({ party: target.party, defence: game.victimOf(target), warnings: [] })),
  };
}

/** Those of the token menu. The rest mean nothing without the card that gives them. */
export function settableConditions(): { key: string; img: string }[] {
  return gameConditions().filter(({ hud }) => hud !== false);
}

/** Its subject is the condition's key. With the option `remove` it ends the condition. */
export const conditionSetting: ActionKind<null, { text: Phrase; changes: Change[] }> = {
  key: "condition",
  gmOnly: true,
  odds: () => [],
  modifiers: () => [],

  read({ intent: { subject, options } }) {
    const found = settableConditions().find(({ key }) => key === subject);
    if (!found) throw new Refusal("linkCondition", { text: subject });
    const condition = say(`condition.${subject}`);
    const title = options.remove ? say("link.remove", { condition }) : condition;
    return { title, img: found.img, item: null, check: null, prices: [], warnings: [] };
  },

  readTargets: ({ targets, intent: { subject: condition, options } }) =>
    targets.map(({ party, model }) => {
      const data = { name: party.name, condition: say(`condition.${condition}`) };
      const stays = options.remove && model.impliedConditions().includes(condition);
      const change: Change = options.remove ? model.lifting(condition) : { type: "hold", uuid: party.uuid, condition };
      const text = say(stays ? "notice.impliedCondition" : options.remove ? "link.lifted" : "link.given", data);
      return { party, defence: { text, changes: [change] }, warnings: [] };
    }),

  resolve: ({ targets }) =>
    outcomeOf(
      ...targets.map(({ party, defence }): [Party, Step] => [party, ruled(defence.text, "plain", ...defence.changes)]),
    ),
};

/** The key under which a player proposes what only a GM may do. */
export function proposed(key: string): string {
  return `${key}.proposed`;
}

export function isProposal(key: string): boolean {
  return key.endsWith(proposed(""));
}

/** A GM's kind of action, and the same from a player, which waits for the GM's word. */
export function withProposal(kind: ActionKind): ActionKind[] {
  return [kind, { ...kind, key: proposed(kind.key), gmOnly: false, asksGm: true }];
}
