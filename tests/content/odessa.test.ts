/** Odessa's packs against the book's lists. */
import { describe, expect, test } from "vitest";
import { armsOf, entriesOf, features } from "../support/odessa-catalogue.ts";

const ofKind = (kind) => features.filter((each) => each.kind === kind);
const feature = (key) => features.find(({ id }) => id === key);
const russian = (subject, wanted) =>
  entriesOf(subject, "ru")
    .filter(wanted)
    .map(({ name }) => name);

test("there are 4 Movements, 10 Origins and 35 imprints, of which Green has one fewer", () => {
  const counts = ["red", "white", "green", "black"].map(
    (key) => ofKind("imprint").filter(({ requirements }) => requirements[0].keys.includes(key)).length,
  );
  expect([ofKind("movement").length, ofKind("origin").length, counts]).toEqual([4, 10, [9, 9, 8, 9]]);
});

test.each([
  ["red", "Коллективизм"],
  ["white", "Прямолинейность"],
  ["green", "Топор за пазухой"],
  ["black", "Азарт"],
])("a %s imprint is %s", (key, name) => {
  expect(russian("hindrances", ({ requirements }) => requirements[0]?.keys.includes(key))).toContain(name);
});

test("the hindrances are the book's 32", () => {
  const names = russian("hindrances", ({ kind }) => kind === "hindrance").map((name) => name.replace(/ \(.*/, ""));
  const listed = `Болезненность, В розыске, Дурная привычка, Коротышка, Неграмотный, Одноногий, Плохое зрение, Слабак,
    Толстяк, Уродство, Чужак, Больной, Враг, Дурной характер, Кривые руки, Неудачник,
    Однорукий, Примета, Слабовольный, Транжира, Фома неверующий, Юность, Боязнь, Глухота,
    Контуженный, Невежда, Одноглазый, Пацифизм, Причуда, Слепота, Трусость, Хромота`;
  expect(new Set(names)).toEqual(new Set(listed.split(/,\s+/)));
});

test("the book adds 31 edges to the Gifts and specialisations, and bars those of cards and its own list", () => {
  const own = ofKind("edge").filter(({ origin, name }) => origin === "book" && !/^(Gift|Specialisation) /.test(name));
  expect(own).toHaveLength(31);
  const barred =
    /^(Adept|Noble|Holy|Unholy|(Improved )?Arcane Resistance|Mentalist|Scholar|Quick$|.*Level Headed|Tactician|Dead Shot|Mighty Blow|Power Surge)/;
  expect(ofKind("edge").filter(({ name }) => barred.test(name))).toEqual([]);
  const closed = own.filter(({ requirements }) => requirements.some(({ type }) => type === "leave"));
  expect(closed.map(({ id }) => id)).toEqual(["enlisted-soldier", "explorer", "special-operative"]);
});

test.each([
  ["bourgeois", { wealth: 2, "charisma.proletarian": -4, "charisma.redOffice": -4 }],
  ["nobleman", { "start.spirit": 6, "charisma.redOffice": -4 }],
  ["declasse", { "start.streetwise": 6, "start.stealth": 6, charisma: -1 }],
  ["tribesman", { "start.survival": 6, "start.tracking": 6, "charisma.stranger": -2 }],
  ["intellectual", { "start.investigation": 6, "trait.smarts": -2 }],
  ["cossack", { "start.fighting": 6, "start.riding": 6, "charisma.known": -2 }],
  ["townsman", { "start.streetwise": 6, "start.persuasion": 6, "trait.survival": -2 }],
  ["proletarian", { "start.repair": 6, freeSpecialisations: 2, "charisma.bourgeois": -4, "charisma.whiteOffice": -4 }],
  ["peasant", { "start.vigor": 6, "trait.streetwise": -2 }],
  ["foreigner", { "trait.smarts": -2 }],
])("what the %s is granted", (key, expected) => {
  const modifiers = feature(key).grants.flatMap((each) => feature(each).modifiers);
  expect(Object.fromEntries(modifiers.map(({ stat, value }) => [stat, value]))).toEqual(expected);
});

describe("the bestiary", () => {
  const beings = (wanted) => russian("bestiary", ({ being }) => being === wanted);

  test("has every being and animal form that the book names", () => {
    const named = `Некробиот, Некробиот-солдат, Бессмертный, Бессмертный воин, Упырь, Упыриный царь, Пламенник, Технобиот-танк,
      Ангел, Демон, Дух, Аспид, Ящер, Сполох, Ястреб, Кролик, Кот, Пёс, Волк, Конь, Змея, Матёрый волк, Бык, Крокодил,
      Большой медведь, Оборотень`;
    expect(russian("bestiary", () => true)).toEqual(expect.arrayContaining(named.split(/,\s+/)));
    expect(beings("human").length).toBeGreaterThanOrEqual(8);
  });

  test("makes the greater undead Wild Cards, and labels their numbers as ours", () => {
    const undead = entriesOf("bestiary").filter(({ being }) => being === "undead");
    expect(undead.filter(({ wildCard }) => wildCard).map(({ id }) => id)).toEqual([
      "necrobiote-soldier",
      "immortal-warrior",
      "ghoul-king",
      "flamer",
    ]);
    expect(new Set([...undead, ...entriesOf("gear")].map(({ origin }) => origin))).toEqual(new Set(["house"]));
  });
});

test("every gun has cartridges on sale", () => {
  const guns = entriesOf("gear").filter(({ category }) => category === "firearm");
  const sold = entriesOf("gear")
    .filter(({ type }) => type === "odessaGoods")
    .map(({ calibre }) => calibre);
  expect(guns.filter(({ id }) => !sold.includes(armsOf(id).calibre))).toEqual([]);
});

test("no text speaks of Zhita's eggs, heads or hens", () => {
  const texts = ["en", "ru"].flatMap((language) =>
    ["origins", "edges", "hindrances", "abilities"].flatMap((subject) => entriesOf(subject, language)),
  );
  expect(
    texts.filter(({ description }) => /\b(eggs?|a head|hens)\b|яйц|яиц|голову|Знахарств/.test(description)),
  ).toEqual([]);
});

test("whoever has an Origin has all that it grants, and its dice", () => {
  const people = [...entriesOf("bestiary"), ...entriesOf("heroes")];
  const lacks = people.flatMap(({ id, items, attributes, skills }) => {
    const own = items.map(({ system }) => system);
    const missing = own.flatMap(({ grants = [] }) => grants).filter((key) => !own.some((each) => each.key === key));
    const starts = own.flatMap(({ modifiers = [] }) => modifiers).filter(({ stat }) => stat.startsWith("start."));
    const low = starts.filter(({ stat, value }) => (({ ...attributes, ...skills })[stat.slice(6)] ?? 0) < value);
    return [...missing, ...low.map(({ stat }) => stat)].map((what) => `${id}: ${what}`);
  });
  expect(lacks).toEqual([]);
  expect(people.find(({ id }) => id === "red-soldier").items.map(({ name }) => name)).toContain("Illiterate");
});
