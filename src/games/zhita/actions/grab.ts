import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { type Subject, narrowed, subjectOf } from "../../../core/actions/subjects.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { upperHand } from "../../savage/actions/ploy.ts";
import { TARGET_NUMBER } from "../../savage/rules/odds.ts";
import type { SoloCheck } from "../../savage/rules/solo-roll.ts";
import { asAction, withModifiers } from "../../savage/rules/traits.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { type GrabCheck, type Grip, type Quarry, escapeRules, grabRules } from "../rules/grab.ts";
import { type Tie, type TieKind, holdOn, replacedBy } from "../rules/ties.ts";
import { isAboard, tiesOf, tiesOn } from "../ties.ts";

export const ESCAPE_TRAITS = ["strength", "agility"];

type Body = Subject<ZhitaActorModel>;

/** `freed` are holds whose hand is about to be used again. */
export function handWarnings({ model, party }: Body, freed: readonly Tie[] = []): Phrase[] {
  const holds = tiesOf(model).filter(
    ({ kind, source }) => kind !== "ride" && !freed.some((tie) => tie.source === source),
  );
  const busy = model.wielder.items.reduce((hands, item) => hands + (item.quantity > 0 ? item.hands : 0), holds.length);
  return busy < (model.has("one-arm") ? 1 : 2) ? [] : [say("holds.warning.noHand", { name: party.name })];
}

/** The one creature that the actor would be tied to, if it has picked any. */
export function partnerIn({ actor, targets }: Situation): Body | null {
  const [target] = targets;
  if (targets.length > 1) throw new Refusal("oneToHold");
  if (target?.party.uuid === actor.party.uuid) throw new Refusal("holdSelf");
  return target ? narrowed(target, ZhitaActorModel) : null;
}

export function assertNotBeneath(actor: Subject, { party }: Subject): void {
  if (isAboard(party.uuid, actor.party.uuid)) throw new Refusal("sitsOnYou", { name: party.name });
}

export function reachWarnings(actor: Subject, target: Subject): Phrase[] {
  const cells = cellsBetween(actor.token, target.token);
  return cells !== null && cells > 1 ? [say("savage.warning.reach", { cells, reach: 1 })] : [];
}

function difficultyOf(grabber: ZhitaActorModel, foe: ZhitaActorModel): number | null {
  if (foe.helpless) return TARGET_NUMBER;
  return grabber.has("serpent") ? foe.guard(undefined, false).parry : null;
}

export const grab: ActionKind<GrabCheck, Quarry> = {
  ...grabRules,
  key: "zhita.grab",

  read(situation) {
    const { model, party } = narrowed(situation.actor, ZhitaActorModel);
    const foe = partnerIn(situation);
    const { modifiers, uses } = upperHand(model, foe?.party.uuid);
    return {
      title: say(`holds.action.${foe ? holdOn(foe.model.size) : "grabOrClimb"}`),
      img: iconPath("grab"),
      item: null,
      check: { roll: withModifiers(asAction(model.check("fighting", "grab")), ...modifiers), uses },
      prices: [],
      warnings: model.actionWarnings(party.name),
    };
  },

  readTargets(situation) {
    const actor = narrowed(situation.actor, ZhitaActorModel);
    const foe = partnerIn(situation);
    if (!foe) return [];
    const kind = holdOn(foe.model.size);
    if (kind === "climb") assertNotBeneath(actor, foe);
    const replaces = replacedBy(kind, foe.party.uuid, tiesOf(actor.model));
    const checks = [foe.model.check("fighting")];
    return [
      {
        party: foe.party,
        defence: { kind, checks, difficulty: difficultyOf(actor.model, foe.model), replaces },
        warnings: [...handWarnings(actor, replaces), ...reachWarnings(actor, foe)],
      },
    ];
  },

  canRetarget: () => true,
};

interface Escape {
  key: string;
  from: TieKind;
  img: string;
  /** The traits that each side may pick from. */
  own: string[];
  theirs: string[];
}

function escape({ key, from, img, own, theirs }: Escape): ActionKind<SoloCheck, Grip> {
  const gripsOn = ({ model }: Subject): Tie[] => tiesOn(model).filter(({ kind }) => kind === from);
  return {
    ...escapeRules,
    key,

    read({ actor, intent }) {
      const { model, party } = narrowed(actor, ZhitaActorModel);
      if (!own.includes(intent.subject)) throw new Refusal("malformed");
      if (gripsOn(actor).length === 0) throw new Refusal("notHeld", { name: party.name });
      const check = { roll: asAction(model.check(intent.subject)) };
      const warnings = model.actionWarnings(party.name);
      return { title: say(`holds.escape.${from}`), img, item: null, check, prices: [], warnings };
    },

    readTargets: ({ actor }) =>
      gripsOn(actor).map((tie) => {
        const { model, party } = narrowed(subjectOf(tie.holder), ZhitaActorModel);
        return { party, defence: { tie, checks: theirs.map((trait) => model.check(trait)) }, warnings: [] };
      }),
  };
}

export const breakFree = escape({
  key: "zhita.breakFree",
  from: "grab",
  img: iconPath("breaking-chain"),
  own: ESCAPE_TRAITS,
  theirs: ESCAPE_TRAITS,
});

export const shakeOff = escape({
  key: "zhita.shakeOff",
  from: "climb",
  img: iconPath("wind-slap"),
  own: ["agility"],
  theirs: ["climbing"],
});
