import { DialogV2 } from "../applications/dialog.ts";
import { el } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import { hint } from "./widgets.ts";

type Pair = [english: string, russian: string];

const TOPICS: [Pair, Pair][] = [
  [
    ["Add a creature", "Добавить существо"],
    [
      "Open a pack under Compendia, the book in the sidebar, and drag an entry onto the map. Drag gear onto a sheet.",
      "Откройте библиотеку (вкладка с книгой справа) и перетащите запись на карту. Снаряжение перетаскивают на лист.",
    ],
  ],
  [
    ["Open a sheet", "Открыть лист"],
    ["Double-click a token, or click a name under Actors.", "Дважды щёлкните по токену или выберите имя в «Актёрах»."],
  ],
  [
    ["Select and move", "Выбрать и двигать"],
    [
      "Click a token; Shift adds another. Drag it, or use the arrow keys. Delete removes it.",
      "Щёлкните по токену, с Shift — добавьте ещё. Двигайте мышью или стрелками. Delete убирает токен.",
    ],
  ],
  [
    ["Target", "Взять в цель"],
    ["Point at a token and press T; Shift+T adds another.", "Наведите на токен и нажмите T; Shift+T добавляет цель."],
  ],
  [
    ["Conditions, combat", "Состояния и бой"],
    [
      "Right-click a token to set its conditions, add it to the combat or hide it.",
      "Правый щелчок по токену: задать состояния, ввести в бой или скрыть.",
    ],
  ],
  [
    ["Look around", "Осмотреться"],
    ["Drag the empty map to pan, and scroll to zoom.", "Тяните карту за пустое место; колесо мыши меняет масштаб."],
  ],
  [
    ["Roll by hand", "Бросить вручную"],
    ["Type /r 2d6+1 in the chat.", "Напишите в чате /r 2d6+1."],
  ],
  [
    ["Play as a player", "Сесть за игрока"],
    [
      "Settings has links that open the table as another user. The key beside an actor gives it to a player.",
      "В «Настройках» есть ссылки, открывающие стол за другого участника. Ключ рядом с актёром передаёт его игроку.",
    ],
  ],
];

export function showHelp(): Promise<unknown> {
  const rows = TOPICS.flatMap(([topic, text]) => [el("dt", {}, say(...topic)), el("dd", {}, say(...text))]);
  const notice = say(
    "This table is for trying a game system out. It is not Foundry VTT, and has no walls, vision or modules.",
    "Этот стол нужен, чтобы опробовать игровую систему. Это не Foundry VTT: здесь нет стен, зрения и модулей.",
  );
  return DialogV2.prompt({
    id: "table-help",
    window: { title: say("How to use this table", "Как пользоваться столом"), icon: "fa-solid fa-circle-question" },
    position: { width: 620 },
    content: el("div", {}, el("dl", { class: "table-help" }, ...rows), hint(notice)),
    ok: { label: say("Got it", "Понятно") },
  });
}
