import type { Chapter } from "../../../core/chapter.ts";
import { standing } from "../../../core/rules/bonuses.ts";
import { powersOn } from "../../savage/actions/powers/running-powers.ts";
import { learnWithFeatures } from "../../savage/apps/powers/learn-window.ts";
import { powers } from "../../savage/chapters/powers.ts";
import { type Influence, addInfluence } from "../../savage/influences.ts";
import { UNARMED } from "../../savage/models/armament.ts";
import { runningBonuses } from "../../savage/rules/powers/stats.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { risenIn, rising } from "../powers/creations.ts";
import { zhitaGifts } from "../powers/gifts.ts";
import { likeness } from "../powers/likeness.ts";
import { miscast, miscastRow } from "../powers/miscast.ts";
import * as air from "../powers/suffocation.ts";
import { GIFTS, NEW_POWER } from "../rules/powers/gifts.ts";
import { summonsWith } from "../../../core/summons.ts";

const BLADES = { sides: 12, ap: 2 };

/** What two miscasts turn a body into. */
const changedBodies: Influence = {
  bonuses: (model) =>
    standing(runningBonuses(powersOn(model)), "paceSet").map((set) => ({
      ...set,
      stat: "pace",
      value: set.value - (model instanceof ZhitaActorModel ? model.frame.pace : 0),
    })),
  onWeapon(model, weapon, { subject }) {
    const [blades] = subject === UNARMED ? standing(runningBonuses(powersOn(model)), "blades") : [];
    if (!blades) return weapon;
    const damage = [...weapon.damage.slice(0, 1), { sides: BLADES.sides, role: blades.label }];
    return { ...weapon, damage, ap: BLADES.ap, armed: true };
  },
};

/** The shared powers, with Zhita's miscasts and what its own powers bring about. */
export const powerChapters: Chapter[] = [
  powers(zhitaGifts),
  {
    actions: [miscast, miscastRow, likeness, rising, air.suffocation],
    sections: [air.airSection],
    start() {
      addInfluence(changedBodies);
      learnWithFeatures((key) => key === NEW_POWER || Object.hasOwn(GIFTS, key));
      summonsWith(rising.key, risenIn);
      onTurnEvent("turnEnd", air.chokeAtTurnEnd);
      onTurnEvent("roundStart", air.breatheAtRoundStart);
    },
  },
];
