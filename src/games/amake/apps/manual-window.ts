import { GameWindow } from "../../../core/apps/window.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type PhraseData, say } from "../../../core/rules/phrase.ts";
import { templatePath } from "../../../core/system.ts";
import { house } from "../house.ts";
import { HOUSE_NUMBERS, type HouseNumber } from "../rules/house.ts";
import { TOPICS } from "../rules/manual.ts";
import { STRESS_LEVELS, TRACKS } from "../rules/sanity.ts";

const BANDS = [1, 2, 3, 4, 5];

function figures(): PhraseData {
  const keys = Object.keys(HOUSE_NUMBERS).filter((key): key is HouseNumber => key in HOUSE_NUMBERS);
  return Object.fromEntries(keys.map((key) => [key, house.number(key)]));
}

/** The rules in short, each marked as the book's or as a house rule, with this world's numbers. */
export class ManualWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-amake-manual",
    window: { title: "FK.amake.manual.title", icon: "fa-solid fa-clipboard-list", resizable: true },
    position: { width: 680, height: 640 },
  };

  static override PARTS = { body: { template: templatePath("amake/manual-window") } };

  static #shown: ManualWindow | undefined;

  static open(): void {
    attempt(() => (ManualWindow.#shown ??= new ManualWindow()).render({ force: true }));
  }

  protected override view(): object {
    const numbers = figures();
    const topics = Object.entries(TOPICS).map(([key, origins]) => ({
      key,
      title: say(`amake.manual.${key}.title`),
      parts: origins.map((origin) => {
        return { origin, label: say(`origin.${origin}`), text: say(`amake.manual.${key}.${origin}`, numbers) };
      }),
    }));
    const tables = [
      { title: say("amake.stress.level"), lines: STRESS_LEVELS.map((level) => say(`amake.level.${level}`)) },
      ...TRACKS.map((track) => ({
        title: say(`amake.track.${track}`),
        lines: BANDS.map((band) => say(`amake.band.${track}.${band}`)),
      })),
    ];
    return { topics, tables };
  }
}
