import { clockView, onPass } from "../apps/clock-window.ts";
import { dragByUuid, loadItem, openDocument } from "../apps/item-moves.ts";
import { closest } from "../apps/morph.ts";
import { LiveWindow, type RenderOptions } from "../apps/window.ts";
import type { MapTool } from "../chapter.ts";
import { activeGameplay, gameParts } from "../games.ts";
import { ActorModel } from "../models/actor.ts";
import { GearModel } from "../models/item.ts";
import { modelOf } from "../platform/lookup.ts";
import { attempt } from "../platform/notify.ts";
import { text } from "../platform/text.ts";
import { Refusal, say } from "../rules/phrase.ts";
import { templatePath } from "../system.ts";
import type { Order, PartyRules } from "./definition.ts";
import { partyHeroes } from "./members.ts";
import { giveOrder, restOrder } from "./orders.ts";
import { askToDiscard, askToPutIn, askToTake, ownHeroes, putIn } from "./stash-moves.ts";
import { findStash } from "./stash.ts";

type Action = (event: PointerEvent, target: HTMLElement) => void;

function uuidAt(target: HTMLElement): string {
  return closest(target, "[data-uuid]")?.dataset.uuid ?? "";
}

function sharedGear(): GearModel[] {
  return (findStash()?.owned(GearModel) ?? [])
    .filter(({ quantity }) => quantity > 0)
    .toSorted((a, b) => a.parent.name.localeCompare(b.parent.name, game.i18n.lang));
}

/** The list shifts once something is taken from it, so a double click would take its neighbour too. */
function withGear(work: (gear: GearModel) => Promise<void>): Action {
  return ({ detail }, target) =>
    attempt(async () => {
      if (detail > 1) return;
      const gear = sharedGear().find(({ parent }) => parent.uuid === uuidAt(target));
      if (!gear) throw new Refusal("itemGone");
      await work(gear);
    });
}

function onDrop(event: DragEvent): void {
  event.preventDefault();
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const uuid = foundry.utils.getProperty({ data }, "data.uuid");
  if (typeof uuid !== "string" || foundry.utils.getProperty({ data }, "data.type") !== "Item") return;
  attempt(async () => {
    const item = await loadItem(uuid);
    if (!item) throw new Refusal("itemGone");
    await putIn(item);
  });
}

function heroView(rules: PartyRules, hero: Actor): object[] {
  const glance = rules.glance(hero);
  const model = modelOf(hero, ActorModel);
  if (!glance || !model) return [];
  const { uuid, name, img, visible } = hero;
  const standing = glance.standing.map((each) => text(each)).filter(Boolean);
  const meters = glance.meters.map((meter) => ({
    ...meter,
    percent: Math.round(100 * Math.clamp(meter.value / Math.max(1, meter.max), 0, 1)),
  }));
  const conditions = model.conditions.map((each) => ({ img: each.img, label: say(`condition.${each.key}`) }));
  const who = { uuid, name, img, visible, down: model.helpless };
  return [{ ...glance, ...who, standing: standing.join(" · "), meters, conditions }];
}

/** The heroes at a glance, their shared gear, and what the GM does to them all. */
class PartyWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-party",
    window: { title: "FK.party.title", icon: "fa-solid fa-people-group", resizable: true },
    position: { width: 680, left: 70, top: 40 },
    actions: {
      pass: onPass,
      read: (_event: PointerEvent, target: HTMLElement): void => attempt(() => openDocument(uuidAt(target))),
      put: (): void => attempt(askToPutIn),
      take: withGear(askToTake),
      discard: withGear(askToDiscard),
      order: PartyWindow.#onOrder,
      tool: PartyWindow.#onTool,
    },
  };

  static override PARTS = { body: { template: templatePath("core/party-window") } };

  readonly #rules: PartyRules;
  readonly #orders: Order[];
  readonly #tools: MapTool[];

  constructor(rules: PartyRules) {
    super();
    this.#rules = rules;
    this.#orders = [...rules.awards, restOrder(rules.rests)];
    this.#tools = ["fourKingdomsRequest", ...rules.tools].flatMap(
      (wanted) => gameParts("tools").find(({ name }) => name === wanted) ?? [],
    );
  }

  protected override view(): object {
    const { isGM } = game.user;
    return {
      isGM,
      clock: clockView(),
      tools: isGM ? this.#tools : [],
      orders: isGM ? this.#orders : [],
      heroes: partyHeroes().flatMap((hero) => heroView(this.#rules, hero)),
      hasHero: ownHeroes().length > 0,
      gear: sharedGear().map(({ parent: { uuid, name, img }, quantity }) => ({ uuid, name, img, quantity })),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    dragByUuid(this.element);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", onDrop);
  }

  static #onOrder(this: PartyWindow, { detail }: PointerEvent, { dataset }: HTMLElement): void {
    const order = this.#orders.find(({ key }) => key === dataset.key);
    if (order && detail <= 1) attempt(() => giveOrder(order));
  }

  static #onTool(this: PartyWindow, { detail }: PointerEvent, { dataset }: HTMLElement): void {
    if (detail <= 1) this.#tools.find(({ name }) => name === dataset.key)?.open(partyHeroes());
  }
}

let shown: PartyWindow | undefined;

export async function openParty(): Promise<void> {
  const rules = activeGameplay()?.party;
  if (rules) await (shown ??= new PartyWindow(rules)).render({ force: true });
}
