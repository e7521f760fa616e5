import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import type { ActionRules, Odds, Offer } from "../../../core/rules/outcome.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, hasChosen } from "../../../core/rules/record.ts";
import { type Step, step } from "../../../core/rules/steps.ts";
import { TARGET_NUMBER } from "./odds.ts";
import { type Judgement, chancesOf, judge, traitRoll } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

/** A trait roll that a card may have to wait for. */
export interface Asked {
  roll: TraitCheck;
  /** Its owner rolls it from the card; otherwise it is rolled at once. */
  asks: boolean;
}

export interface Attempt extends Step {
  /** Null until it is rolled. `traitFace` is the first face of the trait die in the try that stands. */
  result: (Judgement & { traitFace: number }) | null;
}

/** The id of the offer that makes the roll. */
export function rollOffer({ uuid }: Party, name = "trait"): string {
  return `roll:${name}:${uuid}`;
}

function switchId({ key }: Modifier, { uuid }: Party, name: string): string {
  return `switch:${key}:${name}:${uuid}`;
}

/** The card may be another's to adjust, so the situational modifiers of a party's roll are turned on as offers. */
export function switchOffers(record: ActionRecord, party: Party, modifiers: Modifier[], name: string): Offer[] {
  return modifiers
    .filter(({ on, overruled }) => !on && !overruled)
    .map((each) => {
      const label = say("modifier.line", { label: each.label, value: signed(each.value) });
      return { id: switchId(each, party, name), label, by: party.uuid };
    })
    .filter(({ id }) => !hasChosen(record, id));
}

/** `name` tells it from the party's other rolls on the card. */
export function askedRoll(
  record: ActionRecord,
  party: Party,
  { roll: check, asks }: Asked,
  { name = "trait", target = TARGET_NUMBER, adjustments = record.intent.adjustments } = {},
): Attempt {
  const series = `${name}:${party.uuid}`;
  const own = check.modifiers.map((each) =>
    hasChosen(record, switchId(each, party, name)) ? { ...each, on: true } : each,
  );
  const modifiers = adjusted(own, adjustments, "roll");

  const start: Offer = {
    id: rollOffer(party, name),
    label: say("savage.asked", { trait: check.label }),
    by: party.uuid,
  };
  if (asks && !hasChosen(record, start.id)) {
    const switches = switchOffers(record, party, modifiers, name);
    return { ...step({ offers: [start, ...switches], wait: { name: party.name, skip: start.id } }), result: null };
  }

  const roll = traitRoll(record, { name: series, check, by: party.uuid });
  if (roll.needs.length > 0) return { ...step({ needs: roll.needs }), result: null };
  const { traitFace } = roll;
  return {
    ...step({ rows: [roll.row(modifiers)], offers: [roll.reroll] }),
    result: { ...judge(roll, modifiers, target), traitFace },
  };
}

export function oddsOf(record: ActionRecord, party: Party | null, check: TraitCheck, target = TARGET_NUMBER): Odds {
  const modifiers = adjusted(check.modifiers, record.intent.adjustments, "roll");
  return { party, chances: chancesOf(check, modifiers, target, say("savage.odds.success")) };
}

/** The odds and switches of a card that is one roll by its own actor. */
export const ownRoll: Omit<ActionRules<Asked, never>, "resolve"> = {
  odds: (record) => [oddsOf(record, null, record.check.roll)],
  modifiers: (record) => record.check.roll.modifiers,
};

/** The same for a card on which each target rolls. */
export const targetsRoll: Omit<ActionRules<unknown, Asked>, "resolve"> = {
  odds: (record) => record.targets.map(({ party, defence }) => oddsOf(record, party, defence.roll)),
  modifiers: (record) => record.targets.flatMap(({ defence }) => defence.roll.modifiers),
};

/** And for a card with no trait roll of its own. */
export const noRoll: Omit<ActionRules, "resolve"> = { odds: () => [], modifiers: () => [] };

export function withoutWounds(check: TraitCheck): TraitCheck {
  return { ...check, modifiers: check.modifiers.filter(({ key }) => key !== "wounds") };
}
