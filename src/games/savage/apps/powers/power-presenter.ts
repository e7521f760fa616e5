import type { DocumentFields } from "../../../../core/apps/field-view.ts";
import { ItemPresenter, type ItemView } from "../../../../core/apps/item-presenter.ts";
import { modelOf } from "../../../../core/platform/lookup.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import type { Gifts } from "../../gifts.ts";
import { PowerModel } from "../../models/power.ts";
import { bracketsOf, reachText, timeText } from "../../rules/powers/wording.ts";
import { formsView } from "./power-fields.ts";

/** Shows a power with its variants, and lets a GM build one. */
export abstract class PowerPresenter extends ItemPresenter {
  protected abstract get gifts(): Pick<Gifts, "priceText" | "specials" | "lacks">;

  /** What its running effects may change. */
  protected abstract stats(model: PowerModel): ItemView["stats"];

  protected override view(fields: DocumentFields): ItemView {
    const model = modelOf(this.item, PowerModel);
    if (!model) throw new Error(`${this.item.name} is not a power`);
    const [plain, ...variants] = model.ways;
    const price = (cost: number): Phrase => this.gifts.priceText(model.free ? 0 : cost);
    const terms = { stats: this.stats(model), specials: Object.keys(this.gifts.specials), lacks: this.gifts.lacks };
    return {
      facts: [
        { label: say("power.field.rank"), value: say(`savage.rank.${plain.rank}`) },
        { label: say("power.field.cost"), value: price(plain.cost) },
        { label: say("power.field.reach"), value: reachText(plain) },
        { label: say("power.field.time"), value: timeText(plain) },
      ],
      traits: variants.map((form) => {
        const brackets = bracketsOf(form, price);
        const ranked = say("power.ranked", { rank: say(`savage.rank.${form.rank}`), brackets });
        const label = say("power.variantLine", {
          name: form.name,
          brackets: form.rank === plain.rank ? brackets : ranked,
        });
        return { label, text: form.text };
      }),
      fields: [
        fields.toggle("system.free", say("power.field.free")),
        fields.toggle("system.recharges", say("power.field.recharges")),
      ],
      blocks: [{ partial: "savage-power-forms", view: formsView(fields, model.forms, terms) }],
      stats: [],
    };
  }
}
