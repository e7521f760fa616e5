/** The self-check's own folders, scene and actors. No player is ever shown the scene. */
import type { GameDefinition } from "../game-definition.ts";
import { CardModel } from "../models/card.ts";
import { RequestModel } from "../models/request.ts";
import { type Data, createActor, updateDocument } from "../platform/casts.ts";
import { inOrder } from "../platform/in-order.ts";
import { notify } from "../platform/notify.ts";
import { backgroundData } from "../platform/scenes.ts";
import { translate } from "../platform/text.ts";
import { say } from "../rules/phrase.ts";
import { Skip, pause, present, same, until } from "./expect.ts";
import { MARK, STAGE_ID, STAGE_PACK, isStaged, markedDocuments } from "./marks.ts";
import { type Viewpoint, activateFormerScene, comeBackTo, viewpoint } from "./viewpoint.ts";

/** Longer than the system waits before it follows up a change. */
const FOLLOW_UP_MS = 60;
const MOST_LOOKS = 20;

/** An unlinked token on the stage. */
export interface Fighter {
  token: TokenDocument;
  actor: Actor;
}

export function fighterOf(token: TokenDocument): Fighter {
  return { token, actor: present("TokenDocument#actor", token.actor) };
}

function warn(error: unknown): void {
  console.warn(error);
}

function stagedFights(): Combat[] {
  return game.combats.filter(({ scene }) => scene?.id === STAGE_ID);
}

/** With the requests that are about them. */
export function stagedMessages(): ChatMessage[] {
  const subjects = new Set([...game.messages.filter(isStaged), ...stagedFights()].map(({ id }) => id));
  return game.messages.filter(
    ({ id, system }) => subjects.has(id) || (system instanceof RequestModel && subjects.has(system.about)),
  );
}

/** Waits until the writer, and this tab's own queue, have nothing left to do on the stage. */
export async function quiet(): Promise<void> {
  const isBusy = ({ system }: ChatMessage): boolean =>
    system instanceof RequestModel || (system instanceof CardModel && system.stage !== "settled");
  await until("writer", () => !stagedMessages().some(isBusy));
  await inOrder(() => Promise.resolve());
}

/** A fight's upkeep goes on with no card to wait for, and would fail on a document that is removed under it. */
async function still(): Promise<void> {
  const state = (): string => JSON.stringify([game.scenes.get(STAGE_ID), stagedFights(), stagedMessages()]);
  const folder = markedDocuments().find((each) => each instanceof Folder);
  for (let before = "", looks = 0; before !== state() && looks < MOST_LOOKS; looks++) {
    before = state();
    await quiet().catch(warn);
    await pause(FOLLOW_UP_MS);
    // A write comes back only after those that were sent before it.
    if (folder) await updateDocument(folder, { sort: folder.sort + 1 });
  }
}

export async function endFights(): Promise<void> {
  for (const fight of stagedFights()) {
    await still();
    await fight.delete();
    await still();
  }
}

export async function removePack(): Promise<void> {
  const pack = game.packs.get(STAGE_PACK);
  if (pack?.locked) await pack.configure({ locked: false });
  await pack?.deleteCompendium();
}

export async function emptySlots(): Promise<void> {
  const marked = markedDocuments().map(({ id }) => id);
  for (const [slot, id] of Object.entries(game.user.hotbar))
    if (marked.includes(id)) await game.user.assignHotbarMacro(null, Number(slot));
}

/** One document that will not go does not keep the others. */
export async function clearStage(): Promise<void> {
  for (const undo of [activateFormerScene, removePack, emptySlots, endFights, quiet]) await undo().catch(warn);
  for (const document of [...stagedMessages(), ...markedDocuments()]) await document.delete().catch(warn);
  const left = [...stagedFights(), ...stagedMessages(), ...markedDocuments()].map(({ uuid }) => uuid);
  same("Document#delete", [...left, ...(game.packs.has(STAGE_PACK) ? [STAGE_PACK] : [])], []);
}

/** After a run that was cut short. */
export async function clearLeftovers(): Promise<void> {
  await clearStage();
  notify("info", say("selfCheck.cleared"));
}

export class Stage {
  readonly played: GameDefinition;
  readonly #folders = new Map<string, string | undefined>();
  /** Two copies of one creature, side by side: a friend, then a foe. */
  tokens: [TokenDocument, TokenDocument] | undefined;
  #viewpoint: Viewpoint | undefined;
  #closed = false;

  constructor(played: GameDefinition) {
    this.played = played;
  }

  get scene(): Scene {
    const scene = game.scenes.get(STAGE_ID);
    if (!scene) throw new Skip("noStage");
    return scene;
  }

  get fighters(): [Fighter, Fighter] {
    if (!this.tokens) throw new Skip("noStage");
    return [fighterOf(this.tokens[0]), fighterOf(this.tokens[1])];
  }

  async addScene(): Promise<Scene> {
    const { key, img } = this.played;
    // Without a thumbnail Foundry would draw one, and leave its file in the world's folder.
    const picture = { ...backgroundData(key, img, "#000000"), thumb: img, tokenVision: false };
    const data = { ...picture, _id: STAGE_ID, active: false, navigation: false, folder: await this.#folder("Scene") };
    return present("Scene.create", await Scene.implementation.create(this.#marked(data), { keepId: true }));
  }

  async addActor(data: Data): Promise<Actor> {
    const placed = { ...data, _id: foundry.utils.randomID(), folder: await this.#folder("Actor") };
    return present("Actor.create", await createActor(this.#marked(placed)));
  }

  /** The world's rules count every hero in it, so an actor stays no longer than it is needed. */
  async withActor(data: Data, work: (actor: Actor) => Promise<void>): Promise<void> {
    const actor = await this.addActor(data);
    try {
      await work(actor);
    } finally {
      await inOrder(() => actor.delete());
    }
  }

  /** Gives the scene, and notes where the GM is to be brought back to. */
  leaveForScene(): Scene {
    if (this.#closed) throw new Skip("noStage");
    if (!canvas?.initialized) throw new Skip("noCanvas");
    this.#viewpoint ??= viewpoint();
    return this.scene;
  }

  /** A step that was given up on may still be running, and must add nothing more. */
  async close(): Promise<void> {
    this.#closed = true;
    try {
      if (this.#viewpoint) await comeBackTo(this.#viewpoint);
    } finally {
      await clearStage();
    }
  }

  async #folder(type: "Actor" | "Scene"): Promise<string> {
    const id = this.#folders.get(type) ?? (await Folder.implementation.create(this.#marked({ type })))?.id;
    this.#folders.set(type, id);
    return present("Folder.create", id);
  }

  #marked<Given extends object>(data: Given): Given & { name: string } {
    if (this.#closed) throw new Skip("noStage");
    const named = { name: translate("selfCheck.title"), ...data };
    foundry.utils.setProperty(named, MARK, game.user.id);
    return named;
  }
}
