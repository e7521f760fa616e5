import { el, icon } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import { game, Hooks } from "../game/globals.ts";
import { canvas } from "./canvas.ts";
import { showHelp } from "./help.ts";
import { button, drawOnChange, hint, redraw } from "./widgets.ts";

/** The strip above the map: what this page is, where the user is, and who they are. */
export function startBanner(): HTMLElement {
  const element = el("header", { id: "banner" });
  const title = say("Practice table", "Учебный стол");
  document.title = `${game.user.name} · ${game.system.title} · ${title}`;
  const render = drawOnChange(["Scene", "User"], () =>
    redraw(
      element,
      el("h1", {}, title),
      hint(`${say("Not Foundry VTT", "Это не Foundry VTT")} · ${game.system.title}`),
      canvas.scene && el("span", {}, icon("map"), canvas.scene.name),
      el("span", {}, icon(game.user.isGM ? "crown" : "user"), game.user.name),
      button({ id: "help", glyph: "circle-question", label: say("Help", "Справка"), run: showHelp }),
    ),
  );
  Hooks.on("canvasReady", render);
  return element;
}
