import { ACTIVE_EFFECT_SHOW_ICON as SHOW, DEFAULT_TOKEN } from "../../common/constants.ts";
import { getProperty } from "../../common/utils/objects.ts";
import { clamp, el, icon, setAttributes, type Child } from "../applications/dom.ts";
import type { ActiveEffect } from "../documents/index.ts";
import { game } from "../game/globals.ts";
import type { Token } from "./token.ts";
import { redraw } from "./widgets.ts";

function statusIcon(effect: ActiveEffect, className?: string): HTMLElement {
  const statuses = [...effect.statuses].join(" ");
  return el("img", { class: className, src: effect.img, alt: effect.name, "data-statuses": statuses });
}

/** On v14 a status alone earns no icon: the effect must have a duration or ask to be shown. */
function showsIcon({ img, isTemporary, showIcon = SHOW.CONDITIONAL }: ActiveEffect): boolean {
  return Boolean(img) && (showIcon === SHOW.ALWAYS || (showIcon === SHOW.CONDITIONAL && isTemporary));
}

function statusIcons(token: Token): Child[] {
  const effects = token.actor?.appliedEffects.filter(showsIcon) ?? [];
  const overlay = effects.findLast((effect) => getProperty(effect.flags, "core.overlay"));
  const small = effects.filter((effect) => effect !== overlay).map((effect) => statusIcon(effect));
  return [overlay && statusIcon(overlay, "token-overlay"), el("div", { class: "token-statuses" }, ...small)];
}

function bar(token: Token, name: "bar1" | "bar2"): Child {
  const data = token._canViewMode(token.document.displayBars) ? token.document.getBarAttribute(name) : null;
  if (data?.type !== "bar" || data.max <= 0) return null;
  return el("div", { class: `token-bar ${name}`, style: `--fill: ${clamp(data.value / data.max, 0, 1) * 100}%` });
}

export function drawToken(element: HTMLElement, token: Token): void {
  const { document } = token;
  // Owners always see the name, which helps a newcomer; everyone else sees what Foundry would show them.
  const named = token.isOwner || token._canViewMode(document.displayName);
  const watchers = [...token.targeted].some((user) => user !== game.user);
  setAttributes(element, {
    "data-name": token.name,
    "aria-label": token.name,
    "aria-pressed": String(token.controlled),
  });
  element.classList.toggle("controlled", token.controlled);
  element.classList.toggle("targeted", token.isTargeted);
  element.classList.toggle("concealed", document.hidden);
  const box = { left: token.x, top: token.y, width: token.w, height: token.h };
  for (const [side, length] of Object.entries(box)) element.style.setProperty(side, `${length}px`);
  // Smaller tokens lie on top, where they can still be clicked; `sort` lifts one over its equals.
  const lift = clamp(Number(document._source.sort), 0, 9);
  element.style.zIndex = String(Math.max(1, 50 - Math.round(document.width * document.height)) + lift);
  const { src, scaleX, scaleY } = document.texture;
  const style = `scale: ${scaleX} ${scaleY}`;
  redraw(
    element,
    el("img", { class: "token-art", src: src ?? DEFAULT_TOKEN, alt: "", style }),
    ...statusIcons(token),
    bar(token, "bar1"),
    bar(token, "bar2"),
    token.isTargeted && el("div", { class: "token-target" }),
    watchers && el("div", { class: "token-watchers" }, icon("crosshairs")),
    named && el("div", { class: "token-name" }, token.name),
  );
}
