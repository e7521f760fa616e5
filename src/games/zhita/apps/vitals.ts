import type { NamedSum } from "../../../core/apps/actor-presenter.ts";
import { numberText } from "../../../core/platform/text.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { type Sum, sumOf } from "../../../core/rules/sum.ts";
import { armorOn } from "../../savage/rules/numbers.ts";
import { CRAWL } from "../../savage/rules/stride.ts";
import type { ZhitaActorModel } from "../models/actor.ts";
import { BODY_PARTS } from "../rules/body.ts";

/** A computed number on a sheet. Its key finds its parts for the tooltip. */
export interface Stat {
  key: string;
  label: Phrase;
  value: string;
}

export function sumsOf({ derived, frame }: ZhitaActorModel): Record<string, NamedSum> {
  const { parry, toughness, charisma, speeds, burden } = derived;
  const torso = armorOn(derived, "torso", frame.hide);
  const [first = { label: "", value: 0 }, ...rest] = toughness.parts;
  const named = (prefix: string, sums: Record<string, Sum | null>): [string, NamedSum][] =>
    Object.entries(sums).flatMap(([key, sum]) => (sum ? [[key, { ...sum, label: say(`${prefix}.${key}`) }]] : []));
  const { pace } = speeds;
  const crawl = sumOf({ label: say("part.base"), value: Math.min(CRAWL, pace.total) });
  const rough = sumOf({ label: say("zhita.halfPace"), value: Math.floor(pace.total / 2) });
  return Object.fromEntries([
    ...named("zhita.stat", {
      parry,
      charisma,
      ...speeds,
      rough,
      crawl,
      load: burden.carried,
      capacity: burden.capacity,
    }),
    ...named("zhita.stat", { toughness: sumOf(first, ...rest, ...torso.parts) }),
    ...named(
      "zhita.part",
      Object.fromEntries(BODY_PARTS.map((part) => [part, armorOn(derived, part, part === "eyes" ? 0 : frame.hide)])),
    ),
  ]);
}

function loadView({ derived: { burden } }: ZhitaActorModel): object {
  const { carried, limits, level } = burden;
  // Each band fills its own third of the bar, as the limits double.
  const bands = limits.map((limit, index) => {
    const from = limits[index - 1] ?? 0;
    const filled = limit > from ? (carried.total - from) / (limit - from) : Number(carried.total > limit);
    return { limit, percent: Math.round(Math.clamp(filled, 0, 1) * 100) };
  });
  return { carried: carried.total, capacity: limits[0], level, label: say(`zhita.load.${level}`), bands };
}

/** The numbers that stay in view on every tab. */
export function vitalsView(model: ZhitaActorModel): object {
  const sums = sumsOf(model);
  const stats = (keys: readonly string[]): Stat[] =>
    keys.flatMap((key) => {
      const sum = sums[key];
      return sum ? [{ key, label: sum.label, value: numberText(sum.total) }] : [];
    });
  const { toughness, charisma } = model.derived;
  const armor = sums.torso?.total ?? 0;
  return {
    defences: [
      ...stats(["parry"]),
      // The book's own notation: Toughness, then the armour on top of it.
      {
        key: "toughness",
        label: say("zhita.stat.toughness"),
        value: numberText(toughness.total) + (armor ? signed(armor) : ""),
      },
    ],
    armor: stats(BODY_PARTS),
    speeds: stats(["pace", "run", "swim", "fly", "climb", "rough", "crawl"]),
    charisma: {
      key: "charisma",
      label: say("zhita.stat.charisma"),
      value: charisma.total ? signed(charisma.total) : "0",
    },
    load: loadView(model),
  };
}
