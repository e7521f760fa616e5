import { findSubject } from "../../../core/actions/subjects.ts";
import { group, list, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import { alliesNear } from "../../savage/actions/neighbours.ts";
import { takenFields } from "../../savage/models/career.ts";
import type { Guard } from "../../savage/rules/aim.ts";
import type { Boost } from "../../savage/rules/boosts.ts";
import { usualWoundLimit } from "../../savage/rules/conditions.ts";
import { MAX_EXPERIENCE } from "../../savage/rules/experience.ts";
import type { Victim } from "../../savage/rules/harm.ts";
import type { Weapon } from "../../savage/rules/weapon.ts";
import { houseRules } from "../house-rules.ts";
import { CHIPS, COLOUR, COLOURED, MAX_CHIPS, type Purse, STARTING_CHIPS, allAsOne } from "../rules/chips.ts";
import { HUMAN_PACE } from "../rules/derive.ts";
import type { Movement } from "../rules/movements.ts";
import { OdessaActorModel } from "./actor.ts";
import type { Frame } from "./numbers.ts";

/** A player's character: a Wild Card of one Movement, who alone can hold coloured chips. */
export class HeroModel extends withFields(OdessaActorModel, () => ({
  chips: whole(STARTING_CHIPS, 0, MAX_CHIPS),
  coloured: whole(0, 0, MAX_CHIPS),
  experience: whole(0, 0, MAX_EXPERIENCE),
  /** Every advance taken, oldest first. */
  advances: list(group(takenFields())),
})) {
  get frame(): Frame {
    return { wildCard: true, pace: HUMAN_PACE, hide: 0, hull: null, heavyArmor: false };
  }

  get woundsBorne(): number {
    return usualWoundLimit(true) + this.bonusTo("woundLimit");
  }

  get secret(): boolean {
    return !this.parent.hasPlayerOwner;
  }

  /** The Movement whose special use their coloured chips have. */
  get colour(): Movement | null {
    return houseRules.isOn("colourUses") ? this.movement : null;
  }

  /** A coloured chip can stand in for an ordinary one, and goes last. */
  protected purses(cost: string): Purse[] {
    const { uuid } = this.parent;
    const coloured = { uuid, path: COLOURED, count: this.coloured };
    return cost === COLOUR ? [coloured] : [{ uuid, path: CHIPS, count: this.chips }, coloured];
  }

  override get boostForComrades(): Boost | null {
    const self = this.colour === "red" && !this.helpless ? findSubject(this.parent.uuid) : null;
    if (!self) return null;
    const value = allAsOne(alliesNear(self, houseRules.number("comrades")).length, houseRules.number("allAsOne"));
    const label = say("odessa.chips.allAsOne", { name: self.party.name, bonus: signed(value) });
    return { label, by: self.party.uuid, cost: COLOUR, value };
  }

  override damageBoosts(): Boost[] {
    return this.colour === "black"
      ? [{ label: say("odessa.chips.allIn"), by: this.parent.uuid, cost: COLOUR, value: null }]
      : [];
  }

  protected override boosts(): Boost[] {
    return [...this.damageBoosts(), ...super.boosts()];
  }

  override weaponFor(intent: Intent): Reading<Weapon> {
    const reading = super.weaponFor(intent);
    return { ...reading, check: { ...reading.check, boosts: this.damageBoosts() } };
  }

  override asVictim(guard: Guard): Victim {
    const value = houseRules.number("motherEarth");
    const betterSoak = { label: say("odessa.chips.earthSoak", { bonus: signed(value) }), cost: COLOUR, value };
    return { ...super.asVictim(guard), ...(this.colour === "green" && { betterSoak }) };
  }

  newToken(): Data {
    return { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
  }
}
