export const SIDES = ["party", "hazards", "enemies"] as const;
export type Side = (typeof SIDES)[number];

export const TURN_STATES = ["acting", "held", "done"] as const;
export type TurnState = (typeof TURN_STATES)[number];

/** Where a fight stands. A fighter with no entry in `turns` has yet to act. */
export interface Clock {
  round: number;
  side: Side;
  /** The enemies go first, and the party last. */
  ambush: boolean;
  /** Some of the party are taking a turn ahead of the first round. */
  opening?: boolean;
  turns: { id: string; state: TurnState }[];
}

export interface Fighter {
  id: string;
  side: Side;
  defeated: boolean;
}

export function sideOrder(ambush: boolean): Side[] {
  return ambush ? SIDES.toReversed() : [...SIDES];
}

export function stateOf(clock: Clock, id: string): TurnState | "waiting" {
  return clock.turns.find((turn) => turn.id === id)?.state ?? "waiting";
}

export function withState(clock: Clock, id: string, state: TurnState): Clock {
  return { ...clock, turns: [...clock.turns.filter((turn) => turn.id !== id), { id, state }] };
}

/** The sides that still have somebody standing, in the order they act. */
function sidesInPlay({ ambush }: Clock, fighters: readonly Fighter[]): Side[] {
  const order = sideOrder(ambush);
  const standing = order.filter((side) => fighters.some((fighter) => fighter.side === side && !fighter.defeated));
  return standing.length > 0 ? standing : order;
}

/** A held turn lasts until its side comes round again. */
function entering(clock: Clock, side: Side, fighters: readonly Fighter[]): Clock {
  const own = new Set(fighters.filter((fighter) => fighter.side === side).map((fighter) => fighter.id));
  const turns = clock.turns.filter((turn) => !own.has(turn.id));
  return {
    ...clock,
    side,
    ...(clock.opening && { opening: false }),
    turns: turns.map((turn) => (turn.state === "acting" ? { ...turn, state: "done" } : turn)),
  };
}

export function startOfRound(clock: Clock, round: number, fighters: readonly Fighter[]): Clock {
  const [first = "party"] = sidesInPlay(clock, fighters);
  return entering({ ...clock, round, turns: clock.turns.filter((turn) => turn.state === "held") }, first, fighters);
}

/** The fight's start, with a turn ahead of everybody for the `quick`, who act again with their side. */
export function opened(clock: Clock, fighters: readonly Fighter[], quick: readonly string[]): Clock {
  const party = fighters.filter(({ side }) => side === "party");
  if (!party.some(({ id }) => quick.includes(id))) return startOfRound(clock, 1, fighters);
  const turns = party.filter(({ id }) => !quick.includes(id)).map(({ id }) => ({ id, state: "done" as const }));
  return { ...clock, round: 1, side: "party", opening: true, turns };
}

export function nextSide(clock: Clock, fighters: readonly Fighter[]): Clock {
  if (clock.opening) return startOfRound(clock, clock.round, fighters);
  const order = sideOrder(clock.ambush);
  const next = sidesInPlay(clock, fighters).find((side) => order.indexOf(side) > order.indexOf(clock.side));
  return next ? entering(clock, next, fighters) : startOfRound(clock, clock.round + 1, fighters);
}

export function previousSide(clock: Clock, fighters: readonly Fighter[]): Clock {
  if (clock.opening) return clock;
  const order = sideOrder(clock.ambush);
  const inPlay = sidesInPlay(clock, fighters);
  const earlier = inPlay.findLast((side) => order.indexOf(side) < order.indexOf(clock.side));
  if (earlier) return entering(clock, earlier, fighters);
  if (clock.round <= 1) return entering(clock, clock.side, fighters);
  return entering({ ...clock, round: clock.round - 1 }, inPlay.at(-1) ?? clock.side, fighters);
}

/** Passes to the next side once everybody standing on this one has ended or held their turn. */
export function movedOn(clock: Clock, fighters: readonly Fighter[]): Clock {
  const busy = fighters.some(
    ({ id, side, defeated }) => side === clock.side && !defeated && ["waiting", "acting"].includes(stateOf(clock, id)),
  );
  return busy ? clock : nextSide(clock, fighters);
}
