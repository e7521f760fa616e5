import type { ActionKind } from "../../../core/actions/kind.ts";
import { afterSettling } from "../../../core/actions/settled-cards.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { Chapter, SheetSection } from "../../../core/chapter.ts";
import { openCreation } from "../../../core/creation/window.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { holding } from "../../savage/rules/health.ts";
import { deliver } from "../actions/arrivals.ts";
import { zhitaGuide } from "../creation/guide.ts";
import { HeroModel } from "../models/hero.ts";

const FOLLOWERS = 5;
/** Held, unseen, once for each Followers edge whose Extras have come. */
const FOLLOWED = "followed";

function awaitsFollowers(model: HeroModel): boolean {
  return model.features().filter(({ key }) => key === "followers").length > model.holdingsOf(FOLLOWED).length;
}

const followers: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.followers",

  read({ actor }) {
    const { model, party } = narrowed(actor, HeroModel);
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
    const model = modelOf(actor, HeroModel);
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
  actions: { sidekick: () => openCreation(zhitaGuide) },
};

/** The Followers and Sidekick edges. */
export const retinue: Chapter = {
  actions: [followers],
  sections: [section],
  start: () =>
    afterSettling(followers.key, (record) => deliver(record, { key: "human", count: FOLLOWERS, kept: false })),
};
