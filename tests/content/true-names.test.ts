import { expect, test } from "vitest";
import { itemData } from "../../src/games/zhita/rules/forge/blueprint.ts";
import { forge } from "../../src/games/zhita/rules/forge/forge.ts";
import { WORDS } from "../../src/games/zhita/rules/forge/lexicon.ts";
import { readName } from "../../src/games/zhita/rules/forge/true-name.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { dictionaryFor } from "../../tools/languages.ts";
import { ARMOR, ARMS } from "./book-tables.ts";

/** As the book spells them. */
const TRUE_NAMES = {
  Кинжал: "острый инструмент",
  Топорик: "острый тяжелый инструмент",
  Дубинка: "тяжелый успокоитель",
  Меч: "острый длинный инструмент",
  "Двуручный меч": "острый длинный тяжелый инструмент",
  Молот: "длинный укрепленный успокоитель",
  Копье: "острый тяжелый дрын",
  Бумеранг: "возвращающийся метательный успокоитель",
  Атлатль: "метатель",
  Укулеле: "замечательный музыкальный инструмент",
  "Духовая трубка": "точный стрелятель",
  "Короткий лук": "тугой тяжелый стрелятель",
  "Длинный лук": "точный тугой тяжелый стрелятель",
  "Китовый лук": "тугой длинный стрелятель",
  Арбалет: "механический тугой тяжелый стрелятель",
  Пистолет: "механический огнестрельный стрелятель",
  Аркебуз: "тяжелый механический огнестрельный стрелятель",
  Мушкет: "длинный механический огнестрельный стрелятель",
  "Ремень с дротиками": "снаряд",
  "Колчан со стрелами": "тяжелый снаряд",
  "Сумка с гарпунами": "длинный цепкий снаряд",
  "Кулачный щит": "прочный инструмент",
  "Средний щит": "прочный укрыватель",
  "Большой щит": "толстый укрыватель",
  Петарда: "метательный бомбитель",
  Граната: "тяжелый метательный острый бомбитель",
  Антигад: "укрепленный тяжелый метательный острый бомбитель",
  Бомба: "длинный острый бомбитель",
  "Набедренная повязка": "тряпичная защита для ног",
  Саронг: "просторная тряпичная одежда",
  Ханьфу: "нарядная просторная тряпичная одежда",
  "Кожаная кираса": "кожаная броня для ног",
  "Деревянный панцирь": "безопасная для рук деревянная броня для ног",
  "Медная кираса": "медная броня для ног",
  "Медная кольчуга": "безопасная для рук составная медная броня для ног",
  "Каменная кольчуга": "безопасная для рук составная каменная броня для ног",
  "Каменные наручи": "составная каменная защита для рук",
  Амигаса: "тряпичная шапка",
  "Деревянная маска": "безопасная для глаз деревянная шапка",
  "Медный шлем": "медная шапка",
  Мешок: "грузовая сумка",
  "Инструменты строителя": "пчичья сумка",
  "Инструменты знахаря": "знахарская сумка",
  Веревка: "большая веревка",
  Сеть: "неудобная накидываемая большая одежда",
};

const rows = [ARMS, ARMOR].flatMap((table) => Object.values(table).flatMap((each) => Object.entries(each)));
const { documents } = contentOf(readSources(), {}).packs.find(({ manifest }) => manifest.name === "zhita-gear-ru");
const entryOf = (name) => documents.find((each) => each.system && each.name.replaceAll("ё", "е") === name).system;
const sorted = (list = []) => list.toSorted((a, b) => a.localeCompare(b));

test("the formula gives the printed complexity of 41 of the 45 rows, and the weight of all", () => {
  const differing = {};
  for (const [name, { tc, weight }] of rows) {
    const forged = ["forest", "mountains", "coast"].map((terrain) => forge(TRUE_NAMES[name], terrain));
    const formula = forged.map(({ complexity }) => complexity);
    expect(forged[0].weight, name).toBe(weight);
    if (formula.join() !== tc.join()) differing[name] = { formula, kept: Object.values(entryOf(name).complexity) };
  }
  expect(rows).toHaveLength(45);
  expect(differing).toEqual({
    Бумеранг: { formula: [5, 5, 3], kept: [4, 4, 3] },
    "Кожаная кираса": { formula: [3, 3, 2], kept: [2, 3, 3] },
    "Инструменты строителя": { formula: [3, 3, 2], kept: [2, 2, 2] },
    "Инструменты знахаря": { formula: [2, 3, 3], kept: [2, 2, 2] },
  });
});

test.each(rows)("%s has the book's true name, and plays as that name says", (name) => {
  const { complexity: _printed, key: _key, description: _text, ...entry } = entryOf(name);
  const { system } = itemData(readName(TRUE_NAMES[name]));
  const lists = ({ properties, words, covers }) => ({
    properties: sorted(properties),
    words: sorted(words),
    covers: sorted(covers),
  });
  const unprinted = { ap: 0, reload: 0, armor: 0, fits: 0 };
  expect({ ...unprinted, ...system, ...lists(system) }).toMatchObject({ ...unprinted, ...entry, ...lists(entry) });
});

test("every word says what it does", () => {
  expect(sorted(Object.keys(dictionaryFor("ru").FK.forge.word))).toEqual(sorted(WORDS.map(({ key }) => key)));
});
