import { MODIFIER_LIMITS, type RollList, type RollRequest, requestRoll } from "../actions/roll-request.ts";
import { type Subject, pickableSubjects } from "../actions/subjects.ts";
import type { MapTool } from "../chapter.ts";
import { selectedTokens, targetedTokens } from "../platform/map.ts";
import { attempt } from "../platform/notify.ts";
import { text } from "../platform/text.ts";
import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import { readNumber } from "../rules/typed.ts";
import { type Choice, type FieldView, fieldView } from "./field-view.ts";
import { type Entered, askForm } from "./form-question.ts";

type Candidate = { uuid: string; subject: Subject };

/** Boxes to tick for whom it is about: those `named`, or else the targeted tokens, the selected ones, or `usual`. */
export function whoField(
  label: Phrase,
  candidates: Candidate[],
  usual: Candidate[] = [],
  named: readonly Actor[] = [],
): FieldView {
  if (candidates.length === 0) throw new Refusal("nobodyToPick");
  const given = candidates.filter(({ subject }) => named.includes(subject.actor));
  const ticked = [given, targetedTokens(), selectedTokens(), usual].find((each) => each.length > 0) ?? [];
  const choices = candidates.map(({ uuid, subject }) => ({ value: uuid, label: subject.party.name }));
  const uuids = ticked.map(({ uuid }) => uuid);
  return fieldView("checks", "who", label, uuids, choices);
}

export function whoIn(entered: Entered): string[] {
  if (entered("who").length === 0) throw new Refusal("nobodyPicked");
  return entered("who");
}

interface RequestForm {
  title: Phrase;
  confirm: Phrase;
  /** Whose rolls are listed. */
  rollers: Subject[];
  who: FieldView;
  /** Kinds of action to choose between, if there are several. */
  ways?: Choice[];
}

/** Asks which roll, of whom, and on what terms. */
export function askRequest(list: RollList, form: RequestForm): Promise<(RollRequest & { way?: string }) | null> {
  const { ways = [] } = form;
  const rolls = new Map(form.rollers.flatMap((each) => list.rollsOf(each)).map((roll) => [roll.value, roll]));
  const sorted = [...rolls.values()].toSorted((a, b) => text(a.label).localeCompare(text(b.label), game.i18n.lang));
  return askForm({
    title: form.title,
    confirm: form.confirm,
    fields: [
      fieldView("select", "roll", say("request.roll"), "", sorted),
      ...(ways.length > 1 ? [fieldView("select", "way", say("request.way"), "", ways)] : []),
      fieldView("number", "difficulty", say("request.difficulty"), list.difficulty.usual),
      { ...fieldView("number", "modifier", say("request.modifier"), ""), placeholder: "0" },
      fieldView("text", "reason", say("request.reason"), ""),
      form.who,
    ],
    read(entered) {
      const typed = (path: string): string => entered(path)[0]?.trim() ?? "";
      return {
        roll: typed("roll"),
        way: entered("way")[0] ?? ways[0]?.value,
        difficulty: readNumber(typed("difficulty"), { ...list.difficulty, integer: true }),
        modifier: readNumber(typed("modifier") || "0", MODIFIER_LIMITS),
        reason: typed("reason"),
        targets: whoIn(entered),
      };
    },
  });
}

/** The GM's button for asking. Each of `ways` is the key of a kind of request, and its name. */
export function requestTool(list: RollList, ways: Choice[]): MapTool {
  const open = async (about?: readonly Actor[]): Promise<void> => {
    const candidates = pickableSubjects().filter(({ subject }) => list.rollsOf(subject).length > 0);
    const players = candidates.filter(({ subject }) => subject.actor.hasPlayerOwner);
    const request = await askRequest(list, {
      title: say("request.title"),
      confirm: say("request.ask"),
      rollers: candidates.map(({ subject }) => subject),
      who: whoField(say("request.who"), candidates, players, about),
      ways,
    });
    if (request?.way) await requestRoll(request.way, request);
  };
  const icon = "fa-solid fa-bullhorn";
  return {
    name: "fourKingdomsRequest",
    title: "FK.request.title",
    icon,
    gmOnly: true,
    open: (about) => attempt(() => open(about)),
  };
}
