import type { Situation } from "../../../../core/actions/kind.ts";
import { narrowed } from "../../../../core/actions/subjects.ts";
import { SavageActorModel } from "../../models/actor.ts";
import type { CastCheck, CastTarget } from "../../rules/powers/cast-record.ts";
import { attackTargets } from "../attack-targets.ts";
import { beyondReach, caughtBy, cellsFor, namedFor } from "./aiming.ts";
import { type Falling, againstPowers, recipientOf } from "./recipients.ts";

export function castTargets(situation: Situation, check: CastCheck, unresisted = false): CastTarget[] {
  const { form, area, count, weapon, flight } = check;
  const falling: Falling = { situation, caster: narrowed(situation.actor, SavageActorModel), form, unresisted };
  if (form.area) {
    return caughtBy(falling, area, flight.cells).map((subject) => ({
      party: subject.party,
      defence: { ...recipientOf(subject, falling), footprint: subject.footprint },
      warnings: [],
    }));
  }
  return namedFor(falling)
    .slice(0, form.extraCost === 0 ? Math.max(count, form.most) : count)
    .map((subject) => {
      const { party, model } = subject;
      const defence = recipientOf(subject, falling);
      const [aimed] = weapon ? attackTargets({ ...situation, targets: [subject] }, weapon, 1) : [];
      if (!aimed) return { party, defence, warnings: beyondReach(falling, cellsFor(falling, subject)) };
      const attack = { ...aimed.defence, victim: againstPowers(model, aimed.defence.victim) };
      return { party, defence: { ...defence, attack }, warnings: aimed.warnings };
    });
}
