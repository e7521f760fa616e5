/** A whale on the map: placing its four parts, and keeping them together. */
import type { Formation } from "../../../core/chapter.ts";
import { LANGUAGES, SYSTEM_ID, packName } from "../../../core/system.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { updateSource } from "../../../core/platform/casts.ts";
import { modelOf, worldActor } from "../../../core/platform/lookup.ts";
import { footprintOf } from "../../../core/platform/map.ts";
import { attempt, notify } from "../../../core/platform/notify.ts";
import { contentText } from "../../../core/platform/text.ts";
import type { Footprint, Point } from "../../../core/rules/geometry.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { say } from "../../../core/rules/phrase.ts";
import { CreatureModel } from "../models/creature.ts";
import { WHALE_FLAG, membershipOf, partsOf } from "../models/whale.ts";
import { closedUp, inContact } from "../rules/bestiary/formation.ts";
import { PART_KEYS, PLACES, type Place } from "../rules/bestiary/whale.ts";
import { IN_WATER } from "../rules/weather.ts";
import { importedCreature, placeCreature } from "../../../core/summons.ts";
import { carry } from "./moves.ts";
import { inSecret, whaleModifiers } from "./whale-actions.ts";

/** A drop cannot wait for its pack, so a pack's entry is known by its id. */
function isPart(uuid: string): boolean {
  const copy = modelOf(worldActor(uuid), CreatureModel);
  const inPack = (key: string): string[] =>
    LANGUAGES.map(
      (language) =>
        `Compendium.${SYSTEM_ID}.${packName("zhita", "bestiary", language)}.Actor.${derivedId("zhita", "bestiary", key, language)}`,
    );
  return Object.values(PART_KEYS).some((key) =>
    copy ? copy.key === key && !copy.parent.prototypeToken.actorLink : inPack(key).includes(uuid),
  );
}

function nameOf(actor: Actor, place: Place, number: number): string {
  const twin = place === "front" || place === "rear";
  return contentText(twin ? `bestiary.whale.name.${place}` : "bestiary.whale.name.plain", {
    name: actor.prototypeToken.name,
    number,
  });
}

/** In a row from head to tail, centred on a point in pixels and kept on the scene. `dropped` stands for its own part. */
async function placeWhale(
  scene: Scene,
  centre: Point,
  { id, hidden }: { id: string; hidden: boolean },
  dropped: Actor | null = null,
): Promise<void> {
  const missing = PLACES.filter((place) => !scene.tokens.has(derivedId(id, place)));
  if (missing.length === 0) return;
  const parts: [Place, Actor][] = [];
  for (const place of PLACES) {
    const isOwn = dropped && modelOf(dropped, CreatureModel)?.key === PART_KEYS[place];
    parts.push([place, isOwn ? dropped : await importedCreature(PART_KEYS[place])]);
  }
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const length = parts.reduce((sum, [, actor]) => sum + actor.prototypeToken.width * size, 0);
  const breadth = Math.max(...parts.map(([, actor]) => actor.prototypeToken.height * size));
  const start = (middle: number, span: number, edge: number, room: number): number =>
    Math.round(Math.max(edge, Math.min(middle - span / 2, edge + room - span)) / size) * size;
  const y = start(centre.y, breadth, sceneY, sceneHeight);
  let x = start(centre.x, length, sceneX, sceneWidth);

  const names = new Set(scene.tokens.filter((token) => membershipOf(token)?.id !== id).map(({ name }) => name));
  let number = 1;
  while (parts.some(([place, actor]) => names.has(nameOf(actor, place, number)))) number += 1;
  for (const [place, actor] of parts) {
    const name = nameOf(actor, place, number);
    // The row swims to the left, and the head's picture looks to the right.
    const facing = place === "head" && { "texture.scaleX": -1 };
    const data = { x, y, name, hidden, ...facing, [WHALE_FLAG]: { id, place } };
    if (missing.includes(place)) await placeCreature(actor, scene, derivedId(id, place), data);
    await scene.tokens.get(derivedId(id, place))?.actor?.toggleStatusEffect(IN_WATER, { active: true });
    x += actor.prototypeToken.width * size;
  }
  await inSecret(whaleModifiers.key, scene.tokens.get(derivedId(id, "head"))?.uuid ?? "");
}

export const wholeWhale: Formation = { key: "whale", place: placeWhale };

/** Copied parts make a whale of their own, and not a second head on the first. */
function separateCopy(token: TokenDocument): void {
  const own = membershipOf(token);
  if (!own) return;
  const taken = (id: string): boolean =>
    token.parent?.tokens.some((each) => membershipOf(each)?.id === id && membershipOf(each)?.place === own.place) ??
    false;
  let { id } = own;
  while (taken(id)) id = derivedId(id, "copy");
  if (id !== own.id) updateSource(token, { [`${WHALE_FLAG}.id`]: id });
}

export function placeWholeWhales(): void {
  Hooks.on("dropCanvasData", ({ scene }, data, event) => {
    const uuid = ("uuid" in data && data.uuid) || "";
    if (!scene || !game.user.isGM || event.shiftKey || !isPart(uuid)) return true;
    const whale = { id: foundry.utils.randomID(), hidden: event.altKey };
    attempt(() => placeWhale(scene, data, whale, worldActor(uuid)));
    return false;
  });
  Hooks.on("preCreateToken", separateCopy);
  Hooks.on("preUpdateToken", (token, changed) => {
    const model = modelOf(token.actor, CreatureModel);
    const { x, y } = token._source;
    const moves = (changed.x ?? x) !== x || (changed.y ?? y) !== y;
    if (moves && model?.helpless && partsOf(model).some((part) => !part.model.helpless))
      notify("warn", say("bestiary.whale.pivot", { name: token.name }));
  });
}

interface Link {
  place: Place;
  model: ActorModel;
  token: TokenDocument;
  footprint: Footprint;
}

function chainOf(model: ActorModel): Link[] {
  return partsOf(model).flatMap((part) => {
    const { token } = part.model.parent;
    return token?.parent ? [{ ...part, token, footprint: footprintOf(token, token.parent) }] : [];
  });
}

export function isApart(model: ActorModel): boolean {
  const chain = chainOf(model);
  return chain.slice(1).some(({ footprint }, index) => !inContact(footprint, chain[index]?.footprint ?? footprint));
}

/** Brings the other parts back into contact with this one or, if one is down, with that. */
export async function closeUp(model: ActorModel): Promise<void> {
  const chain = chainOf(model);
  const down = chain.findIndex((link) => link.model.helpless);
  const anchor = down >= 0 ? down : chain.findIndex((link) => link.model.parent.uuid === model.parent.uuid);
  const places = closedUp(
    chain.map(({ footprint }) => footprint),
    Math.max(0, anchor),
  );
  for (const [index, { token, footprint }] of chain.entries()) await carry(token, places[index] ?? footprint);
}
