import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { type Trial, trialRules } from "../../savage/rules/trial.ts";
import { EYE_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { BLINDED, DISARMED, ONE_EYE, SPOT_ACTION, sideEffectOf, splitHand } from "../rules/spots.ts";

const EYE_DIFFICULTY = 5;
/** The `detail` of an eye whose one chance of saving has been tried. */
const FOR_GOOD = "forGood";

/** The roll against the damage that a weak spot calls for. Its subject is `sideEffect:damage`. */
export const spotRoll: ActionKind<Trial, never> = {
  ...trialRules,
  key: SPOT_ACTION,

  read({ actor, intent }) {
    const { model, party } = narrowed(actor, ZhitaActorModel);
    const [called, damage] = intent.subject.split(":");
    const [key, hand] = splitHand(called);
    const { resist, conditions = [] } = sideEffectOf(key) ?? {};
    const suffers = (each: string): boolean =>
      actor.actor.statuses.has(each) || (each === ONE_EYE && model.has("one-eye"));
    const condition = conditions.find((each) => !suffers(each)) ?? conditions.at(-1);
    if (!resist || !condition || !Number.isInteger(Number(damage))) throw new Refusal("malformed");

    const inHand = model.wielder.items.filter((item) => item.hands > 0 && !item.words.includes("wristlet"));
    const held = inHand.find(({ id }) => id === (hand || model.mainWeapon)) ?? (hand ? undefined : inHand[0]);
    const hold: Change = { type: "hold", uuid: party.uuid, condition, detail: condition === DISARMED ? held?.id : "" };
    const dropped = held ? say("zhita.spot.dropped", { name: held.name }) : say("zhita.spot.emptyHanded");
    const check: Trial = {
      roll: model.check(resist),
      difficulty: Number(damage),
      success: { text: say("zhita.spot.withstood"), tone: "good", changes: [] },
      failure: {
        text: condition === DISARMED ? dropped : say(`condition.${condition}`),
        tone: "harm",
        changes: condition === DISARMED && !held ? [] : [hold],
      },
    };
    return { title: say(`zhita.sideEffect.${key}`), img: null, item: null, check, prices: [], warnings: [] };
  },
};

/** The one Healing roll that can save an eye: the target's, or with none the healer's own. */
export const saveEye: ActionKind<Trial, never> = {
  ...trialRules,
  key: "zhita.saveEye",
  readTargets: () => [],

  read({ actor, targets }) {
    const { model: patient, party } = narrowed(targets[0] ?? actor, ZhitaActorModel);
    const isFresh = (each: string): boolean => {
      const sources = patient.holdingsOf(each);
      return sources.length > 0 && sources.every(({ detail }) => detail !== FOR_GOOD);
    };
    const condition = [BLINDED, ONE_EYE].find(isFresh);
    if (!condition) throw new Refusal("noEyeToSave", { name: party.name });
    const lost: Change = { type: "hold", uuid: party.uuid, condition, detail: FOR_GOOD };
    const check: Trial = {
      roll: narrowed(actor, ZhitaActorModel).model.check("healing", "healing"),
      difficulty: EYE_DIFFICULTY,
      success: {
        text: say("zhita.eye.saved", { name: party.name }),
        tone: "good",
        changes: [patient.lifting(condition)],
      },
      failure: { text: say("zhita.eye.lost", { name: party.name }), tone: "bad", changes: [lost] },
    };
    return {
      title: say("zhita.eye.save"),
      img: EYE_ICON,
      item: null,
      check,
      prices: [],
      warnings: [say("zhita.eye.withinHour")],
    };
  },
};
