import { start } from "./core/start.ts";
import { zhita } from "./games/zhita/index.ts";
import * as rules from "./rules.ts";

start([zhita], { rules });
