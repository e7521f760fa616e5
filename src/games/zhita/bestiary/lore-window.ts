import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { confirmed } from "../../../core/apps/form-question.ts";
import { LiveWindow } from "../../../core/apps/window.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { viewedScene } from "../../../core/platform/map.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { templatePath } from "../../../core/system.ts";
import { CreatureModel } from "../models/creature.ts";
import { partyHeroes, picksLeft, unlockedLore } from "../models/lore.ts";
import { COMMON_LORE, LORE_ENTRIES, type LoreEntry, isWellRead } from "../rules/bestiary/lore.ts";
import { MODIFIERS, modifierKey } from "../rules/bestiary/whale.ts";
import { KINGDOMS } from "../rules/body.ts";
import { bestiaryEntries } from "../../../core/summons.ts";
import { entryName, giveLore, lockLore, strangersWarning, unlockLore } from "./lore-actions.ts";
import { entryLine, statBlock } from "./stat-block.ts";
import { entryIn } from "./whale-kit.ts";

const WINDOW_ID = "fk-bestiary";

interface Button {
  action: string;
  hero?: string;
  label: Phrase;
  primary?: boolean;
}

function buttonsFor(key: string, open: boolean): Button[] {
  const heroes = partyHeroes();
  const gm = game.user.isGM;
  if (open) return gm && !COMMON_LORE.includes(key) ? [{ action: "lock", label: say("bestiary.lore.lock") }] : [];
  const picks = heroes
    .filter((hero) => hero.parent.isOwner && picksLeft(hero) > 0)
    .map(({ parent: { uuid, name } }) => ({
      action: "unlock",
      hero: uuid,
      label: say("bestiary.lore.unlockAs", { name }),
      primary: !gm,
    }));
  const hero = gm && heroes[0]?.parent.uuid;
  return [...picks, ...(hero ? [{ action: "give", hero, label: say("bestiary.lore.give") }] : [])];
}

function standing(unlocked: Set<string>): Phrase[] {
  const own = partyHeroes().filter(({ parent }) => parent.isOwner);
  const strangers = game.user.isGM && strangersWarning(viewedScene()?.tokens.map(({ actor }) => actor) ?? []);
  return [
    ...own.map((hero) => say("bestiary.lore.picks", { name: hero.parent.name, number: Math.max(0, picksLeft(hero)) })),
    ...(strangers ? [strangers] : isWellRead(unlocked) ? [say("bestiary.lore.wellRead")] : []),
  ];
}

/** The 29 entries. A player reads those that the party has unlocked, and spends Husbandry on more. */
export class LoreWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "FK.bestiary.lore.title", resizable: true },
    position: { width: 780, height: 660 },
    actions: {
      show: LoreWindow.#onShow,
      unlock: LoreWindow.#onUnlock,
      give: LoreWindow.#onGive,
      lock: LoreWindow.#onLock,
    },
  };

  static override PARTS = { body: { template: templatePath("zhita/bestiary") } };

  #shown = "mammoth";
  #creatures: CreatureModel[] = [];

  static open(): void {
    const open = foundry.applications.instances.get(WINDOW_ID);
    const window = open instanceof LoreWindow ? open : new LoreWindow();
    attempt(async () => {
      // Should a server keep a closed pack from players, the page says so and the rest still works.
      window.#creatures = await bestiaryEntries(CreatureModel).catch(() => []);
      await window.render({ force: true });
    });
  }

  #blocksOf({ creatures }: LoreEntry): CreatureModel[] {
    return creatures.flatMap((key) => this.#creatures.find((each) => each.key === key) ?? []);
  }

  #page(entry: LoreEntry, open: boolean): object {
    const readable = open || game.user.isGM;
    const modifiers =
      entry.key === "whale" ? MODIFIERS.flatMap((each) => entryIn("abilities", modifierKey(each)) ?? []) : [];
    return {
      key: entry.key,
      name: entryName(entry.key),
      open,
      readable,
      buttons: buttonsFor(entry.key, open),
      blocks: readable ? this.#blocksOf(entry).map((model) => statBlock(model, model.owned(ItemModel))) : [],
      modifiers: readable ? modifiers.map(entryLine) : [],
    };
  }

  protected override view(): object {
    const unlocked = unlockedLore();
    const shown = LORE_ENTRIES.find(({ key }) => key === this.#shown);
    return {
      standing: standing(unlocked),
      kingdoms: KINGDOMS.map((kingdom) => ({
        title: say(`bestiary.kingdom.${kingdom}`),
        entries: LORE_ENTRIES.filter((each) => each.kingdom === kingdom).map((entry) => ({
          key: entry.key,
          name: entryName(entry.key),
          img: this.#blocksOf(entry)[0]?.parent.img,
          open: unlocked.has(entry.key),
          current: entry === shown,
        })),
      })),
      page: shown && this.#page(shown, unlocked.has(shown.key)),
    };
  }

  static #onShow(this: LoreWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#shown = dataset.key ?? "";
    attempt(async () => {
      await this.render();
      this.element.querySelector(".fk-lore-page")?.scrollTo(0, 0);
    });
  }

  static #onUnlock(this: LoreWindow, _event: PointerEvent, { dataset: { hero = "" } }: HTMLElement): void {
    const subject = this.#shown;
    attempt(async () => {
      const question = say("bestiary.lore.sure", { name: entryName(subject) });
      if (await confirmed(say("bestiary.lore.title"), question, say("bestiary.lore.unlock")))
        await act(intentOf(unlockLore.key, hero, { subject }));
    });
  }

  static #onGive(this: LoreWindow, _event: PointerEvent, { dataset: { hero = "" } }: HTMLElement): void {
    attempt(() => act(intentOf(giveLore.key, hero, { subject: this.#shown })));
  }

  static #onLock(this: LoreWindow): void {
    attempt(() => lockLore(this.#shown));
  }
}
