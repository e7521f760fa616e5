/** Opens windows from inside the page, as a tour opens hundreds and each step from outside costs a round trip. */
import type { Page } from "@playwright/test";
import type { Door } from "./doors.ts";

/** Adds `usher` to the page. */
export function addUsher(page: Page) {
  return page.evaluate(() => {
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    const until = async (find, what: string) => {
      for (const start = Date.now(); Date.now() - start < 30_000; await pause()) {
        const found = find();
        if (found) return found;
      }
      throw new Error(`No ${what}. ${document.querySelector("#notifications")?.textContent}`);
    };
    const windows = () => [...document.querySelectorAll("body > .application:has(> .window-content > *), .fk-placer")];
    const opened = async (open, what: string) => {
      const before = new Set(windows());
      await open();
      return until(() => windows().find((each) => !before.has(each)), `window from ${what}`);
    };
    const control = (within: Element, selector: string) => until(() => within.querySelector(selector), selector);
    const click = (element: Element, shiftKey = false) =>
      element.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey }));
    const type = (input, value: string) => {
      input.value = value;
      for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
    };
    const drop = (element: Element, data: string) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", data);
      element
        .querySelector(".window-content > *")
        .dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
    };
    const shut = async (element: Element) => {
      if (element.matches(".fk-placer")) click(element.querySelector("[data-do=cancel]"));
      await foundry.applications.instances.get(element.id)?.close({ animate: false });
    };
    const isEditing = (sheet: Element) => sheet.querySelector("[data-pick-image]") !== null;
    const setMode = async (sheet: Element, editing: boolean) => {
      if (isEditing(sheet) !== editing) click(sheet.querySelector("[data-action=toggleMode]"));
      await until(() => isEditing(sheet) === editing, "change of mode");
    };
    const sheetOf = async (uuid: string) => (await (await fromUuid(uuid)).sheet.render({ force: true })).element;
    const entryAt = async (reference: string) => {
      const [subject, key] = reference.split("/");
      const pack = game.packs.get(
        `four-kingdoms.${game.settings.get("four-kingdoms", "game")}-${subject}-${game.i18n.lang}`,
      );
      return (await pack.getIndex({ fields: ["system.key"] })).find(({ system }) => system.key === key).uuid;
    };

    const startOf = async ({ sheet, editing = false, tool, menu }: Door, cast) => {
      if (tool) return opened(() => click(document.querySelector(`#scene-controls [data-tool=${tool}]`)), tool);
      if (menu)
        return opened(
          () => new (game.settings.menus.get(`four-kingdoms.${menu}`).type)().render({ force: true }),
          menu,
        );
      if (!sheet) return document.querySelector("#chat");
      const element = await sheetOf(cast[sheet].actor);
      await setMode(element, editing);
      return element;
    };

    globalThis.usher = {
      pause,
      until,
      click,
      type,
      drop,
      shut,
      opened,
      sheetOf,
      entryAt,
      isEditing,
      setMode,
      async shutAll() {
        for (const each of windows()) await shut(each);
      },
      /** Gives the window behind a door, and closes those on the way to it. */
      async enter(door: Door, cast) {
        const target = door.target && fromUuidSync(cast[door.target].token).object;
        target?.setTarget(true);
        const way = [await startOf(door, cast)];
        for (const [selector, value] of Object.entries(door.set ?? {})) {
          const element = await control(way[0], selector);
          if (value !== null) type(element, value);
          else if (!element.checked) click(element);
          await pause();
        }
        if (door.awaits) await control(way[0], door.awaits);
        for (const selector of door.press ?? []) {
          const button = await control(way.at(-1), selector);
          way.push(await opened(() => click(button, door.shift), selector));
        }
        for (const [selector, value] of Object.entries(door.fill ?? {})) {
          type(way.at(-1).querySelector(selector), value);
          await pause();
        }
        if (door.drop) {
          const data = JSON.stringify({ type: "Item", uuid: await entryAt(door.drop) });
          way.push(await opened(() => drop(way[0], data), door.drop));
        }
        for (const each of way.slice(0, -1)) if (each.id !== "chat") await shut(each);
        target?.setTarget(false);
        return way.at(-1);
      },
    };
  });
}
