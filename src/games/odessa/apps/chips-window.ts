import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { referenceTo } from "../../../core/actions/subjects.ts";
import { type FieldView, fieldView } from "../../../core/apps/field-view.ts";
import { askForm } from "../../../core/apps/form-question.ts";
import { changeQuantity } from "../../../core/apps/gear-moves.ts";
import { LiveWindow } from "../../../core/apps/window.ts";
import { GearModel } from "../../../core/models/item.ts";
import { partyHeroes } from "../../../core/party/members.ts";
import { giveOrder } from "../../../core/party/orders.ts";
import { EVERYONE } from "../../../core/platform/audience.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { templatePath } from "../../../core/system.ts";
import { award, demand, newGame } from "../actions/chips.ts";
import { gmPool, poolItem } from "../models/gm-pool.ts";
import { HeroModel } from "../models/hero.ts";
import { SUITS } from "../rules/movements.ts";
import { experienceOrder } from "./experience-order.ts";

const WINDOW_ID = "fk-odessa-chips";

function party(): HeroModel[] {
  return partyHeroes().flatMap((actor) => modelOf(actor, HeroModel) ?? []);
}

function post(kind: string, hero: HeroModel | undefined, rest: Partial<Intent> = {}): Promise<void> {
  if (!hero) throw new Refusal("noParty");
  return act(intentOf(kind, referenceTo(hero.parent), rest), { audience: EVERYONE });
}

/** What a chip can be earned for: an imprint, or else the Movement itself. */
function causeField(hero: HeroModel): FieldView {
  const imprints = hero
    .features()
    .filter(({ kind }) => kind === "imprint")
    .map(({ identity }) => ({ value: identity.id, label: identity.name }));
  const choices = [...imprints, { value: "", label: say("odessa.chips.forMovement") }];
  return fieldView("select", "cause", say("odessa.chips.cause"), choices[0]?.value, choices);
}

async function askAward(hero: HeroModel): Promise<void> {
  const title = say("odessa.chips.awardTo", { name: hero.parent.name });
  const subject = await askForm({
    title,
    fields: [causeField(hero)],
    confirm: say("odessa.chips.awardButton"),
    read: (entered) => entered("cause")[0] ?? "",
  });
  if (subject !== null) await post(award.key, hero, { subject });
}

async function askDemand(hero: HeroModel): Promise<void> {
  await poolItem();
  const reply = await askForm({
    title: say("odessa.demand.of", { name: hero.parent.name }),
    intro: say("odessa.demand.hint"),
    fields: [causeField(hero), fieldView("text", "words", say("odessa.demand.words"), "")],
    confirm: say("odessa.demand.button"),
    read: (entered) => ({ subject: entered("cause")[0] ?? "", options: { words: entered("words")[0]?.trim() ?? "" } }),
  });
  if (reply) await post(demand.key, hero, reply);
}

async function startGame(): Promise<void> {
  await poolItem();
  await post(newGame.key, party()[0]);
}

async function changePool(by: number): Promise<void> {
  const pool = modelOf(await poolItem(), GearModel);
  if (pool) await changeQuantity(pool, by);
}

function forHero(work: (hero: HeroModel) => Promise<void>): (event: PointerEvent, target: HTMLElement) => void {
  return (_event, { dataset }) => {
    const hero = party().find(({ parent }) => parent.id === dataset.hero);
    if (hero) attempt(() => work(hero));
  };
}

/** Everybody's chips, with the GM's buttons to award, demand, deal afresh and give experience. */
export class ChipsWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "FK.odessa.chips.title", icon: "fa-solid fa-coins" },
    position: { width: 480 },
    actions: {
      award: forHero(askAward),
      demand: forHero(askDemand),
      pool: (_event: PointerEvent, { dataset }: HTMLElement): void => attempt(() => changePool(Number(dataset.by))),
      newGame: ({ detail }: PointerEvent): void => attempt(() => detail <= 1 && startGame()),
      experience: (): void => attempt(() => giveOrder(experienceOrder)),
    },
  };

  static override PARTS = { body: { template: templatePath("odessa/chips-window") } };

  static open(): void {
    attempt(() => (foundry.applications.instances.get(WINDOW_ID) ?? new ChipsWindow()).render({ force: true }));
  }

  protected override view(): object {
    const heroes = party().map((hero) => {
      const {
        parent: { id, name, img },
        movement,
        chips,
        coloured,
      } = hero;
      const imprints = hero.features().flatMap(({ kind, identity }) => (kind === "imprint" ? identity.name : []));
      return {
        id,
        name,
        img,
        movement,
        suit: movement && SUITS[movement],
        chips,
        coloured,
        imprints: imprints.join(", "),
      };
    });
    return { heroes, pool: gmPool().count };
  }
}
