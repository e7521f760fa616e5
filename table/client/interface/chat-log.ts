import { closest, el } from "../applications/dom.ts";
import type { ChatMessage } from "../documents/index.ts";
import { game, Hooks } from "../game/globals.ts";
import { chatForm, processMessage } from "./chat-input.ts";
import type { Sidebar } from "./sidebar.ts";
import { attempt } from "./widgets.ts";

/** How many of the latest messages are drawn at start. */
const BATCH = 100;
const NEAR_BOTTOM_PX = 40;

export class ChatLog {
  readonly element: HTMLElement;
  readonly processMessage = processMessage;
  // Cards are light whatever the theme, while `theme-dark` on the body still matches their ancestors.
  readonly #log = el("ol", { class: "chat-log themed theme-light" });
  readonly #scroll = el("div", { class: "chat-scroll", tabindex: 0 }, this.#log);
  readonly #cards = new Map<ChatMessage, HTMLElement>();
  #queue: Promise<unknown> = Promise.resolve();
  #following = true;

  constructor(sidebar: Sidebar) {
    this.element = sidebar.panel("chat");
    this.element.append(this.#scroll, chatForm());
    this.#log.addEventListener("click", (event) => this.#onClick(event));
    this.#followNewCards();
    Hooks.on("createChatMessage", (message: ChatMessage) => {
      if (!message.visible) return;
      this.#following ||= message.isAuthor;
      // Foundry draws a new message a second time for its pop-up; a card that keeps state in its element breaks on that.
      void this.#enqueue(() => message.renderHTML());
      void this.updateMessage(message);
      if (message.isAuthor) sidebar.changeTab("chat");
      else sidebar.markUnread("chat");
    });
    Hooks.on("updateChatMessage", (message: ChatMessage) => void this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => void this.updateMessage(message));
  }

  #followNewCards(): void {
    let lastTop = 0;
    this.#scroll.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
      if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX) this.#following = true;
      else if (scrollTop < lastTop) this.#following = false;
      lastTop = scrollTop;
    });
    new ResizeObserver(() => this.#following && this.scrollBottom()).observe(this.#log);
  }

  async render(): Promise<void> {
    const messages = game.messages.contents.filter(({ visible }) => visible).sort((a, b) => a.timestamp - b.timestamp);
    await Promise.all(messages.slice(-BATCH).map((message) => this.updateMessage(message)));
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  #enqueue(step: () => Promise<unknown>): Promise<unknown> {
    return (this.#queue = this.#queue.then(step).catch(reportError));
  }

  /** Draws, redraws or removes a message's card, whichever its present state calls for. */
  updateMessage(message: ChatMessage): Promise<unknown> {
    return this.#enqueue(async () => {
      const prior = this.#cards.get(message);
      if (!game.messages.has(message.id) || !message.visible) {
        this.#cards.delete(message);
        return prior?.remove();
      }
      const card = await message.renderHTML();
      this.#cards.set(message, card);
      if (prior) return prior.replaceWith(card);
      const later = [...this.#cards].filter(([other]) => other.timestamp > message.timestamp);
      const [next] = later.sort(([a], [b]) => a.timestamp - b.timestamp);
      this.#log.insertBefore(card, next?.[1] ?? null);
    });
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const message = game.messages.get(closest(event, "[data-message-id]")?.dataset.messageId ?? "");
    if (target?.dataset.action === "expandRoll") target.classList.toggle("expanded");
    if (target?.dataset.action === "deleteMessage") attempt(() => message?.delete());
  }
}
