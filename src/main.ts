import { publicFunctions } from "./core/api/index.ts";
import { start } from "./core/start.ts";
import { amake } from "./games/amake/index.ts";
import { odessa } from "./games/odessa/index.ts";
import { oldschool } from "./games/oldschool/index.ts";
import { zhita } from "./games/zhita/index.ts";
import * as rules from "./rules.ts";

start([zhita, odessa, oldschool, amake], { rules, ...publicFunctions });
