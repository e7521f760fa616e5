import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { referenceTo } from "../../../core/actions/subjects.ts";
import { PickWindow } from "../../../core/apps/pick-window.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { translate } from "../../../core/platform/text.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Block, reasonIf } from "../../../core/rules/picks.ts";
import { templatePath } from "../../../core/system.ts";
import { byLabel } from "../../savage/apps/trait-views.ts";
import { askingPrice, bargainOf, purchase, waresFor } from "../actions/society.ts";
import { tagOf, wareOf } from "../creation/shop-step.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { SHELVES } from "../rules/creation/draft.ts";

/** The gear pack, at the prices that the buyer's last bargain left. A click buys. */
export class ShopWindow extends PickWindow<string> {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-basket-shopping", resizable: true },
    position: { width: 620, height: 600 },
  };
  static override PARTS = { body: { template: templatePath("odessa/shop") } };

  static async open(buyer: Actor): Promise<void> {
    const id = `fk-shop-${buyer.uuid.replaceAll(".", "-")}`;
    await (foundry.applications.instances.get(id) ?? new ShopWindow(id, buyer)).render({ force: true });
  }

  readonly #buyer: Actor;

  constructor(id: string, buyer: Actor) {
    super({ id });
    this.#buyer = buyer;
  }

  override get title(): string {
    return translate("odessa.shop.title", { name: this.#buyer.name });
  }

  protected override blocks(): Block<string>[] {
    const buyer = modelOf(this.#buyer, OdessaActorModel);
    if (!buyer) return [];
    const offers = waresFor(this.#buyer).map((model) => {
      const [ware, cost] = [wareOf(model), askingPrice(buyer, model)];
      const reasons = reasonIf(cost > buyer.money, say("creation.tooDear", { cost, left: buyer.money }));
      return { ...ware, label: ware.name, detail: tagOf(ware, cost), reasons, next: () => model.parent.uuid };
    });
    return SHELVES.map((shelf) => ({
      title: say(`odessa.shelf.${shelf}`),
      layout: "rows",
      picks: byLabel(offers.filter((each) => each.shelf === shelf)),
    }));
  }

  protected override view(): object {
    const buyer = modelOf(this.#buyer, OdessaActorModel);
    return { blocks: this.blocks(), money: buyer?.money ?? 0, bargain: buyer && bargainOf(buyer) };
  }

  protected override change(subject: string): Promise<void> {
    return act(intentOf(purchase.key, referenceTo(this.#buyer), { subject }));
  }
}
