/** What creatures do by themselves as turns start and end. */
import { act } from "../../../core/actions/act.ts";
import { endHoldings } from "../../../core/actions/conditions.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { postFor } from "../../savage/actions/sufferers.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { ATTACK_ACTION } from "../../savage/rules/stances.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { ZhitaAttackModel, naturalsOf } from "../models/natural.ts";
import { ABILITY_ACTION, BLAZING_HEN, SURGING, TRAIL } from "../rules/bestiary/marks.ts";
import { mustLand } from "./care.ts";
import { grabsOf, isAloft } from "./reach.ts";

function post(moment: Moment, kind: string, subject = "", targets: string[] = []): Promise<void> {
  return act(intentOf(kind, moment.uuid, { subject, targets }), {
    id: moment.cardId([kind, subject, ...targets].join()),
    audience: moment.subject.token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
}

export async function squeezeAtTurnStart(moment: Moment): Promise<void> {
  for (const natural of naturalsOf(moment.subject.model)) {
    const squeezes = natural instanceof ZhitaAttackModel && natural.squeezes;
    if (!squeezes && natural.effect.trigger !== "field") continue;
    for (const { bearer } of grabsOf(moment.subject))
      await post(moment, squeezes ? ATTACK_ACTION : ABILITY_ACTION, natural.identity.id, [bearer]);
  }
}

export function blazeAtTurnStart(moment: Moment): Promise<void> {
  return postFor(moment, BLAZING_HEN, intentOf(ABILITY_ACTION, moment.uuid, { subject: "henBlaze" }));
}

export async function landAtTurnEnd(moment: Moment): Promise<void> {
  if (hasEntry(moment.subject.model, "limited-flight") && isAloft(moment.subject)) await post(moment, mustLand.key);
}

/** A part that had acted before the surge must not keep it, and a move made before the fight is no charge. */
export function forgetLastRound({ subject }: Moment): Promise<void> {
  return endHoldings(subject.actor, ({ condition }) => condition === SURGING || condition === TRAIL);
}
