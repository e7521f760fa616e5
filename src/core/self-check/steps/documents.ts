import { ActorModel } from "../../models/actor.ts";
import { packDocuments } from "../../packs.ts";
import { type Data, replacing, rewriteDocuments, updateDocument } from "../../platform/casts.ts";
import { modelOf, storedValue, worldActor } from "../../platform/lookup.ts";
import { TAB_ID } from "../../platform/own-tab.ts";
import { placeCreature } from "../../summons.ts";
import { present, same } from "../expect.ts";
import { type Fighter, type Stage, fighterOf } from "../stage.ts";

export async function packActor(subject: string, key?: string): Promise<Actor> {
  const actors = (await packDocuments(subject)).filter((each) => each instanceof Actor);
  const entry = actors.find((each) => key === undefined || modelOf(each, ActorModel)?.key === key);
  return present(`${subject}/${key ?? ""}`, entry);
}

/** Linked, because a drop or a summons in the live world would take an unlinked import for its own. */
export function copyOf(entry: Actor): Data {
  const source = game.actors.fromCompendium(entry, { keepId: false, clearFolder: true });
  return foundry.utils.mergeObject(source, { prototypeToken: { actorLink: true } });
}

/** A bar that is worked out and not stored must be listed, or saving the token's settings would clear it. */
function checkBar({ token: placed, actor }: Fighter): void {
  const path = foundry.utils.getProperty(modelOf(actor, ActorModel)?.newToken() ?? {}, "bar1.attribute");
  if (typeof path !== "string") return;
  same(`getBarAttribute: ${path}`, placed.getBarAttribute("bar1", { alternative: path })?.type, "bar");
  same(`trackableAttributes: ${path}`, CONFIG.Actor.trackableAttributes[actor.type]?.bar.includes(path), true);
}

export async function token(stage: Stage): Promise<void> {
  const { grid, img, sampleFoe } = stage.played;
  const scene = await stage.addScene();
  same("preCreateScene: grid", [scene.grid.type, scene.grid.distance], [grid.type, grid.distance]);
  same("Scene#active", scene.active, false);
  const picture = game.release.generation >= 14 ? "levels.0.background.src" : "background.src";
  same(`Scene: ${picture}`, storedValue(scene, picture), img);

  const entry = await packActor("bestiary", sampleFoe);
  const base = await stage.addActor(copyOf(entry));
  same("_stats.compendiumSource", base._stats.compendiumSource, entry.uuid);
  same("Actor#items", base.items.size, entry.items.size);

  // The copy is linked, and so its tokens are not numbered as a summoned creature's are.
  const numbered = await entry.getTokenDocument({}, { parent: scene });
  same("getTokenDocument: name", numbered.name.startsWith(entry.prototypeToken.name ?? ""), true);

  const place = async (column: number, disposition: number): Promise<TokenDocument> => {
    const id = foundry.utils.randomID();
    const corner = scene.grid.getTopLeftPoint({ i: 12, j: column });
    const [x, y] = [Math.round(corner.x), Math.round(corner.y)];
    await placeCreature(base, scene, id, { x, y, disposition, actorLink: false });
    const placed = present("Token: keepId", scene.tokens.get(id));
    const { actor } = fighterOf(placed);
    same("TokenDocument: x, y, texture.src", [placed.x, placed.y, placed.texture.src], [x, y, entry.img]);
    same("TokenDocument#level", storedValue(placed, "level"), storedValue(scene, "levels.0._id"));
    same("Actor#uuid", actor.uuid, `${placed.uuid}.Actor.${base.id}`);
    same("fromUuidSync", worldActor(actor.uuid) === actor, true);
    return placed;
  };
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  stage.tokens = [await place(12, FRIENDLY), await place(13, HOSTILE)];
  checkBar(stage.fighters[0]);
}

async function cleaning(item: Item): Promise<void> {
  const modifiers = (): unknown => storedValue(item, "system.modifiers");
  await updateDocument(item, { "system.modifiers": [{ stat: "a", value: "5", when: "b", stray: 1 }, { value: 2 }] });
  const second = { stat: "", value: 2, when: "" };
  same("DataModel#cleanData", modifiers(), [{ stat: "a", value: 5, when: "b" }, second]);
  await updateDocument(item, { "system.modifiers": [{ value: 2 }] });
  same("ArrayField: update", modifiers(), [second]);
  await updateDocument(item, { "system.modifiers": [] });
}

export async function data({ fighters: [one, other] }: Stage): Promise<void> {
  const base = present("TokenDocument#baseActor", one.token.baseActor);
  const written = (): unknown[] =>
    [one.actor, other.actor, base].map((each) => storedValue(each, "system.description"));
  const stamps: unknown[] = [];
  const count = (actor: Actor, _changed: object, options: object): void => {
    if (actor.uuid === one.actor.uuid) stamps.push(Object.values(options).includes(TAB_ID));
  };
  Hooks.on("updateActor", count);
  try {
    await updateDocument(one.actor, { "system.description": "<p>1</p>" });
    same("updateActor: token.actor, options", stamps, [true]);
    await updateDocument(one.actor, { "system.description": "<p>1</p>" });
    same("updateActor: diff", stamps, [true]);
  } finally {
    Hooks.off("updateActor", count);
  }
  const order: string[] = [];
  // The update builds the model afresh, and so takes this away again.
  Object.assign(base.system, { _preUpdate: () => Promise.resolve().then(() => void order.push("_preUpdate")) });
  const hook = Hooks.on("preUpdateActor", (actor) => {
    if (actor === base) order.push("preUpdateActor");
  });
  await updateDocument(base, { "system.description": "<p>2</p>" }).finally(() => Hooks.off("preUpdateActor", hook));
  same("TypeDataModel#_preUpdate", order, ["_preUpdate", "preUpdateActor"]);
  same("ActorDelta", written(), ["<p>1</p>", "<p>2</p>", "<p>2</p>"]);
  await cleaning(present("Actor#items", one.actor.items.contents[0]));
}

export async function rewrite({ fighters: [{ token: placed }] }: Stage): Promise<void> {
  const base = present("TokenDocument#baseActor", placed.baseActor);
  const stored = structuredClone(storedValue(base, "system"));
  const system = { ...(typeof stored === "object" && stored), description: "<p>3</p>" };
  await rewriteDocuments([[base, replacing("system", system)]]);
  same("Actor: system", storedValue(base, "system"), system);
  await rewriteDocuments([[placed, { delta: replacing("system", { origin: "house" }) }]]);
  same("Token: delta.system", storedValue(placed, "delta.system"), { origin: "house" });
  same("TokenDocument#actor", placed.actor && storedValue(placed.actor, "system"), { ...system, origin: "house" });
}
