import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { itemData } from "../../src/games/zhita/rules/forge/blueprint.ts";
import { PLAIN_ARROW, conjuredItem } from "../../src/games/zhita/rules/forge/conjure.ts";
import { withToggled } from "../../src/games/zhita/rules/forge/editing.ts";
import { forge } from "../../src/games/zhita/rules/forge/forge.ts";
import { generated, generatorThrow, wordAt } from "../../src/games/zhita/rules/forge/generator.ts";
import { PARTS, WORDS, wordOf, wordsOf } from "../../src/games/zhita/rules/forge/lexicon.ts";
import { describedAs } from "../../src/games/zhita/rules/forge/spelling.ts";
import { isIdle, tracesOf } from "../../src/games/zhita/rules/forge/traces.ts";
import { attemptName, inOrder, readName, rivals, writeName } from "../../src/games/zhita/rules/forge/true-name.ts";
import { SEEDED } from "./support.ts";

const TERRAINS = ["forest", "mountains", "coast"];
const inEach = (name, key) => TERRAINS.map((terrain) => forge(name, terrain)[key]);
const refusalOf = (work) => {
  try {
    return work();
  } catch (error) {
    return error.reason.key;
  }
};

describe("the word lists", () => {
  const counted = (list, key, values) =>
    values.map((value) => wordsOf(list).filter((word) => word[key] === value).length);
  const sources = ["common", "mountains", "forest", "coast", "palace"];
  const kinds = ["noun", "material", "size", "adjective"];

  test("have the book's 37 weapon words and 29 armour words", () => {
    expect([counted("arms", "source", sources), counted("arms", "kind", kinds)]).toEqual([
      [12, 7, 5, 7, 6],
      [12, 4, 0, 21],
    ]);
    expect([counted("armor", "source", sources), counted("armor", "kind", kinds)]).toEqual([
      [17, 2, 4, 3, 3],
      [6, 6, 5, 12],
    ]);
  });
});

describe("the formula", () => {
  test.each([
    ["костяной острый длинный дрын", [5, 5, 6], [12, 12, 20], { weight: 3, weapon: { die: 8, reach: 2 } }],
    [
      "точный тяжелый огнестрельный стрелятель",
      [5, 6, 6],
      [12, 20, 20],
      { weight: 2, weapon: { die: 8, range: 12, reload: 0, properties: ["eggPerShot", "noStrengthCap"] } },
    ],
    [
      "огромная медная броня для головы",
      [4, 3, 4],
      [8, 6, 8],
      { weight: 24, armor: { value: 3, covers: ["torso", "head"], fits: 2 } },
    ],
    ["wavy shock coral ward", [8, 8, 8], [null, null, null], { weight: 1 }],
    ["paired sharp tool", [4, 4, 3], [8, 8, 6], { count: 2 }],
    ["folding thick long coverer", [7, 5, 6], [32, 12, 20], { weight: 1, weapon: { die: 0 } }],
    [
      "heavy long bomber",
      [5, 3, 5],
      [12, 6, 12],
      { weight: 2, weapon: { die: 4, properties: ["smallBlast", "unstable"] } },
    ],
    ["sharp heavy pacifier", [3, 3, 3], [6, 6, 6], { weapon: { die: 6 } }],
    ["copper clothing", [3, 2, 3], [6, 4, 6], { weight: 4, armor: { value: 1 } }],
    ["elephantine stone armour for the legs", [5, 4, 5], [12, 8, 12], { weight: 60 }],
    ["small composite copper hat", [6, 5, 6], [20, 12, 20], { weight: 1 }],
    ["huge stone bag", [4, 3, 4], [8, 6, 8], { weight: 1 }],
  ])("%s", (name, complexity, price, item) => {
    expect([inEach(name, "complexity"), inEach(name, "price")]).toEqual([complexity, price]);
    expect(forge(name, "coast")).toMatchObject(item);
  });

  test("traces the weight to each word that adds to it or multiplies it", () => {
    const { weight } = tracesOf(readName("huge copper armour for the head"));
    expect(weight.map(({ word, effects }) => [word?.en, ...effects])).toEqual([
      [undefined, 1],
      ["huge", "+1"],
      ["copper", "+1"],
      ["huge", "×2"],
      ["copper", "×2"],
      ["armour", "×2"],
    ]);
  });

  test.each([
    ["accurate heavy pole", ["accurate", "heavy"]],
    ["sharp heavy pole", []],
    ["sharp pacifier", ["sharp"]],
    ["heavy bomber", ["heavy"]],
    ["taut heavy copper shooter", ["copper"]],
    ["fancy bag", ["fancy"]],
    ["sturdy balanced projectile", ["sturdy"]],
  ])("in “%s” the words that do nothing are %j", (text, idle) => {
    const name = readName(text);
    expect(name.words.filter((word) => isIdle(word, name)).map(({ en }) => en)).toEqual(idle);
  });
});

