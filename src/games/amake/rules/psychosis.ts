import { gain, grant } from "../../../core/rules/changes.ts";
import { type ActionRules, note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { correctionOf, hasChosen } from "../../../core/rules/record.ts";
import { outcomeOf, step } from "../../../core/rules/steps.ts";
import { SEVERITIES, type Severity } from "./sanity.ts";

export interface Ailment {
  id: string;
  name: string;
  text: string;
  severity: Severity;
  data: object;
}

export interface PsychosisCheck {
  cause: "marks" | "fumble";
  severity: Severity;
  /** Those to pick from, and for each severity a blank one for the player to name. */
  ailments: Ailment[];
  blanks: Ailment[];
}

/** A blank Psychosis lands on the sheet at once, and gives way to the one that the player picks. */
export const psychosisRules: ActionRules<PsychosisCheck, never> = {
  resolve(record) {
    const { id, actor, check } = record;
    const fumbled = check.cause === "fumble";
    const raised = fumbled ? correctionOf(record, actor.uuid, "severity") : undefined;
    const severity = raised ? (SEVERITIES[raised - 1] ?? "severe") : check.severity;
    const fitting = check.ailments.filter((each) => each.severity === severity);
    const picked = fitting.find((each) => hasChosen(record, `pick:${each.id}`));
    const ailment = picked ?? check.blanks.find((each) => each.severity === severity);
    const rows = [
      verdict(picked?.name ?? say(`amake.psychosis.${severity}`), "harm"),
      note(picked?.text ?? say("amake.psychosis.pick")),
    ];
    const changes = [
      ...(ailment ? [grant(id, actor.uuid, ailment.id, ailment.data)] : []),
      ...(fumbled ? [] : [gain(actor.uuid, "system.sanity.psychoses", 1, SEVERITIES.length)]),
    ];
    const offers = picked ? [] : fitting.map((each) => ({ id: `pick:${each.id}`, label: each.name, by: actor.uuid }));
    const amounts = fumbled ? [{ key: "severity", label: say("amake.psychosis.raise"), value: 1 }] : undefined;
    return outcomeOf([actor, step({ rows, changes, offers, amounts })]);
  },
  odds: () => [],
  modifiers: () => [],
};
