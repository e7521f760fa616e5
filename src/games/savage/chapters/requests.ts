import { requestTool } from "../../../core/apps/request-form.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { say } from "../../../core/rules/phrase.ts";
import { cooperation, groupRoll, traitList, traitRequest } from "../actions/requests.ts";
import { cooperationSection } from "../apps/cooperation-section.ts";

/** Rolls that several characters make on one card: requested, group and cooperative. */
export const requests: Chapter = {
  actions: [traitRequest, groupRoll, cooperation],
  tools: [
    requestTool(traitList, [
      { value: traitRequest.key, label: say("savage.request.each") },
      { value: groupRoll.key, label: say("savage.request.group") },
    ]),
  ],
  sections: [cooperationSection],
};
