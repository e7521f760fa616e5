import { expect, test } from "vitest";
import { itemData } from "../../src/games/zhita/rules/forge/blueprint.ts";
import { forge } from "../../src/games/zhita/rules/forge/forge.ts";
import { WORDS } from "../../src/games/zhita/rules/forge/lexicon.ts";
import { readName } from "../../src/games/zhita/rules/forge/true-name.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { dictionaryFor } from "../../tools/languages.ts";
import { ARMOR, ARMS } from "./book-tables.ts";

/** The words that the book gives each entry. */
const TRUE_NAMES = {
  Амигаса: "тряпичная шапка",
  Антигад: "укрепленный тяжелый метательный острый бомбитель",
  Арбалет: "механический тугой тяжелый стрелятель",
  Аркебуз: "тяжелый механический огнестрельный стрелятель",
  Атлатль: "метатель",
  "Большой щит": "толстый укрыватель",
  Бомба: "длинный острый бомбитель",
  Бумеранг: "возвращающийся метательный успокоитель",
  Веревка: "большая веревка",
  Граната: "тяжелый метательный острый бомбитель",
  "Двуручный меч": "острый длинный тяжелый инструмент",
  "Деревянная маска": "безопасная для глаз деревянная шапка",
  "Деревянный панцирь": "деревянная броня для ног, безопасная для рук",
  "Длинный лук": "точный тугой тяжелый стрелятель",
  Дубинка: "тяжелый успокоитель",
  "Духовая трубка": "точный стрелятель",
  "Инструменты знахаря": "знахарская сумка",
  "Инструменты строителя": "пчичья сумка",
  "Каменная кольчуга": "составная каменная броня для ног, безопасная для рук",
  "Каменные наручи": "составная каменная защита для рук",
  Кинжал: "острый инструмент",
  "Китовый лук": "тугой длинный стрелятель",
  "Кожаная кираса": "кожаная броня для ног",
  "Колчан со стрелами": "тяжелый снаряд",
  Копье: "острый тяжелый дрын",
  "Короткий лук": "тугой тяжелый стрелятель",
  "Кулачный щит": "прочный инструмент",
  "Медная кираса": "медная броня для ног",
  "Медная кольчуга": "составная медная броня для ног, безопасная для рук",
  "Медный шлем": "медная шапка",
  Меч: "острый длинный инструмент",
  Мешок: "грузовая сумка",
  Молот: "длинный укрепленный успокоитель",
  Мушкет: "длинный механический огнестрельный стрелятель",
  "Набедренная повязка": "тряпичная защита для ног",
  Петарда: "метательный бомбитель",
  Пистолет: "механический огнестрельный стрелятель",
  "Ремень с дротиками": "снаряд",
  Саронг: "просторная тряпичная одежда",
  Сеть: "неудобная накидываемая большая одежда",
  "Средний щит": "прочный укрыватель",
  "Сумка с гарпунами": "длинный цепкий снаряд",
  Топорик: "острый тяжелый инструмент",
  Укулеле: "замечательный музыкальный инструмент",
  Ханьфу: "нарядная просторная тряпичная одежда",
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
