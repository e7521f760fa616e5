import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { findSubject, pickableSubjects } from "../../../core/actions/subjects.ts";
import { type FieldView, fieldView, labelled } from "../../../core/apps/field-view.ts";
import { type Entered, askForm } from "../../../core/apps/form-question.ts";
import { whoField, whoIn } from "../../../core/apps/request-form.ts";
import type { MapTool } from "../../../core/chapter.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { ASK, suffers } from "../actions/sufferers.ts";
import { fear } from "../actions/fear.ts";
import { fall, fire } from "../actions/hazards.ts";
import { fatigue } from "../actions/healing.ts";
import { SavageActorModel } from "../models/actor.ts";
import { FEAR_CAUSES, FEAR_PENALTIES } from "../rules/fear.ts";
import { CATCHES, FALL_HEIGHTS, FIRE_GRADES, blazeDetail } from "../rules/hazards.ts";
import { DEAD } from "../rules/health.ts";

interface Hazard {
  fields: FieldView[];
  intents(targets: string[], typed: (path: string) => string): Intent[];
}

function forAll(kind: string, targets: string[], subject: string, options: Intent["options"] = {}): Intent[] {
  return [intentOf(kind, targets[0] ?? "", { subject, options, targets })];
}

function hazards(): Record<string, Hazard> {
  const grades = labelled("savage.fire.grade", FIRE_GRADES.map(String));
  return {
    fear: {
      fields: [
        fieldView("select", "cause", say("savage.fear.cause"), "terror", labelled("savage.fear", FEAR_CAUSES)),
        fieldView("number", "penalty", say("savage.fear.penalty"), 0),
      ],
      intents(targets, typed) {
        // Stat blocks print the penalty with its minus.
        const penalty = readNumber(typed("penalty").replace(/^\s*[-−]/, ""), FEAR_PENALTIES);
        return forAll(fear.key, targets, typed("cause"), { penalty: String(penalty) });
      },
    },
    fire: {
      fields: [
        fieldView("select", "grade", say("savage.fire.size"), "1", grades),
        fieldView(
          "select",
          "catches",
          say("savage.fire.tinder"),
          "",
          labelled("savage.fire.catches", CATCHES.map(String)),
        ),
      ],
      intents: (targets, typed) =>
        forAll(fire.key, targets, blazeDetail({ grade: Number(typed("grade")), catches: Number(typed("catches")) })),
    },
    fall: {
      fields: [
        fieldView("number", "height", say("savage.fall.height"), 3),
        fieldView("toggle", "water", say("savage.fall.water"), false),
      ],
      intents: (targets, typed) =>
        forAll(fall.key, targets, String(readNumber(typed("height"), FALL_HEIGHTS)), { water: typed("water") }),
    },
    fatigue: {
      fields: [],
      intents: (targets) =>
        targets.map((uuid) =>
          intentOf(fatigue.key, uuid, { subject: findSubject(uuid)?.actor.hasPlayerOwner ? ASK : "" }),
        ),
    },
  };
}

async function startHazard(): Promise<void> {
  const known = hazards();
  const alive = pickableSubjects().filter(
    ({ subject: { model } }) => model instanceof SavageActorModel && !suffers(model, DEAD),
  );
  const kinds = labelled("savage.hazard.kind", Object.keys(known));
  const picked = await askForm({
    title: say("savage.hazard.title"),
    fields: [
      fieldView("select", "hazard", say("savage.hazard.which"), "", kinds),
      whoField(say("savage.hazard.who"), alive),
    ],
    confirm: say("savage.hazard.next"),
    read: (entered) => ({ key: entered("hazard")[0] ?? "", targets: whoIn(entered) }),
  });
  const hazard = picked && known[picked.key];
  if (!hazard) return;

  const read = (entered: Entered): Intent[] => hazard.intents(picked.targets, (path) => entered(path)[0] ?? "");
  const form = { title: say(`savage.hazard.kind.${picked.key}`), confirm: say("savage.hazard.start"), read };
  const intents = hazard.fields.length > 0 ? await askForm({ ...form, fields: hazard.fields }) : read(() => []);
  for (const intent of intents ?? []) {
    // Public whatever the chat's mode, as those exposed have to answer, unless it would give away a hidden token.
    const unseen = [intent.actor, ...intent.targets].every((uuid) => findSubject(uuid)?.token?.hidden);
    await act(intent, { audience: unseen ? gamemasters() : EVERYONE });
  }
}

export const hazardTool: MapTool = {
  name: "fourKingdomsHazards",
  title: "FK.savage.hazard.title",
  icon: "fa-solid fa-fire",
  gmOnly: true,
  open: () => attempt(startHazard),
};
