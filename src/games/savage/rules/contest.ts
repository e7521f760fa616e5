import type { Throw } from "../../../core/rules/dice.ts";
import { type Modifier, adjusted, netModifier } from "../../../core/rules/modifiers.ts";
import { type Odds, type Section, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, hasChosen } from "../../../core/rules/record.ts";
import { RAISE, TARGET_NUMBER, opposedChance } from "./odds.ts";
import { type Judgement, judge, oddsInput, traitRoll, verdictOf } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface Defender {
  party: Party;
  /** The rolls they may resist with, of which they pick one. */
  checks: TraitCheck[];
}

/** How it went against one defender. Add the consequences to `section.rows`. */
export interface Bout {
  party: Party;
  section: Section;
  /** False while the defender has yet to roll. */
  decided: boolean;
  /** Whether the actor won. */
  won: boolean;
  raises: number;
}

export interface Contest {
  /** While there are any, nothing else is final. */
  needs: Throw[];
  /** The actor's own section, then each defender's. */
  sections: Section[];
  /** Empty if the actor rolled under 4, and so lost to all without their rolling. */
  bouts: Bout[];
}

/** Killer Instinct works in opposed rolls alone. */
function opposed(check: TraitCheck): TraitCheck {
  return check.killer ? { ...check, rerollsOne: true } : check;
}

/** A tie changes nothing, unless the actor alone has Killer Instinct. */
function winsTies(own: TraitCheck, defence: TraitCheck): boolean {
  return Boolean(own.killer) && !defence.killer;
}

function offerIds({ party, checks }: Defender): string[] {
  return checks.map((_, index) => `resist:${party.uuid}${index > 0 ? `:${index}` : ""}`);
}

function modifiersOf(record: ActionRecord, roll: TraitCheck): Modifier[] {
  return adjusted(roll.modifiers, record.intent.adjustments, "roll");
}

function boutWith(
  record: ActionRecord,
  defender: Defender,
  check: TraitCheck,
  own: Judgement,
): Bout & { needs: Throw[] } {
  const { party, checks } = defender;
  const ids = offerIds(defender);
  const picked = ids.findIndex((id) => hasChosen(record, id));
  const [defence, name] = [checks[picked], ids[picked]];
  if (!defence || !name) {
    const offers = checks.map(({ label }, index) => ({
      id: ids[index] ?? "",
      label: say("savage.resist", { trait: label }),
      by: party.uuid,
    }));
    const section = { party, rows: [], offers, wait: { name: party.name, skip: ids[0] ?? "" } };
    return { party, section, decided: false, won: false, raises: 0, needs: [] };
  }
  const roll = traitRoll(record, { name, check: opposed(defence), by: party.uuid });
  const margin = own.total - roll.natural - netModifier(defence.modifiers);
  const won =
    !roll.certain && (roll.critical || roll.failed || margin > 0 || (margin === 0 && winsTies(check, defence)));
  const raises = won ? Math.max(0, Math.floor(margin / RAISE)) : 0;
  const winner = { name: record.actor.name, count: raises };
  const result = won
    ? verdict(say(raises > 0 ? "savage.opposed.raises" : "savage.opposed.won", winner), raises > 0 ? "great" : "good")
    : verdict(say("savage.opposed.held", { name: party.name }), "bad");
  const section = { party, rows: [roll.row(defence.modifiers), result], offers: [roll.reroll] };
  return { party, section, decided: true, won, raises, needs: roll.needs };
}

/** An opposed roll: the actor rolls and finishes rerolling, then each defender resists from the card. */
export function contest(record: ActionRecord, check: TraitCheck, defenders: readonly Defender[]): Contest {
  const roll = traitRoll(record, { name: "trait", check: opposed(check), by: record.actor.uuid });
  if (roll.needs.length > 0) return { needs: roll.needs, sections: [], bouts: [] };

  const modifiers = modifiersOf(record, check);
  const result = judge(roll, modifiers, TARGET_NUMBER);
  const bouts = result.success ? defenders.map((defender) => boutWith(record, defender, check, result)) : [];
  const reason = say("savage.against.difficulty", { number: TARGET_NUMBER });
  const own: Section = {
    party: null,
    rows: [roll.row(modifiers), ...(bouts.length > 0 ? [] : [verdictOf(result, reason)])],
    offers: defenders.flatMap(offerIds).some((id) => hasChosen(record, id)) ? [] : [roll.reroll],
  };
  return { needs: bouts.flatMap((bout) => bout.needs), sections: [own, ...bouts.map((bout) => bout.section)], bouts };
}

/** Against each defender's best choice. */
export function contestOdds(record: ActionRecord, check: TraitCheck, defenders: readonly Defender[]): Odds[] {
  const own = oddsInput(opposed(check), modifiersOf(record, check));
  return defenders.map(({ party, checks }) => {
    const chances = checks.map((each) =>
      each.certain ? 0 : opposedChance(own, oddsInput(opposed(each), each.modifiers), winsTies(check, each)),
    );
    return { party, chances: [{ label: say("savage.odds.win"), chance: Math.min(...chances) }] };
  });
}
