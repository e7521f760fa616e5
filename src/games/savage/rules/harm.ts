import { type Change, gain } from "../../../core/rules/changes.ts";
import type { Throw } from "../../../core/rules/dice.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { type FollowUp, type Offer, type Section, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, correctionOf, hasChosen } from "../../../core/rules/record.ts";
import { joined, step } from "../../../core/rules/steps.ts";
import type { Guard } from "./aim.ts";
import { BENNY, INCAPACITATED, INCAPACITATION_ACTION, KNOCKED_OUT, SHAKEN, WOUNDS } from "./conditions.ts";
import { resolveDamage } from "./damage.ts";
import { RAISE, TARGET_NUMBER } from "./odds.ts";
import { type Sacrifice, type Ward, cracked, sacrificed, warded } from "./protections.ts";
import { RAGE_ACTION } from "./stances.ts";
import { judge, traitRoll } from "./trait-roll.ts";
import { type TraitCheck, withModifiers } from "./traits.ts";
import type { AttackMode } from "./weapon.ts";

/** A victim as they were just before the blow. */
export interface Victim {
  guard: Guard;
  shaken: boolean;
  /** The sources of that Shaken, which a full soak ends. */
  shakenBy: string[];
  wounds: number;
  woundLimit: number;
  /** How many wounds give them no penalty. */
  woundsIgnored?: number;
  /** Their Vigor roll, with the penalty for earlier wounds only. */
  soak: TraitCheck;
  canPay: boolean;
  wildCard?: boolean;
  /** The UUID of the owner who keeps a pet's wounds. A blow at the pet never puts the owner down. */
  keeper?: string;
  /** A wound may send them berserk. */
  rages?: boolean;
  sacrifices?: Sacrifice[];
  ward?: Ward;

  /** A dearer way to soak, with a bonus. */
  betterSoak?: { label: Phrase; cost: string; value: number };
  /** A second Shaken is no wound to them. */
  hardy?: boolean;
  /** Only magic harms them. */
  ethereal?: boolean;
  /** Whatever lacks this tag leaves them Shaken at worst. */
  woundedOnlyBy?: string;
  reactions?: Reactions;
  strain?: Strain;
}

/** The cards that a victim answers a blow with. */
export interface Reactions {
  /** To being Shaken or wounded. */
  harmed: FollowUp[];
  /** To being put down by a lethal blow. */
  felled: FollowUp[];
}

/** What pain and taunts cost one who keeps a power running. */
export interface Strain {
  /** Cards for a wound that leaves them up. Each gets the damage as its subject. */
  wounded: FollowUp[];
  /** The same, for damage that only leaves them Shaken. */
  shaken: FollowUp[];
  downed: Change[];
  /** For losing a test of will. */
  cowed: Change[];
}

export interface Blow {
  damage: number;
  ap: number;
  heavy: boolean;
  nonlethal: boolean;
  /** Dealt by a power or an enchanted weapon. */
  magic?: boolean;
  tags?: readonly string[];
  /** Left out where the harm is no attack, such as a fall. */
  mode?: AttackMode;
  /** Its wounds start at the second raise. */
  stuns?: boolean;
  /** Tells a second blow on one card from the first. */
  tag?: string;
}

export interface Harm extends Omit<Section, "party"> {
  needs: Throw[];
  changes: Change[];
  /** What came of it; left out while that is still open. */
  taken?: { shaken: boolean; wounds: number };
}

function toughnessPhrase({ toughness, armor }: Guard, { damage, ap }: Blow): Phrase {
  const left = Math.max(0, armor - ap);
  const key = armor === 0 ? "toughness" : left < armor ? "pierced" : "armored";
  return say(`savage.against.${key}`, { damage, toughness, armor: left, ap: armor - left });
}

type Landing = Pick<Harm, "rows" | "changes" | "followUps" | "taken">;

