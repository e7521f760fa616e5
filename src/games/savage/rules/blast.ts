import { type Area, covers } from "../../../core/rules/area.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Party } from "../../../core/rules/record.ts";
import { type Step, joined, ruled, step } from "../../../core/rules/steps.ts";
import type { AttackRecord, Blast } from "./attack-record.ts";
import { blastHit, strike } from "./blows.ts";
import { deviation } from "./deviation.ts";
import type { Harm } from "./harm.ts";
import { type Judgement, type TraitRoll, verdictOf } from "./trait-roll.ts";

/** Where a blast goes off, and what it does there. */
export interface Explosion {
  /** What the thrower's own part of the card says. */
  own: Step;
  area: Area | null;
  results: (Harm & { party: Party })[];
}

interface Landing extends Pick<Explosion, "own" | "area"> {
  /** Caught whatever the map says. */
  sure: string[];
}

function landing(record: AttackRecord, blast: Blast, roll: TraitRoll, thrown: Judgement): Landing {
  if (roll.spoiled)
    return { own: ruled(say("savage.blast.inHand"), "bad"), area: blast.inHand, sure: [record.actor.uuid] };
  const judged = step({ rows: [verdictOf(thrown)] });
  if (thrown.success) return { own: judged, area: blast.area, sure: blast.named };
  const { landed, ...strayed } = deviation(record, blast);
  const unmapped = step({ rows: blast.area ? [] : [note(say("savage.blast.astray"))] });
  return { own: joined(judged, strayed, unmapped), area: landed, sure: [] };
}

export function explosion(record: AttackRecord, blast: Blast, roll: TraitRoll, thrown: Judgement): Explosion {
  const { own, area, sure } = landing(record, blast, roll, thrown);
  if (own.needs.length > 0) return { own, area: null, results: [] };
  const results = record.targets.flatMap((target) => {
    const { party, defence } = target;
    if (!defence.blast) return [];
    const { evade, footprint } = defence.blast;
    const caught = sure.includes(party.uuid) || (area && footprint && covers(area, footprint));
    if (caught) return [{ ...blastHit(record, target, evade, !roll.spoiled && thrown.raises > 0), party }];
    if (roll.spoiled || !blast.named.includes(party.uuid)) return [];
    // A target that it missed stays on the card, where the GM can deal it damage by hand.
    const spared = strike(record, target, false, false);
    const outside = area && spared.rows.length === 0 ? [verdict(say("savage.blast.outside"), "plain")] : [];
    return [{ ...spared, rows: [...outside, ...spared.rows], party }];
  });
  return { own, area, results };
}
