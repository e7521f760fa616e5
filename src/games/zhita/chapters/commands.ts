import { savageCommands } from "../../savage/chapters/commands.ts";
import { ability } from "../bestiary/ability.ts";
import { repertoire } from "../repertoire.ts";

export const commands = savageCommands([ability.key], repertoire);