function landed({ uuid }: Party, victim: Victim, blow: Blow, wounds: number, reason?: Phrase): Landing {
  const hold = (condition: string): Change => ({ type: "hold", uuid, condition });
  const { harmed = [], felled = [] } = victim.reactions ?? {};
  const falls = (key: string): boolean => key === "down" && victim.wounds <= victim.woundLimit;
  const { wounded: hurts = [], shaken: jolts = [], downed = [] } = victim.strain ?? {};
  const strained = (wounds > 0 ? hurts : jolts).map((each) => ({ ...each, subject: String(blow.damage) }));
  const result = (key: string, changes: Change[], follows: string[] = []): Landing => ({
    rows: [verdict(say(`savage.harm.${key}`, wounds > 0 ? { count: wounds } : undefined), "harm", reason)],
    changes: [hold(SHAKEN), ...changes, ...(key === "down" || key === "knockedOut" ? downed : [])],
    followUps: [
      ...follows.map((kind) => ({ kind, actor: uuid })),
      ...(key === "wounds" || key === "shaken" ? strained : []),
      ...harmed,
      ...(falls(key) ? felled : []),
    ],
    taken: { shaken: true, wounds },
  });
  if (wounds === 0) return result("shaken", []);

  const { keeper, woundLimit } = victim;
  const wounded = gain(keeper ?? uuid, WOUNDS, wounds, keeper ? woundLimit : woundLimit + 1);
  if (victim.wounds + wounds <= woundLimit) return result("wounds", [wounded], victim.rages ? [RAGE_ACTION] : []);
  // Coming round lifts a wound, so a knockout would rescue somebody who is down already.
  const wasDown = !keeper && victim.wounds > woundLimit;
  if (blow.nonlethal && wasDown) return result("alreadyDown", []);
  if (blow.nonlethal) return result("knockedOut", [wounded, hold(KNOCKED_OUT)]);
  return result(
    "down",
    [wounded, ...(keeper ? [hold(INCAPACITATED)] : [])],
    victim.wildCard ? [INCAPACITATION_ACTION] : [],
  );
}

function soaked(record: ActionRecord, party: Party, victim: Victim, blow: Blow, wounds: number): Harm {
  const name = `soak:${party.uuid}${blow.tag ?? ""}`;
  const roll = traitRoll(record, { name, check: victim.soak, by: party.uuid, bought: true });
  if (roll.needs.length > 0) return { needs: roll.needs, changes: [], rows: [], offers: [] };

  const { success, raises } = judge(roll, victim.soak.modifiers, TARGET_NUMBER);
  const left = Math.max(0, wounds - (success ? 1 + raises : 0));
  const row = { ...roll.row(victim.soak.modifiers), label: say("savage.soak.roll") };
  if (left === 0) {
    const changes: Change[] = [{ type: "lift", uuid: party.uuid, condition: SHAKEN, sources: victim.shakenBy }];
    const rows = [row, verdict(say("savage.soak.all"), "plain")];
    return { needs: [], changes, rows, offers: [], taken: { shaken: false, wounds: 0 } };
  }
  const result = landed(party, victim, blow, left);
  const offers = [{ ...roll.reroll, label: say("savage.soak.reroll") }];
  return { ...result, needs: [], rows: [row, ...result.rows], offers };
}

