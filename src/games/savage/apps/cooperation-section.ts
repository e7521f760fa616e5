import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { requestOptions } from "../../../core/actions/roll-request.ts";
import { pickableSubjects, referenceTo, subjectOf } from "../../../core/actions/subjects.ts";
import { askRequest, whoField } from "../../../core/apps/request-form.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { say } from "../../../core/rules/phrase.ts";
import { cooperation, traitList } from "../actions/requests.ts";
import { SavageActorModel } from "../models/actor.ts";

async function callForHelp(actor: Actor): Promise<void> {
  const leader = referenceTo(actor);
  const others = pickableSubjects().filter(
    ({ subject: { model, party } }) => model instanceof SavageActorModel && party.uuid !== actor.uuid,
  );
  const request = await askRequest(traitList, {
    title: say("savage.cooperation.button"),
    confirm: say("savage.cooperation.ask"),
    rollers: [subjectOf(leader)],
    who: whoField(say("savage.cooperation.who"), others),
  });
  if (!request) return;
  const { roll: subject, targets } = request;
  await act(intentOf(cooperation.key, leader, { subject, targets, options: requestOptions(request) }));
}

export const cooperationSection: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view: () => ({
    title: say("savage.cooperation.group"),
    buttons: [{ run: "requestHelp", label: say("savage.cooperation.button") }],
  }),
  actions: { requestHelp: callForHelp },
};
