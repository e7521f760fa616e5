/** The few settings of Foundry's own that systems read. */
import { DICE_ROLL_MODES, GRID_DIAGONALS } from "../../common/constants.ts";
import { NumberField, StringField } from "../../common/data/value-fields.ts";
import { generation, warnDeprecated } from "../../common/strict.ts";
import { expireEffects } from "../documents/effect-expiry.ts";
import { ROLL_MODE_OF } from "./config.ts";
import { game, Hooks } from "./globals.ts";
import { ClientSettings } from "./settings.ts";

class CoreSettings extends ClientSettings {
  override get(namespace: string, key: string): unknown {
    if (generation() < 14 || namespace !== "core" || key !== "rollMode") return super.get(namespace, key);
    warnDeprecated("The setting core.rollMode", "core.messageMode");
    return ROLL_MODE_OF[String(super.get("core", "messageMode"))];
  }
}

function registerWorldTime(settings: ClientSettings): void {
  let previous: number;
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(value, options, userId) {
      const delta = Number(value) - previous;
      previous = Number(value);
      Hooks.callAll("updateWorldTime", value, delta, options, userId);
      expireEffects(game.actors.contents).catch(reportError);
    },
  });
  previous = Number(settings.get("core", "time"));
}

export function createSettings(): ClientSettings {
  const settings = new CoreSettings();
  const modes = generation() >= 14 ? Object.keys(ROLL_MODE_OF) : Object.values(DICE_ROLL_MODES);
  settings.register("core", generation() >= 14 ? "messageMode" : "rollMode", {
    type: new StringField({ choices: modes, initial: modes[0] }),
  });
  settings.register("core", "language", { type: String, default: game.i18n.lang });
  settings.register("core", "gridDiagonals", {
    scope: "world",
    type: new NumberField({ choices: Object.values(GRID_DIAGONALS), initial: game.system.grid.diagonals }),
    onChange: () => game.scenes.forEach((scene) => scene.reset()),
  });
  settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  registerWorldTime(settings);
  return settings;
}
