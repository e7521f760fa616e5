import type { DocumentFields } from "../../../core/apps/field-view.ts";
import type { ItemView } from "../../../core/apps/item-presenter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { PowerPresenter } from "../../savage/apps/powers/power-presenter.ts";
import { statChoices } from "../../savage/apps/stat-choices.ts";
import { DICE } from "../../savage/apps/trait-views.ts";
import type { Gifts } from "../../savage/gifts.ts";
import type { PowerModel } from "../../savage/models/power.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { CHOSEN_STEP, POWER_STAT_GROUPS, powerStatLabel } from "../rules/gifts/stats.ts";
import { hasFortune } from "./casters.ts";
import { odessaGifts } from "./gifts.ts";

export class OdessaPowerPresenter extends PowerPresenter {
  protected override get gifts(): Gifts {
    return odessaGifts;
  }

  protected override stats(model: PowerModel): ItemView["stats"] {
    const chosen = { value: CHOSEN_STEP, label: powerStatLabel(CHOSEN_STEP), switchable: false };
    return [chosen, ...statChoices(model, POWER_STAT_GROUPS, powerStatLabel)];
  }

  protected override view(fields: DocumentFields): ItemView {
    const view = super.view(fields);
    const owner = modelOf(this.item.actor, OdessaActorModel);
    const die = owner && hasFortune(owner) ? [fields.select("system.rating", say("odessa.gift.ownDie"), DICE)] : [];
    return { ...view, fields: [...die, ...view.fields] };
  }
}
