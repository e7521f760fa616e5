import { describe, expect, test } from "vitest";
import { readFormula, writeFormula } from "../../src/core/rules/typed.ts";
import { usualWoundLimit } from "../../src/games/savage/rules/conditions.ts";
import { rangeLimits } from "../../src/games/savage/rules/weapon.ts";
import { armsWeapon, modesOf } from "../../src/games/zhita/rules/weapons.ts";
import { gearBonuses } from "../../src/games/zhita/rules/words.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { arms, item } from "../rules/support.ts";
import { ARMOR, ARMS, CREATURES } from "./book-tables.ts";

const { packs } = contentOf(readSources(), {});
const entriesOf = (name) =>
  packs.find((pack) => pack.manifest.name === name).documents.filter((document) => document.system);
const plain = (name) => name.toLowerCase().replaceAll("ё", "е");
const sorted = (list = []) => list.toSorted((a, b) => a.localeCompare(b));
const rowsOf = (table) =>
  Object.entries(table).flatMap(([category, rows]) => Object.entries(rows).map(([name, row]) => [name, category, row]));

/** The entry that the book calls `name`, in one language, and its Russian twin. */
function find(subject, language, name) {
  const russian = entriesOf(`zhita-${subject}-ru`).find((entry) => plain(entry.name) === plain(name));
  const entry = entriesOf(`zhita-${subject}-${language}`).find(({ system }) => system.key === russian.system.key);
  return { entry, russian };
}

/** The book's `d12+4` is stored as 16. */
function rating(die) {
  const [, sides, shift] = /^d(\d+)([+-]\d)?$/.exec(die);
  return Number(sides) + Number(shift ?? 0);
}

function bonusesOf(possession) {
  return Object.fromEntries(
    gearBonuses([possession]).map(({ stat, value, situational }) => [
      situational && stat === "trait.stealth" ? "pockets" : stat.replace("trait.", ""),
      value,
    ]),
  );
}

/** What the rules roll for somebody too strong for the Strength cap to matter. */
function damageOf(held) {
  const [mode = "shot"] = modesOf(held.arms);
  const dice = armsWeapon(held, mode, { strength: 12, items: [held] }).damage.map((die) => die.sides);
  return mode === "melee"
    ? ["S", ...dice.slice(1).map((sides) => `d${sides}`)].join("+")
    : writeFormula({ dice, bonus: 0 });
}

function attackOf({ addsStrength, damage, modifiers = [], sweeps }) {
  const bonus = (stat) => modifiers.find((each) => each.stat === stat && each.when)?.value;
  const parts = [addsStrength ? "S" : "", writeFormula(readFormula(damage))];
  return { damage: parts.filter(Boolean).join("+"), toHit: bonus("ownAttack"), toDamage: bonus("ownDamage"), sweeps };
}

test("the tables hold the book's 28 arms, 17 armours and tools, and 9 stat blocks", () => {
  expect([rowsOf(ARMS).length, rowsOf(ARMOR).length, Object.keys(CREATURES).length]).toEqual([28, 17, 9]);
});

