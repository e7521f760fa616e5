import { escapeHTML as escape } from "../../common/utils/helpers.ts";
import type { DiceTerm } from "./die.ts";
import type { TermResult } from "./term.ts";

function faceHTML({ result, discarded, exploded }: TermResult, faces: number): string {
  const marks = { discarded, exploded, min: result === 1, max: result === faces };
  const classes = Object.entries(marks).flatMap(([name, on]) => (on ? [name] : []));
  return `<li class="${escape(["roll", "die", `d${faces}`, ...classes].join(" "))}">${escape(result)}</li>`;
}

export function tooltipHTML(dice: DiceTerm[]): string {
  const parts = dice.map(
    (die) =>
      `<section class="tooltip-part"><div class="dice"><header class="part-header flexrow">` +
      `<span class="part-formula">${escape(die.expression)}</span>` +
      (die.flavor ? `<span class="part-flavor">${escape(die.flavor)}</span>` : "") +
      `<span class="part-total">${escape(die.total ?? "")}</span></header>` +
      `<ol class="dice-rolls">${die.results.map((face) => faceHTML(face, die.faces)).join("")}</ol></div></section>`,
  );
  return `<div class="dice-tooltip"><div class="wrapper">${parts.join("")}</div></div>`;
}

export function rollHTML(roll: { formula: string; flavor: string; tooltip: string; total: string | number }): string {
  return (
    `<div class="dice-roll" data-action="expandRoll">` +
    (roll.flavor ? `<div class="dice-flavor">${escape(roll.flavor)}</div>` : "") +
    `<div class="dice-result"><div class="dice-formula">${escape(roll.formula)}</div>${roll.tooltip}` +
    `<h4 class="dice-total">${escape(roll.total)}</h4></div></div>`
  );
}
