import { type Fighter, findFighter, hexesBetween, referenceOf } from "../actions/fighters.ts";
import { type RoundModel, sideOfSubject } from "../models/round.ts";
import { reachProblem } from "../rules/blow.ts";
import { CHARMED, FLEEING } from "../rules/conditions.ts";
import { type Plan, planOf } from "../rules/round.ts";
import { choicesOf } from "./choices.ts";
import { fighterIn, reachFor } from "./intents.ts";

/** The closest of the other side who still stands, and whom this fighter is willing to strike. */
export function nearestFoe(doer: Fighter, fight: RoundModel): Fighter | undefined {
  const friends = doer.model.holdingsOf(CHARMED).map(({ other }) => other);
  const away = (foe: Fighter): number => hexesBetween(doer, foe) ?? Number.MAX_SAFE_INTEGER;
  return fight.parent.turns
    .flatMap((combatant) => fighterIn(combatant) ?? [])
    .filter((foe) => !foe.model.helpless && !foe.token?.hidden && !friends.includes(foe.party.uuid))
    .filter((foe) => sideOfSubject(foe) !== sideOfSubject(doer))
    .toSorted((a, b) => away(a) - away(b))[0];
}

/** The obvious way to go for somebody: strike if a weapon reaches, and otherwise get ready or close in. */
export function engaging(doer: Fighter, foe: Fighter | undefined): Plan {
  if (!foe) return planOf("wait");
  const open = choicesOf(doer).filter(({ reasons }) => reasons.length === 0);
  const named = (...ids: string[]): Plan | undefined => open.find(({ id }) => ids.includes(id))?.plan;
  const blows = open.filter(({ group, id }) => group === "attack" && !id.endsWith(".both"));
  const armed = blows.filter(({ id }) => !id.startsWith("attack.unarmed"));
  const reaching = (armed.length > 0 ? armed : blows).find(({ plan }) => {
    const reach = reachFor(doer, plan);
    return reach && !reachProblem(reach, hexesBetween(doer, foe));
  });
  const readying = armed.length === 0 || !reaching ? named("chore.reload", "chore.pickUp") : undefined;
  const plan = readying ?? reaching?.plan ?? named("chore.breakFree") ?? named("move.toward") ?? planOf("wait");
  return plan.action === "attack" || plan.action === "move" ? { ...plan, target: referenceOf(foe) } : plan;
}

/** Whoever flees has no choice of action. */
export function flight(doer: Fighter, fight: RoundModel): Plan | null {
  const [fear] = doer.model.holdingsOf(FLEEING);
  if (!fear) return null;
  const threat = findFighter(fear.other ?? "");
  const from = threat && threat.party.uuid !== doer.party.uuid ? threat : nearestFoe(doer, fight);
  return planOf("move", { subject: "away", target: from ? referenceOf(from) : "" });
}

/** Last round's action again, unless it has become pointless; then the fighter goes for the nearest foe. */
export function repeating(doer: Fighter, before: Plan | undefined, fight: RoundModel): Plan {
  const same = ({ plan }: { plan: Plan }): boolean => plan.action === before?.action && plan.subject === before.subject;
  const open = choicesOf(doer).find((each) => same(each) && each.reasons.length === 0);
  const target = findFighter(before?.target ?? "");
  const pointless = open?.aim === "foe" && (!target || target.model.helpless);
  if (!before || !open || pointless) return engaging(doer, nearestFoe(doer, fight));
  const { action, subject, note, options, switches } = before;
  return { action, subject, target: before.target, note, options, switches };
}
