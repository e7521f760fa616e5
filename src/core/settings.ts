import { WelcomeWindow } from "./apps/welcome.ts";
import { allGames } from "./games.ts";
import { registerSelfCheck } from "./self-check/register.ts";
import { LANGUAGES, SYSTEM_ID } from "./system.ts";

/** Long enough for the welcome window's two settings to arrive, so that they cause one reload. */
const RELOAD_DELAY_MS = 500;

function labelled(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `FK.setting.${key}.name`, hint: `FK.setting.${key}.hint`, scope: "world", config: true };
}

export function registerSettings(): void {
  const onChange = foundry.utils.debounce(() => window.location.reload(), RELOAD_DELAY_MS);
  const games = allGames().map(({ key }): [string, string] => [key, `FK.${key}.name`]);
  const languages = LANGUAGES.map((language): [string, string] => [language, `FK.language.${language}`]);

  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "FK.welcome.menu",
    label: "FK.welcome.open",
    hint: "FK.welcome.menuHint",
    icon: "fa-solid fa-door-open",
    type: WelcomeWindow,
    restricted: true,
  });
  registerSelfCheck();
  game.settings.register(SYSTEM_ID, "game", {
    ...labelled("game"),
    type: String,
    choices: Object.fromEntries([["", "FK.setting.game.none"], ...games]),
    default: "",
    onChange,
  });
  game.settings.register(SYSTEM_ID, "contentLanguage", {
    ...labelled("contentLanguage"),
    type: String,
    choices: Object.fromEntries(languages),
    default: "en",
    onChange,
  });
  game.settings.register(SYSTEM_ID, "clock", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "confirmResults", { ...labelled("confirmResults"), type: Boolean, default: false });
}
