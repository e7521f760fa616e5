import { areaOf, subjectsIn } from "../../../core/actions/areas.ts";
import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { labelled } from "../../../core/apps/field-view.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { footprintOf } from "../../../core/platform/map.ts";
import type { Area } from "../../../core/rules/area.ts";
import { QUANTITY, gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { centreOf } from "../../../core/rules/geometry.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { chosenBand } from "../../savage/actions/attack-targets.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { rangeModifier } from "../../savage/rules/aim.ts";
import { DISARM_ACTION, DROPPED } from "../../savage/rules/called-shots.ts";
import { COVER } from "../../savage/rules/circumstances.ts";
import { PRONE } from "../../savage/rules/conditions.ts";
import { holding } from "../../savage/rules/health.ts";
import { TARGET_NUMBER } from "../../savage/rules/odds.ts";
import { type Pinned, type SuppressionCheck, suppressionRules } from "../../savage/rules/suppression.ts";
import { burst } from "../../savage/rules/templates.ts";
import { asAction, withModifiers } from "../../savage/rules/traits.ts";
import { type Trial, trialRules } from "../../savage/rules/trial.ts";
import { BANDS, rangeBand, rangeLimits } from "../../savage/rules/weapon.ts";
import { enmityOnDamage } from "../enmity.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { atHand, weaponNamed, weaponsHeld } from "../models/armament.ts";
import { carrierOf } from "../models/crew.ts";
import { GoodsModel, type WeaponModel } from "../models/items.ts";
import { VehicleModel } from "../models/vehicle.ts";

const SUPPRESSED_AREA = burst("medium");

function gunOf({ actor, intent }: Situation): WeaponModel {
  const gun = weaponNamed(narrowed(actor, OdessaActorModel).model, intent.subject);
  if (gun?.category !== "firearm") throw new Refusal("itemGone");
  return gun;
}

/** Those kept with the gun come first. */
export function cartridgesFor(model: OdessaActorModel, { calibre, parent }: WeaponModel): GoodsModel[] {
  const apart = (each: GoodsModel): number => Number(each.parent.actor !== parent.actor);
  return atHand(model, GoodsModel)
    .filter((each) => each.calibre === calibre)
    .toSorted((a, b) => apart(a) - apart(b));
}

/** One action fills a gun from the cartridges at hand. */
export const reload: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.reload",
  read(situation) {
    const { model, party } = narrowed(situation.actor, OdessaActorModel);
    const gun = gunOf(situation);
    const {
      shots,
      loaded,
      calibre,
      parent: { name, uuid, img },
    } = gun;
    if (loaded >= shots) throw new Refusal("gunFull", { name });
    let room = shots - loaded;
    const taken = cartridgesFor(model, gun).flatMap(({ parent, quantity }) => {
      const count = Math.min(room, quantity);
      room -= count;
      return count > 0 ? [gain(parent.uuid, QUANTITY, -count)] : [];
    });
    if (taken.length === 0) throw new Refusal("noCartridges", { name, calibre: say(`odessa.calibre.${calibre}`) });
    const done = say("odessa.reloaded", { number: shots - room - loaded, loaded: shots - room, shots });
    const check = {
      rows: [verdict(done, "plain")],
      changes: [...taken, gain(uuid, "system.loaded", shots - room - loaded, shots)],
    };
    return reading(say("odessa.reloading", { name }), img ?? "", check, model.actionWarnings(party.name));
  },
};

/** To the middle of the area, or else to the first target. */
function distanceTo(area: Area | null, { token }: Subject): number | null {
  if (!area || !token?.parent || token.parent.id !== area.scene) return null;
  const from = centreOf(footprintOf(token, token.parent));
  return Math.round(Math.hypot(area.x - from.x, area.y - from.y));
}

export function firesFromVehicle(model: OdessaActorModel): boolean {
  return model.has("war-chariot-gunner") && carrierOf(model)?.system instanceof VehicleModel;
}

