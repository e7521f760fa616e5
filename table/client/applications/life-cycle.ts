import type { CloseOptions, Context, Position, RenderOptions } from "./options.ts";

/** The steps of an application's life that do nothing until a subclass fills them in. */
export class LifeCycle extends EventTarget {
  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: CloseOptions): Promise<void> {}
  _onClose(_options: CloseOptions): void {}
  _prePosition(_position: Position): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot render: it has no _renderHTML`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} cannot render: it has no _replaceHTML`);
  }
}
