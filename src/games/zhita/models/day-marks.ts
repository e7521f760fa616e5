import { now } from "../../../core/clock.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { dayOf } from "../../../core/rules/time.ts";
import type { DayMark } from "../rules/deed.ts";

export function today(): number {
  return dayOf(now());
}

export function markedDays(model: ActorModel, mark: DayMark): number[] {
  return model.holdingsOf(mark).map(({ detail }) => Number(detail));
}

export function markedToday(model: ActorModel, mark: DayMark): boolean {
  return markedDays(model, mark).includes(today());
}
