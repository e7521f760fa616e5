import { type Subject, findSubject } from "../../core/actions/subjects.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { cellsBetween } from "../../core/platform/map.ts";
import { type Bonus, countedOnce } from "../../core/rules/bonuses.ts";
import { type Fighter, fightersOn, sameSide } from "./actions/neighbours.ts";
import { SavageActorModel } from "./models/actor.ts";

const COMMAND_RADIUS = 5;
const WIDE_RADIUS = 10;

/** What each edge of a leader gives the troops. Inspire adds to Command. */
const ORDERS: Readonly<Record<string, string>> = {
  command: "for.recovery",
  inspire: "for.recovery",
  fervor: "meleeDamage",
  "hold-the-line": "toughness",
  "leader-of-men": "ledWell",
};

/** The leaders on its side who have it within their radius. */
export function leadersOf(troop: Subject): Fighter[] {
  const commands = ({ actor }: TokenDocument): boolean => Boolean(modelOf(actor, SavageActorModel)?.has("command"));
  return fightersOn(troop.token?.parent?.tokens.filter(commands) ?? []).filter((leader) => {
    const radius = leader.model.has("command-presence") ? WIDE_RADIUS : COMMAND_RADIUS;
    const near = (cellsBetween(leader.token, troop.token) ?? Infinity) <= radius;
    return near && leader.actor !== troop.actor && !leader.model.helpless && sameSide(leader, troop);
  });
}

/** For an Extra. Two leaders with the same edge give it once. */
export function leadershipBonuses(model: SavageActorModel): Bonus[] {
  const troop = findSubject(model.parent.uuid);
  const edges = (troop ? leadersOf(troop) : []).flatMap((leader) => leader.model.features());
  return countedOnce(
    edges.flatMap(({ key, identity }) => {
      const stat = Object.hasOwn(ORDERS, key) && ORDERS[key];
      return stat ? [{ key, label: identity.name, stat, value: 1, situational: false }] : [];
    }),
  );
}
