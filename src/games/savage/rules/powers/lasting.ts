import type { Change, Until } from "../../../../core/rules/changes.ts";
import { note } from "../../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { type Step, joined, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/rules/time.ts";
import { readFormula } from "../../../../core/rules/typed.ts";
import { modifier } from "../../../../core/rules/modifiers.ts";
import { CHOSEN } from "../feature.ts";
import { holding } from "../health.ts";
import type { Landing, Source } from "./cast-record.ts";
import { AFFLICTED, CONCENTRATING, DOWN_MARKS, ENCHANTED, HEXED, MAINTAINING } from "./marks.ts";
import { type Effect, type Form, type Upkeep, effect as effectOf, effectsIn, isHostile, isKept } from "./power.ts";
import { type Running, running } from "./running.ts";
import { ROUND, termOf } from "./maintenance.ts";
import { durationText } from "./wording.ts";

const SECONDS: Partial<Record<Effect["lasts"], number>> = { rounds: ROUND, minutes: MINUTE, hours: HOUR, days: DAY };

export function diceOf({ dice, raiseDice }: Effect, raises: number): string {
  return (raises > 0 && raiseDice) || dice;
}

/** An effect's dice, added up. `slot` tells them from others; dice with one slot serve every target. */
export function counted(
  { record, raises }: Landing,
  of: Effect,
  slot: string,
  label: Phrase,
): Step & { total: number | null } {
  const formula = diceOf(of, raises);
  const { dice: sides, bonus } = readFormula(formula);
  if (sides.length === 0) return { ...step(), total: bonus };
  const modifiers = bonus === 0 ? [] : [modifier("powerBonus", bonus)];
  return summedRoll(record, { slot: `${slot}:${formula}`, label, sides, modifiers });
}

export function filled(text: string, total: number): string {
  return text.replaceAll("{n}", String(total));
}

/** What a miscast leaves behind is nobody's power, so it has no trait for Dispel to go by. */
function common({ source, recipient: { chosen }, total, raises }: Landing): Partial<Running> {
  const { name, img, now } = source;
  const trait = source.accursed ? "" : source.trait;
  return { name, img, trait, chosen, total, raise: raises > 0, since: now };
}

/** The buttons of a running power go with its first lasting effect. */
function sequelsOf({ source: { form, subject, area }, raises }: Landing, of: Effect): Partial<Running> {
  if (form.effects.find(({ type }) => type === "lasting") !== of) return {};
  const later = effectsIn(form, "later");
  const tests = form.effects
    .filter(({ type }) => type === "test")
    .flatMap(({ traits, value, raise, text }) =>
      traits.map((trait) => ({ trait, text, modifier: raises > 0 ? (raise ?? value) : value })),
    );
  const origin = form.movable && form.upkeep !== "" ? { item: subject, form: form.key, area } : null;
  return { tests, later, origin, avoid: later.flatMap(({ traits }) => traits)[0] ?? "" };
}

function endOf({ source: { now, round, forever } }: Landing, { lasts }: Effect, count: number): Partial<Running> {
  if (forever) return {};
  if (lasts === "shaken") return { endsWith: lasts };
  // Outside a fight nobody has turns, so what lasts one also ends by the clock.
  if (lasts === "casterTurn") return { endsWith: lasts, endsAt: now + ROUND };
  if (lasts === "turnStart" || lasts === "turnEnd") return { endsAt: now + ROUND };
  const seconds = SECONDS[lasts];
  if (!seconds) return {};
  // The clock stands still in a fight, so there rounds are counted by the fight's own.
  return { endsAt: now + seconds * count, endsInRound: lasts === "rounds" && round > 0 ? round + count + 1 : null };
}

/** A miscast has no upkeep, and an effect with a span of its own needs none. */
function upkeepOf({ source: { form, forever } }: Landing, { when, lasts }: Effect): Upkeep {
  return when === "miscast" || when === "later" || lasts !== "power" || forever ? "" : form.upkeep;
}

