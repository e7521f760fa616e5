import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ATTRIBUTES, RATINGS, dieText } from "../../src/games/savage/rules/traits.ts";
import { KINGDOMS } from "../../src/games/zhita/rules/body.ts";
import { SKILLS } from "../../src/games/zhita/rules/skills.ts";
import { momentumIn } from "../../src/games/zhita/rules/stat-block/attack.ts";
import { SKILL_TERMS } from "../../src/games/zhita/rules/stat-block/terms.ts";
import { writeStatBlock } from "../../src/games/zhita/rules/stat-block/write.ts";
import { zhita } from "../../src/rules.ts";
import { ROOT, readText } from "../../tools/paths.ts";
import { CREATURES } from "../content/book-tables.ts";
import { BOOK_BLOCKS, REEF_CRAB } from "../support/stat-blocks.ts";

const { parseStatBlock: parse } = zhita;
const SEEDED = { seed: 8, numRuns: 150 };
const MAMMOTH = BOOK_BLOCKS.Мамонт;
const BLOCKS = [...Object.values(BOOK_BLOCKS), REEF_CRAB];

/** All that a block says but its words. */
const numbersOf = (creature) =>
  JSON.parse(
    JSON.stringify(creature, (key, value) =>
      ["name", "text", "effect", "when", "notes"].includes(key) ? undefined : value,
    ),
  );
const crab = (from, to) => parse(REEF_CRAB.replace(from, to));

describe.each(Object.entries(BOOK_BLOCKS))("the book's %s", (name, text) => {
  const { creature, warnings } = parse(text);
  const { cells: _cells, hide = 0, attributes, skills, attacks, abilities, weakSpots, ...printed } = CREATURES[name];
  const die = (rating) => dieText(rating).replace("−", "-");

  test("has its printed numbers, and no warning", () => {
    expect(warnings).toEqual([]);
    expect(creature).toMatchObject({ name, fly: null, wildness: null, armor: hide, ...printed });
    expect(Object.values(creature.attributes).map(die)).toEqual(attributes);
    expect(Object.fromEntries(Object.entries(creature.skills).map(([key, rating]) => [key, die(rating)]))).toEqual(
      skills,
    );
  });

  test("has its attacks, abilities and weak spots", () => {
    const read = creature.attacks.map(({ name: called, addsStrength, damage, sweeps, bonuses }) => [
      called,
      {
        damage: [addsStrength && "S", damage].filter(Boolean).join("+"),
        ...(sweeps && { sweeps }),
        ...Object.fromEntries(bonuses.map(({ to, value }) => [to === "attack" ? "toHit" : "toDamage", value])),
      },
    ]);
    expect(Object.fromEntries(read)).toEqual(attacks);
    expect(creature.abilities.map((each) => each.name)).toEqual(abilities);
    // The packs mend the boar's spots, which the book copies from the mammoth. An import takes what is printed.
    const { хобот: _trunk, ...copied } = CREATURES.Мамонт.weakSpots;
    const spots = creature.weakSpots.map((spot) => [spot.name, [spot.size, spot.parry, spot.toughness, spot.armor]]);
    expect(Object.fromEntries(spots)).toEqual(name === "Кабан" ? copied : weakSpots);
  });
});

test("a block with the English terms", () => {
  expect(parse(REEF_CRAB)).toMatchObject({
    warnings: [],
    creature: {
      name: "Reef Crab",
      kingdom: "fish",
      size: 1,
      wildness: 15_000,
      parry: 5,
      toughness: 7,
      armor: 2,
      woundLimit: 1,
      pace: 4,
      swim: 6,
      fly: null,
      limits: [20, 40, 80],
      mass: 45,
      attributes: { agility: 6, smarts: 4, spirit: 6, strength: 10, vigor: 8 },
      skills: { fighting: 6, notice: 4 },
      ownSkills: [{ name: "tides", attribute: "smarts", rating: 8 }],
      attacks: [{ name: "pincer", rating: 6, addsStrength: true, damage: "d6", ap: 1, bonuses: [{ value: 2 }] }],
      abilities: [
        { name: "Tough Beast", use: "passive" },
        { name: "froth", use: "free" },
      ],
      weakSpots: [
        { name: "eyes", size: -3, parry: 9, toughness: 4, armor: 0, effect: "" },
        { name: "joint", size: -1, parry: 7, toughness: 7, armor: 1, effect: "the pincer falls off." },
      ],
    },
  });
});

