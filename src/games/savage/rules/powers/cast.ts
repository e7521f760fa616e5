import { type Area, covers } from "../../../../core/rules/area.ts";
import type { Modifier } from "../../../../core/rules/modifiers.ts";
import type { ActionRules, Odds } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type Party, hasChosen } from "../../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../../core/rules/steps.ts";
import type { AttackRecord } from "../attack-record.ts";
import { directHit } from "../blows.ts";
import { deviation } from "../deviation.ts";
import { RAISE } from "../odds.ts";
import { verdictOf } from "../trait-roll.ts";
import type { CastCheck, CastRecord, CastTarget, Landing, Recipient } from "./cast-record.ts";
import { type CastRoll, castDice, castModifiers, castRoll } from "./cast-roll.ts";
import { applied } from "./effects.ts";
import { KEEPING } from "./marks.ts";
import { castChance, mishapChance } from "./mishap.ts";
import { type Phase, effectsIn, isHostile } from "./power.ts";
import { holdChance, landedOn } from "./resistance.ts";

const ACCEPT = "acceptMishap";

/** What came of a cast: for its caster, for each target, and on the map. */
interface Result {
  own: Step;
  others: [Party, Step][];
  area?: Area | null;
}

function landing(record: CastRecord, { result }: CastRoll, target?: CastTarget): Landing {
  const { party = record.actor, defence: recipient = record.check.self } = target ?? {};
  return { record, source: record.check, party, recipient, total: result.total, raises: result.raises };
}

function onCaster(record: CastRecord, roll: CastRoll, ...phases: Phase[]): Step {
  const effects = effectsIn(record.check.form, ...phases).filter(({ on }) => on === "caster");
  return applied(landing(record, roll), effects);
}

/** Those near an area are read too, in case it strays. One who was named with no token is always in it. */
function inside({ targets }: CastRecord, area: Area | null): CastTarget[] {
  return targets.filter(({ defence: { footprint } }) => !area || !footprint || covers(area, footprint));
}

function fallen(record: CastRecord, roll: CastRoll, area: Area | null): Result["others"] {
  return inside(record, area).map((target) => [target.party, landedOn(landing(record, roll, target))]);
}

/** The aim at a lone target stands beside the dice. */
function shownModifiers(record: CastRecord): Modifier[] {
  const [only, second] = record.targets;
  return castModifiers(record, second ? [] : only?.defence.attack?.aim.modifiers);
}

function shot(record: CastRecord, { dice }: CastRoll): Result | null {
  const { roll, weapon } = record.check;
  const targets = record.targets.flatMap((each) =>
    each.defence.attack ? { ...each, defence: each.defence.attack } : [],
  );
  if (!roll || !weapon || !dice || targets.length === 0) return null;
  const attack: AttackRecord = { ...record, check: { roll, weapon, touch: false }, targets };
  const own = step({ changes: targets.flatMap(({ defence }) => defence.uses ?? []) });
  return { own, others: targets.map((target) => [target.party, directHit(attack, target, dice)]) };
}

function triesSpent({ targets }: CastRecord): Step {
  const specials = targets.flatMap(({ defence }) => Object.values(defence.specials));
  return step({ changes: specials.flatMap((each) => each.failed ?? []) });
}

function failed(record: CastRecord, roll: CastRoll): Result {
  const { form, area, flight } = record.check;
  if (form.roll === "deviates") {
    const strayed = deviation(record, { ...flight, area });
    // With no map, whom it catches is for the GM to say.
    const others = strayed.landed ? fallen(record, roll, strayed.landed) : [];
    return { own: strayed, others, area: strayed.landed };
  }
  return { own: triesSpent(record), others: [] };
}

function worked(record: CastRecord, roll: CastRoll): Result {
  const { area, form } = record.check;
  const own = onCaster(record, roll, "cast", ...(roll.result.raises > 0 ? (["raise"] as const) : []));
  const others = fallen(record, roll, area);
  const unaimed = others.length === 0 && isHostile(form) && !area ? ruled(say("power.noTarget"), "plain") : step();
  return { own: joined(own, unaimed), others, area };
}

/** Nothing goes wrong until the caster has had the chance to reroll. */
function wentWrong(record: CastRecord, roll: CastRoll): Result {
  const { actor, check } = record;
  const heading = ruled(say("power.miscast"), "harm");
  if (check.canPay && !hasChosen(record, ACCEPT)) {
    const offers = [{ id: ACCEPT, label: say("power.acceptMiscast"), by: actor.uuid }];
    return { own: joined(heading, step({ offers, wait: { name: actor.name, skip: ACCEPT } })), others: [] };
  }
  const cursed = { ...record, check: { ...check, accursed: true } };
  const effects = effectsIn(check.form, "miscast").filter(({ on }) => on === "target");
  const aimed = check.area ? [] : record.targets;
  const victims = effects.length === 0 ? [] : aimed.length > 0 ? aimed : [undefined];
  return {
    own: joined(heading, onCaster(cursed, roll, "miscast"), step({ followUps: check.form.table ? check.mishap : [] })),
    others: victims.map((target) => [target?.party ?? actor, applied(landing(cursed, roll, target), effects)]),
  };
}

