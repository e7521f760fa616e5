import { kindOf } from "../actions/read.ts";
import { pickableSubjects } from "../actions/subjects.ts";
import { targetedTokens } from "../platform/map.ts";
import { numberText } from "../platform/text.ts";
import { Refusal, say } from "../rules/phrase.ts";
import { type ActionRecord, correctionOf } from "../rules/record.ts";
import { readNumber } from "../rules/typed.ts";
import { type Answer, MAX_CORRECTION } from "../rules/untrusted.ts";
import { fieldView } from "./field-view.ts";
import { askForm } from "./form-question.ts";
import { RollDialog } from "./roll-dialog.ts";

export async function askAdjustments(record: ActionRecord): Promise<Answer | null> {
  const dialog = new RollDialog({
    intent: record.intent,
    read: (intent) => ({ ...record, intent }),
    options: () => [],
    confirm: say("dialog.change"),
  });
  const intent = await dialog.ask();
  return intent && { type: "adjust", adjustments: intent.adjustments };
}

/** Takes the targets marked on the map if they are new to the card, and otherwise asks from a list. */
export async function askTargets({ intent, actor }: ActionRecord): Promise<Answer | null> {
  const marked = targetedTokens().map((token) => token.uuid);
  if (marked.some((uuid) => !intent.targets.includes(uuid))) return { type: "retarget", targets: marked };

  const choices = pickableSubjects()
    .filter(({ subject }) => subject.party.uuid !== actor.uuid)
    .map(({ uuid, subject }) => ({ value: uuid, label: subject.party.name }));
  if (choices.length === 0) throw new Refusal("nobodyToPick");
  return askForm<Answer>({
    title: say("card.retarget"),
    fields: [fieldView("checks", "targets", say("dialog.targets"), intent.targets, choices)],
    confirm: say("dialog.change"),
    read: (entered) => ({ type: "retarget", targets: entered("targets") }),
  });
}

export function askCorrection(record: ActionRecord, target: string): Promise<Answer | null> {
  const section = kindOf(record.intent.kind)
    .resolve(record)
    .sections.find((each) => each.party?.uuid === target);
  const amounts = section?.amounts ?? [];
  const limits = { min: 0, max: MAX_CORRECTION, integer: true };
  return askForm<Answer>({
    title: say("card.correct", { name: section?.party?.name ?? "" }),
    intro: say("dialog.correctHint"),
    fields: amounts.map(({ key, label, value }) => ({
      ...fieldView("number", key, label, correctionOf(record, target, key)),
      placeholder: numberText(value),
    })),
    confirm: say("dialog.change"),
    read: (entered) => ({
      type: "correct",
      target,
      values: amounts.flatMap(({ key }) =>
        entered(key)
          .filter((typed) => typed.trim() !== "")
          .map((typed) => ({ key, value: readNumber(typed, limits) })),
      ),
    }),
  });
}
