import { type Change, gain } from "../../../core/rules/changes.ts";
import type { Throw } from "../../../core/rules/dice.ts";
import { type FollowUp, type Offer, type Row, type Section, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, correctionOf, hasChosen } from "../../../core/rules/record.ts";
import type { Guard } from "./aim.ts";
import { BENNY, INCAPACITATION_ACTION, KNOCKED_OUT, SHAKEN, WOUNDS } from "./conditions.ts";
import { resolveDamage } from "./damage.ts";
import { TARGET_NUMBER } from "./odds.ts";
import { judge, traitRoll } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

/** A victim as they were just before the blow. */
export interface Victim {
  guard: Guard;
  shaken: boolean;
  /** The sources of that Shaken, which a full soak ends. */
  shakenBy: string[];
  wounds: number;
  woundLimit: number;
  /** Their Vigor roll, with the penalty for earlier wounds only. */
  soak: TraitCheck;
  canPay: boolean;
  wildCard?: boolean;
}

export interface Blow {
  damage: number;
  ap: number;
  heavy: boolean;
  nonlethal: boolean;
}

export interface Harm extends Omit<Section, "party"> {
  needs: Throw[];
  changes: Change[];
}

function toughnessPhrase({ toughness, armor }: Guard, { damage, ap }: Blow): Phrase {
  const left = Math.max(0, armor - ap);
  const key = armor === 0 ? "toughness" : left < armor ? "pierced" : "armored";
  return say(`savage.against.${key}`, { damage, toughness, armor: left, ap: armor - left });
}

function landed(
  party: Party,
  victim: Victim,
  blow: Blow,
  wounds: number,
  reason?: Phrase,
): [Row, Change[], FollowUp[]?] {
  const { uuid } = party;
  const shaken: Change = { type: "hold", uuid, condition: SHAKEN };
  if (wounds === 0) return [verdict(say("savage.harm.shaken"), "harm", reason), [shaken]];

  const wounded = gain(uuid, WOUNDS, wounds, victim.woundLimit + 1);
  if (victim.wounds + wounds <= victim.woundLimit) {
    return [verdict(say("savage.harm.wounds", { count: wounds }), "harm", reason), [shaken, wounded]];
  }
  const text = say(blow.nonlethal ? "savage.harm.knockedOut" : "savage.harm.down", { count: wounds });
  const knockout: Change[] = blow.nonlethal ? [{ type: "hold", uuid, condition: KNOCKED_OUT }] : [];
  const followUps = victim.wildCard && !blow.nonlethal ? [{ kind: INCAPACITATION_ACTION, actor: uuid }] : [];
  return [verdict(text, "harm", reason), [shaken, wounded, ...knockout], followUps];
}

function soaked(record: ActionRecord, party: Party, victim: Victim, blow: Blow, wounds: number): Harm {
  const roll = traitRoll(record, { name: `soak:${party.uuid}`, check: victim.soak, by: party.uuid, bought: true });
  if (roll.needs.length > 0) return { needs: roll.needs, changes: [], rows: [], offers: [] };

  const { success, raises } = judge(roll, victim.soak.modifiers, TARGET_NUMBER);
  const left = Math.max(0, wounds - (success ? 1 + raises : 0));
  const row = { ...roll.row(victim.soak.modifiers), label: say("savage.soak.roll") };
  if (left === 0) {
    const changes: Change[] = [{ type: "lift", uuid: party.uuid, condition: SHAKEN, sources: victim.shakenBy }];
    return { needs: [], changes, rows: [row, verdict(say("savage.soak.all"), "plain")], offers: [] };
  }
  const [result, changes, followUps] = landed(party, victim, blow, left);
  return {
    needs: [],
    changes,
    followUps,
    rows: [row, result],
    offers: [{ ...roll.reroll, label: say("savage.soak.reroll") }],
  };
}

/** From a damage total to Shaken and wounds, by way of the victim's choice to soak. */
export function harm(record: ActionRecord, party: Party, victim: Victim, blow: Blow): Harm {
  const { guard, shaken } = victim;
  const nothing: Harm = { needs: [], changes: [], rows: [], offers: [] };
  const dealt = resolveDamage({ ...blow, toughness: guard.toughness, armor: guard.armor, shaken });
  const blocked = guard.heavyArmor && !blow.heavy;
  const wounds = correctionOf(record, party.uuid, "wounds") ?? (blocked ? 0 : dealt.wounds);
  const reason = blocked ? say("savage.against.heavyArmor") : toughnessPhrase(guard, blow);
  const amounts = [{ key: "wounds", label: say("savage.amount.wounds"), value: wounds }];

  if (wounds === 0 && (blocked || dealt.margin < 0)) {
    return { ...nothing, amounts, rows: [verdict(say("savage.harm.none"), "plain", reason)] };
  }
  const threat = verdict(say("savage.harm.threat", { count: wounds }), "plain", reason);
  const soak: Offer = { id: `soak:${party.uuid}`, label: say("savage.soak.offer"), by: party.uuid, cost: BENNY };
  const accept: Offer = { id: `accept:${party.uuid}`, label: say("savage.soak.accept"), by: party.uuid };
  if (wounds > 0 && hasChosen(record, soak.id)) {
    const result = soaked(record, party, victim, blow, wounds);
    return { ...result, amounts, rows: [threat, ...result.rows] };
  }
  const open = wounds > 0 && !hasChosen(record, accept.id);
  if (open && victim.canPay) {
    return { ...nothing, amounts, rows: [threat], offers: [soak, accept], wait: { name: party.name, skip: accept.id } };
  }
  const [result, changes, followUps] = landed(party, victim, blow, wounds, reason);
  // Nobody waits for a victim who had nothing to pay with, but an ally may yet hand them something.
  return { needs: [], changes, followUps, amounts, rows: [result], offers: open ? [soak] : [] };
}