function judged(record: CastRecord, roll: CastRoll): Result {
  const bolts = shot(record, roll);
  if (bolts) return bolts;
  const reason = say("savage.against.difficulty", { number: record.check.difficulty });
  const result = roll.result.success ? worked(record, roll) : failed(record, roll);
  return { ...result, own: joined(step({ rows: roll.dice ? [verdictOf(roll.result, reason)] : [] }), result.own) };
}

function resultOf(record: CastRecord, roll: CastRoll): Result {
  if (!roll.mishap) return judged(record, roll);
  const wrong = wentWrong(record, roll);
  if (record.check.spoils) return { ...wrong, own: joined(wrong.own, triesSpent(record)) };
  const result = judged(record, roll);
  return { ...result, own: joined(result.own, wrong.own), others: [...result.others, ...wrong.others] };
}

/** What the caster's gift adds to a good cast or a bad one. */
function reckoning({ check: { rebate, spent, onFailure } }: CastRecord, { result }: CastRoll): Step {
  if (!result.success) {
    return onFailure
      ? { ...ruled(onFailure.text, "harm", ...onFailure.changes), followUps: onFailure.followUps }
      : step();
  }
  const count = Math.min(result.raises, spent);
  if (!rebate || count === 0) return step();
  const { name, each } = rebate;
  return ruled(say("power.rebate", { name, number: count }), "good", { ...each, delta: each.delta * count });
}

function castOdds(record: CastRecord): Odds[] {
  const { roll, difficulty, form, spoils, area } = record.check;
  const success = say("savage.odds.success");
  if (!roll) return [{ party: null, chances: [{ label: success, chance: 1 }] }];
  const dice = castDice(record, roll, shownModifiers(record));
  const safe = spoils ? dice : { ...dice, risk: "none" as const };
  const reaches = (total: number): number => castChance(safe, total);
  const mishap = { label: say("power.odds.miscast"), chance: mishapChance(dice) };
  const against = inside(record, area).flatMap(({ party, defence: { attack, resist, immune } }): Odds[] => {
    if (attack) {
      const aimed = { ...castDice(record, roll, castModifiers(record, attack.aim.modifiers)), risk: safe.risk };
      return [
        { party, chances: [{ label: say("savage.odds.hit"), chance: castChance(aimed, attack.aim.difficulty) }] },
      ];
    }
    if (!resist) return [];
    const chance = immune || resist.roll.certain ? 0 : holdChance(form, resist.roll, reaches, difficulty);
    return [{ party, chances: [{ label: say("power.odds.holds"), chance }] }];
  });
  const plain = [
    { label: success, chance: reaches(difficulty) },
    { label: say("savage.odds.raise"), chance: reaches(difficulty + RAISE) },
  ];
  const aimed = record.targets.some(({ defence }) => defence.attack);
  const own = { party: null, chances: [...(aimed ? [] : plain), mishap] };
  return aimed || against.length === 1 ? [...against, own] : [own, ...against];
}

export const castRules: ActionRules<CastCheck, Recipient> = {
  resolve(record) {
    const roll = castRoll(record, shownModifiers(record));
    if (roll.needs.length > 0) return outcomeOf([null, roll]);
    const { own, others, area } = resultOf(record, roll);
    const { price, uses } = record.check;
    // Once a mishap has shown what it does, it is too late to reroll it.
    const shown = hasChosen(record, ACCEPT) || (roll.mishap && !record.check.canPay);
    const rerolls = roll.dice && !shown ? [roll.dice.reroll] : [];
    const paid = step({ rows: price ? [{ type: "note", text: price }] : [], changes: uses, offers: rerolls });
    const outcome = outcomeOf([null, joined(paid, roll, own, reckoning(record, roll))], ...others);
    const marks = [...KEEPING, "wielding"];
    const lasting = outcome.changes.some((change) => change.type === "hold" && marks.includes(change.condition));
    return { ...outcome, areas: area ? [{ ...area, lasting }] : [] };
  },

  odds: castOdds,

  modifiers: ({ check, targets }) => [
    ...(check.roll?.modifiers ?? []),
    ...(check.onDamage?.modifiers ?? []),
    ...targets.flatMap(({ defence }) => defence.attack?.aim.modifiers ?? defence.enmity ?? []),
  ],
};
