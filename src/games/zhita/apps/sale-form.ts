import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { referenceTo } from "../../../core/actions/subjects.ts";
import { fieldView } from "../../../core/apps/field-view.ts";
import { askForm } from "../../../core/apps/form-question.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { SALE_PRICES, countLimits, sale, saleable } from "../actions/sale.ts";
import { ZhitaActorModel } from "../models/actor.ts";

export async function offerForSale(actor: Actor): Promise<void> {
  const model = modelOf(actor, ZhitaActorModel);
  const goods = model ? saleable(model) : [];
  if (goods.length === 0) throw new Refusal("carriesNothing", { name: actor.name });
  const choices = goods.map(({ identity: { id, name }, quantity }) => ({
    value: id,
    label: quantity > 1 ? `${name} ×${quantity}` : name,
  }));
  const terms = await askForm({
    title: say("provisions.sale.title"),
    intro: say("provisions.sale.hint"),
    fields: [
      fieldView("select", "item", say("provisions.sale.item"), "", choices),
      fieldView("number", "count", say("provisions.sale.count"), 1),
      fieldView("number", "price", say("provisions.sale.price"), ""),
    ],
    confirm: say("provisions.sale.open"),
    read(entered) {
      const gear = goods.find(({ identity }) => identity.id === entered("item")[0]);
      if (!gear) throw new Refusal("itemGone");
      const count = String(readNumber(entered("count")[0] ?? "", countLimits(gear)));
      const price = String(readNumber(entered("price")[0] ?? "", SALE_PRICES));
      return { subject: gear.identity.id, options: { count, price } };
    },
  });
  if (terms) await act(intentOf(sale.key, referenceTo(actor), terms));
}
