import { findSubject, seesNumbersOf } from "../../../core/actions/subjects.ts";
import { type RollButton, withChance } from "../../../core/apps/roll-buttons.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { CLIMBED, SWAM } from "../../savage/rules/stances.ts";
import { embrace, mount, release } from "../actions/contact.ts";
import { ESCAPE_TRAITS, breakFree, grab, shakeOff } from "../actions/grab.ts";
import { RUN_UP, clamber, jump, move, scale, swimsFreely } from "../actions/movement.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import type { Tie } from "../rules/ties.ts";
import { bodyOf, embraceable, nameOf, placeOf, recordedTiesOf, tiesOf, tiesOn } from "../ties.ts";

function button({ key }: { key: string }, label: Phrase, subject = ""): RollButton {
  return { kind: key, subject, label };
}

/** Weak spots are listed only for a user who knows the creature, as they are for a called shot. */
function clamberButtons(tie: Tie): RollButton[] {
  const foe = findSubject(tie.bearer);
  const spots = foe && seesNumbersOf(game.user, foe.party) ? (bodyOf(tie.bearer)?.spots() ?? []) : [];
  return [...spots.map(({ key }) => key), ""]
    .filter((spot) => spot !== tie.spot)
    .map((spot) => button(clamber, say("holds.clamber", { place: placeOf({ ...tie, spot }) }), spot));
}

function escapeButtons(borne: Tie[]): RollButton[] {
  const breaks = ESCAPE_TRAITS.map((trait) =>
    button(breakFree, say("holds.breakFreeBy", { trait: say(`savage.trait.${trait}`) }), trait),
  );
  return [
    ...(borne.some(({ kind }) => kind === "grab") ? breaks : []),
    ...(borne.some(({ kind }) => kind === "climb") ? [button(shakeOff, say("holds.escape.climb"), "agility")] : []),
  ];
}

function holdsView(model: ZhitaActorModel): object {
  const [own, borne] = [tiesOf(model), tiesOn(model)];
  const releases = recordedTiesOf(model).map(({ kind, bearer, source }) =>
    button(release, say("holds.named", { action: say(`holds.release.${kind}`), name: nameOf(bearer) }), source),
  );
  return {
    title: say("holds.title"),
    buttons: [
      withChance(model.parent, button(grab, say("holds.action.grabOrClimb"))),
      button(mount, say("holds.action.ride")),
      ...releases,
      ...own.filter(({ kind }) => kind === "climb").flatMap(clamberButtons),
      ...escapeButtons(borne),
      ...embraceable(model).map(({ party: { name, uuid } }) =>
        button(embrace, say("holds.embrace.whom", { name }), uuid),
      ),
    ],
    notes: [
      ...own.map((tie) => say(`holds.holder.${tie.kind}`, { name: nameOf(tie.bearer), place: placeOf(tie) })),
      ...borne.map((tie) => say(`holds.bearer.${tie.kind}`, { name: nameOf(tie.holder), place: placeOf(tie) })),
    ],
  };
}

function movesView(model: ZhitaActorModel): object {
  const { run, swim, climb } = model.derived.speeds;
  return {
    title: say("moves.title"),
    buttons: [
      button(jump, say("moves.jump")),
      button(jump, say("moves.runningJump"), RUN_UP),
      ...(swimsFreely(model) ? [] : [button(move, say("moves.swim"), SWAM)]),
      button(move, say("moves.climb"), CLIMBED),
      button(scale, say("moves.scale")),
    ],
    notes: [say("moves.reminder", { run: run.total, swim: swim.total, climb: climb.total })],
  };
}

export const holdSections = [holdsView, movesView].map((view): SheetSection => ({
  slot: "actions",
  partial: "savage-noted-actions",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    return model && view(model);
  },
}));
