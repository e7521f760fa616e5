import type { ActionKind } from "../../../core/actions/kind.ts";
import { afterSettling } from "../../../core/actions/settled-cards.ts";
import { findSubject, narrowed } from "../../../core/actions/subjects.ts";
import type { Chapter, SheetSection } from "../../../core/chapter.ts";
import type { GuideSource } from "../../../core/creation/guide.ts";
import { openCreation } from "../../../core/creation/window.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../actions/sufferers.ts";
import { holding } from "../rules/health.ts";
import { deliver } from "../actions/arrivals.ts";
import { SavageActorModel } from "../models/actor.ts";

const FOLLOWERS = 5;
/** Held, unseen, once for each Followers edge whose Extras have come. */
const FOLLOWED = "followed";

function awaitsFollowers(model: SavageActorModel): boolean {
  return model.features().filter(({ key }) => key === "followers").length > model.holdingsOf(FOLLOWED).length;
}

const followers: ActionKind<Deed, never> = {
  ...deedRules,
  key: "savage.followers",

  read({ actor }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    if (!awaitsFollowers(model)) throw new Refusal("offerGone");
    const check = {
      rows: [verdict(say("retinue.joined", { name: party.name }), "good")],
      changes: [holding(party.uuid, FOLLOWED)],
    };
    return reading(say("retinue.followers"), iconPath("meeple-group"), check);
  },
};

const section: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view(actor) {
    const model = modelOf(actor, SavageActorModel);
    if (!model) return null;
    const buttons = [
      awaitsFollowers(model) && {
        kind: followers.key,
        label: say("retinue.followers"),
        hint: say("retinue.followersHint"),
      },
      model.has("sidekick") && { run: "sidekick", label: say("retinue.sidekick") },
    ].filter(Boolean);
    return buttons.length > 0 ? { title: say("retinue.title"), buttons } : null;
  },
};

/** The Followers and Sidekick edges. `followerOf` gives the bestiary key of those who would follow a leader. */
export function retinue<Draft>(guide: GuideSource<Draft>, followerOf: (leader: unknown) => string): Chapter {
  return {
    actions: [followers],
    sections: [{ ...section, actions: { sidekick: () => openCreation(guide) } }],
    start: () =>
      afterSettling(followers.key, (record) => {
        const key = followerOf(findSubject(record.actor.uuid)?.model);
        return deliver(record, { key, count: FOLLOWERS, kept: false });
      }),
  };
}
