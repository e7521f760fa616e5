import { el } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import { game } from "../game/globals.ts";
import { onBroadcast } from "./broadcast.ts";
import { showHelp } from "./help.ts";
import { SettingsConfig } from "./settings-window.ts";
import { tabTitle } from "./sidebar.ts";
import { applyTheme, currentTheme, type Theme } from "./theme.ts";
import { button, buttons, heading, hint, redraw } from "./widgets.ts";

function linkTo(parameter: "user" | "lang", value: string, label: string, current: boolean): HTMLElement {
  const address = new URL(location.href);
  address.searchParams.set("lang", game.i18n.lang);
  address.searchParams.set(parameter, value);
  const target = parameter === "user" ? "_blank" : undefined;
  return el("a", { href: address.href, target, "aria-current": String(current), [`data-${parameter}`]: value }, label);
}

function seatLinks(): HTMLElement[] {
  const seats = {
    gm: say("GM", "Ведущий"),
    gm2: say("Second GM", "Второй ведущий"),
    player: say("Player", "Игрок"),
    player2: say("Second player", "Второй игрок"),
  };
  const mine = new URLSearchParams(location.search).get("user") ?? "gm";
  return Object.entries(seats).map(([seat, label]) => linkTo("user", seat, label, seat === mine));
}

export function startSettingsTab(element: HTMLElement): { element: HTMLElement; render(): void } {
  const config = new SettingsConfig();
  const themeButton = (theme: Theme, glyph: string, label: string): HTMLElement => {
    const run = (): void => {
      applyTheme(theme);
      render();
    };
    return button({ id: `theme-${theme}`, glyph, label, pressed: currentTheme() === theme, run });
  };
  const { generation } = game.release;
  const render = (): void =>
    redraw(
      element,
      heading(tabTitle("settings")),
      button({ id: "configure", glyph: "gears", label: config.title, run: () => config.render({ force: true }) }),
      button({
        id: "help",
        glyph: "circle-question",
        label: say("How to use this table", "Как пользоваться столом"),
        run: showHelp,
      }),
      heading(say("Theme", "Тема")),
      buttons(themeButton("light", "sun", say("Light", "Светлая")), themeButton("dark", "moon", say("Dark", "Тёмная"))),
      heading(say("Language", "Язык")),
      buttons(
        ...Object.entries({ en: "English", ru: "Русский" }).map(([lang, name]) =>
          linkTo("lang", lang, name, lang === game.i18n.lang),
        ),
      ),
      heading(say("Open in a new tab as", "Открыть в новой вкладке как")),
      el("div", { class: "table-buttons table-seats" }, ...seatLinks()),
      heading(say("About", "О столе")),
      hint(`${game.system.title} ${game.system.version}`),
      hint(
        say(
          `This is a practice table, not Foundry VTT. It imitates version ${generation} from its public documentation.`,
          `Это учебный стол, а не Foundry VTT. Он повторяет поведение версии ${generation} по открытой документации.`,
        ),
      ),
    );
  onBroadcast("reload", () => setTimeout(() => location.reload()));
  render();
  return { element, render };
}
