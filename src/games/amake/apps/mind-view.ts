import type { DocumentFields } from "../../../core/apps/field-view.ts";
import type { RollButton } from "../../../core/apps/roll-buttons.ts";
import { translate } from "../../../core/platform/text.ts";
import { say } from "../../../core/rules/phrase.ts";
import { therapy } from "../actions/health.ts";
import { faceFear, psychosis } from "../actions/stress.ts";
import { inspiration } from "../actions/will.ts";
import type { PersonModel } from "../models/actor.ts";
import { DESCRIPTORS, type Descriptor } from "../rules/creation/draft.ts";
import { MAX_MARKS, TRACKS, bandOf, psychosisDue, trackPath } from "../rules/sanity.ts";
import { boxesOf } from "./dots.ts";

export function examplesOf(key: Descriptor): string[] {
  return translate(`amake.person.${key}.examples`).split("; ");
}

function buttonFor(key: Descriptor): RollButton | null {
  if (key === "fear") return { kind: faceFear.key, subject: "", label: say("amake.person.fear.deed") };
  if (key !== "noble" && key !== "obsession") return null;
  return {
    kind: inspiration.key,
    subject: key,
    label: say(`amake.person.${key}.deed`),
    hint: say("amake.person.confirmed"),
  };
}

export function mindView(person: PersonModel, fields: DocumentFields): object {
  const { sanity } = person;
  const due = psychosisDue(sanity.failed, sanity.psychoses);
  const descriptors = DESCRIPTORS.map((key) => {
    const uses = key === "fear" || key === "rage" ? { all: person.usesOf(key), used: person.used[key] } : null;
    const label = say(`amake.person.${key}.name`);
    return {
      key,
      label,
      text: person.person[key],
      rule: say(`amake.person.${key}.text`),
      examples: examplesOf(key).join("; "),
      field: fields.text(`system.person.${key}`, label),
      state: uses?.all ? say(uses.used < uses.all ? "amake.person.ready" : "amake.person.used") : null,
      button: buttonFor(key),
    };
  });
  const tracks = TRACKS.map((track) => ({
    key: track,
    ...boxesOf(trackPath(track), say(`amake.track.${track}`), sanity[track], MAX_MARKS),
    band: say(`amake.band.${track}.${bandOf(track, sanity[track])}`),
    therapy: sanity[track] > 0 && {
      kind: therapy.key,
      subject: track,
      label: say("amake.therapy.title"),
      hint: say("amake.therapy.hint"),
    },
  }));
  const label = due && say("amake.psychosis.due", { what: say(`amake.psychosis.${due}`) });
  return {
    descriptors,
    tracks,
    broken: sanity.failed >= MAX_MARKS,
    due: label && { kind: psychosis.key, subject: "marks", label, hint: say("amake.psychosis.marks") },
    brought: fields.number("system.sanity.psychoses", say("amake.psychosis.brought")),
  };
}
