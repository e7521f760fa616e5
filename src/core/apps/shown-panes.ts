import { UNCHANGED } from "./morph.ts";

const PANES = "section.tab[data-tab]";

/**
 * Remembers the markup that each tab of a sheet was drawn from, so that a redraw need not parse and compare a tab whose
 * markup is the same. A tab that a user, Foundry or a module has touched since is drawn in full.
 */
export class ShownPanes {
  readonly #shown = new Map<string, { element: HTMLElement; markup: string }>();
  readonly #drawn = new Map<string, string>();
  readonly #observer = new MutationObserver((changes) => this.#notice(changes));

  /** What a template is to output for a tab. */
  output(tab: string, markup: string): string {
    this.#notice(this.#observer.takeRecords());
    this.#drawn.set(tab, markup);
    return this.#shown.get(tab)?.markup === markup ? `<template ${UNCHANGED}></template>` : markup;
  }

  /** Called once the output is on the page. */
  placedIn(content: HTMLElement): void {
    this.#shown.clear();
    this.#observer.disconnect();
    for (const element of content.querySelectorAll<HTMLElement>(PANES)) {
      const tab = element.dataset.tab ?? "";
      this.#shown.set(tab, { element, markup: this.#drawn.get(tab) ?? "" });
      this.#observer.observe(element, { subtree: true, childList: true, attributes: true, characterData: true });
      // What is typed or ticked is not in the markup, and so is no mutation.
      for (const type of ["input", "change"]) element.addEventListener(type, this.#onEdit, { capture: true });
    }
  }

  release(): void {
    this.#observer.disconnect();
    this.#shown.clear();
    this.#drawn.clear();
  }

  readonly #onEdit = ({ currentTarget }: Event): void => {
    for (const [tab, { element }] of this.#shown) if (element === currentTarget) this.#shown.delete(tab);
  };

  #notice(changes: MutationRecord[]): void {
    // Foundry sets `draggable` on every item's row after every render.
    for (const { target } of changes.filter(({ attributeName }) => attributeName !== "draggable"))
      for (const [tab, { element }] of this.#shown) if (element.contains(target)) this.#shown.delete(tab);
  }
}

/** The block helper `fk-unless-shown`. The sheet passes its panes in the context. */
export function unlessShown(this: unknown, tab: string, options: Handlebars.HelperOptions): string {
  const panes: unknown = foundry.utils.getProperty(options, "data.root.shownPanes");
  const markup = options.fn(this);
  return panes instanceof ShownPanes ? panes.output(tab, markup) : markup;
}
