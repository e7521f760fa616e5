import { modifier, switched } from "../../../core/rules/modifiers.ts";
import { type Row, note, verdict } from "../../../core/rules/outcome.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { correctionOf, hasChosen } from "../../../core/rules/record.ts";
import type { Aim } from "./aim.ts";
import { type AttackRecord, type AttackTarget, mainTarget, modifiersAgainst } from "./attack-record.ts";
import { damageRoll } from "./damage-roll.ts";
import { type Harm, harm } from "./harm.ts";
import { TARGET_NUMBER } from "./odds.ts";
import { forgoesRaise, ridden } from "./riders.ts";
import { ATTACK_ACTION } from "./stances.ts";
import { type Judgement, type TraitRoll, judge, traitRoll } from "./trait-roll.ts";
import { type TraitCheck, withModifiers, woundPenalty } from "./traits.ts";
import type { Weapon } from "./weapon.ts";

const NO_HARM: Harm = { needs: [], changes: [], rows: [], offers: [] };

/** One after the other, as one stretch of the card. */
function joined(first: Partial<Harm>, second: Harm): Harm {
  const both = <Each>(a: Each[] = [], b: Each[] = []): Each[] => [...a, ...b];
  return {
    needs: both(first.needs, second.needs),
    changes: both(first.changes, second.changes),
    rows: both(first.rows, second.rows),
    offers: both(first.offers, second.offers),
    amounts: both(first.amounts, second.amounts),
    followUps: both(first.followUps, second.followUps),
    wait: first.wait ?? second.wait,
    taken: second.taken ?? first.taken,
  };
}

function hitVerdict({ success, raises, critical, total }: Judgement, { againstParry, difficulty, foiled }: Aim): Row {
  if (foiled) return verdict(say("savage.attack.miss"), "bad", foiled);
  const reason = say(againstParry ? "savage.against.parry" : "savage.against.range", { total, number: difficulty });
  if (critical) return verdict(say("savage.verdict.critical"), "bad");
  if (!success) return verdict(say("savage.attack.miss"), "bad", reason);
  return verdict(say(raises > 0 ? "savage.attack.raise" : "savage.attack.hit"), raises > 0 ? "great" : "good", reason);
}

function spotEffects(attacker: string, { party, defence }: AttackTarget, { taken }: Harm, damage: number): Harm {
  const { spot } = defence.victim.guard;
  const reached = { hit: Boolean(taken), shaken: Boolean(taken?.shaken), wound: Boolean(taken?.wounds) };
  const options = { attacker, wounds: String(taken?.wounds ?? 0) };
  const due = spot?.aftermath?.filter(({ on }) => reached[on]) ?? [];
  return {
    ...NO_HARM,
    rows: spot?.effect ? [note(spot.effect)] : [],
    changes: due.flatMap(({ changes }) => changes),
    followUps: due.flatMap(({ roll }) =>
      roll ? [{ kind: roll.kind, actor: party.uuid, subject: `${roll.subject}:${damage}`, options }] : [],
    ),
  };
}

/** The weapon with its surge if that has been bought, and otherwise the offer to buy it. */
function surged(record: AttackRecord, tag: string): { weapon: Weapon; stuns: boolean; offers: Harm["offers"] } {
  const { weapon } = record.check;
  const id = `surge${tag}`;
  if (!weapon.surge) return { weapon, stuns: false, offers: [] };
  const { label, cost, value } = weapon.surge;
  if (!hasChosen(record, id)) return { weapon, stuns: false, offers: [{ id, label, cost, by: record.actor.uuid }] };
  const modifiers = [...weapon.modifiers, modifier("surge", value, { label, scope: "damage" })];
  return { weapon: { ...weapon, modifiers }, stuns: true, offers: [] };
}

/** Damage and what it does. A damage total set by the GM lands even where the dice said it would not. */
export function strike(record: AttackRecord, target: AttackTarget, hit: boolean, raise: boolean, tag = ""): Harm {
  const { party, defence } = target;
  const { riders = [] } = defence;
  const { weapon, stuns, offers } = surged(record, tag);
  const corrected = correctionOf(record, party.uuid, `damage${tag}`);
  const amount = {
    key: `damage${tag}`,
    label: tag ? say("savage.amount.laterDamage", { number: tag.slice(1) }) : say("savage.amount.damage"),
    value: 0,
  };
  if (!hit && corrected === undefined) return { ...NO_HARM, amounts: [amount] };

  const extraDie = raise && !forgoesRaise(record, riders, party.uuid + tag);
  const aimed = { ...weapon, modifiers: [...weapon.modifiers, ...defence.aim.modifiers] };
  const rolled = hit ? damageRoll(record, aimed, { raise: extraDie, giant: defence.giant, tag }) : null;
  if (rolled && rolled.needs.length > 0) return { ...NO_HARM, needs: rolled.needs };
  const damage = corrected ?? rolled?.row.total ?? 0;
  const result = harm(record, party, defence.victim, { ...weapon, damage, stuns, tag });
  const dice = {
    rows: rolled ? [rolled.row] : [],
    offers: rolled ? [...offers, ...rolled.boosts, ...(record.check.noMercy ? [rolled.reroll] : [])] : [],
    amounts: [{ ...amount, value: damage }],
  };
  const besides = ridden(record, riders, party.uuid + tag, { hit, raise, shaken: Boolean(result.taken?.shaken) });
  return joined(joined(joined(dice, result), spotEffects(record.actor.uuid, target, result, damage)), besides);
}

