import { type Subject, narrowed } from "../../core/actions/subjects.ts";
import type { Repertoire, Use } from "../../core/api/commands.ts";
import { prepared } from "../../core/apps/roll-buttons.ts";
import { say } from "../../core/rules/phrase.ts";
import { reasonIf } from "../../core/rules/picks.ts";
import { attack } from "./actions/attack.ts";
import { requestKey, traitList } from "./actions/requests.ts";
import type { AttackRow } from "./apps/attack-rows.ts";
import { preparedCast } from "./apps/powers/launch.ts";
import { SavageActorModel } from "./models/actor.ts";
import { MAX_POINTS } from "./models/natural.ts";
import { PowerModel } from "./models/power.ts";
import { CAST_ACTION } from "./rules/powers/marks.ts";
import { ATTRIBUTES, type Trait } from "./rules/traits.ts";

interface Own {
  skills: readonly string[];
  /** What it rolls like traits. */
  specialities?(subject: Subject): Trait[];
  usesOf(subject: Subject): Use[];
}

/** Every way of attacking that the rows have a button for. `others` are kinds that count as attacks too. */
export function attacksIn(rows: AttackRow[], ...others: string[]): Use[] {
  return rows.flatMap(({ button, other, more = [] }) => {
    const ways = more.filter(({ kind }) => kind === attack.key || others.includes(kind));
    const named = ways.map((way) => ({ ...way, label: say("macro.way", { name: button.label, way: way.label }) }));
    return [button, ...(other ? [other] : []), ...named];
  });
}

function powersOf(subject: Subject): Use[] {
  const powers = subject.model.owned(PowerModel);
  return powers.map(({ identity }) => ({ kind: CAST_ACTION, subject: identity.id, label: identity.name }));
}

export function savageRepertoire(own: Own): Repertoire {
  const traitsOf = (subject: Subject): Trait[] => narrowed(subject, SavageActorModel).model.traits();
  return {
    checks: [...ATTRIBUTES, ...own.skills].map((value) => ({ value, label: say(`savage.trait.${value}`) })),
    difficulty: traitList.difficulty,
    damage: { ap: { min: 0, max: MAX_POINTS }, nonlethal: "switch" },
    damageNotes: ({ ap = 0, nonlethal }) => [
      ...reasonIf(ap !== 0, say("link.ap", { ap: Number(ap) })),
      ...reasonIf(nonlethal === true, say("link.nonlethal")),
    ],
    traitsOf: (subject) =>
      [...traitsOf(subject), ...(own.specialities?.(subject) ?? [])].map(({ key, label }) => ({ value: key, label })),
    requestKey(subject, key) {
      const trait = traitsOf(subject).find((each) => each.key === key);
      return trait ? requestKey(trait) : key;
    },
    usesOf: (subject) => [...own.usesOf(subject), ...powersOf(subject)],
    prepare: (intent, ask, targets) =>
      intent.kind === CAST_ACTION ? preparedCast({ ...intent, targets: [] }, ask, targets) : prepared(intent, ask),
  };
}
