import type { ItemView } from "../../../core/apps/item-sheet.ts";
import { lookOf } from "../../../core/games.ts";
import { PowerSheet } from "../../savage/apps/powers/power-sheet.ts";
import { statChoices } from "../../savage/apps/stat-choices.ts";
import type { Gifts } from "../../savage/gifts.ts";
import type { PowerModel } from "../../savage/models/power.ts";
import { zhitaGifts } from "../powers/gifts.ts";
import { POWER_STAT_GROUPS, statLabel } from "../rules/stats.ts";
import { CHOSEN } from "../../savage/rules/feature.ts";

export class ZhitaPowerSheet extends PowerSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("zhita") };

  protected override get gifts(): Gifts {
    return zhitaGifts;
  }

  protected override stats(model: PowerModel): ItemView["stats"] {
    const chosen = { value: `step.${CHOSEN}`, label: statLabel(`step.${CHOSEN}`), switchable: false };
    return [...statChoices(model, POWER_STAT_GROUPS, statLabel), chosen];
  }
}
