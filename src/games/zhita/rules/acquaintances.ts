import { type Throw, chainTotal } from "../../../core/rules/dice.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Offer, type Row, type Section, note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, thrownIn } from "../../../core/rules/record.ts";
import { D6, sixesRow } from "./callings.ts";

const ASPECTS = ["station", "attitude"] as const;
type Aspect = (typeof ASPECTS)[number];
const LAST_ROW = 12;

/** The spare dice that were added to each of an acquaintance's two rolls. */
type Acquaintance = Record<Aspect, number[]>;
type TownRecord = ActionRecord<{ dice: number }, never>;

/** The table's row for a total, by the lowest total that gives it. 6 and 7 share one. */
export function rowFor(total: number): number {
  return total === 7 ? 6 : Math.min(total, LAST_ROW);
}

/** Each choice spends one die of the pool, and is named `<what for>:<the die's place>`. */
function spending(record: TownRecord, pool: readonly number[]): { people: Acquaintance[]; left: number[] } {
  const people: Acquaintance[] = [];
  const left = new Set(pool.keys());
  for (const { offer } of record.choices) {
    const [use, place] = offer.split(":");
    const aspect = ASPECTS.find((each) => each === use);
    left.delete(Number(place));
    if (aspect) people.at(-1)?.[aspect].push(pool[Number(place)] ?? 0);
    else people.push({ station: [], attitude: [] });
  }
  return { people, left: [...left] };
}

/** A d6 that aces once, as two plain dice of which the second is rolled only after a 6. */
function acingOnce(record: TownRecord, slot: string): { faces: number[]; needs: Throw[] } {
  const faces: number[] = [];
  for (const each of [slot, `${slot}:ace`]) {
    const face = thrownIn(record, each)?.dice[0]?.faces[0];
    if (!face) return { faces, needs: [{ slot: each, dice: [D6], keep: "all" }] };
    faces.push(face);
    if (face < D6.sides) break;
  }
  return { faces, needs: [] };
}

function recalled(record: TownRecord, person: Acquaintance, index: number): { rows: Row[]; needs: Throw[] } {
  const rolls = ASPECTS.map((aspect) => {
    const { faces, needs } = acingOnce(record, `${aspect}:${index}`);
    const total = chainTotal([...faces, ...person[aspect]]);
    const added = person[aspect].map((face) => modifier("spare", face, { label: say("callings.town.spare") }));
    const row = sixesRow(say(`callings.town.${aspect}`), [faces], added, total);
    return { needs, row, result: say(`callings.${aspect}.${rowFor(total)}`) };
  });
  const [station = "", attitude = ""] = rolls.map(({ result }) => result);
  return {
    needs: rolls.flatMap(({ needs }) => needs),
    rows: [...rolls.map(({ row }) => row), verdict(say("callings.town.person", { station, attitude }), "plain")],
  };
}

/** Citizen of the World: a pool of d6, each spent to recall somebody or added to a roll for the last one recalled. */
export const acquaintanceRules: ActionRules<{ dice: number }, never> = {
  resolve(record) {
    const { actor, check } = record;
    const pool = thrownIn(record, "pool")?.dice.map(({ faces }) => chainTotal(faces));
    if (!pool) {
      const dice = Array.from({ length: check.dice }, () => D6);
      return { needs: [{ slot: "pool", dice, keep: "all" }], changes: [], sections: [] };
    }
    const { people, left } = spending(record, pool);
    const results = people.map((person, index) => recalled(record, person, index));
    const needs = results.flatMap((result) => result.needs);
    if (needs.length > 0) return { needs, changes: [], sections: [] };

    const faceAt = (place: number): number => pool[place] ?? 0;
    const distinct = left
      .filter((place) => left.find((other) => faceAt(other) === faceAt(place)) === place)
      .toSorted((a, b) => faceAt(a) - faceAt(b));
    const offers = ["recall", ...(people.length > 0 ? ASPECTS : [])].flatMap((use) =>
      distinct.map((place): Offer => {
        const label = say(`callings.town.use.${use}`, { face: faceAt(place) });
        return { id: `${use}:${place}`, label, by: actor.uuid };
      }),
    );
    const faces = left.map(faceAt).join(", ");
    const rolled = sixesRow(
      say("callings.town.pool"),
      pool.map((face) => [face]),
      [],
      left.length,
    );
    const unspent = rolled.tries.map(({ dice }) => ({
      kept: true,
      dice: dice.map((die, place) => ({ ...die, kept: left.includes(place) })),
    }));
    const sections: Section[] = [[{ ...rolled, tries: unspent }], ...results.map(({ rows }) => rows)].map((rows) => ({
      party: null,
      rows,
      offers: [],
    }));
    if (offers[0]) {
      const wait = { name: actor.name, skip: offers[0].id };
      sections.push({ party: null, rows: [note(say("callings.town.left", { faces }))], offers, wait });
    }
    return { needs: [], changes: [], sections };
  },
  odds: () => [],
  modifiers: () => [],
};
