import type { Hold, Lift } from "../../../core/rules/changes.ts";
import type { KINGDOMS } from "./body.ts";

export const TIE_KINDS = ["grab", "climb", "ride"] as const;
export type TieKind = (typeof TIE_KINDS)[number];

/** A tie is a condition on each of its two parties, from one source, and stands only while both halves do. */
export const HALVES = {
  grab: { holder: "holding", bearer: "grabbed" },
  climb: { holder: "clinging", bearer: "bearing" },
  ride: { holder: "riding", bearer: "bearing" },
} as const;

export interface Tie {
  kind: TieKind;
  /** The card that made it. */
  source: string;
  /** The UUID of the actor who grabs, climbs or rides. */
  holder: string;
  /** The UUID of the actor who bears the holder's weight. */
  bearer: string;
  /** The key of the weak spot that a climber has reached; blank on the hide. */
  spot: string;
}

const SMALLEST_CLIMBED = 2;

export function holdOn(size: number): TieKind {
  return size >= SMALLEST_CLIMBED ? "climb" : "grab";
}

export function tying({ kind, holder, bearer, spot }: Omit<Tie, "source">): Hold[] {
  return [
    { type: "hold", uuid: holder, condition: HALVES[kind].holder, other: bearer, detail: spot },
    { type: "hold", uuid: bearer, condition: HALVES[kind].bearer, other: holder },
  ];
}

export function untying({ kind, holder, bearer, source }: Tie): Lift[] {
  return [
    { type: "lift", uuid: holder, condition: HALVES[kind].holder, sources: [source] },
    { type: "lift", uuid: bearer, condition: HALVES[kind].bearer, sources: [source] },
  ];
}

/** Those of a holder's ties that a new one ends: one is tied to a creature once, and sits on one at a time. */
export function replacedBy(kind: TieKind, bearer: string, own: readonly Tie[]): Tie[] {
  return own.filter((tie) => tie.bearer === bearer || (kind !== "grab" && tie.kind !== "grab"));
}

type Kingdom = (typeof KINGDOMS)[number];

const EMBRACED: Record<Kingdom, readonly Kingdom[]> = {
  grasses: [],
  fish: [],
  birds: ["grasses", "fish"],
  vermin: ["grasses", "fish", "birds"],
  zhit: ["grasses", "fish", "birds"],
};

export function embraces(own: Kingdom, other: Kingdom): boolean {
  return EMBRACED[own].includes(other);
}
