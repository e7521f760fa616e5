import type { Data } from "../../../core/platform/casts.ts";
import { usualWoundLimit } from "../../savage/rules/conditions.ts";
import { HERO_PACE, HUMAN_SPOTS, type WeakSpot } from "../rules/body.ts";
import { type Frame, ZhitaActorModel } from "./actor.ts";

/** A player's character: a Wild Card whose numbers all come from the formulas. */
export class HeroModel extends ZhitaActorModel {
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
