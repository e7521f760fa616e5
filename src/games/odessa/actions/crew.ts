import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { SHAKEN } from "../../savage/rules/conditions.ts";
import { holding } from "../../savage/rules/health.ts";
import { TARGET_NUMBER } from "../../savage/rules/odds.ts";
import { type Trial, trialRules } from "../../savage/rules/trial.ts";
import { ABOARD, ABOARD_ICON } from "../conditions.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { CreatureModel } from "../models/creature.ts";
import { DRIVER, carrierOf, crewOf, isDriving } from "../models/crew.ts";
import { KEEP_CONTROL, VehicleModel } from "../models/vehicle.ts";

/** Gets onto the target: at the reins if its subject is `driver`. */
export const board: ActionKind<Deed, null> = {
  ...deedRules,
  key: "odessa.board",
  read({ actor, intent, targets: [target] }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    const carrier = target?.model;
    if (!target || !(carrier instanceof CreatureModel) || carrier.seats === 0) throw new Refusal("nothingToBoard");
    const { name, uuid } = target.party;
    if (model instanceof CreatureModel && model.seats > 0) throw new Refusal("carriesOthers", { name: party.name });
    if (target.token?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE && actor.actor.hasPlayerOwner)
      throw new Refusal("hostileMount", { name });
    const others = crewOf(target.actor).filter((each) => each.parent.uuid !== party.uuid);
    if (others.length >= carrier.seats) throw new Refusal("noSeats", { name });
    const drives = intent.subject === DRIVER;
    if (drives && others.some((each) => isDriving(each) && !each.helpless)) throw new Refusal("reinsTaken", { name });
    const cells = cellsBetween(actor.token, target.token) ?? 0;
    const changes = [model.lifting(ABOARD), holding(party.uuid, ABOARD, { other: uuid, detail: drives ? DRIVER : "" })];
    const rows = [verdict(say(drives ? "odessa.crew.drives" : "odessa.crew.rides", { name }), "plain")];
    const warnings = [
      ...model.actionWarnings(party.name),
      ...(cells > 1 ? [say("savage.warning.reach", { cells, reach: 1 })] : []),
    ];
    return reading(say(drives ? "odessa.crew.drive" : "odessa.crew.board"), ABOARD_ICON, { rows, changes }, warnings);
  },
  readTargets: () => [],
};

export const alight: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.alight",
  read({ actor: { model, party } }) {
    if (model.holdingsOf(ABOARD).length === 0) throw new Refusal("notAboard", { name: party.name });
    const check = { rows: [verdict(say("odessa.crew.alighted"), "plain")], changes: [model.lifting(ABOARD)] };
    return reading(say("odessa.crew.alight"), ABOARD_ICON, check);
  },
};

/** A hit that shakes a vehicle calls for Driving. */
export const keepControl: ActionKind<Trial, never> = {
  ...trialRules,
  key: KEEP_CONTROL,
  read({ actor }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    const vehicle = modelOf(carrierOf(model), VehicleModel);
    if (!vehicle || !isDriving(model)) throw new Refusal("notAboard", { name: party.name });
    const check: Trial = {
      roll: vehicle.steering(model),
      difficulty: TARGET_NUMBER,
      success: { text: say("odessa.crew.kept"), tone: "good", changes: [vehicle.lifting(SHAKEN)] },
      failure: { text: say("odessa.crew.lost"), tone: "bad", changes: [] },
    };
    return reading(say("odessa.crew.control"), iconPath("cartwheel"), check);
  },
};
