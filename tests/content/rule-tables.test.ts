/** The tables in the journals of Old School and AMAKE repeat figures from the packs, and must not drift from them. */
import { describe, expect, test } from "vitest";
import { readSources } from "../../tools/content/sources.ts";

const sources = readSources();

const TABLES = [
  ["oldschool", "gear", "oldschoolWeapon", ({ damage, critical = 20 }) => [damage.replace(/^d/, "1d"), critical]],
  ["oldschool", "gear", "oldschoolArmor", ({ bonus }) => [bonus]],
  ["oldschool", "spells", "oldschoolSpell", ({ rounds }) => [rounds]],
  ["oldschool", "feats", "oldschoolFeat", () => []],
  ["oldschool", "backgrounds", "oldschoolBackground", () => []],
  ["oldschool", "kits", "oldschoolKit", () => []],
  ["amake", "gear", "amakeWeapon", ({ bonus, cap, delay, shots }) => (shots ? [cap, delay, shots] : [bonus, delay])],
  ["amake", "gear", "amakeKit", ({ melee, firearms }) => [melee, firearms]],
  ["amake", "merits", "amakeMerit", ({ kind, points }) => (kind === "background" ? [] : [points])],
] as const;

describe.each(["en", "ru"] as const)("in %s", (language) => {
  test.each(TABLES)("the %s journal has a row for each of %s (%s), with its figures", (key, subject, type, figures) => {
    const game = sources.find((each) => each.key === key);
    const lines = game.rules.flatMap(({ texts }) => texts[language].markdown.split("\n"));
    const rows = lines.filter((line) => line.startsWith("| [")).map((line) => line.split("|").slice(1));
    const entries = game.subjects
      .find(({ name }) => name === subject)
      .files.flatMap((file) => file.entries.filter((entry) => entry.type === type));
    expect(entries).not.toHaveLength(0);
    for (const entry of entries) {
      const wanted = figures(entry.system).map(String);
      const row = rows.find(([name]) => name.includes(`](${subject}/${entry.key})`));
      const shown = row?.slice(1, 1 + wanted.length).map((cell) => cell.trim().replace(/^\+|\+$/, ""));
      expect(shown, entry.key).toEqual(wanted);
    }
  });
});