/** Wounds that have got through, by way of the victim's choices. `others` are more offers that are worth waiting for. */
function suffered(
  record: ActionRecord,
  party: Party,
  victim: Victim,
  blow: Blow,
  wounds: number,
  reason: Phrase,
  others: Offer[],
): Harm {
  const { tag = "" } = blow;
  const threat = verdict(say("savage.harm.threat", { count: wounds }), "plain", reason);

  const soak: Offer = { id: `soak:${party.uuid}${tag}`, label: say("savage.soak.offer"), by: party.uuid, cost: BENNY };
  const accept: Offer = { id: `accept:${party.uuid}${tag}`, label: say("savage.soak.accept"), by: party.uuid };
  const { offers, made } = sacrificed({ record, uuid: party.uuid, tag }, victim.sacrifices ?? []);
  const { betterSoak } = victim;
  const betterId = `better:${soak.id}`;
  if (betterSoak) soak.beside = [{ id: betterId, label: betterSoak.label, by: party.uuid, cost: betterSoak.cost }];
  const bonus =
    betterSoak && hasChosen(record, betterId)
      ? [modifier("betterSoak", betterSoak.value, { label: betterSoak.label })]
      : [];
  if (wounds > 0 && (made || bonus.length > 0 || hasChosen(record, soak.id))) {
    const result = soaked(record, party, { ...victim, soak: withModifiers(victim.soak, ...bonus) }, blow, wounds);
    const late = step({ offers: result.taken?.wounds ? others : [] });
    return { ...result, ...joined(step({ rows: [threat] }), made ?? step(), result, late) };
  }
  const open = wounds > 0 && !hasChosen(record, accept.id);
  if (open && (victim.canPay || offers.length + others.length > 0)) {
    const wait = { name: party.name, skip: accept.id };
    return step({ rows: [threat], offers: [soak, ...offers, ...others, accept], wait });
  }
  // Nobody waits for a victim who had nothing to pay with, but an ally may yet hand them something.
  return { needs: [], ...landed(party, victim, blow, wounds, reason), offers: open ? [soak] : [] };
}

/** From a damage total to Shaken and wounds, by way of the victim's choice to soak. */
export function harm(record: ActionRecord, party: Party, victim: Victim, blow: Blow): Harm {
  const { guard } = victim;
  const shaken = victim.shaken && !victim.hardy;
  const { tag = "" } = blow;
  const dealt = resolveDamage({ ...blow, toughness: guard.toughness, armor: guard.armor, shaken });
  const untouched = Boolean(victim.ethereal) && !blow.magic;
  const blocked = untouched || (guard.heavyArmor && !blow.heavy);
  const raises =
    blow.stuns && dealt.margin >= 0 ? Math.max(Math.floor(dealt.margin / RAISE) - 1, Number(shaken)) : dealt.wounds;
  const proof = victim.woundedOnlyBy !== undefined && !blow.tags?.includes(victim.woundedOnlyBy);
  const computed = blocked || proof ? 0 : raises * (guard.spot?.woundFactor ?? 1);
  const wounds = correctionOf(record, party.uuid, `wounds${tag}`) ?? computed;
  const reason = blocked
    ? say(untouched ? "savage.against.ethereal" : "savage.against.heavyArmor")
    : toughnessPhrase(guard, blow);
  const amounts = [{ key: `wounds${tag}`, label: say("savage.amount.wounds"), value: wounds }];
  const nothing: Harm = { needs: [], changes: [], rows: [], offers: [], amounts };

  // A spot that takes no wounds, such as a harness, is broken by what would have been one.
  const absorbed = guard.spot?.woundFactor === 0 && dealt.wounds > 0;
  if (wounds === 0 && (blocked || dealt.margin < 0 || absorbed)) {
    const taken = { shaken: false, wounds: absorbed && !blocked ? dealt.wounds : 0 };
    return { ...nothing, taken, rows: [verdict(say("savage.harm.none"), "plain", reason)] };
  }
  const occasion = { record, uuid: party.uuid, tag };
  const ward = blow.mode && victim.ward && wounds > 0 ? warded(occasion, victim.ward, blow.mode === "melee") : null;
  const others = ward && !ward.used ? [ward.offer] : [];
  const result = suffered(record, party, victim, blow, ward?.used ? wounds - 1 : wounds, reason, others);
  const cracks = (blow.mode ? (guard.brittle ?? []) : []).map((each) => cracked(occasion, each));
  return { ...result, ...joined(ward?.used ?? step(), result, ...cracks), amounts };
}
