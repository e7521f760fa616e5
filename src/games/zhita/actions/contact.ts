import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Reading } from "../../../core/rules/record.ts";
import { iconPath } from "../../../core/system.ts";
import { sameSide } from "../../savage/actions/neighbours.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { RIDE_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { CreatureModel } from "../models/creature.ts";
import { type Steed, embraceRules, mountRules, releaseRules } from "../rules/contact.ts";
import { type Tie, replacedBy } from "../rules/ties.ts";
import { embraceable, nameOf, recordedTiesOf, tiesOf } from "../ties.ts";
import { assertNotBeneath, partnerIn, reachWarnings } from "./grab.ts";

function reading<Check>(title: Phrase, img: string, check: Check, warnings: Phrase[] = []): Reading<Check> {
  return { title, img, item: null, check, prices: [], warnings };
}

/** A hero is always asked, and so is a creature of the other side. */
function isWilling(steed: Subject, rider: Subject): boolean {
  const { model } = steed;
  return model instanceof CreatureModel && (model.keeper === rider.party.uuid || sameSide(steed, rider));
}

export const mount: ActionKind<null, Steed> = {
  ...mountRules,
  key: "zhita.mount",

  read({ actor }) {
    const { model, party } = narrowed(actor, ZhitaActorModel);
    return reading(say("holds.action.ride"), RIDE_ICON, null, model.actionWarnings(party.name));
  },

  readTargets(situation) {
    const rider = narrowed(situation.actor, ZhitaActorModel);
    const steed = partnerIn(situation);
    if (!steed) return [];
    assertNotBeneath(rider, steed);
    const { party } = steed;
    const replaces = replacedBy("ride", party.uuid, tiesOf(rider.model));
    return [{ party, defence: { willing: isWilling(steed, rider), replaces }, warnings: reachWarnings(rider, steed) }];
  },

  canRetarget: () => true,
};

/** Letting go, climbing down or dismounting. Its subject is the tie's source. */
export const release: ActionKind<{ tie: Tie; name: Phrase }, never> = {
  ...releaseRules,
  key: "zhita.release",

  read({ actor: { model, party }, intent }) {
    const tie = recordedTiesOf(model).find(({ source }) => source === intent.subject);
    if (!tie) throw new Refusal("notHolding", { name: party.name });
    return reading(say(`holds.release.${tie.kind}`), iconPath("open-palm"), { tie, name: nameOf(tie.bearer) });
  },
};

/** Its subject is the victim's UUID; with none, the card asks. */
export const embrace: ActionKind<{ picked: string }, null> = {
  ...embraceRules,
  key: "zhita.embrace",

  read({ actor, intent }) {
    const { model, party } = narrowed(actor, ZhitaActorModel);
    if (embraceable(model).length === 0) throw new Refusal("nobodyToEmbrace", { name: party.name });
    // A free action, which being Shaken does not stop.
    const warnings = model.helpless ? model.actionWarnings(party.name) : [];
    return reading(say("holds.embrace.title"), iconPath("feathered-wing"), { picked: intent.subject }, warnings);
  },

  readTargets: ({ actor }) =>
    embraceable(narrowed(actor, ZhitaActorModel).model).map(({ party }) => ({ party, defence: null, warnings: [] })),
};

export async function offerEmbraceAtTurnStart(moment: Moment): Promise<void> {
  const { model, token } = moment.subject;
  if (!(model instanceof ZhitaActorModel) || model.helpless || embraceable(model).length === 0) return;
  await act(intentOf(embrace.key, moment.uuid), {
    id: moment.cardId("embrace"),
    audience: token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
}
