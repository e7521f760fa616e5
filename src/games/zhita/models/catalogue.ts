import { copyForNewOwner } from "../../../core/actions/handover.ts";
import { KeptEntries } from "../../../core/kept-entries.ts";
import type { Data } from "../../../core/platform/casts.ts";
import { contentText } from "../../../core/platform/text.ts";
import { iconPath } from "../../../core/system.ts";
import type { Supply } from "../rules/gear.ts";
import { ZhitaGearModel } from "./items.ts";
import { SupplyModel } from "./supply.ts";

export const SUPPLY_ICONS: Record<Supply, string> = {
  egg: iconPath("big-egg"),
  driedHead: iconPath("totem-head"),
  freshHead: iconPath("chicken"),
};

const SUPPLY_KEYS: Record<Supply, string> = { egg: "egg", driedHead: "dried-head", freshHead: "fresh-head" };

/** Batches come and go daily, so they are listed after the gear that stays. */
const LAST = 1_000_000_000;

const entries = new KeptEntries("gear");

/** The gear pack with the world's own entries. */
export function catalogue(): ZhitaGearModel[] {
  return entries.of(ZhitaGearModel);
}

export function keepCatalogue(): void {
  entries.keep();
}

/** The data of a new, empty batch. `system` gives its date, and whatever else sets it apart. */
export function supplyData(supply: Supply, system: Data): Data {
  const key = SUPPLY_KEYS[supply];
  const entry = catalogue().find((each) => each instanceof SupplyModel && each.key === key);
  const bare = {
    type: "zhitaSupply",
    name: contentText(`zhita.supply.${supply}`),
    img: SUPPLY_ICONS[supply],
    system: { key, supply, quantity: 0, weight: supply === "freshHead" ? 1 : 0 },
  };
  return foundry.utils.mergeObject(entry ? copyForNewOwner(entry, 0) : bare, { system, sort: LAST });
}
