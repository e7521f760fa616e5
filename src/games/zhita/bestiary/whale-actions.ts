import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed, subjectOf } from "../../../core/actions/subjects.ts";
import { plainDescription } from "../../../core/creation/entries.ts";
import { gamemasters } from "../../../core/platform/audience.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import type { Summons } from "../../../core/summons.ts";
import { iconPath } from "../../../core/system.ts";
import { roundOf } from "../../savage/actions/strides.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { holding } from "../../savage/rules/health.ts";
import { asAction } from "../../savage/rules/traits.ts";
import { HEART_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { modifiersOn, partsOf } from "../models/whale.ts";
import { type StudyCheck, studyRules } from "../rules/bestiary/husbandry.ts";
import { STIRRED, TURTLES_ACTION, TURTLES_RAISED, WHALE_DOWN_ACTION } from "../rules/bestiary/marks.ts";
import { type TurtlesCheck, turtleRules, turtlesIn } from "../rules/bestiary/turtles.ts";
import { type ModifiersCheck, modifierRules } from "../rules/bestiary/whale-roll.ts";
import { MODIFIERS, modifierKey } from "../rules/bestiary/whale.ts";
import { beastIn } from "./care.ts";
import { FLYING_HEIGHT } from "./reach.ts";
import { entryIn, itemData } from "./whale-kit.ts";

export const whaleModifiers: ActionKind<ModifiersCheck, never> = {
  ...modifierRules,
  key: "zhita.whaleModifiers",
  gmOnly: true,

  read({ actor: { model, party } }) {
    const parts = partsOf(model).filter(({ place }) => place !== "tail");
    if (parts.length === 0) throw new Refusal("notWhale", { name: party.name });
    const entries = MODIFIERS.flatMap((modifier): [string, ModifiersCheck["entries"][string]][] => {
      const entry = entryIn("abilities", modifierKey(modifier));
      return entry ? [[modifier, { text: plainDescription(entry), item: itemData(entry) }]] : [];
    });
    const check = {
      parts: parts.map(({ place, model: part }) => ({ place, party: subjectOf(part.parent.uuid).party })),
      entries: Object.fromEntries(entries),
    };
    const modified = parts.some((part) => modifiersOn(part.model).length > 0);
    return reading(
      say("bestiary.whale.roll.title"),
      iconPath("dna1"),
      check,
      modified ? [say("bestiary.whale.roll.again")] : [],
    );
  },
};

/** For the GM's eyes alone, whatever the chat's mode. */
export function inSecret(kind: string, uuid: string): Promise<void> {
  return act(intentOf(kind, uuid), { audience: gamemasters() });
}

/** Only tells of it: the other parts are down for as long as this one is. */
export const whaleDown: ActionKind<Deed, never> = {
  ...deedRules,
  key: WHALE_DOWN_ACTION,
  gmOnly: true,
  read: ({ actor: { party } }) =>
    reading(say("bestiary.whale.down.title"), HEART_ICON, {
      rows: [verdict(say("bestiary.whale.down.text", { name: party.name }), "great")],
      changes: [],
    }),
};

export const turtles: ActionKind<TurtlesCheck, never> = {
  ...turtleRules,
  key: TURTLES_ACTION,
  gmOnly: true,

  read({ actor, intent }) {
    const { model, party } = narrowed(actor, ZhitaActorModel);
    const stirred = intent.subject === STIRRED;
    const round = roundOf(model.parent);
    const resting =
      round > 0 && model.holdingsOf(TURTLES_RAISED).some(({ detail }) => detail && round - Number(detail) <= 1);
    // A stirred colony needs no rest, but a card that changes nothing could not be undone.
    const raised = holding(party.uuid, TURTLES_RAISED, { detail: stirred ? "" : String(round), until: "fightEnd" });
    const warnings = [...model.actionWarnings(party.name), ...(resting ? [say("bestiary.turtles.resting")] : [])];
    const title = say(stirred ? "bestiary.turtles.stirred" : "bestiary.turtles.title");
    return reading(title, iconPath("sea-turtle"), { stirred, uses: [raised] }, stirred ? [] : warnings);
  },
};

export function turtleSummons(record: ActionRecord): Summons {
  return { near: record.intent.actor, keys: turtlesIn(record), elevation: FLYING_HEIGHT };
}

export const study: ActionKind<StudyCheck, never> = {
  ...studyRules,
  key: "zhita.study",
  readTargets: () => [],

  read(situation) {
    const { model, party } = narrowed(situation.actor, ZhitaActorModel);
    const whale = beastIn(situation);
    const parts = partsOf(whale.model);
    if (parts.length === 0) throw new Refusal("notWhale", { name: whale.party.name });
    const hearts = parts
      .filter((part) => modifiersOn(part.model).includes("heart"))
      .map((part) => subjectOf(part.model.parent.uuid).party);
    const check = { roll: asAction(model.check("husbandry")), hearts };
    return reading(say("bestiary.study.title"), HEART_ICON, check, model.actionWarnings(party.name));
  },
};
