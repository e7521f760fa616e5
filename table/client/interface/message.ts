import { CHAT_MESSAGE_STYLES } from "../../common/constants.ts";
import { el, icon } from "../applications/dom.ts";
import type { ChatMessage } from "../documents/index.ts";
import { say } from "../applications/say.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Roll } from "../dice/index.ts";
import { game, Hooks } from "../game/globals.ts";

/** Both fields are HTML that the server has sanitised. */
function fromMarkup(tag: "div" | "span", className: string, html: string): HTMLElement {
  const element = el(tag, { class: className });
  element.innerHTML = html;
  return element;
}

/** Content with any element in it replaces the dice; a roll that this user may not see shows question marks. */
async function contentOf(message: ChatMessage): Promise<HTMLElement> {
  const isPrivate = !message.isContentVisible;
  const html = isPrivate ? "" : await TextEditor.enrichHTML(message.content, { secrets: game.user.isGM });
  const content = fromMarkup("div", "message-content", html);
  if (message.rolls.length === 0 || content.childElementCount > 0) return content;
  const rolls = await Promise.all(
    message.rolls.filter((roll) => roll instanceof Roll).map((roll) => roll.render({ isPrivate })),
  );
  return fromMarkup("div", "message-content", rolls.join(""));
}

let clock: Intl.DateTimeFormat | undefined;

function headerOf(message: ChatMessage, canDelete: boolean): HTMLElement {
  const open = message.isContentVisible;
  clock ??= new Intl.DateTimeFormat(game.i18n.lang, { timeStyle: "short" });
  const sent = new Date(message.timestamp);
  const time = Number.isNaN(sent.getTime()) ? "" : clock.format(sent);
  const remove = { type: "button", class: "icon message-delete", "data-action": "deleteMessage" };
  const recipients = message.whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
  return el(
    "header",
    { class: "message-header flexrow" },
    el("h4", { class: "message-sender" }, open ? message.alias : message.author?.name),
    el(
      "span",
      { class: "message-metadata" },
      el("time", { class: "message-timestamp" }, time),
      canDelete && el("button", { ...remove, "aria-label": say("Delete", "Удалить") }, icon("trash")),
    ),
    open && recipients && el("span", { class: "whisper-to" }, `${say("To", "Кому")}: ${recipients}`),
    open && message.flavor && fromMarkup("span", "flavor-text", message.flavor),
    !open && el("span", { class: "flavor-text" }, say("A hidden roll", "Скрытый бросок")),
  );
}

/** What `ChatMessage#renderHTML` gives. The hook sees the element before it is on the page. */
export async function renderMessageFrame(
  message: ChatMessage,
  { canDelete = game.user.isGM, canClose = false }: { canDelete?: boolean; canClose?: boolean } = {},
): Promise<HTMLElement> {
  const isWhisper = message.whisper.length > 0;
  const element = el("li", { class: "chat-message message flexcol", "data-message-id": message.id });
  element.classList.toggle("ic", message.style === CHAT_MESSAGE_STYLES.IC);
  element.classList.toggle("whisper", isWhisper);
  element.classList.toggle("blind", message.blind);
  element.append(headerOf(message, canDelete), await contentOf(message));
  const { author, alias } = message;
  const context = { message: message.toObject(), user: game.user, author, alias, isWhisper, canDelete, canClose };
  Hooks.callAll("renderChatMessageHTML", message, element, context);
  return element;
}
