import { dataOf, isList } from "../../common/utils/objects.ts";
import { clamp, el } from "../applications/dom.ts";
import { openSheet } from "../applications/document-tools.ts";
import type { Actor } from "../documents/index.ts";
import { say } from "../applications/say.ts";
import { CONFIG, game } from "../game/globals.ts";
import { boardElement, canvas, view } from "./canvas.ts";
import type { Token } from "./token.ts";
import { button, buttons, clickable, heading, redraw, thumbnail } from "./widgets.ts";

const element = el("div", { id: "token-hud", role: "group" });
let subject: Token | null = null;

/** The token, with the rest of the selection when it is part of one. */
function affected(token: Token): Token[] {
  return token.controlled ? canvas.tokens.controlled : [token];
}

async function toggleCombat(token: Token): Promise<void> {
  const documents = affected(token).map(({ document }) => document);
  const cls = CONFIG.Token.documentClass;
  await (token.document.inCombat ? cls.deleteCombatants(documents) : cls.createCombatants(documents));
}

function toggleHidden(token: Token): unknown {
  const updates = affected(token).map(({ id }) => ({ _id: id, hidden: !token.document.hidden }));
  return canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

function statusButtons(actor: Actor): HTMLElement[] {
  const offered = CONFIG.statusEffects.filter(({ hud }) => {
    const { actorTypes } = dataOf(hud);
    return hud !== false && (!isList(actorTypes) || actorTypes.includes(actor.type));
  });
  return offered.map(({ id, name, img }) => {
    const attributes = { type: "button", "data-status-id": id, "aria-pressed": String(actor.statuses.has(id)) };
    const toggle = el("button", attributes, thumbnail(img), game.i18n.localize(name ?? id));
    return clickable(toggle, () => actor.toggleStatusEffect(id, { overlay: false }));
  });
}

function controls(token: Token): HTMLElement {
  const { actor, document, isOwner } = token;
  return buttons(
    button({
      id: "target",
      label: say("Target", "Цель"),
      glyph: "crosshairs",
      pressed: token.isTargeted,
      run: (event) => token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey }),
    }),
    isOwner &&
      actor &&
      button({ id: "sheet", label: say("Sheet", "Лист"), glyph: "id-card", run: () => openSheet(actor) }),
    isOwner &&
      button({
        id: "combat",
        label: say("In combat", "В бою"),
        glyph: "hand-fist",
        pressed: document.inCombat,
        run: () => toggleCombat(token),
      }),
    game.user.isGM &&
      button({
        id: "hidden",
        label: say("Hidden", "Скрыт"),
        glyph: "eye-slash",
        pressed: document.hidden,
        run: () => toggleHidden(token),
      }),
  );
}

export function drawHud(): void {
  if (!subject?.visible || !canvas.tokens.placeables.includes(subject)) return void closeHud();
  const { actor, isOwner } = subject;
  const statuses = isOwner && actor && el("div", { class: "status-effects" }, ...statusButtons(actor));
  // The uuid keeps two tokens that look alike from sharing one set of buttons.
  const title = el(
    "div",
    { "data-uuid": subject.document.uuid },
    heading(isOwner ? subject.name : say("Token", "Токен")),
  );
  redraw(element, title, controls(subject), statuses);
  const { x, y } = view.toClient({ x: subject.x + subject.w, y: subject.y });
  const board = boardElement.getBoundingClientRect();
  const fitsRight = x + element.offsetWidth + 16 < board.right;
  const left = fitsRight ? x + 8 : x - subject.w * view.scale - element.offsetWidth - 8;
  element.style.left = `${Math.max(0, left - board.left)}px`;
  element.style.top = `${clamp(y - board.top, 4, board.height - element.offsetHeight - 4)}px`;
}

export function openHud(token: Token): void {
  subject = token;
  boardElement.after(element);
  drawHud();
}

/** True when it was open. */
export function closeHud(): boolean {
  const wasOpen = subject !== null;
  subject = null;
  element.remove();
  return wasOpen;
}
