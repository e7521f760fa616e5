import { savageCommands } from "../../savage/chapters/commands.ts";
import { suppression } from "../actions/guns.ts";
import { drinkPotion } from "../gifts/potions.ts";
import { repertoire } from "../repertoire.ts";

export const commands = savageCommands([suppression.key, drinkPotion.key], repertoire);
