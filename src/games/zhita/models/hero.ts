import { group, list, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { takenFields } from "../../savage/models/career.ts";
import { usualWoundLimit } from "../../savage/rules/conditions.ts";
import { HERO_PACE, HUMAN_SPOTS, type WeakSpot } from "../rules/body.ts";
import { FIRST_TRANSCENDENCE, MAX_TRANSCENDENCE } from "../rules/transcendence.ts";
import { type Frame, ZhitaActorModel } from "./actor.ts";

/** A player's character: a Wild Card whose numbers all come from the formulas. */
export class HeroModel extends withFields(ZhitaActorModel, () => ({
  transcendence: whole(FIRST_TRANSCENDENCE, 0, MAX_TRANSCENDENCE),
  /** What creation allowed. A hero made by hand has none to spend, unless the GM says otherwise. */
  startingAdvances: whole(0, 0, MAX_TRANSCENDENCE),
  startingEdges: whole(0, 0, MAX_TRANSCENDENCE),
  /** Every advance taken, oldest first. */
  advances: list(group(takenFields())),
})) {
  get frame(): Frame {
    return { printed: null, pace: HERO_PACE, fly: null, hide: 0, wildCard: true, heavyArmor: false };
  }

  get woundsBorne(): number {
    return usualWoundLimit(true) + this.bonusTo("woundLimit");
  }

  get secret(): boolean {
    return !this.parent.hasPlayerOwner;
  }

  spots(): readonly WeakSpot[] {
    return HUMAN_SPOTS;
  }

  newToken(): Data {
    return { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
  }
}
