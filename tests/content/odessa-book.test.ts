/** Odessa's edges and gear, against tables transcribed from the book and the rulings rather than from the packs. */
import { expect, test } from "vitest";
import { entriesOf } from "../support/odessa-catalogue.ts";

/** The book's name (but Explorer shares its own with a base edge) | rank | the dice it requires | what it adds. */
const EDGES = `
Агрессивная торговля | novice | spirit 8 |
Всю жизнь в строю | novice | | trait.military 2, charisma 1
Герой революции | novice | | charisma.own 2, charisma.enemy -2, trait.persuasion 2
Образованный | novice | |
Высшее образование | novice | | trait.chosen 2
Классовая ненависть | novice | |
Классовое чутьё | novice | smarts 6 |
Первопоходник | novice | | charisma.own 2, charisma.enemy -2, trait.vigor 4
Прирождённый торговец | novice | spirit 8 | for.haggle 4
Свой среди чужих | novice | smarts 8 | trait.smarts 2, trait.streetwise 2, trait.persuasion 2, trait.investigation 2
Сопротивление сверхъестественному | novice | | for.resistPower 2, powerArmor 2
Сопротивление сверхъестественному+ | novice | | for.resistPower 2, powerArmor 2
Боевая колесница, пулемётчик молодой | novice | agility 8, shooting 8, driving 6 |
Взять на испуг | seasoned | agility 8, intimidation 8 |
Всемером на одного | seasoned | agility 8, fighting 8 |
Запрещённый приём | novice | agility/smarts 8 | for.trick 2
Огненная метла | seasoned | shooting 8 |
Штыковая атака | seasoned | fighting 8 |
Военный (рядовой) | novice | shooting 6, fighting 6 |
Гешефтмахер | novice | spirit 6, smarts 6, persuasion 8 | trait.persuasion 2, trait.streetwise 2
Золотые руки | novice | newScience 8, smarts 10, repair 8, technical 8 | trait.repair 2
Избранный | novice | spirit 8, strength 6, vigor 8, fighting 8 |
Исследователь (путешественник) | novice | vigor 6, survival 8 | trait.survival 2, trait.vigor 2
Священнослужитель | novice | spirit 6, smarts 6, persuasion 8 | charisma.own 4, charisma.neutral 2, charisma.enemy -2
Спецагент | seasoned | |
Чародей | novice | occultism 6, smarts 8, classical 8 |
Гоэтия | seasoned | occultism 10 |
Травничество | seasoned | witchcraft 10 |
Иссушение духа | seasoned | classical 10 |
Подчинение Пламени | novice | |
Роковая женщина/Фат | novice | persuasion 6 |`;

/** Key | short range | damage | AP | rate of fire | shots | kg | price. */
const ARMS = `
nagant | 12 | 2d6 | 1 | 1 | 7 | 1 | 150
mauser | 15 | 2d6 | 1 | 1 | 10 | 1.5 | 250
mosin | 24 | 2d8 | 2 | 1 | 5 | 4 | 300
sawn-off | 5 | 2d8 | 1 | 1 | 5 | 2 | 150
maxim | 30 | 2d8 | 2 | 3 | 250 | 64 | 1000
lewis | 24 | 2d8 | 2 | 3 | 47 | 13 | 750
shashka | 0 | d6 | 0 | 1 | 0 | 1.5 | 200
bayonet | 0 | d4 | 0 | 1 | 0 | 0.5 | 25
grenade | 5 | 3d6-2 | 0 | 1 | 0 | 1 | 50`;

const rowsOf = (table: string) =>
  table
    .trim()
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()));
const listed = (cell: string) => new Set(cell.split(", ").filter(Boolean));
const squeezed = (name: string) => name.replaceAll(" ", "");

test.each(rowsOf(EDGES))("%s has the book's rank, dice and bonuses", (name, rank, dice, bonuses) => {
  const edge = entriesOf("edges", "ru").find(
    (each) => squeezed(each.name) === squeezed(name) && each.origin !== "base",
  );
  const required = edge.requirements.filter(({ type }) => type === "trait");
  expect([
    edge.rank ?? "novice",
    new Set(required.map(({ keys, rating }) => `${keys.join("/")} ${rating}`)),
    new Set(edge.modifiers.map(({ stat, value }) => `${stat} ${value}`)),
  ]).toEqual([rank, listed(dice), listed(bonuses)]);
});

test.each(rowsOf(ARMS))("%s has the rulings' numbers", (key, ...numbers) => {
  const { range = 0, damage, ap = 0, rof = 1, shots, weight, price } = entriesOf("gear").find(({ id }) => id === key);
  expect([range, damage.replace("−", "-"), ap, rof, shots, weight, price].map(String)).toEqual(numbers);
});