function concentration(landing: Landing): Change {
  const { source, recipient } = landing;
  const items = [source.self, recipient].flatMap(({ specials }) =>
    effectsIn(source.form, "cast").flatMap(({ type, key }) => (type === "special" && specials[key]?.items) || []),
  );
  const { upkeep } = source.form;
  const term = upkeep === "maintained" ? termOf(source, landing.raises > 0) : null;
  const kept = running({ ...common(landing), upkeep, term, items: [...new Set(items)] });
  return holding(source.caster, term ? MAINTAINING : CONCENTRATING, { detail: JSON.stringify(kept) });
}

function spanText({ lasts }: Effect, upkeep: Upkeep, count: number, { form, forever, upkeepCost }: Source): Phrase {
  if (forever) return say("power.span.forever");
  if (upkeep === "maintained") return durationText({ ...form, upkeepCost: upkeepCost ?? 0 });
  if (upkeep) return say(`power.span.${upkeep}`);
  return say(`power.span.${lasts === "power" ? "ended" : lasts}`, { count });
}

/** A card keeps one source of each condition on a bearer, so effects that look alike are all carried by the first. */
function alike({ effects }: Form, of: Effect): Effect[] {
  const same = (each: Effect): boolean =>
    (["type", "when", "on", "key"] as const).every((key) => each[key] === of[key]);
  return effects.includes(of) ? effects.filter(same) : [of];
}

/** Puts a running power on its recipient. */
export function lasting(landing: Landing, of: Effect, slot: string): Step {
  const { source, party, recipient, raises } = landing;
  const together = alike(source.form, of);
  if (together[0] !== of) return step();
  const upkeep = upkeepOf(landing, of);
  if (upkeep === "forget" && recipient.forgotten) return ruled(say("power.oneForgotten"), "plain");
  const span = counted(landing, of, slot, say(SECONDS[of.lasts] ? "power.lasts" : "power.dice"));
  if (span.total === null) return span;

  const harmful = source.accursed || isHostile(source.form);
  const mark = of.key || (harmful ? HEXED : ENCHANTED);
  const sized = ({ value, raise }: Pick<Effect, "value" | "raise">): number => (raises > 0 ? (raise ?? value) : value);
  const modifiers = together
    .flatMap((each) => each.modifiers)
    .map((each) => ({ stat: each.stat.replace(CHOSEN, recipient.chosen), value: sized(each), when: each.when }))
    .filter(({ value }) => value !== 0);
  const kept = running({
    ...common(landing),
    ...sequelsOf(landing, of),
    ...endOf(landing, of, span.total),
    upkeep,
    stacks: source.form.stacks,
    area: source.area,
    modifiers,
    text: filled(of.text, span.total),
    escape: source.forever ? [] : of.traits,
    escapeModifier: sized(of),
    contested: source.form.opposed && upkeep !== "",
  });
  const until: Until = !source.forever && (of.lasts === "turnStart" || of.lasts === "turnEnd") ? of.lasts : "";
  const changes = [
    holding(party.uuid, mark, { other: source.caster, detail: JSON.stringify(kept), until }),
    ...(isKept(upkeep) ? [concentration(landing)] : []),
    ...(DOWN_MARKS.includes(mark) ? recipient.focus : []),
  ];
  const text = say("power.running", {
    mark: say(`condition.${mark}`),
    span: spanText(of, upkeep, span.total, source),
  });
  return joined(
    span,
    ruled(text, harmful && mark !== "wielding" ? "harm" : "good", ...changes),
    step({ rows: kept.text ? [note(kept.text)] : [] }),
  );
}

/** Something that strikes its bearer at the start of their turns: damage, or the special effect that `key` names. */
export function recurring(landing: Landing, of: Effect): Step {
  const { dice, ignoresArmor, key, traits, value, text } = of;
  const later = [dice ? effectOf("damage", { dice, ignoresArmor }) : effectOf("special", { key })];
  const kept = running({
    ...common(landing),
    text,
    later,
    avoid: traits[0] ?? "",
    pulses: value,
    ailment: key !== "",
  });
  const hold = holding(landing.party.uuid, AFFLICTED, { other: landing.source.caster, detail: JSON.stringify(kept) });
  return joined(ruled(say(`condition.${AFFLICTED}`), "harm", hold), step({ rows: text ? [note(text)] : [] }));
}
