import type { Chapter } from "../../../core/chapter.ts";
import { onTimePassed } from "../../../core/clock.ts";
import { copyOf } from "../../../core/creation/entries.ts";
import { itemEntries } from "../../../core/packs.ts";
import { createItem, updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { isOwnChange } from "../../../core/platform/own-tab.ts";
import { learnWithFeatures } from "../../savage/apps/powers/learn-window.ts";
import { powers } from "../../savage/chapters/powers.ts";
import { addInfluence } from "../../savage/influences.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import { buildGadget } from "../gifts/gadgets.ts";
import { odessaGifts } from "../gifts/gifts.ts";
import { bindSpirit, releaseSpirit, signBonds } from "../gifts/goetia.ts";
import { giftEffects } from "../gifts/influence.ts";
import { drinkPotion } from "../gifts/potions.ts";
import { recharge, recoverByClock, soulDrain } from "../gifts/recharge.ts";
import { atone, atoned, backlash } from "../gifts/rites.ts";
import { giftSections } from "../gifts/sections.ts";
import { keepServantsOnMap } from "../gifts/servants.ts";
import { edgeEntries } from "../gifts/variations.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { WareModel } from "../models/items.ts";
import { NEW_POWER, giftAmong, startingPowers } from "../rules/gifts/gifts.ts";

/** A Gift taken on the sheet notes how many powers it starts with, and brings its focus. */
async function receiveGift(item: Item): Promise<void> {
  const [model, edge] = [modelOf(item.actor, OdessaActorModel), modelOf(item, FeatureModel)];
  const gift = edge && giftAmong([edge.key]);
  if (!model || !gift) return;
  if (!edge.chosen) await updateDocument(item, { "system.chosen": String(startingPowers(gift.key, model.attributes)) });
  const focus = (await itemEntries("gear")).find((each) => modelOf(each, WareModel)?.key === gift.focus);
  if (focus && !hasEntry(model, gift.focus)) await createItem(model.parent, copyOf(focus, foundry.utils.randomID()));
}

/** The shared powers, cast by the four Gifts. */
export const giftChapters: Chapter[] = [
  {
    actions: [backlash, atone, atoned, recharge, soulDrain, drinkPotion, bindSpirit, releaseSpirit, buildGadget],
    sections: giftSections,
    start() {
      edgeEntries.keep();
      addInfluence(giftEffects);
      keepServantsOnMap();
      signBonds();
      onTimePassed(recoverByClock);
      learnWithFeatures((key) => key === NEW_POWER || giftAmong([key]) !== undefined);
      Hooks.on("createItem", (item, options, userId) => {
        if (isOwnChange(options, userId)) attempt(() => receiveGift(item));
      });
    },
  },
  powers(odessaGifts),
];
