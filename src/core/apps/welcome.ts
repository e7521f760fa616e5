import { beginWishedAdventure, wishForAdventure } from "../adventures/begin.ts";
import { activeGame, allGames, contentLanguage, lookOf } from "../games.ts";
import { attempt } from "../platform/notify.ts";
import { dealHeroes, playersWithoutHero } from "../ready-heroes.ts";
import { say } from "../rules/phrase.ts";
import { LANGUAGES, SYSTEM_ID, templatePath } from "../system.ts";
import { GameWindow } from "./window.ts";

/** Where the GM picks the world's game and the language of its packs, and can load its starter adventure. */
export class WelcomeWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-welcome",
    tag: "form",
    window: { title: "FK.title" },
    position: { width: 860 },
    actions: { play: WelcomeWindow.#onPlay, adventure: WelcomeWindow.#onPlay },
  };

  static override PARTS = { body: { template: templatePath("core/welcome") } };

  protected override view(): object {
    const language = activeGame() ? contentLanguage() : (LANGUAGES.find((each) => each === game.i18n.lang) ?? "en");
    return {
      games: allGames().map(({ key, img }) => {
        const texts = { name: say(`${key}.name`), pitch: say(`${key}.pitch`), adventure: say(`adventure.name.${key}`) };
        return { key, img, look: lookOf(key).join(" "), ...texts };
      }),
      languages: LANGUAGES.map((key) => ({ key, label: say(`language.${key}`), checked: key === language })),
      players: playersWithoutHero().length,
    };
  }

  async #play(key: string | undefined, withAdventure: boolean): Promise<void> {
    const ticked = (name: string): string | undefined =>
      this.element.querySelector<HTMLInputElement>(`[name="${name}"]:checked`)?.value;
    const chosen = allGames().find((each) => each.key === key);
    const language = LANGUAGES.find((each) => each === ticked("language")) ?? "en";
    const deal = ticked("heroes") !== undefined;
    if (!chosen) return;
    await this.close();
    if (withAdventure) wishForAdventure(chosen.key, deal);
    else if (deal) await dealHeroes(chosen, language);
    if (chosen === activeGame() && language === contentLanguage()) return beginWishedAdventure();
    await Promise.all([
      game.settings.set(SYSTEM_ID, "contentLanguage", language),
      game.settings.set(SYSTEM_ID, "game", chosen.key),
    ]);
  }

  static #onPlay(this: WelcomeWindow, event: PointerEvent, target: HTMLElement): void {
    if (event.detail <= 1)
      attempt(() => this.#play(target.dataset.game ?? target.dataset.adventure, "adventure" in target.dataset));
  }
}