test("the manual's example reads with no warning", () => {
  const [, example] = /```text\n([^`]+)```/.exec(readText(ROOT, "docs/stat-blocks.md"));
  expect(parse(example)).toMatchObject({ warnings: [], creature: { wildCard: true, fly: 2, limitedFlight: true } });
});

test("every skill of the game has a term", () => {
  expect(Object.keys(SKILL_TERMS).sort()).toEqual(Object.keys(SKILLS).sort());
});

const swapped = (from, to) => (text) =>
  text.replaceAll(new RegExp(`[${from}]`, "g"), (letter) => to[from.indexOf(letter)]);
const lineEach = (text) =>
  text.replaceAll(/ ?(•|Защита \d|Шаг|Нагрузка|Масса|Драка|Маскировка d\d+ \/)/g, "\n$1").replaceAll("\n\n", "\n");

/** Those of one group exclude each other, and any of different groups can come together. */
const PASTES = {
  layout: {
    "a line for each entry": lineEach,
    "hyphens for bullets": (text) => lineEach(text).replaceAll("•", "-"),
    "asterisks for bullets": (text) => lineEach(text).replaceAll("•", "*"),
    "forum tags": (text) =>
      text.replaceAll(/^(Свойства|Способности|Abilities):/gm, "[b]$1:[/b]").replaceAll("•", "[*]"),
    Markdown: (text) => text.replaceAll(/(Защита|Стойкость|Parry|Pace)(?= \d)/g, "**$1:**"),
    "no spaces around slashes": (text) => text.replaceAll(" / ", "/"),
    "bars for slashes": (text) => text.replaceAll(" / ", " | "),
    "commas for slashes": (text) => text.replaceAll(" / ", ", "),
    "a title": (text) => `=== Бестиарий нашего стола ===\n\n${text}`,
    "a story": (text) => `Мы встретили его у рифа. Это птица, размер 3, не меньше. Защита 9 его не спасла!\n${text}`,
  },
  dice: {
    "к for d": (text) => text.replaceAll(/d(?=\d)/g, "к"),
    "д for d": (text) => text.replaceAll(/d(?=\d)/g, "д"),
    "spaces in sums": (text) => text.replaceAll(/(?<=\w)\+(?=\w)/g, " + "),
  },
  dashes: Object.fromEntries(
    Array.from("−–—‑‒﹣－", (dash) => [`${dash} for a minus`, (text) => text.replaceAll("-", dash)]),
  ),
  letters: {
    capitals: (text) => text.toUpperCase(),
    "small letters": (text) => text.toLowerCase(),
    "Latin look-alikes": swapped("аеорсухАВЕКМНОРСТХ", "aeopcyxABEKMHOPCTX"),
    "Cyrillic look-alikes": swapped("aeopcyxAPT", "аеорсухАРТ"),
    "decomposed letters": (text) => text.replaceAll("Полет", "Полёт").normalize("NFD"),
  },
  lineEnds: {
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    CR: (text) => text.replaceAll("\n", "\r"),
    "line separators": (text) => text.replaceAll("\n", "\u2028"),
    "blank lines": (text) => text.replaceAll("\n", "\n\n"),
    "indented lines": (text) => text.replaceAll("\n", "  \n\t"),
    "spaces for line ends": (text) => text.replaceAll("\n", " "),
  },
  spaces: {
    "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
    "narrow and doubled spaces": (text) => text.replaceAll(" ", "\u202f\u2009"),
    "invisible marks": (text) => `\ufeff${text.replaceAll(" ", "\u200b ").replaceAll("о", "о\u00ad")}`,
  },
};

const ALONE = {
  "lost line ends": (text) => text.replaceAll("\n", ""),
  "a title run into the name": (text) => `Бестиарий${text.replaceAll("\n", " ")}`,
  "tabs for slashes": (text) => text.replaceAll(" / ", "\t"),
  "lost bullets": (text) => lineEach(text).replaceAll("• ", ""),
  "a quoted post": (text) => text.replaceAll(/^/gm, "> "),
  "wrapped lines": (text) => lineEach(text).replaceAll(/(.{64}\S*[^\s.]) (?=\S)/g, "$1\n"),
};

describe("a forum paste", () => {
  test.each([...Object.values(PASTES), ALONE].flatMap(Object.entries))(
    "with %s gives the same creatures",
    (_, change) => {
      for (const text of BLOCKS) {
        const [{ creature }, clean] = [parse(change(text)), parse(text).creature];
        expect(numbersOf(creature), clean.name).toEqual(numbersOf(clean));
        expect(creature.name).toHaveLength(clean.name.length);
      }
    },
  );

  test("with any mix of those gives the same numbers", () => {
    const groups = Object.values(PASTES).map((group) => fc.option(fc.constantFrom(...Object.keys(group))));
    const changes = Object.assign({}, ...Object.values(PASTES));
    fc.assert(
      fc.property(fc.constantFrom(...BLOCKS), fc.tuple(...groups), (text, mix) => {
        const pasted = mix.reduce((changed, name) => changes[name]?.(changed) ?? changed, text);
        expect(numbersOf(parse(pasted).creature)).toEqual(numbersOf(parse(text).creature));
      }),
      { ...SEEDED, numRuns: 400 },
    );
  });

  test.each(["\n\n", "\n", " ", ""])("of several blocks joined by %j gives each of them", (between) => {
    const { creature, creatures, warnings } = parse(BLOCKS.join(between));
    expect(creatures).toEqual(BLOCKS.map((text) => parse(text).creature));
    expect(creature.name).toBe("Мамонт");
    expect(warnings).toEqual([expect.stringContaining("10 stat blocks")]);
  });

  test("keeps each story with the block below it, as the book runs them together", () => {
    const { creatures } = parse(
      `${MAMMOTH} 4. Кестралы (приручаемый) - гроза небес. ${BOOK_BLOCKS.Кестрал}\n\nПро сов.\n${BOOK_BLOCKS.Сова}`,
    );
    expect(creatures.map(({ notes }) => notes)).toEqual([
      [],
      ["4. Кестралы (приручаемый) - гроза небес."],
      ["Про сов."],
    ]);
    expect(creatures[0].weakSpots.at(-1).effect).toBe("начинает хромать.");
  });

  test("may list weak spots and kit on one line", () => {
    const { creature } = crab(
      /Weak spots:.*/s,
      "Gear: Spear (in one hand), Grenade x3\nWeak spots: eyes (S -3, P 9, T 4), joint (size -1, parry 7, toughness 7+1)",
    );
    expect(creature.weakSpots.map(({ name, parry }) => [name, parry])).toEqual([
      ["eyes", 9],
      ["joint", 7],
    ]);
    expect(creature.kit).toEqual([
      { shelf: "gear", name: "Spear", quantity: 1, marks: ["oneHand"] },
      { shelf: "gear", name: "Grenade", quantity: 3, marks: [] },
    ]);
  });

  test.each([
    ["A d6 / Sm d4 / Sp d6 / St d10 / V d8"],
    ["A d6 / S d4 / S d6 / S d10 / V d8"],
    ["Attributes: Agi: d6, Sma: d4, Spi: d6, Str: d10, Vigour: 1d8"],
  ])("may shorten the attributes to %s", (line) => {
    expect(crab(/Agility.*/, line)).toEqual(parse(REEF_CRAB));
  });

  test.each([`Д'Арк "2.5" <b>&`, "St. George's Crab", "Crab 2", "Giant Fish"])("keeps the name %s", (name) => {
    expect(crab("Reef Crab", name)).toMatchObject({ creature: { name }, warnings: [] });
  });
});

