import { expect, test } from "vitest";
import { search, searchable } from "../../src/core/rules/search.ts";

const ENTRIES = [
  ["Boar Spear", "Рогатина"],
  ["Spear", "Копьё"],
  ["Spearman", "Копейщик"],
  ["Healer's Tools", "Инструменты знахаря"],
  ["Jack-of-All-Trades", "Мастер на все руки"],
  ["Déclassé", "Деклассированный"],
  ["Rope, 10 m", "Верёвка, 10 м"],
  ["Oar", "Весло"],
].map((names) => ({ name: names[0], searched: searchable(names) }));

const found = (query: string) => search(ENTRIES, query).map(({ name }) => name);

test("a whole name comes first, then a name's beginning, a word's beginning and the rest", () => {
  expect(found("spear")).toEqual(["Spear", "Spearman", "Boar Spear"]);
  expect(found("oar")).toEqual(["Oar", "Boar Spear"]);
});

test.each([
  ["in the other language", "копьё", "Spear"],
  ["without the dots of ё", "КОПЬЕ", "Spear"],
  ["with ё as two characters", "копье\u0308", "Spear"],
  ["with Latin look-alikes", "кoпьe", "Spear"],
  ["with Cyrillic look-alikes", "Bоаr Sреаr", "Boar Spear"],
  ["in the wrong keyboard layout", "rjgmt", "Spear"],
  ["in the other wrong layout", "кщзу", "Rope, 10 m"],
  ["with a curly apostrophe", "healer’s", "Healer's Tools"],
  ["with no apostrophe", "healers tools", "Healer's Tools"],
  ["with dashes of any kind", "jack–of—all trades", "Jack-of-All-Trades"],
  ["without accents", "declasse", "Déclassé"],
  ["with its words in any order", "знахаря инстр", "Healer's Tools"],
  ["pasted with quotes, odd spaces and invisible marks", "\uFEFF «верёв\u00ADка\u00A010»\r\n", "Rope, 10 m"],
  ["in full-width letters", "Ｒｏｐｅ １０", "Rope, 10 m"],
])("a name is found %s", (_, query, name) => {
  expect(found(query)).toEqual([name]);
});

test("a blank query finds everything in order, and signs are not a pattern", () => {
  expect(found("  ")).toEqual(ENTRIES.map(({ name }) => name));
  expect(found("(*")).toEqual([]);
  expect(found("dragon")).toEqual([]);
});
