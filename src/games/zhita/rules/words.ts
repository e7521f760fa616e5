import { type Bonus, countedOnce, declaredBonuses } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Possession, inUse } from "./gear.ts";

interface WordEffect {
  stat: string;
  value: number;
  /** Without this, carrying the item is enough. */
  needs?: (item: Possession) => boolean;
  situational?: boolean;
}

const held = (item: Possession): boolean => item.hands > 0;
export const coversAnything = (item: Possession): boolean => item.worn && Boolean(item.armor?.covers.length);
export const coversArms = (item: Possession): boolean => item.worn && Boolean(item.armor?.covers.includes("arms"));
/** A toolkit has nowhere to be worn, and works from the pack. */
const wornIfWearable = (item: Possession): boolean => item.worn || !item.armor?.covers.length;

const WORD_EFFECTS: Readonly<Record<string, WordEffect>> = {
  splendid: { stat: "charisma", value: 1, needs: held },
  sturdy: { stat: "parry", value: 1, needs: held },
  thick: { stat: "parry", value: 2, needs: held },
  wavy: { stat: "parry", value: -1, needs: held },
  coverer: { stat: "rangedArmor", value: 2, needs: held },
  cloth: { stat: "parry", value: 1, needs: coversAnything },
  fancy: { stat: "charisma", value: 1, needs: coversAnything },
  copper: { stat: "arcane", value: -4, needs: coversArms },
  composite: { stat: "trait.stealth", value: -2, needs: wornIfWearable },
  roomy: { stat: "trait.stealth", value: 4, needs: wornIfWearable, situational: true },
  fearsome: { stat: "trait.intimidation", value: 1, needs: wornIfWearable },
  healers: { stat: "trait.healing", value: 2, needs: wornIfWearable },
  pchits: { stat: "trait.repair", value: 2, needs: wornIfWearable },
};

function wordBonuses(item: Possession): Bonus[] {
  return item.words.flatMap((word) => {
    const effect = WORD_EFFECTS[word];
    if (!effect || effect.needs?.(item) === false) return [];
    const { stat, value, situational = false } = effect;
    const label = situational ? say("modifier.when", { name: item.name, when: say(`zhita.when.${word}`) }) : item.name;
    return [{ key: `word.${word}`, label, stat, value, situational }];
  });
}

/** What gear does to its owner. One word counts once, however many items bear it. */
export function gearBonuses(items: readonly Possession[]): Bonus[] {
  const owned = items.filter((item) => item.quantity > 0);
  const declared = owned.filter(inUse).flatMap((item) => declaredBonuses(item, item.modifiers));
  return [...countedOnce(owned.flatMap(wordBonuses)), ...declared];
}
