import { choice, group, list, plainText, toggle } from "../../../core/models/fields.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { type Bonus, declaredBonuses } from "../../../core/rules/bonuses.ts";
import { CHOSEN, FEATURE_KINDS, PICKS, RANKS, REQUIREMENT_TYPES, SEVERITIES } from "../rules/feature.ts";
import { ratingField } from "./rating.ts";

export { PICKS };

/** An edge, hindrance, race, class or injury. */
export class FeatureModel extends withFields(ItemModel, () => ({
  kind: choice(FEATURE_KINDS, "edge"),
  /** Of a hindrance. One that comes in both sizes is two entries. */
  severity: choice(SEVERITIES, "minor"),
  rank: choice(RANKS, "novice"),
  requirements: list(
    group({ type: choice(REQUIREMENT_TYPES, "trait"), keys: list(plainText()), rating: ratingField(6) }),
  ),
  creationOnly: toggle(),
  repeatable: toggle(),
  pick: choice(PICKS, ""),
  chosen: plainText(),
  /** The keys of the traits or features that may be picked; with none, any trait may. */
  among: list(plainText()),
  /** The keys of the features that come with it. */
  grants: list(plainText()),
})) {
  get bonuses(): Bonus[] {
    const modifiers = this.modifiers.map((each) => ({ ...each, stat: each.stat.replace(CHOSEN, this.chosen) }));
    const { id, name } = this.identity;
    // Two Phobias must not look alike among a roll's switches.
    const label = this.pick === "text" && this.chosen !== "" ? `${name} — ${this.chosen}` : name;
    return declaredBonuses({ id, name: label }, modifiers);
  }
}
