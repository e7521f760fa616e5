import { changeQuantity } from "../../../core/apps/gear-moves.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { createItem } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { translate } from "../../../core/platform/text.ts";
import { say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { SupplyModel } from "../models/supply.ts";
import { SUPPLIES, type Supply } from "../rules/gear.ts";
import { countOf } from "../rules/supplies.ts";

export const SUPPLY_ICONS: Record<Supply, string> = {
  egg: iconPath("big-egg"),
  driedHead: iconPath("totem-head"),
  freshHead: iconPath("chicken"),
};

/** Dried heads and eggs are always shown; fresh heads only when there are some. */
function suppliesView({ stacks }: ZhitaActorModel): object[] {
  const shown: Supply[] = ["driedHead", "freshHead", "egg"];
  return shown
    .map((supply) => ({
      supply,
      img: SUPPLY_ICONS[supply],
      label: say(`zhita.supply.${supply}`),
      count: countOf(stacks, [supply]),
    }))
    .filter(({ supply, count }) => supply !== "freshHead" || count > 0);
}

async function changeSupply(model: ZhitaActorModel, supply: Supply, by: number): Promise<void> {
  const find = (): SupplyModel | undefined =>
    model.owned(SupplyModel).find((stack) => stack.supply === supply && (by > 0 || stack.quantity > 0));
  await inOrder(async () => {
    if (by < 0 || find()) return;
    const system = { supply, quantity: 0, weight: supply === "freshHead" ? 1 : 0 };
    await createItem(model.parent, {
      type: "zhitaSupply",
      name: translate(`zhita.supply.${supply}`),
      img: SUPPLY_ICONS[supply],
      system,
    });
  });
  const stack = find();
  if (stack) await changeQuantity(stack, by);
}

export const suppliesSection: SheetSection = {
  slot: "main",
  partial: "zhita-supplies",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    return model && { supplies: suppliesView(model) };
  },
  actions: {
    supply(actor, { dataset }) {
      const model = modelOf(actor, ZhitaActorModel);
      const supply = SUPPLIES.find((each) => each === dataset.supply);
      return model && supply && changeSupply(model, supply, Number(dataset.by));
    },
  },
};
