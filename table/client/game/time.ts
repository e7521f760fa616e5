import type { Data } from "../../common/utils/objects.ts";
import { game } from "./globals.ts";

/** `game.time`. The world's clock is a world setting, so only a gamemaster can move it. */
export class GameTime {
  get worldTime(): number {
    return Number(game.settings.get("core", "time"));
  }

  get serverTime(): number {
    return Date.now();
  }

  async advance(seconds: number, options: Data = {}): Promise<number> {
    return this.set(this.worldTime + seconds, options);
  }

  async set(seconds: number, options: Data = {}): Promise<number> {
    await game.settings.set("core", "time", seconds, options);
    return this.worldTime;
  }
}
