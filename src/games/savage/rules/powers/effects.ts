import { gain } from "../../../../core/rules/changes.ts";
import { adjusted, modifier } from "../../../../core/rules/modifiers.ts";
import { note } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { correctionOf, hasChosen } from "../../../../core/rules/record.ts";
import { type Step, joined, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import { readFormula } from "../../../../core/rules/typed.ts";
import { PRONE, SHAKEN, WOUNDS } from "../conditions.ts";
import { FRIGHT_ACTION, panic } from "../fear.ts";
import { harm } from "../harm.ts";
import { DEAD, holding } from "../health.ts";
import type { Landing } from "./cast-record.ts";
import { counted, diceOf, filled, lasting, recurring } from "./lasting.ts";
import { FORCED_CAST_ACTION } from "./marks.ts";
import type { Effect, EffectType } from "./power.ts";
import { boosted } from "../boosts.ts";

/** `slot` names the effect's dice on the card. */
type Resolver = (landing: Landing, effect: Effect, slot: string) => Step;

const dealt: Resolver = ({ record, party, recipient, raises, source: { onDamage } }, effect, slot) => {
  const { victim, enmity = [] } = recipient;
  const formula = diceOf(effect, raises);
  const { dice: sides, bonus } = readFormula(formula);
  const own = bonus === 0 ? [] : [modifier("powerBonus", bonus, { scope: "damage" })];
  const bought = boosted(record, slot, onDamage?.boosts);
  if (bought.needs.length > 0) return step({ needs: bought.needs });
  const modifiers = [
    ...adjusted([...own, ...(onDamage?.modifiers ?? []), ...enmity], record.intent.adjustments, "damage"),
    ...bought.modifiers,
  ];
  const roll =
    sides.length > 0
      ? summedRoll(record, { slot: `${slot}:${formula}`, label: say("savage.damage"), sides, aces: true, modifiers })
      : { ...step(), total: bonus };
  if (roll.total === null) return roll;

  const tag = `:${slot}`;
  const total = correctionOf(record, party.uuid, `damage${tag}`) ?? (bought.failed ? 0 : Math.max(0, roll.total));
  const struck = effect.ignoresArmor ? { ...victim, guard: { ...victim.guard, armor: 0 } } : victim;
  const result = harm(record, party, struck, { damage: total, ap: 0, heavy: true, nonlethal: false, magic: true, tag });
  const amounts = [
    { key: `damage${tag}`, label: say("savage.amount.damage"), value: total },
    ...(result.amounts ?? []),
  ];
  return { ...joined(roll, result, step({ offers: bought.failed ? [] : bought.offers })), amounts };
};

/** A `value` is the die of an attack that must first reach the victim's Parry. */
const damage: Resolver = (landing, effect, slot) => {
  if (effect.value < 2) return dealt(landing, effect, slot);
  const { record, party, recipient } = landing;
  const blow = {
    slot: `${slot}:${party.uuid}`,
    label: say("savage.trait.fighting"),
    sides: [effect.value],
    aces: true,
  };
  const roll = summedRoll(record, blow);
  if (roll.total === null) return roll;
  const hits = roll.total >= recipient.victim.guard.parry;
  return joined(roll, hits ? dealt(landing, effect, slot) : ruled(say("savage.attack.miss"), "bad"));
};

/** A `value` above 0 heals that many wounds, or `raise` many, however good the roll. */
const heal: Resolver = ({ party, recipient: { patient, victim }, raises }, { value, raise }) => {
  const count = Math.min((raises > 0 && raise) || value || (victim.wildCard ? 1 + raises : 1), patient.mendable);
  if (count === 0) return ruled(say("power.nothingToHeal"), "plain");
  const rises = patient.rising.length > 0 || victim.wounds > victim.woundLimit;
  const up = rises && victim.wounds - count <= victim.woundLimit;
  return joined(
    ruled(say("savage.healing.mended", { count }), count > 1 ? "great" : "good", gain(patient.uuid, WOUNDS, -count)),
    up ? ruled(say("power.comesRound"), "good", ...patient.rising, holding(party.uuid, SHAKEN)) : step(),
  );
};

const condition: Resolver = ({ party, recipient }, { key }) =>
  key
    ? ruled(say(`condition.${key}`), "harm", holding(party.uuid, key), ...(key === DEAD ? recipient.focus : []))
    : step();

/** Where a thrown creature ends up depends on walls that only the table can see, so its token is left to them. */
function thrown(landing: Landing, effect: Effect, slot: string, scatters: boolean): Step {
  const { record, party, recipient, source } = landing;
  const own = `${slot}:${party.uuid}`;
  const distance = counted(landing, effect, own, say("power.thrown.distance"));
  const roll = (name: string, sides: number, wanted: boolean): Step & { total: number | null } =>
    wanted
      ? summedRoll(record, { slot: `${own}:${name}`, label: say(`power.thrown.${name}`), sides: [sides] })
      : { ...step(), total: 0 };
  const [hour, height] = [roll("direction", 12, scatters), roll("height", 6, scatters && recipient.flies)];
  const dice = joined(distance, hour, height);
  if (distance.total === null || hour.total === null || height.total === null) return dice;

  const cells = say("savage.deviation.cells", { count: Math.max(0, distance.total - source.cover) });
  const text = scatters
    ? say("power.thrown.towards", { cells, hour: hour.total })
    : say("power.thrown.back", { cells });
  const level = ["down", "level", "up"][Math.ceil(height.total / 2) - 1];
  const id = `obstacle:${own}`;
  return joined(
    dice,
    ruled(text, "harm", holding(party.uuid, PRONE)),
    step({ rows: level ? [note(say(`power.thrown.flier.${level}`))] : [] }),
    hasChosen(record, id)
      ? ruled(say("power.thrown.struck"), "harm", holding(party.uuid, SHAKEN))
      : step({ offers: [{ id, label: say("power.thrown.obstacle"), by: party.uuid }] }),
  );
}

const fear: Resolver = ({ party: { uuid }, recipient, source: { form }, raises }) => {
  if (!recipient.victim.wildCard) return panic(uuid);
  const penalty = -(raises > 0 ? form.raisePenalty : form.penalty);
  const followUps = [{ kind: FRIGHT_ACTION, actor: uuid, subject: String(Math.max(0, penalty)) }];
  return { ...ruled(say("savage.fear.terrified"), "bad"), followUps };
};

const remark: Resolver = (landing, effect, slot) => {
  const roll = counted(landing, effect, slot, say("power.dice"));
  return roll.total === null ? roll : joined(roll, step({ rows: [note(filled(effect.text, roll.total))] }));
};

const backfire: Resolver = ({ record, source: { subject } }, { key }) => {
  const options = { ...record.intent.options, backfire: key };
  return step({ followUps: [{ kind: FORCED_CAST_ACTION, actor: record.intent.actor, subject, options }] });
};

const special: Resolver = (landing, effect, slot) => {
  const { recipient, raises, source } = landing;
  const found = recipient.specials[effect.key];
  if (!found) return step();
  const { perPoint } = found;
  const roll = perPoint ? counted(landing, effect, slot, say("power.dice")) : { ...step(), total: 0 };
  if (roll.total === null) return roll;
  const rolled = perPoint ? [{ ...perPoint, delta: perPoint.delta * roll.total }] : [];
  const changes = [...found.changes, ...rolled, ...(found.more ?? []).slice(0, raises).flat()];
  const tone = changes.length === 0 ? "plain" : source.accursed ? "harm" : "good";
  return joined(roll, { ...ruled(found.text, tone, ...changes), followUps: found.followUps });
};

const RESOLVERS: Record<EffectType, Resolver> = {
  damage,
  heal,
  condition,
  lasting,
  recurring,
  push: (landing, effect, slot) => thrown(landing, effect, slot, false),
  scatter: (landing, effect, slot) => thrown(landing, effect, slot, true),
  fear,
  // It is a button of the running power.
  test: () => step(),
  note: remark,
  backfire,
  special,
};

/** What some of a power's effects do to one creature. */
export function applied(landing: Landing, effects: readonly Effect[]): Step {
  const all = landing.source.form.effects;
  return joined(...effects.map((each) => RESOLVERS[each.type](landing, each, `effect${all.indexOf(each)}`)));
}
