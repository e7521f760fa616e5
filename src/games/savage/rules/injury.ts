import { verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Step, joined, step, summedRoll } from "../../../core/rules/steps.ts";
import { DAY } from "../../../core/rules/time.ts";
import { MENDING, holding } from "./health.ts";
import { type Mark, type MarkKit, markGrant } from "./marks.ts";

export type Lasts = "always" | "wounds" | "day";

const TORSO: Mark[] = ["broken-body", "battered-body", "torn-body"];
const HEAD: Mark[] = ["ugly", "one-eye", "concussed"];
const WORSE: Partial<Record<Mark, Mark>> = { lame: "one-leg", "one-eye": "blind" };
export const INJURIES: Mark[] = ["groin", "one-arm", "lame", "one-leg", "blind", ...TORSO, ...HEAD];

export interface InjuryKit extends MarkKit {
  lasts: Record<Lasts, string>;
  /** The injuries and hindrances that the victim has already. */
  had: Mark[];
  /** The world's time. */
  now: number;
}

/** The injury table: 2d6 for the place, and a d6 for what becomes of it. */
export function injuryAt(place: number, detail: number, had: readonly Mark[]): Mark {
  const part = (marks: Mark[]): Mark => marks[Math.ceil(detail / 2) - 1] ?? "groin";
  const limb = place === 10 ? "lame" : place <= 2 ? "groin" : "one-arm";
  const mark = place >= 11 ? part(HEAD) : place >= 5 && place <= 9 ? part(TORSO) : limb;
  return had.includes(mark) ? (WORSE[mark] ?? mark) : mark;
}

/** Its dice are rolled once, so a reroll of Vigor changes only how long the injury lasts. */
export function injury(record: ActionRecord, kit: InjuryKit, lasts: Lasts): Step {
  const place = summedRoll(record, { slot: "injury", label: say("savage.injury.table"), sides: [6, 6] });
  if (place.total === null) return place;
  const detail = [2, 10].includes(place.total)
    ? { ...step(), total: 1 }
    : summedRoll(record, { slot: "injuryDetail", label: say("savage.injury.detail"), sides: [6] });
  if (detail.total === null) return joined(place, detail);

  const { uuid } = record.actor;
  const mark = injuryAt(place.total, detail.total, kit.had);
  const item = markGrant(record.id, uuid, kit, mark, kit.lasts[lasts]);
  const ends = String(lasts === "day" ? kit.now + DAY : Infinity);
  const passing = lasts === "always" ? [] : [holding(uuid, MENDING, { other: item.uuid, detail: ends })];
  const name = say(`savage.mark.${mark}.name`);
  const which = mark === "one-arm" ? say(detail.total <= 3 ? "savage.injury.left" : "savage.injury.right") : name;
  const text = say("savage.injury.taken", { name: which, lasts: say(`savage.injury.lasts.${lasts}`) });
  const rows = [verdict(text, "harm", say(`savage.mark.${mark}.effect`))];
  return joined(place, detail, step({ rows, changes: [item, ...passing] }));
}
