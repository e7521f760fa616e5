import { GRID_TYPES } from "../../common/constants.ts";
import { dataOf, textOf } from "../../common/utils/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { el, icon } from "../applications/dom.ts";
import { createFormGroup, createSelectInput, createTextInput } from "../applications/inputs.ts";
import { say } from "../applications/say.ts";
import type { Scene } from "../documents/index.ts";
import { CONFIG, game, Hooks } from "../game/globals.ts";
import { canvas } from "./canvas.ts";
import { inFolders } from "./folders.ts";
import { viewScene } from "./map.ts";
import { tabTitle } from "./sidebar.ts";
import { button, drawOnChange, heading, hint, redraw, row } from "./widgets.ts";

/** Edits a scene, or creates one. A new scene gets a grid only when one is picked, so the system can choose it. */
async function configureScene(scene?: Scene): Promise<void> {
  const options = [
    { value: String(GRID_TYPES.SQUARE), label: say("Squares", "Квадраты") },
    { value: String(GRID_TYPES.HEXODDR), label: say("Hexes in rows", "Гексы рядами") },
    { value: String(GRID_TYPES.HEXODDQ), label: say("Hexes in columns", "Гексы столбцами") },
  ];
  const blank = scene ? say("As it is", "Как сейчас") : say("The game's own", "Как принято в игре");
  const fields = [
    { label: say("Name", "Название"), input: createTextInput({ name: "name", value: scene?.name, autofocus: true }) },
    { label: say("Grid", "Сетка"), input: createSelectInput({ name: "grid", options, blank }) },
  ];
  const content = el("div", {}, ...fields.map((field) => createFormGroup({ ...field, rootId: "scene" })));
  const answer = await DialogV2.input({ window: { title: say("Scene", "Сцена") }, content });
  if (!answer) return;
  const { name, grid } = dataOf(answer);
  const data = { name: textOf(name) || say("Scene", "Сцена"), ...(grid ? { grid: { type: Number(grid) } } : {}) };
  if (scene) {
    await scene.update(data);
    return;
  }
  const created = await CONFIG.Scene.documentClass.create({ ...data, active: !game.scenes.active });
  if (created && created !== canvas.scene) viewScene(game.scenes.get(created.id) ?? null);
}

function sceneRow(scene: Scene): HTMLElement {
  const activate = say("Show to everyone", "Показать всем");
  const controls = [
    { id: "activate", label: activate, glyph: "bullseye", pressed: scene.active, run: () => scene.activate() },
    {
      id: "configure",
      label: say("Name and grid", "Название и сетка"),
      glyph: "pen",
      run: () => configureScene(scene),
    },
    { id: "delete", label: say("Delete", "Удалить"), glyph: "trash", run: () => scene.deleteDialog() },
  ];
  return row({
    name: scene.name,
    note: scene.active ? say("Players are here", "Игроки здесь") : undefined,
    picture: icon(scene.grid.isHexagonal ? "hexagon" : "border-all"),
    open: () => viewScene(scene),
    attributes: { class: scene === canvas.scene ? "table-row current" : "table-row", "data-entry-id": scene.id },
    controls: game.user.isGM ? controls : [],
  });
}

export function startSceneDirectory(element: HTMLElement): { element: HTMLElement; render(): void } {
  const create = {
    id: "create",
    glyph: "plus",
    label: say("Create scene", "Создать сцену"),
    run: () => configureScene(),
  };
  const render = drawOnChange(["Scene", "Folder"], () => {
    const scenes = game.scenes.filter((scene) => game.user.isGM || scene.active);
    const none = scenes.length === 0 && hint(say("No scenes yet.", "Сцен пока нет."));
    redraw(
      element,
      heading(tabTitle("scenes")),
      game.user.isGM && button(create),
      ...inFolders("Scene", scenes, sceneRow),
      none,
    );
  });
  Hooks.on("canvasReady", render);
  return { element, render };
}