describe("a typed name", () => {
  test.each([
    "ДРЫН, Тяжёлый, костяной",
    "  тяжелый\u00a0костяной\t\u202fдрын\r\n",
    "\ufeff«тяжелый; кос\u00adтяной дрын».",
    "тяжeлый кocтянoй дpын",
    "ТЯЖЕЛЫЙ KOCTЯHOЙ ДРЫH",
    "тяжёлый костяной дрын".normalize("NFD"),
    "тяжëлый костяно\u0301й дрын",
    "тяжелая и костяное дрын",
    "Pole (bone, heavy)",
    "a hеаvy bone дрын",
    "ｈｅａｖｙ ｂｏｎｅ ｐｏｌｅ",
  ])("%j is a heavy bone pole", (text) => {
    expect(forge(text, "forest").name).toEqual({ en: "heavy bone pole", ru: "тяжёлый костяной дрын" });
  });

  test.each([
    ["медный шапка", "медная шапка"],
    ["медная дрын", "медный дрын"],
    ["пчичий слоновий веревка", "пчичья слоновья верёвка"],
    ["возвращающаяся тугая метательная метатель", "тугой возвращающийся метательный метатель"],
    ["безопасная для рук деревянная броня для ног", "деревянная броня для ног, безопасная для рук"],
    ["для ног броня безопасная для рук", "броня для ног, безопасная для рук"],
    ["eye-safe Healer’s slip on leg armor", "накидываемая знахарская броня для ног, безопасная для глаз"],
  ])("“%s” is “%s”", (text, ru) => {
    expect(forge(text, "forest").name.ru).toBe(ru);
  });

  test.each([
    ["острй дрын", /unknown word "острй"; did you mean "острый"/],
    ["острый дрны", /did you mean "дрын"/],
    ["shrap pole", /did you mean "sharp"/],
    ["медння шапка", /did you mean "медная"/],
    ["сбаланс дрын", /did you mean "сбалансированный"/],
    ["броня для нок", /unknown body part "нок"; did you mean "ног"/],
    ["sharp pole 2", /unknown word "2"/],
    [" , ", /empty/],
    ["острый длинный", /no noun/],
    ["дрын шапка", /one noun, but got "дрын" and "шапка"/],
    ["кожаный дрын", /"кожаный" is from the armour lists/],
    ["sharp hat", /"sharp" is from the weapon lists/],
    ["каменный дрын", /of stone unless/],
    ["острый острая дрын", /"острая" is repeated/],
    ["copper bone pole", /one material/],
    ["small huge hat", /one size/],
    ["медная броня", /"броня" needs a body part/],
    ["безопасная броня для ног", /"безопасная" needs a body part/],
    ["шапка для глаз", /takes the body part "глаз"/],
    ["дрын".padEnd(501), /over 500 characters/],
    [undefined, /trueName must be text, but got nothing/],
  ])("%j is refused with its reason", (text, reason) => {
    expect(() => forge(text, "forest")).toThrow(reason);
  });

  test("may be 500 characters long, and needs a real terrain", () => {
    expect(forge("дрын".padEnd(500), "coast").complexity).toBe(1);
    expect(() => forge("дрын", "palace")).toThrow(/terrain must be one of forest, mountains, coast, but got "palace"/);
  });

  test("is mended by its suggestion, and keeps an unknown word when another is picked", () => {
    const typed = attemptName("острй, длинный дрын");
    expect(typed.mended).toBe("острый длинный дрын");
    expect(withToggled(typed, wordOf("tool"))).toBe("длинный инструмент острй");
  });
});

test.each([
  ["Меч", "медный меч"],
  ["Копьё", "медное копьё"],
  ["Духовая трубка", "медная духовая трубка"],
  ["Ремень с дротиками", "медный ремень с дротиками"],
  ["Длинный лук", "медный длинный лук"],
  ["Вилы", "медные вилы"],
  ["Whale Bow", "copper Whale Bow"],
])("%s in copper is %s", (name, described) => {
  expect(describedAs(wordOf("copperArms"), name)).toBe(described);
});