function touched(record: AttackRecord, { party, defence: { riders = [] } }: AttackTarget, hit: boolean): Harm {
  const reached = { hit, raise: false, shaken: false };
  return record.check.weapon.harmless ? ridden(record, riders, party.uuid, reached) : NO_HARM;
}

function counterattack(record: AttackRecord, { party, defence: { counter } }: AttackTarget): Harm {
  const id = `counter:${party.uuid}`;
  if (counter === undefined) return NO_HARM;
  if (!hasChosen(record, id))
    return { ...NO_HARM, offers: [{ id, label: say("savage.free.counter"), by: party.uuid }] };
  const blow = { kind: ATTACK_ACTION, actor: party.uuid, subject: counter, options: { mode: "counter" } };
  return { ...NO_HARM, followUps: [{ ...blow, targets: [record.intent.actor] }] };
}

function blow(record: AttackRecord, target: AttackTarget, roll: TraitRoll, tag = ""): Harm {
  const { aim } = target.defence;
  const judged = judge(roll, modifiersAgainst(record, target), aim.difficulty);
  const result = record.check.touch
    ? touched(record, target, judged.success)
    : strike(record, target, judged.success, judged.raises > 0, tag);
  const answered = judged.success || tag ? result : joined(result, counterattack(record, target));
  return joined({ rows: [hitVerdict(judged, aim)] }, answered);
}

/** One of the dice of a Frenzy or of automatic fire. */
interface Shot {
  roll: TraitRoll;
  tag: string;
}

/** Each blow finds its victim as the last left them, so it waits for that to be settled. */
function inTurn(record: AttackRecord, target: AttackTarget, [first, ...later]: Shot[]): Harm {
  if (!first) return NO_HARM;
  const earlier = blow(record, target, first.roll, first.tag);
  if (later.length === 0 || earlier.wait || earlier.needs.length > 0) return earlier;
  const { victim } = target.defence;
  const { taken } = earlier;
  const freed = earlier.changes.some((change) => change.type === "lift");
  const wounds = victim.wounds + (taken?.wounds ?? 0);
  if (wounds > victim.woundLimit) return earlier;
  const penalty = (count: number): number => woundPenalty(Math.max(0, count - (victim.woundsIgnored ?? 0)));
  const worse = penalty(wounds) - penalty(victim.wounds);
  const after = {
    ...victim,
    wounds,
    soak:
      worse === 0
        ? victim.soak
        : withModifiers(victim.soak, modifier("firstBlow", worse, { label: say("modifier.wounds") })),
    shaken: Boolean(taken?.shaken) || (victim.shaken && !freed),
    shakenBy: [...victim.shakenBy, record.id],
  };
  return joined(earlier, inTurn(record, { ...target, defence: { ...target.defence, victim: after } }, later));
}

export function directHit(record: AttackRecord, target: AttackTarget, roll: TraitRoll): Harm {
  const { aim, victim } = target.defence;
  // With several targets, what differs between them is listed under each.
  const own = target === mainTarget(record) ? [] : switched(aim.modifiers, record.intent.adjustments);
  const rows = [
    ...(victim.guard.spot ? [note(say("savage.attack.spot", { spot: victim.guard.spot.name }))] : []),
    ...own
      .filter(({ on }) => on)
      .map(({ label, value }) => note(say("modifier.line", { label, value: signed(value) }))),
  ];
  const shots = [roll.natural, ...roll.others].map((natural, index) => ({
    roll: { ...roll, natural },
    tag: index === 0 ? "" : `:${index + 1}`,
  }));
  // The dice go round the targets, the best one first.
  const { targets } = record;
  const dealt = shots.length === 1 ? shots : shots.filter((_, index) => targets[index % targets.length] === target);
  return joined({ rows }, inTurn(record, target, dealt));
}

export function blastHit(record: AttackRecord, target: AttackTarget, evade: TraitCheck, raise: boolean): Harm {
  const roll = traitRoll(record, { name: `evade:${target.party.uuid}`, check: evade, by: target.party.uuid });
  if (roll.needs.length > 0) return { ...NO_HARM, needs: roll.needs };
  const evaded = judge(roll, evade.modifiers, TARGET_NUMBER).success;
  const rows = [roll.row(evade.modifiers), ...(evaded ? [verdict(say("savage.blast.evaded"), "plain")] : [])];
  const offers = evaded ? [] : [{ ...roll.reroll, label: say("savage.blast.reroll") }];
  return joined({ rows, offers }, strike(record, target, !evaded, raise));
}
