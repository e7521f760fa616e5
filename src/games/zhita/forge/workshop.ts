/** The forge as a place to buy things and, for a GM, to make them. */
import { act } from "../../../core/actions/act.ts";
import { copyForNewOwner } from "../../../core/actions/handover.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { findSubject, narrowed, referenceTo, subjectOf } from "../../../core/actions/subjects.ts";
import { receive } from "../../../core/apps/gear-moves.ts";
import type { MapTool } from "../../../core/chapter.ts";
import { createItem } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { selectedTokens } from "../../../core/platform/map.ts";
import { attempt, notify } from "../../../core/platform/notify.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { commission, orderWords, paymentFor, priceIn, waresFor } from "../actions/purchase.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { catalogue } from "../models/catalogue.ts";
import { CraftedModel } from "../models/items.ts";
import { priceOf } from "../rules/gear.ts";
import { countOf } from "../rules/supplies.ts";
import { type Deal, type Errand, ForgeWindow } from "./window.ts";

const eggs = (count: number): Phrase => say("provisions.eggs", { count });

function buying(buyer: Actor): Deal {
  return {
    key: "buy",
    label(order, terrain) {
      const price = order && priceOf(order.complexity[terrain]);
      return price ? say("forge.buy", { eggs: eggs(price) }) : say("forge.buyPlain");
    },
    check: (order, terrain) => paymentFor(narrowed(subjectOf(buyer.uuid), ZhitaActorModel), priceIn(order, terrain)),
    run: (order, terrain) => act(intentOf(commission.key, referenceTo(buyer), orderWords(order, terrain))),
  };
}

/** Like a drop from a pack, it leaves no card for the players to see. */
function giving(owner: Actor): Deal {
  return {
    key: "give",
    label: () => say("forge.give"),
    async run({ ware, copies }) {
      for (let copy = 0; copy < copies; copy++) await receive(subjectOf(owner.uuid).model, ware);
      notify("info", say("forge.created", { name: ware.parent.name }));
    },
  };
}

const creating: Deal = {
  key: "create",
  label: () => say("forge.create"),
  async run({ ware }) {
    // With a catalogue entry's key it would replace that entry.
    await createItem(null, foundry.utils.mergeObject(copyForNewOwner(ware, 1), { system: { key: "" } }));
    notify("info", say("forge.created", { name: ware.parent.name }));
  },
};

function errandOf(customer: Actor | null): Errand {
  const gm = game.user.isGM;
  if (!customer) {
    const patterns = (): CraftedModel[] => catalogue().filter((gear) => gear instanceof CraftedModel);
    return { title: say("forge.title"), patterns, deals: gm ? [creating] : [] };
  }
  const purse = (): number => countOf(modelOf(customer, ZhitaActorModel)?.stacks ?? [], ["egg"]);
  return {
    title: say("forge.titleFor", { name: findSubject(customer.uuid)?.party.name ?? customer.name }),
    status: () => say("provisions.shop.purse", { eggs: eggs(purse()) }),
    patterns: () => waresFor(customer),
    deals: [buying(customer), ...(gm ? [giving(customer), creating] : [])],
  };
}

const windows = new Map<string, ForgeWindow>();

/** One window to each customer. With none, a player can still try out names. */
export async function openForge(customer: Actor | null): Promise<void> {
  const key = customer?.uuid ?? "";
  const open = windows.get(key);
  if (open) {
    await open.render({ force: true });
    return;
  }
  const forge = new ForgeWindow(errandOf(customer));
  windows.set(key, forge);
  await forge.visit().finally(() => windows.delete(key));
}

function usualCustomer(): Actor | null {
  const actors = [...selectedTokens().map(({ actor }) => actor), game.user.character];
  return actors.find((actor) => actor?.isOwner && modelOf(actor, ZhitaActorModel)) ?? null;
}

export const forgeTool: MapTool = {
  name: "fourKingdomsForge",
  title: "FK.forge.title",
  icon: "fa-solid fa-hammer",
  open: () => attempt(() => openForge(usualCustomer())),
};
