import type { DeepPartial } from "fvtt-types/utils";
import { lookOf } from "../games.ts";
import { WindowBase, renderedParts } from "../platform/casts.ts";
import { attempt } from "../platform/notify.ts";
import { morphParts } from "./morph.ts";
import { loadPartials } from "./templates.ts";
import { onWorldChange } from "./world-changes.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

export type RenderOptions = DeepPartial<ApplicationV2.RenderOptions>;

/** A window in the look of this world's game, redrawn in place. */
export abstract class GameWindow extends WindowBase {
  protected abstract view(): object;

  constructor(options: DeepPartial<ApplicationV2.Configuration> = {}) {
    super({ ...options, classes: lookOf() });
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<ApplicationV2.RenderContext> {
    await loadPartials(["core"]);
    return Object.assign(await super._prepareContext(options), { appId: this.id }, this.view());
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
    super._replaceHTML(morphParts(this.parts, renderedParts(result), content), content, options);
  }
}

/** A window that shows the state of the world, and follows it. */
export abstract class LiveWindow extends GameWindow {
  #stopWatching = (): void => undefined;

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = onWorldChange(() => attempt(() => this.render()));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopWatching();
  }
}
