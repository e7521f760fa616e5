import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { rangeLimits } from "../weapon.ts";
import { type Form, takesLong } from "./power.ts";

export function reachText({ reach, range, area }: Form): Phrase {
  if (area === "cone") return say("power.area.cone");
  return reach === "ranged" ? rangeLimits(range).join("/") : say(`power.reach.${reach}`);
}

export function durationText({ unit, duration, period, upkeepCost: cost }: Form): Phrase {
  const span = say(`power.units.${unit}`, { count: duration });
  if (cost === 0) return span;
  return say("power.thenPaid", { span, cost, period: say(`power.periods.${unit}`, { count: period }) });
}

export function timeText(form: Form): Phrase {
  const { time, timeDice, upkeep } = form;
  if (upkeep === "maintained" && time === "action") return durationText(form);
  if (takesLong(form)) return say(`power.timed.${time}`, { dice: timeDice });
  return upkeep === "concentration" && time === "action"
    ? say("power.upkeep.concentration")
    : say(`power.time.${time}`);
}

/** Cost, range and time, as the book's brackets give them. */
export function bracketsOf(form: Form, price: (cost: number) => Phrase): Phrase {
  const first = price(form.cost);
  const cost = form.extraCost > 0 ? say("power.plusEach", { first, extra: form.extraCost }) : first;
  return say("power.brackets", { cost, reach: reachText(form), time: timeText(form) });
}