describe("the generators", () => {
  // prettier-ignore
  const BOOK = [
    ["arms", true, "1 ward 2 thrower 3-4 projectile 5-6 pole 7-8 coverer 9-11 pacifier 12-13 rarity 14-15 tool 16-17 shooter 18 crusher 19 wristlet 20 bomber"],
    ["arms", false, "3-4 shock 5 incendiary 6 wavy 7 folding 8 mechanical 9 coral 10 throwing 11 paired 12 balanced 13 sharp 14 wooden 15 reinforced 16 sturdy 17 heavy 18 long 19 grasping 20 thick 21 copper 22 bone 23 taut 24 splendid 25 accurate 26 returning 27-28 musical 29-30 firearm"],
    ["armor", true, "1-3 hat 4-7 guard 8-12 clothing 13-16 armour 17-19 bag 20 rope"],
    ["armor", false, "3 spiked 4 awkward 5 composite 6 huge 7 stone 8-9 wooden 10 large 11 fancy 12-13 leather 14 roomy 15-16 cloth 17-18 safe 19-20 slip-on 21 cargo 22 bone 23 fearsome 24 giant 25 healer's 26 small 27 pchits's 28 paired 29 copper 30 elephantine"],
  ];

  test.each(BOOK)("%s, nouns: %s, has the book's rows", (list, noun, table) => {
    for (const [, from, to = from, word] of table.matchAll(/(\d+)(?:-(\d+))? (\S+)/g))
      expect([wordAt(list, noun, Number(from)).en, wordAt(list, noun, Number(to)).en]).toEqual([word, word]);
  });

  const rolled = (list, complexity, faces) => {
    const { dice } = generatorThrow("name", list, complexity);
    const thrown = {
      slot: "name",
      dice: dice.map(({ sides }, index) => ({ sides, faces: [((faces[index] - 1) % sides) + 1] })),
    };
    return generated(list, thrown, "en").name;
  };

  test.each([
    ["ignores a repeat and a second material", "arms", 5, [5, 4, 4, 5, 4, 4, 5, 7, 7, 7, 7, 7, 8], "sharp copper pole"],
    ["skips the roll after a Palace word", "arms", 4, [5, 1, 1, 1, 4, 4, 5, 6, 6, 6], "long shock pole"],
    ["skips the roll after a Palace noun", "arms", 3, [1, 4, 4, 5, 6, 6, 6], "long ward"],
    [
      "skips after Giant, and ignores a second size",
      "armor",
      4,
      [8, 8, 8, 8, 5, 5, 5, 3, 3, 4, 1, 1],
      "giant clothing",
    ],
    ["rolls the body parts", "armor", 2, [13, 6, 6, 6, 4, 2], "armour for the legs, safe for the eyes"],
  ])("%s", (_, list, complexity, faces, name) => {
    expect(writeName(rolled(list, complexity, faces))).toBe(name);
  });

  const lists = fc.constantFrom("arms", "armor");
  const faces = fc.array(fc.noBias(fc.integer({ min: 1, max: 20 })), { minLength: 30, maxLength: 30 });
  const fromDice = fc.tuple(lists, fc.integer({ min: 1, max: 9 }), faces).map((each) => rolled(...each));
  const handPicked = lists.chain((list) =>
    fc
      .tuple(
        fc.constantFrom(...wordsOf(list, "noun")),
        fc.shuffledSubarray(wordsOf(list)),
        fc.constantFrom(...PARTS),
        fc.constantFrom(...PARTS),
      )
      .map(([noun, others, ...parts]) => {
        const all = [noun, ...others];
        const words = inOrder(all.filter((word) => all.find((each) => rivals(each, word)) === word));
        const needy = words.filter(({ forPart }) => forPart);
        return { list, words, parts: Object.fromEntries(needy.map(({ key }, index) => [key, parts[index]])) };
      }),
  );

  const readsBack = (name) => {
    const [en, ru] = ["en", "ru"].map((language) => {
      const text = writeName({ ...name, language });
      expect(readName(text)).toEqual({ ...name, language });
      // An intent carries the name.
      expect(text.length).toBeLessThanOrEqual(300);
      return itemData(readName(text));
    });
    expect({ ...ru.system, description: "", img: ru.img }).toEqual({ ...en.system, description: "", img: en.img });
  };

  test("every rolled name reads back as the same item in both languages", () => {
    fc.assert(fc.property(fromDice, readsBack), SEEDED);
  });

  test("so does every legal choice of words", () => {
    const names = fc.sample(handPicked, SEEDED);
    for (const name of names) readsBack(name);
    expect(WORDS.filter((word) => !names.some(({ words }) => words.includes(word)))).toEqual([]);
  });
});

describe("Conjure", () => {
  test("makes up to three words and three hens, in hand", () => {
    expect(conjuredItem("острый длинный дрын")).toMatchObject({
      name: "Острый длинный дрын",
      system: { die: 8, weight: 3, carry: "oneHand" },
    });
    expect(conjuredItem("safe for the arms guard for the legs").system.covers).toEqual(["arms", "legs"]);
  });

  test.each([
    ["sharp heavy long pole", {}, "conjure.words"],
    ["thick coverer", {}, "conjure.weight"],
    ["wooden pole", {}, "conjure.material"],
    ["ward", {}, "conjure.palace"],
    ["paired pole", {}, "conjure.paired"],
    ["sharp pole", { projectile: true }, "conjure.projectile"],
    ["sharp", {}, "trueName.noNoun"],
  ])("refuses %s", (name, limits, reason) => {
    expect(refusalOf(() => conjuredItem(name, limits))).toBe(`refusal.${reason}`);
  });

  test("makes weightless arrows and darts", () => {
    expect([PLAIN_ARROW.ru, "projectile"].map((name) => conjuredItem(name, { projectile: true }).system)).toMatchObject(
      [
        { category: "ammunition", die: 6, weight: 0 },
        { category: "ammunition", die: 4, weight: 0 },
      ],
    );
  });
});
