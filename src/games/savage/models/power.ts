import { choice, group, list, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { MAX_EXTRA } from "../../../core/rules/modifiers.ts";
import { RANKS } from "../rules/feature.ts";
import * as power from "../rules/powers/power.ts";
import { ratingField } from "./rating.ts";

const MAX_CELLS = 999;
const MAX_PERCENT = 999;
const MAX_BOLTS = 10;

/** A power with its variants. */
export class PowerModel extends withFields(ItemModel, () => {
  const shift = (): ReturnType<typeof whole> => whole(0, -MAX_EXTRA, MAX_EXTRA);
  const modifier = group({
    stat: plainText(),
    value: whole(1, -MAX_PERCENT, MAX_PERCENT),
    raise: optional(-MAX_PERCENT, MAX_PERCENT),
    when: plainText(),
  });
  const effect = group({
    type: choice(power.EFFECT_TYPES, "damage"),
    when: choice(power.PHASES, "cast"),
    on: choice(power.RECIPIENTS, "target"),
    dice: plainText(),
    raiseDice: plainText(),
    ignoresArmor: toggle(),
    key: plainText(),
    lasts: choice(power.SPANS, "power"),
    traits: list(plainText()),
    value: shift(),
    raise: optional(-MAX_EXTRA, MAX_EXTRA),
    text: plainText(),
    modifiers: list(modifier),
  });
  const form = group({
    key: plainText(),
    name: plainText(),
    text: plainText(),
    rank: choice(RANKS, "novice"),
    cost: whole(1, 0, MAX_EXTRA),
    extraCost: whole(0, 0, MAX_EXTRA),
    most: whole(1, 1, MAX_EXTRA),
    reach: choice(power.REACHES, "touch"),
    range: whole(12, 1, MAX_CELLS),
    area: choice(power.AREAS, ""),
    time: choice(power.TIMES, "action"),
    timeDice: plainText(),
    upkeep: choice(power.UPKEEPS, ""),
    unit: choice(power.UNITS, "rounds"),
    duration: whole(3, 1, MAX_EXTRA),
    period: whole(1, 1, MAX_EXTRA),
    raisePeriod: whole(0, 0, MAX_EXTRA),
    upkeepCost: whole(1, 0, MAX_EXTRA),
    extraUpkeep: whole(0, 0, MAX_EXTRA),
    stacks: toggle(),
    roll: choice(power.ROLLS, "plain"),
    modifier: shift(),
    bolts: whole(1, 1, MAX_BOLTS),
    choice: choice(power.CHOICES, ""),
    resist: plainText(),
    opposed: toggle(),
    penalty: shift(),
    raisePenalty: shift(),
    livingOnly: toggle(),
    sparesCaster: toggle(),
    movable: toggle(),
    table: toggle(true),
    effects: list(effect),
  });
  return {
    forms: list(form),
    /** Its owner pays nothing for it, as a monster does not. */
    free: toggle(),
    /** It cannot be used in the round after one in which any power that recharges was. */
    recharges: toggle(),
    /** Its own die, for a gift in which each power is a skill. */
    rating: ratingField(4),
    /** The points left in a device that holds it; null for a power that is known. */
    charge: optional(0, MAX_PERCENT),
  };
}) {
  /** A power with nothing filled in can still be cast. A GM's variant goes by its place in the list. */
  get ways(): [power.Form, ...power.Form[]] {
    const [first = power.form(), ...variants] = this.forms;
    return [{ ...first, key: "" }, ...variants.map((each, index) => ({ ...each, key: each.key || String(index + 1) }))];
  }

  wayOf(key = ""): power.Form {
    const { ways } = this;
    return ways.find((each) => each.key === key) ?? ways[0];
  }
}
