import { type Change, gain } from "../../../core/rules/changes.ts";
import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Row, type Section, note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import { INCAPACITATION_ACTION, WOUNDS } from "../../savage/rules/conditions.ts";
import { UNMENDABLE } from "../../savage/rules/health.ts";
import { chancesOf, judge, traitRoll } from "../../savage/rules/trait-roll.ts";
import { ATTRIBUTES, type Attribute, type TraitCheck, dieText, stepped } from "../../savage/rules/traits.ts";
import { markDay } from "./deed.ts";
import { MAX_TRANSCENDENCE } from "./transcendence.ts";

/** A roll may fall this far short of Transcendence at no cost. */
const SAFE_SHORTFALL = 4;

export interface Wounds {
  wounds: number;
  woundLimit: number;
}

export interface AscentCheck extends Wounds {
  roll: TraitCheck;
  transcendence: number;
  /** As they are stored, without injuries and edges. */
  attributes: Record<Attribute, number>;
  day: number;
  /** Transcendence has risen once already on this day. */
  again: boolean;
}

type AscentRecord = ActionRecord<AscentCheck, never>;
export type Consequence = Omit<Section, "party"> & { changes: Change[] };

/** A wound that comes from within: it is not soaked, and the Healing skill cannot mend it. */
export function innerWound(uuid: string, { wounds, woundLimit }: Wounds): Pick<Consequence, "changes" | "followUps"> {
  return {
    changes: [gain(uuid, WOUNDS, 1, woundLimit + 1), gain(uuid, UNMENDABLE, 1, woundLimit + 1)],
    followUps: wounds >= woundLimit ? [{ kind: INCAPACITATION_ACTION, actor: uuid }] : [],
  };
}

function modifiersOf({ check, intent }: AscentRecord): Modifier[] {
  return adjusted(check.roll.modifiers, intent.adjustments, "roll");
}

function risen({ actor: { uuid }, check }: AscentRecord): Consequence {
  const changes = [gain(uuid, "system.transcendence", 1, MAX_TRANSCENDENCE), markDay(uuid, "ascended", check.day)];
  const rows: Row[] = [
    verdict(say("provisions.ascent.risen", { number: check.transcendence + 1 }), "great"),
    note(say("provisions.ascent.advance")),
  ];
  if (!check.again) return { changes, rows, offers: [] };
  const wound = innerWound(uuid, check);
  rows.push(verdict(say("provisions.ascent.wound"), "harm"));
  return { ...wound, changes: [...changes, ...wound.changes], rows, offers: [] };
}

/** The player picks an attribute to lose a step of. Null if all are at d4. */
function diminished(record: AscentRecord): Consequence | null {
  const { actor, check } = record;
  const drops = ATTRIBUTES.map((key) => {
    const from = check.attributes[key];
    const to = stepped(from, -1);
    const dice = { trait: say(`savage.trait.${key}`), from: dieText(from), to: dieText(to) };
    return { id: `drop:${key}`, label: say("provisions.ascent.drop", dice), key, delta: to - from };
  }).filter(({ delta }) => delta < 0);
  const picked = drops.find(({ id }) => hasChosen(record, id));
  if (picked) {
    const changes = [{ ...gain(actor.uuid, `system.attributes.${picked.key}`, picked.delta), min: 4 }];
    return { changes, rows: [verdict(picked.label, "harm")], offers: [] };
  }
  if (!drops[0]) return null;
  return {
    changes: [],
    rows: [note(say("provisions.ascent.pick"))],
    offers: drops.map(({ id, label }) => ({ id, label, by: actor.uuid })),
    wait: { name: actor.name, skip: drops[0].id },
  };
}

/** Intelligentsia against Transcendence, over a fresh head that is eaten either way. */
export const ascentRules: ActionRules<AscentCheck, never> = {
  resolve(record) {
    const { actor, check } = record;
    const roll = traitRoll(record, { name: "trait", check: check.roll, by: actor.uuid });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };

    const modifiers = modifiersOf(record);
    const { success, total } = judge(roll, modifiers, check.transcendence);
    if (success) {
      const { changes, rows, ...rest } = risen(record);
      return { needs: [], changes, sections: [{ ...rest, party: null, rows: [roll.row(modifiers), ...rows] }] };
    }
    const loss = check.transcendence - total > SAFE_SHORTFALL ? diminished(record) : null;
    const reason = say("savage.against.difficulty", { number: check.transcendence });
    const section: Section = {
      party: null,
      rows: [roll.row(modifiers), verdict(say("provisions.ascent.failed"), "bad", reason), ...(loss?.rows ?? [])],
      offers: loss && !loss.wait ? [] : [roll.reroll, ...(loss?.offers ?? [])],
      wait: loss?.wait,
    };
    return { needs: [], changes: loss?.changes ?? [], sections: [section] };
  },

  odds(record) {
    const { roll, transcendence } = record.check;
    const [success] = chancesOf(roll, modifiersOf(record), transcendence, say("savage.odds.success"));
    return [{ party: null, chances: success ? [success] : [] }];
  },

  modifiers: (record) => record.check.roll.modifiers,
};
