import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { referenceTo } from "../../../core/actions/subjects.ts";
import { momentText } from "../../../core/apps/clock-window.ts";
import { changeQuantity, lootable } from "../../../core/apps/gear-moves.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { now } from "../../../core/clock.ts";
import { createItem } from "../../../core/platform/casts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { targetedTokens } from "../../../core/platform/map.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { ascent, drying, harvest } from "../actions/heads.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { SUPPLY_ICONS, supplyData } from "../models/catalogue.ts";
import { looseThings } from "../models/containers.ts";
import { HeroModel } from "../models/hero.ts";
import { type SupplyModel, suppliesOf } from "../models/supply.ts";
import { SUPPLIES, type Supply } from "../rules/gear.ts";
import { fitUntil, unfitBecause } from "../rules/heads.ts";
import { countOf, goesOff } from "../rules/supplies.ts";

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

/** One that is added is new, and one that is taken is the oldest. */
async function changeSupply(model: ZhitaActorModel, supply: Supply, by: number): Promise<void> {
  const isNew = ({ batch, flaw }: SupplyModel): boolean => supply === "driedHead" || (batch.since === now() && !flaw);
  const find = (): SupplyModel | undefined =>
    suppliesOf(model).find(
      (each) => each.supply === supply && each.state === "good" && (by > 0 ? isNew(each) : each.quantity > 0),
    );
  await inOrder(async () => {
    if (by > 0 && !find()) await createItem(model.parent, supplyData(supply, { since: now() }));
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

function fitness({ supply, flaw, batch: { since } }: SupplyModel): Phrase | null {
  if (supply !== "freshHead") return null;
  return unfitBecause(flaw, since, now())[0] ?? say("provisions.fitUntil", { moment: momentText(fitUntil(since)) });
}

function dateOf({ supply, state, batch: { since } }: SupplyModel): Phrase | null {
  if (state === "drying") return say("provisions.dry.until", { moment: momentText(since) });
  return supply === "driedHead" ? null : say("provisions.goesOff", { moment: momentText(goesOff(supply, since)) });
}

function batchView(model: SupplyModel): object {
  const { id, supply, quantity } = model.batch;
  return {
    id,
    inHand: model.quantity > 0,
    supply,
    quantity,
    img: SUPPLY_ICONS[supply],
    label: say(`zhita.supply.${supply}`),
    when: dateOf(model),
    fitness: fitness(model),
  };
}

/** When each batch goes off, and what has no container. */
export const larderSection: SheetSection = {
  slot: "gear",
  partial: "zhita-larder",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    if (!model) return null;
    const batches = suppliesOf(model).filter(
      ({ batch }) => batch.quantity > 0 && (batch.supply !== "driedHead" || batch.drying),
    );
    const loose = looseThings(model).map(({ name, quantity }) => say("provisions.loose.warning", { name, quantity }));
    return { now: momentText(now()), batches: batches.map(batchView), loose };
  },
};

export const headsSection: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view(actor) {
    const model = modelOf(actor, HeroModel);
    if (!model) return null;
    const body = lootable(actor)?.party.name;
    const label = body ? say("provisions.harvest.from", { name: body }) : say("provisions.harvest.title");
    const withHead = [
      { kind: ascent.key, subject: "", label: say("provisions.ascent.button") },
      { run: "provisionsDry", label: say("provisions.dry.title"), hint: say("provisions.dry.hint") },
    ];
    return {
      title: say("provisions.heads"),
      buttons: [
        { run: "provisionsHarvest", label, hint: say("provisions.harvest.hint") },
        ...(countOf(model.stacks, ["freshHead"]) > 0 ? withHead : []),
      ],
    };
  },
  actions: {
    provisionsHarvest(actor) {
      const body = lootable(actor)?.reference ?? targetedTokens()[0]?.uuid;
      return act(intentOf(harvest.key, referenceTo(actor), { targets: body ? [body] : [] }));
    },
    provisionsDry: (actor) => act(intentOf(drying.key, referenceTo(actor))),
  },
};
