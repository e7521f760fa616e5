import { translate } from "../platform/text.ts";
import type { Throw } from "../rules/dice.ts";
import { SYSTEM_ID } from "../system.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: (dice: { addColorset(colorset: object): unknown }) => void;
    }
  }
}

const WILD_COLORSET = `${SYSTEM_ID}-wild`;

export function addWildColours(): void {
  Hooks.once("diceSoNiceReady", (dice) => {
    dice.addColorset({
      name: WILD_COLORSET,
      description: translate("module.wildDie"),
      category: translate("title"),
      // Few players pick gold, and black on it reads under any light.
      background: "#e8b320",
      edge: "#e8b320",
      foreground: "#1d1610",
      outline: "none",
      texture: "none",
      material: "plastic",
    });
  });
}

/** A term's options are stored with its roll, so every client that has the module colours the die alike. */
export function colourWildDice(roll: Roll, { dice }: Throw): void {
  for (const [index, term] of roll.dice.entries()) {
    if (dice[index]?.wild) Object.assign(term.options, { colorset: WILD_COLORSET });
  }
}
