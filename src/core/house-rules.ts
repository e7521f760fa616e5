import { registerSetting, settingValue } from "./platform/casts.ts";
import { worldChanged } from "./platform/revision.ts";

interface Figure {
  usual: number;
  min: number;
  max: number;
}

/**
 * The numbers and switches that a game's book leaves open, as world settings named `<game>-<key>`.
 * Their texts are `FK.<game>.house.<key>.name` and `.hint`.
 */
export class HouseRules<Numbers extends string, Switches extends string = never> {
  readonly #game: string;
  readonly #numbers: Record<Numbers, Figure>;
  readonly #switches: Record<Switches, boolean>;

  constructor(game: string, numbers: Record<Numbers, Figure>, switches: Record<Switches, boolean>) {
    this.#game = game;
    this.#numbers = numbers;
    this.#switches = switches;
  }

  /** Called from a chapter's `start`, so that a world lists only its own game's. */
  register(): void {
    const add = (key: string, data: object): void => {
      const texts = { name: `FK.${this.#game}.house.${key}.name`, hint: `FK.${this.#game}.house.${key}.hint` };
      registerSetting(`${this.#game}-${key}`, {
        ...texts,
        scope: "world",
        config: true,
        onChange: worldChanged,
        ...data,
      });
    };
    for (const [key, { usual, min, max }] of Object.entries<Figure>(this.#numbers))
      add(key, { type: Number, default: usual, range: { min, max, step: 1 } });
    for (const [key, usual] of Object.entries<boolean>(this.#switches)) add(key, { type: Boolean, default: usual });
  }

  number(key: Numbers): number {
    const { usual, min, max } = this.#numbers[key];
    const value = settingValue(`${this.#game}-${key}`);
    return typeof value === "number" && Number.isFinite(value) ? Math.clamp(Math.round(value), min, max) : usual;
  }

  isOn(key: Switches): boolean {
    const value = settingValue(`${this.#game}-${key}`);
    return typeof value === "boolean" ? value : this.#switches[key];
  }
}
