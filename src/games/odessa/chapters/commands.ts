import { iconPath } from "../../../core/system.ts";
import { savageCommands } from "../../savage/chapters/commands.ts";
import { suppression } from "../actions/guns.ts";
import { drinkPotion } from "../gifts/potions.ts";

export const commands = savageCommands([suppression.key, drinkPotion.key], {
  piles: {
    actor: "odessaCreature",
    price: "system.price",
    money: { path: "system.money", name: "module.roubles", abbreviation: "module.rub", img: iconPath("two-coins") },
    alike: ["loaded", "charm.maker", "charm.power", "charm.options", "charm.raise", "charm.points", "charm.skill"],
  },
  load: async () => (await import("../repertoire.ts")).repertoire,
});
