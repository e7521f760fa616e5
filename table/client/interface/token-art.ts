import { ACTIVE_EFFECT_SHOW_ICON as SHOW, DEFAULT_TOKEN } from "../../common/constants.ts";
import { getProperty } from "../../common/utils/objects.ts";
import { clamp, el, icon, setAttributes } from "../applications/dom.ts";
import type { ActiveEffect } from "../documents/index.ts";
import { game } from "../game/globals.ts";
import type { Token } from "./token.ts";
import { redraw } from "./widgets.ts";

type StatusIcon = { src: string | null; alt: string; "data-statuses": string };

/** Everything that a token's drawing depends on. */
interface Look {
  name: string;
  named: boolean;
  marks: { controlled: boolean; targeted: boolean; concealed: boolean };
  watched: boolean;
  box: Record<string, number>;
  layer: number;
  art: { src: string; style: string };
  overlay: StatusIcon | undefined;
  statuses: StatusIcon[];
  bars: { class: string; style: string }[];
}

function statusIcon({ img, name, statuses }: ActiveEffect): StatusIcon {
  return { src: img, alt: name, "data-statuses": [...statuses].join(" ") };
}

/** On v14 a status alone earns no icon: the effect must have a duration or ask to be shown. */
function showsIcon({ img, isTemporary, showIcon = SHOW.CONDITIONAL }: ActiveEffect): boolean {
  return Boolean(img) && (showIcon === SHOW.ALWAYS || (showIcon === SHOW.CONDITIONAL && isTemporary));
}

function bar(token: Token, name: "bar1" | "bar2"): Look["bars"] {
  const data = token._canViewMode(token.document.displayBars) ? token.document.getBarAttribute(name) : null;
  if (data?.type !== "bar" || data.max <= 0) return [];
  return [{ class: `token-bar ${name}`, style: `--fill: ${clamp(data.value / data.max, 0, 1) * 100}%` }];
}

function lookOf(token: Token): Look {
  const { document } = token;
  const { src, scaleX, scaleY } = document.texture;
  const effects = token.actor?.appliedEffects.filter(showsIcon) ?? [];
  const overlay = effects.findLast((effect) => getProperty(effect.flags, "core.overlay"));
  return {
    name: token.name,
    // Owners always see the name, which helps a newcomer; everyone else sees what Foundry would show them.
    named: token.isOwner || token._canViewMode(document.displayName),
    marks: { controlled: token.controlled, targeted: token.isTargeted, concealed: document.hidden },
    watched: [...token.targeted].some((user) => user !== game.user),
    box: { left: token.x, top: token.y, width: token.w, height: token.h },
    // Smaller tokens lie on top, where they can still be clicked; `sort` lifts one over its equals.
    layer: Math.max(1, 50 - Math.round(document.width * document.height)) + clamp(Number(document._source.sort), 0, 9),
    art: { src: src ?? DEFAULT_TOKEN, style: `scale: ${scaleX} ${scaleY}` },
    overlay: overlay && statusIcon(overlay),
    statuses: effects.filter((effect) => effect !== overlay).map(statusIcon),
    bars: [...bar(token, "bar1"), ...bar(token, "bar2")],
  };
}

const drawnLooks = new WeakMap<HTMLElement, string>();

export function drawToken(element: HTMLElement, token: Token): void {
  const look = lookOf(token);
  const summary = JSON.stringify(look);
  if (drawnLooks.get(element) === summary) return;
  drawnLooks.set(element, summary);
  const { name, marks, overlay } = look;
  setAttributes(element, { "data-name": name, "aria-label": name, "aria-pressed": String(marks.controlled) });
  for (const [mark, on] of Object.entries(marks)) element.classList.toggle(mark, on);
  for (const [side, length] of Object.entries(look.box)) element.style.setProperty(side, `${length}px`);
  element.style.zIndex = String(look.layer);
  redraw(
    element,
    el("img", { class: "token-art", alt: "", ...look.art }),
    overlay && el("img", { class: "token-overlay", ...overlay }),
    el("div", { class: "token-statuses" }, ...look.statuses.map((status) => el("img", status))),
    ...look.bars.map((each) => el("div", each)),
    marks.targeted && el("div", { class: "token-target" }),
    look.watched && el("div", { class: "token-watchers" }, icon("crosshairs")),
    look.named && el("div", { class: "token-name" }, name),
  );
}
