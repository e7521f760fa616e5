import type { RollButton } from "../../../core/apps/roll-buttons.ts";
import { translate } from "../../../core/platform/text.ts";
import { say } from "../../../core/rules/phrase.ts";
import { attack } from "../../savage/actions/attack.ts";
import { type AttackRow, attackRow, naturalRow } from "../../savage/apps/attack-rows.ts";
import { UNARMED } from "../../savage/models/armament.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { fireModesOf, roundsFor } from "../../savage/rules/firearms.ts";
import type { AttackMode } from "../../savage/rules/weapon.ts";
import { cartridgesFor, reload, suppression } from "../actions/guns.ts";
import type { OdessaActorModel } from "../models/actor.ts";
import { atHand, isFixed, isMounted } from "../models/armament.ts";
import { HeroModel } from "../models/hero.ts";
import { WeaponModel } from "../models/items.ts";

function gunButtons(model: OdessaActorModel, gun: WeaponModel): RollButton[] {
  const { arms, shots, loaded } = gun;
  const modes = fireModesOf(arms)
    .slice(1)
    .map((mode): RollButton => {
      const kind = mode === "suppress" ? suppression.key : attack.key;
      return {
        kind,
        subject: arms.id,
        mode,
        label: say(`savage.fireMode.${mode}`),
        detail: translate("odessa.roundsUsed", { number: roundsFor(arms, mode) }),
      };
    });
  const spare = cartridgesFor(model, gun).reduce((sum, { quantity }) => sum + quantity, 0);
  const refill = {
    kind: reload.key,
    subject: arms.id,
    label: say("savage.arms.reload"),
    hint: say("odessa.spare", { number: spare }),
  };
  return [...modes, ...(loaded < shots ? [refill] : [])];
}

function weaponRow(model: OdessaActorModel, weapon: WeaponModel): AttackRow {
  const { category, range, hands, grip, quantity, shots, loaded } = weapon;
  const modes: Record<typeof category, AttackMode[]> = {
    firearm: ["shot"],
    grenade: ["thrown"],
    melee: range > 0 ? ["melee", "thrown"] : ["melee"],
  };
  const stowed = hands === 0 && !isMounted(weapon) && !isFixed(model, weapon);
  const row = { ...naturalRow(model, weapon, modes[category]), stowed, grip, quantity };
  if (category !== "firearm") return row;
  return {
    ...row,
    more: stowed ? [] : gunButtons(model, weapon),
    ...(shots > 0 && { rounds: { text: say("odessa.rounds", { loaded, shots }), empty: loaded === 0 } }),
  };
}

/** Natural attacks, then weapons with those that are ready first, then bare hands. A vehicle fires nothing by itself. */
export function attackRows(model: OdessaActorModel): AttackRow[] {
  if (model.inert) return [];
  const natural = model.owned(AttackModel).map((each) => naturalRow(model, each));
  const weapons = atHand(model, WeaponModel).map((each) => weaponRow(model, each));
  const fists = natural.length === 0 || model instanceof HeroModel ? [attackRow(model, UNARMED, [])] : [];
  return [...natural, ...weapons.toSorted((a, b) => Number(a.stowed) - Number(b.stowed)), ...fists];
}
