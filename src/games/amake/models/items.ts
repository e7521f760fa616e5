import { idOf, plainDescription } from "../../../core/creation/entries.ts";
import { choice, group, list, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { type Carry, GearModel, ItemModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { FIGHTING } from "../rules/attack.ts";
import { MERIT_KINDS, type Merit } from "../rules/merits.ts";
import { SEVERITIES } from "../rules/sanity.ts";
import { ATTRIBUTES, GROUPS, HUMAN_LIMIT, MAX_RATING } from "../rules/traits.ts";

const MAX_ROUNDS = 9999;
const MAX_DELAY = 20;

const arms = {
  bonus: () => whole(0, -MAX_RATING, MAX_RATING),
  cap: () => whole(40, 0, MAX_RATING),
  delay: () => whole(0, -MAX_DELAY, MAX_DELAY),
};

/** Fists, fangs and the like: always at hand, and never handed over. */
export class AttackModel extends withFields(ItemModel, () => ({
  ability: choice(FIGHTING, "brawl"),
  bonus: arms.bonus(),
  cap: arms.cap(),
  delay: arms.delay(),
})) {}

export class WeaponModel extends withFields(GearModel, () => ({
  ability: choice(FIGHTING, "weaponry"),
  bonus: arms.bonus(),
  cap: arms.cap(),
  delay: arms.delay(),
  blade: toggle(),
  /** 1 while it is in hand. It is a number so that a card can change it, and undo that. */
  drawn: whole(0, 0, 1),
  /** None for a weapon that needs no ammunition. */
  shots: whole(0, 0, MAX_ROUNDS),
  loaded: whole(0, 0, MAX_ROUNDS),
  spare: whole(0, 0, MAX_ROUNDS),
})) {
  override get carryStates(): Carry[] {
    return [];
  }

  get takesAmmunition(): boolean {
    return this.ability === "firearms" && this.shots > 0;
  }
}

/** Anything else that is carried. It is armour if it stops some damage. */
export class KitModel extends withFields(GearModel, () => ({
  melee: whole(0, 0, MAX_RATING),
  firearms: whole(0, 0, MAX_RATING),
})) {
  get isArmor(): boolean {
    return this.melee + this.firearms > 0;
  }

  override get carryStates(): Carry[] {
    return ["carried", this.isArmor ? "worn" : "oneHand"];
  }
}

export class MeritModel extends withFields(ItemModel, () => ({
  kind: choice(MERIT_KINDS, "feat"),
  /** Its cost, which for a Background is also its rating. */
  points: whole(10, 0, MAX_RATING),
  maxPoints: optional(0, MAX_RATING),
  creationOnly: toggle(),
  requirements: list(group({ trait: plainText(), rating: whole(20, 0, MAX_RATING), merit: plainText() })),
  /** The Attribute that it changes, if it leaves that to the player. */
  chosen: plainText(),
})) {
  get merit(): Merit {
    const { kind, points, maxPoints, creationOnly, requirements, modifiers, parent } = this;
    const shown = { id: idOf(this), name: parent.name, img: parent.img ?? "", text: plainDescription(this) };
    return { ...shown, kind, points, maxPoints, creationOnly, requirements, modifiers };
  }
}

/** An Ability that is none of the thirty. */
export class AbilityModel extends withFields(ItemModel, () => ({
  group: choice(GROUPS, "skill"),
  usual: choice(ATTRIBUTES, "wits"),
  rating: whole(0, 0, HUMAN_LIMIT),
  penumbra: plainText(),
  approved: toggle(),
})) {}

export class ArtModel extends withFields(ItemModel, () => ({
  rating: whole(0, 0, MAX_RATING),
  /** In the order they are gained. */
  gifts: list(group({ name: plainText(), text: plainText() })),
})) {}

export class PsychosisModel extends withFields(ItemModel, () => ({ severity: choice(SEVERITIES, "minor") })) {}
