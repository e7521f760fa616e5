import { listenToSheet } from "../apps/sheet-parts.ts";
import type { RenderOptions } from "../apps/window.ts";
import { lookOf } from "../games.ts";
import { untilPlaying } from "../loading.ts";
import { ActorSheetBase } from "../platform/casts.ts";
import { attempt } from "../platform/notify.ts";
import { templatePath } from "../system.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

export async function showParty(): Promise<void> {
  await untilPlaying();
  await (await import("./window.ts")).openParty();
}

/** Says what the actor in the sidebar is, and leads to the party window, where its gear is shown. */
export class StashSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    position: { width: 360 },
    actions: { party: StashSheet.#onParty },
  };

  static override PARTS = { body: { template: templatePath("core/stash-sheet") } };

  constructor(options: { document: Actor }) {
    super({ ...options, classes: lookOf() });
  }

  /** Foundry would put the subtype before the name, and they are the same words. */
  override get title(): string {
    return this.actor.name;
  }

  /** A drop would add gear with no card to undo. */
  protected override _canDragDrop(): boolean {
    return false;
  }

  protected override async _onFirstRender(context: ActorSheetV2.RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenToSheet(this.element, () => this.actor);
  }

  static #onParty(this: StashSheet): void {
    attempt(() => Promise.all([showParty(), this.close()]));
  }
}