describe("nothing is guessed silently", () => {
  test.each([
    ["Pace 4", "Smells of iodine.\nPace 4", "Smells of iodine."],
    ["Swim 6", "Burrow 3 / Swim 6", "Burrow 3"],
    ["Mass 45 hens", "Mass 45 hens\nA wizard may give it Fly 8 for a day.", "A wizard may give it Fly 8 for a day."],
    ["Abilities:", "Smells of iodine.\nAbilities:", "Smells of iodine."],
    ["AP 1", "AP 1, stinks", "stinks"],
    [/$/, "\n• claw (S 1 / P ? / T 3)", "claw (S 1 / P ? / T 3)"],
    [/$/, "\nEdited on Friday.", "Edited on Friday."],
  ])("a stray line by %s is kept and listed", (from, to, stray) => {
    const { creature, warnings } = crab(from, to);
    expect(creature).toEqual({ ...parse(REEF_CRAB).creature, notes: [stray] });
    expect(warnings).toEqual([`not understood, and kept as a note: "${stray}"`]);
  });

  test.each([
    ["Reef Crab\n", "", { name: "" }, /no name/],
    ["Fish / ", "", { kingdom: "birds" }, /"kingdom" is missing; Bird is used/],
    ["Pace 4 / ", "", { pace: 6 }, /"Pace" is missing; 6 is used/],
    ["Parry 5 / ", "", { parry: 5 }, /"Parry" is missing; 5 is used/],
    ["Parry 5", "Parry -9", { parry: 5, notes: ["Parry -9"] }, /"Parry" is missing/],
    ["Pace 4", "Pace 4 / Pace 9", { pace: 4 }, /given twice.*Pace 9/],
    ["7+2", "7+2 / Armour 3", { armor: 2, notes: ["Armour 3"] }, /given twice.*Armour 3/],
    ["Pace 4", "Pace 4,5", { pace: 6 }, /not whole: "Pace 4,5"/],
    ["Mass 45", "Mass 1,300", { mass: 20 }, /ambiguous/],
    ["size +1", "size +12", { size: 8 }, /out of range, and 8 is used: "size \+12"/],
    ["Toughness 7", "Toughness 99999999999999999999", { toughness: 99 }, /out of range/],
    ["Strength d10", "Strength d8+1", { attributes: { strength: 4 } }, /no trait has such a die: "Strength d8\+1"/],
    ["Notice d4", "Notice d20", { skills: { fighting: 6 } }, /no trait has such a die/],
    ["Notice d4", "Digging d4", { ownSkills: [{ name: "Digging" }, { name: "tides" }] }, /no such skill/],
    ["Str+d6", "Str+101d6", { attacks: [] }, /attack's numbers cannot be read/],
    ["Str+d6", "lots of", { attacks: [] }, /attack's numbers cannot be read/],
    ["P 9 / T 4", "P +4 / T =", { weakSpots: [{ size: -2, parry: 9, toughness: 7 }, {}] }, /changes to the body's/],
    ["weak spot.\n•", "and its", { weakSpots: [{ name: "eyes" }] }, /another entry seems to be inside/],
  ])("%j as %j", (from, to, read, warning) => {
    const { creature, warnings } = crab(from, to);
    expect(creature).toMatchObject(read);
    expect(warnings).toContainEqual(expect.stringMatching(warning));
  });

  test("a race's formulas are not taken for numbers", () => {
    const { creature } = parse(
      "ЧеловекПтица / размер 0 Защита 2 + (Драка/2) / Стойкость 2 + (Выносливость/2) Шаг 6\nВ d8 Драка d10",
    );
    expect(creature).toMatchObject({ name: "Человек", parry: 7, toughness: 6, armor: 0 });
  });
});

test.each([
  ["после разбега в 6 клеток по прямой", { momentum: "straight", momentumCells: 6 }],
  ["if it moved 8 cells", { momentum: "any", momentumCells: 8 }],
  ["Если ход начат в полете", { momentum: "flight" }],
  ["against the sleeping", { momentum: "" }],
])("a bonus %s", (when, move) => {
  expect(momentumIn(when)).toEqual(move);
});

describe("a refusal names its reason", () => {
  test.each([
    [undefined, /text must be a string, but got nothing/],
    [12, /text must be a string, but got 12/],
    [" \n", /empty/],
    ["Привет! Во сколько играем?", /no stat block/],
    ["У стены Защита 2, а ещё Стойкость 10.", /no stat block/],
    ["Это большая птица, размер 3.", /no stat block/],
    [MAMMOTH.padEnd(200_001), /too long: 200001 characters.*200,000/],
  ])("case %#", (text, reason) => {
    expect(() => parse(text)).toThrow(reason);
  });

  test("200,000 characters are still read", () => {
    expect(parse(MAMMOTH.padEnd(200_000)).creature.toughness).toBe(14);
  });
});

// Any of these would outlast the test's time limit if a pattern went over the text again for each place in it.
test.each([
  " ",
  "\n",
  "1",
  "(",
  "-",
  ".",
  "•",
  "а",
  "d6+",
  "\u0301\u0316",
  "Защита 1 ",
  "а. ",
  "Свойства:",
  "(р 1 / з 1 / ",
  "• а (од) ",
  "x d6/",
  "[b",
  "Защита 1 Стойкость 1 Шаг 1\n•",
])("a text filled with %j is read to its end", (filling) => {
  const text = `${MAMMOTH}\n`.padEnd(200_000 - REEF_CRAB.length - 2, filling);
  expect(parse(`${text}\n\n${REEF_CRAB}`).creatures.at(-1)).toMatchObject({ name: "Reef Crab", armor: 2 });
});

test("a mangled block is read within the sheet's limits, or refused", () => {
  const splice = fc.tuple(
    fc.nat(900),
    fc.nat(40),
    fc.string({ unit: fc.constantFrom(...Array.from("d0189+-/() \n•.,:кС😀")), maxLength: 6 }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...BLOCKS), fc.array(splice, { maxLength: 6 }), (block, splices) => {
      const text = splices.reduce((each, [at, gone, put]) => each.slice(0, at) + put + each.slice(at + gone), block);
      let creature;
      try {
        ({ creature } = parse(text));
      } catch (error) {
        expect(error.message).toMatch(/no stat block/);
        return;
      }
      const { parry, toughness, armor, pace, swim, weakSpots } = creature;
      for (const value of [parry, toughness, armor, pace, swim, ...weakSpots.map((spot) => spot.parry)])
        expect(Number.isInteger(value) && value >= 0 && value <= 99).toBe(true);
      expect(RATINGS).toEqual(expect.arrayContaining(Object.values(creature.attributes)));
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

describe.each(["en", "ru"])("a block written with the %s terms reads back", (language) => {
  const record = (fields) => fc.record(fields, { noNullPrototype: true });
  const few = (each) => fc.array(each, { maxLength: 3 });
  const stat = fc.nat(99);
  const rating = fc.constantFrom(...RATINGS);
  const weight = fc.nat(99_999_999).map((hundredths) => hundredths / 100);
  const name = fc.constantFrom("Клешня", "Old Tom", "хвост змеи", "Half-Centipede", "Bird's Eye", "Тень");
  const text = fc.constantFrom(
    "",
    "Жалит.",
    "+4 damage after a run.",
    "Parry 4, Pace 9 (and more).",
    "Один раз в день - и только ночью!",
  );
  const bonus = record({
    to: fc.constantFrom("attack", "damage"),
    value: fc.integer({ min: -99, max: 99 }).filter(Boolean),
    when: fc.constantFrom("", "from above", "если цель спит"),
  });
  const attack = record({
    name,
    rating,
    addsStrength: fc.boolean(),
    damage: fc.constantFrom("", "1", "−1", "d6", "2d12+6", "d8+d4−2", "100d100"),
    reach: fc.integer({ min: 1, max: 999 }),
    ap: stat,
    sweeps: fc.boolean(),
    heavy: fc.boolean(),
    bonuses: few(bonus),
    text,
  });
  const abilities = (...uses) => few(record({ name, use: fc.constantFrom(...uses), text }));
  const kit = (shelf, ...marks) =>
    few(
      record({
        shelf: fc.constant(shelf),
        name,
        quantity: fc.integer({ min: 1, max: 9999 }),
        marks: fc.subarray(marks),
      }),
    );
  const together = (...lists) => fc.tuple(...lists).map((each) => each.flat());
  const block = record({
    name,
    kingdom: fc.constantFrom(...KINGDOMS),
    wildCard: fc.boolean(),
    size: fc.integer({ min: -2, max: 8 }),
    wildness: fc.option(fc.nat(1_000_000)),
    parry: stat,
    toughness: stat,
    armor: stat,
    heavyArmor: fc.boolean(),
    woundLimit: fc.nat(19),
    pace: stat,
    swim: stat,
    fly: fc.option(fc.integer({ min: 1, max: 99 })),
    limitedFlight: fc.boolean(),
    limits: fc.tuple(weight, weight, weight),
    mass: weight,
    attributes: record(Object.fromEntries(ATTRIBUTES.map((key) => [key, rating]))),
    skills: fc.dictionary(fc.constantFrom(...Object.keys(SKILLS)), rating, { noNullPrototype: true }),
    ownSkills: few(record({ name, attribute: fc.constantFrom(...ATTRIBUTES), rating })),
    attacks: few(attack),
    abilities: together(abilities("passive"), abilities("action", "free")),
    weakSpots: few(
      record({
        name,
        size: fc.integer({ min: -99, max: 99 }),
        parry: stat,
        toughness: stat,
        armor: stat,
        effect: text,
      }),
    ),
    kit: together(kit("edges"), kit("powers", "free", "recharges"), kit("gear", "worn")),
    notes: fc.constant([]),
  }).map((each) => ({ ...each, limitedFlight: each.limitedFlight && each.fly !== null }));

  test("for any creature", () => {
    fc.assert(
      fc.property(block, (creature) => {
        expect(parse(writeStatBlock(creature, language))).toEqual({ creature, creatures: [creature], warnings: [] });
      }),
      SEEDED,
    );
  });

  test("for the book's", () => {
    for (const { creature } of BLOCKS.map((each) => parse(each)))
      expect(numbersOf(parse(writeStatBlock(creature, language)).creature)).toEqual(numbersOf(creature));
  });
});
