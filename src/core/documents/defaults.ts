import { activeGame, allGames } from "../games.ts";
import { ActorModel } from "../models/actor.ts";
import { ItemModel } from "../models/item.ts";
import { type Data, updateSource } from "../platform/casts.ts";
import { modelOf } from "../platform/lookup.ts";
import { homebrewKey, isHomebrew } from "../rules/keys.ts";

/** Imports and copies bring their own values, which a default must not overwrite. */
function fillIn(document: foundry.abstract.Document.Any, given: object, defaults: Data): void {
  const expanded = foundry.utils.expandObject(given);
  const missing = Object.entries(foundry.utils.flattenObject(defaults)).filter(
    ([path, value]) => value !== undefined && !foundry.utils.hasProperty(expanded, path),
  );
  if (missing.length > 0) updateSource(document, Object.fromEntries(missing));
}

function imageOf(kind: "actors" | "items", type: string): string | undefined {
  return allGames().find((each) => type in each[kind])?.[kind][type]?.img;
}

/** A hero's copy keeps the key of its entry. A second one in the sidebar is an entry of its own. */
function keyHomebrew(item: Item): void {
  const key = modelOf(item, ItemModel)?.key;
  if (key === undefined || !isHomebrew(key)) return;
  const taken = !item.parent && !item.pack && game.items.some((other) => modelOf(other, ItemModel)?.key === key);
  if (key === "" || taken) updateSource(item, { "system.key": homebrewKey(foundry.utils.randomID()) });
}

export function giveNewDocumentsDefaults(): void {
  Hooks.on("preCreateActor", (actor, data) => {
    if (!(actor.system instanceof ActorModel)) return;
    const img = data.img ?? imageOf("actors", actor.type);
    const common = { texture: { src: img }, lockRotation: true, displayName: CONST.TOKEN_DISPLAY_MODES.HOVER };
    fillIn(actor, data, { img, prototypeToken: { ...common, ...actor.system.newToken() } });
  });
  Hooks.on("preCreateItem", (item, data) => {
    fillIn(item, data, { img: imageOf("items", item.type) });
    keyHomebrew(item);
  });
  Hooks.on("preCreateScene", (scene, data) => {
    if (!data.grid) fillIn(scene, data, { grid: activeGame()?.grid });
  });
}