describe.each(["en", "ru"])("the packs in %s", (language) => {
  test("claim nothing for the book that its tables lack", () => {
    const count = (subject, type) =>
      entriesOf(`zhita-${subject}-${language}`).filter((each) => each.type === type && each.system.origin === "book")
        .length;
    expect([count("gear", "zhitaArms"), count("gear", "zhitaArmor"), count("bestiary", "zhitaCreature")]).toEqual([
      // Four more tools stand in the text, outside the tables: the sling, harness, spectacles and die.
      28, 21, 9,
    ]);
  });

  test("are written in that language", () => {
    const entries = packs
      .filter(({ manifest }) => manifest.name.endsWith(language))
      .flatMap(({ manifest }) => entriesOf(manifest.name))
      .flatMap((entry) => [entry, ...(entry.items ?? [])]);
    const texts = entries.flatMap(({ name, system }) => [name, system.description]);
    expect(texts.length).toBeGreaterThan(0);
    expect(texts.filter((text) => /[а-яё]/i.test(text) !== (language === "ru"))).toEqual([]);
  });

  test.each(rowsOf(ARMS))("%s is the book's weapon", (name, category, row) => {
    const { type, system } = find("gear", language, name).entry;
    const held = arms(system, { hands: 1, words: system.words ?? [] });
    expect({
      type,
      category: system.category,
      damage: damageOf(held),
      ammunition: system.ammunition,
      reach: system.die > 0 ? system.reach : undefined,
      range: system.range && rangeLimits(system.range),
      weight: system.weight,
      tc: [system.complexity.forest, system.complexity.mountains, system.complexity.coast],
      ap: system.ap,
      reload: system.reload,
      properties: sorted(system.properties),
      bonuses: bonusesOf(held),
    }).toEqual({ type: "zhitaArms", category, bonuses: {}, ...row, properties: sorted(row.properties) });
  });

  test.each(rowsOf(ARMOR))("%s is the book's armour or tool", (name, category, row) => {
    const { type, system } = find("gear", language, name).entry;
    const { words = [], covers = [] } = system;
    const wearable = category !== "tool";
    expect({
      type,
      category: system.category,
      armor: system.armor ?? 0,
      covers: wearable ? sorted(covers) : [],
      weight: system.weight,
      tc: [system.complexity.forest, system.complexity.mountains, system.complexity.coast],
      soaks: words.includes("cloth"),
      floats: words.includes("wooden"),
      bonuses: bonusesOf(item({ worn: wearable, words, armor: { value: system.armor ?? 0, covers } })),
    }).toEqual({
      type: "zhitaArmor",
      category,
      armor: 0,
      soaks: false,
      floats: false,
      bonuses: {},
      ...row,
      covers: sorted(row.covers),
    });
  });

  test("the Net is awkward clothing, so it weighs on whoever it is put on", () => {
    const { words, covers } = find("gear", language, "Сеть").entry.system;
    expect([words, sorted(covers)]).toEqual([
      ["awkward", "slipOn"],
      ["arms", "legs", "torso"],
    ]);
  });

  test("eggs and dried heads weigh nothing, and a fresh head one hen", () => {
    const supplies = entriesOf(`zhita-gear-${language}`).filter((entry) => entry.type === "zhitaSupply");
    expect(Object.fromEntries(supplies.map(({ system }) => [system.supply, system.weight]))).toEqual({
      egg: 0,
      driedHead: 0,
      freshHead: 1,
    });
  });

  describe.each(Object.entries(CREATURES))("%s", (name, block) => {
    const { cells, attributes, skills, attacks, abilities, weakSpots, limits, ...numbers } = block;
    const { entry, russian } = find("bestiary", language, name);
    const { system } = entry;
    const owned = (type) =>
      entry.items.flatMap((each, index) =>
        each.type === type ? [[plain(russian.items[index].name), each.system]] : [],
      );

    test("has the printed numbers", () => {
      const { kingdom, size, wildness, parry, toughness, hide, pace, swim, fly, mass, wildCard = false } = system;
      const woundLimit = system.woundLimit ?? usualWoundLimit(wildCard);
      expect({ kingdom, size, wildness, parry, toughness, hide, pace, swim, fly, mass, wildCard, woundLimit }).toEqual(
        numbers,
      );
      expect([system.limits.none, system.limits.light, system.limits.medium]).toEqual(limits);
    });

    test("has the printed dice", () => {
      const { agility, smarts, spirit, strength, vigor } = system.attributes;
      expect([agility, smarts, spirit, strength, vigor]).toEqual(attributes.map(rating));
      expect(system.skills).toEqual(Object.fromEntries(Object.entries(skills).map(([key, die]) => [key, rating(die)])));
    });

    test("has the printed attacks and abilities", () => {
      expect(Object.fromEntries(owned("zhitaAttack").map(([key, each]) => [key, attackOf(each)]))).toEqual(attacks);
      expect(owned("zhitaAbility").map(([key]) => key)).toEqual(expect.arrayContaining(abilities));
    });

    test("has the printed weak spots", () => {
      const spots = system.weakSpots.map(({ size, parry, toughness, hide = 0 }, index) => [
        plain(russian.system.weakSpots[index].name),
        [size, parry, toughness, hide],
      ]);
      expect(Object.fromEntries(spots)).toEqual(weakSpots);
    });

    test("lands as an unlinked token of its size", () => {
      expect(entry.prototypeToken).toMatchObject({ width: cells, height: cells, actorLink: false, name: entry.name });
    });
  });
});