export const suppression: ActionKind<SuppressionCheck, Pinned> = {
  ...suppressionRules,
  key: "odessa.suppress",
  areaShape: () => SUPPRESSED_AREA,
  read(situation) {
    const { actor, intent } = situation;
    const { model, party } = narrowed(actor, OdessaActorModel);
    const { rof, identity } = gunOf(situation);
    if (rof < 2) throw new Refusal("notAutomatic", { name: identity.name });
    const shot = model.weaponFor({ ...intent, options: { ...intent.options, mode: "suppress" } });
    const weapon = shot.check;
    const area = areaOf(situation, SUPPRESSED_AREA);
    const cells = distanceTo(area, actor) ?? 0;
    const [, , range] = rangeLimits(weapon.distance);
    const roll = withModifiers(
      asAction(model.check(weapon.skill)),
      ...weapon.modifiers.filter(({ scope }) => scope === "roll"),
      ...rangeModifier(chosenBand(intent, weapon) ?? rangeBand(weapon.distance, cells)),
      ...(firesFromVehicle(model) ? [modifier("warChariot", 2)] : []),
    );
    const check = { roll, weapon, touch: false, area, hitsOn: model.has("fire-broom") ? 2 : 1 };
    const far = cells > range ? [say("savage.warning.range", { cells, range })] : [];
    return { ...shot, check, warnings: [...model.actionWarnings(party.name), ...shot.warnings, ...far] };
  },
  readTargets({ actor, intent, targets }, { area }) {
    const caught = [...targets, ...(area ? subjectsIn(area) : [])].filter((each) => each.actor !== actor.actor);
    return caught.flatMap(({ model, party, actor: { statuses } }) => {
      if (!(model instanceof OdessaActorModel) || model.helpless || model.inert) return [];
      const cover = Math.max(COVER[intent.options.cover ?? ""] ?? 0, statuses.has(PRONE) ? 2 : 0, coverAboard(model));
      const spirit = withModifiers(
        model.check("spirit"),
        ...(cover > 0 ? [modifier("cover", cover, { label: say("savage.option.cover") })] : []),
      );
      const modifiers = actor.model instanceof OdessaActorModel ? enmityOnDamage(actor.model, model) : [];
      const aim = { difficulty: TARGET_NUMBER, againstParry: false, modifiers, warnings: [] };
      return [
        {
          party,
          defence: { aim, victim: model.asVictim(model.guard(undefined, true)), blast: null, spirit },
          warnings: [],
        },
      ];
    });
  },
  options: () => [
    {
      key: "range",
      label: say("savage.option.range"),
      choices: [{ value: "", label: say("savage.option.fromMap") }, ...labelled("savage.range", BANDS)],
    },
    {
      key: "cover",
      label: say("savage.option.cover"),
      choices: labelled("savage.cover", ["none", ...Object.keys(COVER)]),
    },
  ],
  canRetarget: ({ area }) => area === null,
  dealsDamage: () => true,
};

/** A vehicle's sides are light cover. */
export function coverAboard(model: ActorModel): number {
  return Number(carrierOf(model)?.system instanceof VehicleModel);
}

/** Strength against the damage, which is in its subject after a colon. */
export const disarm: ActionKind<Trial, never> = {
  ...trialRules,
  key: DISARM_ACTION,
  read({ actor, intent }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    const [weapon] = weaponsHeld(model);
    const difficulty = Number(intent.subject.split(":")[1]);
    if (!weapon || !Number.isInteger(difficulty)) throw new Refusal("itemGone");
    const { id, name } = weapon.identity;
    const check: Trial = {
      roll: model.check("strength"),
      difficulty,
      success: { text: say("savage.calledShot.kept", { name }), tone: "good", changes: [] },
      failure: {
        text: say("savage.calledShot.dropped", { name }),
        tone: "harm",
        changes: [holding(party.uuid, DROPPED, { detail: id })],
      },
    };
    return reading(say("savage.calledShot.disarm"), iconPath("drop-weapon"), check);
  },
};
