import { attempt } from "../platform/notify.ts";
import { type Block, used } from "../rules/picks.ts";
import { closest, isInput } from "./morph.ts";
import { GameWindow, type RenderOptions } from "./window.ts";
import { onWorldChange } from "./world-changes.ts";

/** A window made of blocks of picks. A click is judged against the state as it is now, not as it was drawn. */
export abstract class PickWindow<State> extends GameWindow {
  #stopWatching = (): void => undefined;

  protected abstract blocks(): Block<State>[];

  protected abstract change(state: State): Promise<void>;

  /** Where a pick is looked for once its question has been answered, by when another page may be showing. */
  protected blocksAfterAsking(): Block<State>[] {
    return this.blocks();
  }

  protected async refresh(): Promise<void> {
    await this.render();
  }

  #use(id: string, value: string): void {
    attempt(async () => {
      const pick = this.blocks()
        .flatMap(({ picks = [] }) => picks)
        .find((each) => each.id === id);
      const reply = pick?.ask ? await pick.ask() : value;
      const state = reply === null ? null : used(pick?.ask ? this.blocksAfterAsking() : this.blocks(), id, reply);
      if (state) await this.change(state);
    });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("click", ({ target, detail }) => {
      const { pick, way = "" } = closest(target, "button[data-pick]")?.dataset ?? {};
      // A list shifts once something is taken from it, so a double click would take its neighbour too.
      if (pick && (way !== "" || detail <= 1)) this.#use(pick, way);
    });
    this.element.addEventListener("input", ({ target }) => {
      if (isInput(target) && target.dataset.pick) this.#use(target.dataset.pick, target.value);
    });
    this.#stopWatching = onWorldChange(() => attempt(() => this.refresh()));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopWatching();
  }
}
