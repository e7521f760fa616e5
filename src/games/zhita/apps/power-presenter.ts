import type { ItemView } from "../../../core/apps/item-presenter.ts";
import { PowerPresenter } from "../../savage/apps/powers/power-presenter.ts";
import { statChoices } from "../../savage/apps/stat-choices.ts";
import type { Gifts } from "../../savage/gifts.ts";
import type { PowerModel } from "../../savage/models/power.ts";
import { CHOSEN } from "../../savage/rules/feature.ts";
import { zhitaGifts } from "../powers/gifts.ts";
import { POWER_STAT_GROUPS, statLabel } from "../rules/stats.ts";

export class ZhitaPowerPresenter extends PowerPresenter {
  protected override get gifts(): Gifts {
    return zhitaGifts;
  }

  protected override stats(model: PowerModel): ItemView["stats"] {
    const chosen = { value: `step.${CHOSEN}`, label: statLabel(`step.${CHOSEN}`), switchable: false };
    return [...statChoices(model, POWER_STAT_GROUPS, statLabel), chosen];
  }
}
