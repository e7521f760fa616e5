import { game } from "./globals.ts";

/** `game.time`. The world's clock is a world setting, so only a gamemaster can move it. */
export class GameTime {
  get worldTime(): number {
    return Number(game.settings.get("core", "time"));
  }

  get serverTime(): number {
    return Date.now();
  }

  async advance(seconds: number): Promise<number> {
    return this.set(this.worldTime + seconds);
  }

  async set(seconds: number): Promise<number> {
    await game.settings.set("core", "time", seconds);
    return this.worldTime;
  }
}
