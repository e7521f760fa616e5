import { expect, test } from "vitest";
import {
  movedOn,
  nextSide,
  previousSide,
  startOfRound,
  stateOf,
  withState,
} from "../../src/games/savage/rules/sides.ts";

const fighters = (...down) =>
  Object.entries({ ila: "party", owl: "party", storm: "hazards", boar: "enemies" }).map(([id, side]) => ({
    id,
    side,
    defeated: down.includes(id),
  }));
const ALL = fighters();
const start = (ambush = false, list = ALL) => startOfRound({ round: 0, side: "party", ambush, turns: [] }, 1, list);
const moment = ({ round, side }) => `${round} ${side}`;

function walk(clock, step, list, count) {
  return count === 0 ? [] : [moment(clock), ...walk(step(clock, list), step, list, count - 1)];
}

test("the party goes first, then hazards, then enemies", () => {
  expect(walk(start(), nextSide, ALL, 4)).toEqual(["1 party", "1 hazards", "1 enemies", "2 party"]);
});

test("in an ambush the enemies go first", () => {
  expect(walk(start(true), nextSide, ALL, 4)).toEqual(["1 enemies", "1 hazards", "1 party", "2 enemies"]);
});

test("a side with nobody standing is skipped", () => {
  expect(walk(start(), nextSide, fighters("storm"), 3)).toEqual(["1 party", "1 enemies", "2 party"]);
});

test("stepping back crosses rounds, and stops at the start of the fight", () => {
  const back = walk({ ...start(), round: 2 }, previousSide, ALL, 5);
  expect(back).toEqual(["2 party", "1 enemies", "1 hazards", "1 party", "1 party"]);
});

test("a side passes once everybody standing on it has ended or held", () => {
  const oneDone = withState(start(), "owl", "done");
  expect(movedOn(oneDone, ALL).side).toBe("party");
  expect(movedOn(withState(oneDone, "ila", "acting"), ALL).side).toBe("party");
  expect(movedOn(withState(oneDone, "ila", "held"), ALL).side).toBe("hazards");
  expect(movedOn(oneDone, fighters("ila")).side).toBe("hazards");
});

test("passing the side ends a turn in progress", () => {
  expect(stateOf(nextSide(withState(start(), "ila", "acting"), ALL), "ila")).toBe("done");
});

test("a held turn lasts into the next round, until its own side comes round", () => {
  const two = fighters("storm");
  const secondRound = nextSide(withState(nextSide(withState(start(), "ila", "done"), two), "boar", "held"), two);
  expect([moment(secondRound), stateOf(secondRound, "ila"), stateOf(secondRound, "boar")]).toEqual([
    "2 party",
    "waiting",
    "held",
  ]);
  expect(stateOf(nextSide(secondRound, two), "boar")).toBe("waiting");
});
