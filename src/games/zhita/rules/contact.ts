/** What tied creatures do without dice: mounting, letting go and Embrace. */
import { type ActionRules, type Outcome, type Section, note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { hasChosen } from "../../../core/rules/record.ts";
import { SHAKEN } from "../../savage/rules/conditions.ts";
import { type Tie, tying, untying } from "./ties.ts";

const DICELESS = { odds: () => [], modifiers: () => [] };

function outcomeOf(section: Partial<Section>, changes: Outcome["changes"] = []): Outcome {
  return { needs: [], changes, sections: [{ party: null, rows: [], offers: [], ...section }] };
}

export interface Steed {
  /** Otherwise its owner is asked. */
  willing: boolean;
  replaces: Tie[];
}

export const mountRules: ActionRules<null, Steed> = {
  ...DICELESS,
  resolve(record) {
    const { actor, targets } = record;
    const [target] = targets;
    if (!target) return outcomeOf({ rows: [note(say("holds.mount.whom"))] });
    const { party, defence } = target;
    if (hasChosen(record, `refuse:${party.uuid}`))
      return outcomeOf({ party, rows: [verdict(say("holds.mount.refused"), "bad")] });
    if (!defence.willing && !hasChosen(record, `allow:${party.uuid}`)) {
      const allow = { id: `allow:${party.uuid}`, label: say("holds.mount.allow"), by: party.uuid };
      const refuse = { id: `refuse:${party.uuid}`, label: say("holds.mount.refuse"), by: party.uuid };
      return outcomeOf({ party, offers: [allow, refuse], wait: { name: party.name, skip: allow.id } });
    }
    return outcomeOf({ party, rows: [verdict(say("holds.made.ride", { name: actor.name }), "good")] }, [
      ...defence.replaces.flatMap(untying),
      ...tying({ kind: "ride", holder: actor.uuid, bearer: party.uuid, spot: "" }),
    ]);
  },
};

export const releaseRules: ActionRules<{ tie: Tie; name: Phrase }, never> = {
  ...DICELESS,
  resolve: ({ check: { tie, name } }) =>
    outcomeOf({ rows: [note(say(`holds.ended.${tie.kind}`, { name }))] }, untying(tie)),
};

/** The targets are all whom the Embrace could reach, and `picked` is the one named from the start, if any. */
export const embraceRules: ActionRules<{ picked: string }, null> = {
  ...DICELESS,
  resolve(record) {
    const parties = record.targets.map(({ party }) => party);
    const party = parties.find(({ uuid }) => uuid === record.check.picked || hasChosen(record, `embrace:${uuid}`));
    if (party) {
      const rows = [verdict(say("savage.harm.shaken"), "harm")];
      return outcomeOf({ party, rows }, [{ type: "hold", uuid: party.uuid, condition: SHAKEN }]);
    }
    const offers = parties.map(({ uuid, name }) => ({
      id: `embrace:${uuid}`,
      label: say("holds.embrace.whom", { name }),
      by: record.actor.uuid,
    }));
    return outcomeOf({ rows: [note(say("holds.embrace.prompt"))], offers });
  },
};
