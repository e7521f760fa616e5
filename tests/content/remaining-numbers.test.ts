/** The entries from a book that no larger table covers, against numbers model-transcribed from that book or the base game's rules. */
import { describe, expect, test } from "vitest";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { EDGES, MAJOR, MINOR } from "./feature-tables.ts";
import { HEADINGS } from "./power-headings.ts";

const { packs } = contentOf(readSources(), {});
const entriesOf = (name: string) =>
  packs
    .find(({ manifest }) => manifest.name === name)
    .documents.flatMap(({ system, ...rest }) => (system ? [{ ...rest, ...system }] : []));
const from = (origin: string, name: string) => entriesOf(name).filter((each) => each.origin === origin);
const table = (entries, read, by = "key") => Object.fromEntries(entries.map((each) => [each[by], read(each)]));
/** Leaves out those with nothing to show, so that a table is whole without naming them. */
const filled = (entries, read) => table(entries.filter(read), read);
const bonuses = ({ modifiers = [] }: { modifiers?: { stat: string; value: number }[] }) =>
  modifiers
    .map(({ stat, value }) => `${stat} ${value}`)
    .toSorted((a, b) => a.localeCompare(b))
    .join(", ");
const dice = ({ requirements }) =>
  requirements.flatMap(({ type, keys, rating }) => (type === "trait" ? `${keys.join("/")} ${rating}` : []));
const terms = (entry) => [entry.rank, ...dice(entry)].join(", ");

test("a Russian entry has the numbers of its English twin, so a table need check only one", () => {
  const numbers = (name: string) =>
    entriesOf(name).map((each) => JSON.stringify(each).match(/(?<=[:[,])-?[\d.]+(?=[,\]}])/g));
  const english = packs.map(({ manifest }) => manifest.name).filter((name) => name.endsWith("-en"));
  for (const name of english) expect(numbers(name.replace(/en$/, "ru")), name).toEqual(numbers(name));
});

describe("Zhita", () => {
  test("each power has the reach and the time or upkeep of its heading", () => {
    const powers = table(entriesOf("zhita-powers-en"), ({ forms }) => forms);
    const rows = HEADINGS.trim().split("\n");
    const printed = rows.map((row) => {
      const [name, reach, time] = row.split("|").map((cell) => cell.trim());
      const [key, variant] = name.split(" ");
      const form = powers[key].find((each) => each.key === variant);
      const reaches =
        form.area === "cone" ? "cone" : form.reach === "ranged" ? `ranged ${form.range ?? 12}` : form.reach;
      const slow = form.timeDice && `${form.timeDice.replace(/^1d/, "d")} ${form.time}`;
      const takes = slow || (form.upkeep === "concentration" ? form.upkeep : (form.time ?? "action"));
      return [name, reach && reaches, time && takes].join(" | ").replace("|  |", "| |").trim();
    });
    expect(printed).toEqual(rows);
    expect(Object.keys(powers).filter((key) => !rows.some((row) => row.startsWith(`${key} |`)))).toEqual([]);
  });

  test("the abilities and whale modifiers add what the book says", () => {
    expect(filled(from("book", "zhita-abilities-en"), bonuses)).toEqual({
      "night-vision": "nightVision 1",
      "whale-glow": "armor 2",
      "whale-tentacles": "rangedArmor 2",
      "whale-bone": "armor 2",
      "whale-shell": "armor 4",
      "whale-grace": "step.fighting 2",
      "whale-turtles": "armor 4",
      // 4 in melee, and 6 against shots.
      "whale-metal": "armor 4, rangedArmor 2",
      "whale-needles": "armor 2",
      "whale-muscles": "step.agility 1, step.strength 1, step.vigor 1",
    });
  });

  test("a whale's limbs have the book's dice and reach", () => {
    expect(table(entriesOf("zhita-abilities-en"), (each) => each)).toMatchObject({
      "tentacle-grab": { effect: { reach: 4, maxSize: 2, maxHeld: 4, rating: 12 } },
      "tentacle-crush": { rating: 12, damage: "2d8", addsStrength: false },
      "mane-flare": { effect: { area: "around", resist: "agility", modifier: -2, damage: "2d8+2" } },
      "arm-claws": { rating: 8, damage: "2d12+6", reach: 4, addsStrength: false },
      "arm-grab": { effect: { reach: 4, maxSize: 3 } },
    });
  });

  test("the four tools outside the tables have the weights and complexities of the text", () => {
    const everywhere = (value: number) => ({ forest: value, mountains: value, coast: value });
    expect(table(entriesOf("zhita-gear-en"), (each) => each)).toMatchObject({
      "head-sling": { weight: 0 },
      harness: { weight: 4, complexity: everywhere(3) },
      spectacles: { complexity: everywhere(5) },
      "ocelots-die": { weight: 0 },
    });
  });
});

describe("Odessa", () => {
  const features = ["edges", "hindrances"].flatMap((subject) => entriesOf(`odessa-${subject}-ru`));

  test("its own hindrances have the book's severity and penalties", () => {
    const own = features.filter(({ kind, origin }) => kind === "hindrance" && origin === "book");
    const disguise = "for.disguise -2, trait.persuasion -2, trait.stealth -2";
    expect(table(own, (each) => [each.severity, bonuses(each)])).toEqual({
      // Its level of Fatigue is a rule, and no modifier.
      sick: ["major", ""],
      "shell-shocked-minor": ["minor", "rolls -2, trait.healing -2, trait.investigation -2, trait.lockpicking -2"],
      "shell-shocked-major": ["major", ""],
      "distinguishing-mark-minor": ["minor", disguise],
      "distinguishing-mark-major": ["major", disguise],
      weakling: ["major", "for.soak -2"],
      "weak-willed": ["minor", "for.resistWill -2, for.testOfWill -2"],
      // Beyond the usual 1 and 2, for the book's 2 and 4.
      "pacifist-minor": ["minor", "hindrancePoints 1"],
      "pacifist-major": ["major", "hindrancePoints 2"],
    });
  });

  test("each Movement has the book's imprints, which carry no numbers", () => {
    const imprints = features.filter(({ kind }) => kind === "imprint");
    const of = (key: string) =>
      new Set(imprints.filter(({ requirements }) => requirements[0].keys[0] === key).map(({ name }) => plain(name)));
    const plain = (name: string) => name.toLowerCase().replaceAll(/[^а-я]/g, "");
    const listed = (names: string) => new Set(names.split(",").map(plain));
    expect(["red", "white", "green", "black"].map(of)).toEqual(
      [
        `Отречёмся от старого мира, Приземлённость, Коллективизм, Фанатизм, Напор, Подозрительность, Требовательность,
          Цель оправдывает средства, Революционный долг`,
        `Гонор, Мессианство, Благородство обязывает, Позёрство, Догматизм, Прямолинейность, Ханжество,
          Самопожертвование, Гордыня`,
        `Озлобленность, Суеверность, Рука руку моет, Долго запрягает — быстро едет, Моя хата с краю, Топор за пазухой,
          Пренебрежение к себе, Стадность`,
        `Бунтарство, Эгоцентризм, Ворон ворону глаз не выклюет, Азарт, Своеволие, Дерзость, Конфликтность,
          Безрассудство, Бахвальство`,
      ].map(listed),
    );
    expect(filled(imprints, bonuses)).toEqual({});
  });

  test("each Gift needs its Movement, and two an education", () => {
    const needs = ({ requirements }) =>
      requirements
        .filter(({ type }) => type !== "without")
        .map(({ type, keys, rating }) => keys[0] + (type === "trait" ? ` ${rating}` : ""));
    expect(
      table(
        features.filter(({ name }) => name.startsWith("Мистический дар")),
        needs,
      ),
    ).toEqual({
      fortune: ["black"],
      witchcraft: ["green"],
      occultism: ["white", "classical 6"],
      "new-science": ["red", "technical 6"],
    });
  });

  test("the base edges have the base game's rank and dice", () => {
    const edges = from("base", "odessa-edges-en");
    // Zhita's book lowers the rank of Frenzy.
    const shared = ({ key }) => key in EDGES && !key.endsWith("frenzy");
    const inZhita = table(entriesOf("zhita-edges-en"), terms);
    expect(table(edges.filter(shared), terms)).toEqual(table(edges.filter(shared), ({ key }) => inZhita[key]));
    expect(
      table(
        edges.filter((each) => !shared(each)),
        terms,
      ),
    ).toEqual({
      frenzy: "seasoned, fighting 10",
      "improved-frenzy": "veteran",
      linguist: "novice, smarts 6",
      luck: "novice",
      "great-luck": "novice",
      "improvisational-fighter": "seasoned, smarts 6",
      "rock-and-roll": "seasoned, shooting 8",
      command: "novice, smarts 6",
      inspire: "seasoned",
      "command-presence": "novice",
      fervor: "veteran, spirit 8",
      "hold-the-line": "seasoned, smarts 8",
      "leader-of-men": "veteran",
      "natural-leader": "novice, spirit 8",
      "power-points": "novice",
      "rapid-recharge": "seasoned, spirit 6",
      "improved-rapid-recharge": "veteran",
      // For two sciences at d6, as the book has it in its own Mr. Fix It.
      gadgeteer: "novice, smarts 8, repair 8, newScience 8, technical 8",
      "common-bond": "novice, spirit 8",
      "beast-master": "novice, spirit 8",
      scavenger: "novice",
    });
  });

  test("its base features add what they do in Zhita, or the base game's numbers where Zhita lacks or changes them", () => {
    const inZhita = table(
      ["edges", "hindrances"].flatMap((each) => entriesOf(`zhita-${each}-en`)),
      bonuses,
    );
    const base = features.filter(({ origin }) => origin === "base");
    const own = base.filter(
      (each) => !(each.key in { ...EDGES, ...MINOR, ...MAJOR }) || bonuses(each) !== inZhita[each.key],
    );
    expect(filled(own, bonuses)).toEqual({
      ace: "trait.boating 2, trait.driving 2, trait.piloting 2",
      "bad-eyes-major": "rangedAttack -2, trait.notice -2",
      "bad-eyes-minor": "rangedAttack -2, trait.notice -2",
      "bad-luck": "chips -1",
      // Eight times Strength instead of five.
      brawny: "capacityPercent 60, toughness 1",
      // Funds three times over, and then five.
      rich: "wealth 2",
      "filthy-rich": "wealth 2",
      "fleet-footed": "pace 2, run 4",
      linguist: "trait.smarts -2",
      luck: "chips 1",
      "great-luck": "chips 1",
      obese: "pace -1, run -2, toughness 1",
      // An eyepatch gives the Charisma back.
      "one-eye":
        "charisma -1, trait.notice -2, trait.persuasion 1, trait.shooting -2, trait.streetwise 1, trait.throwing -2",
      outsider: "charisma.stranger -2",
      poverty: "fundsPercent -50",
      "power-points": "powerPoints 5",
      small: "toughness -1",
      young: "attributePoints -2, chips 1, skillPoints -5",
    });
  });

  test("the base game's beasts have its Agility, Strength, Vigor, Fighting, Pace and Size", () => {
    const block = ({ attributes: { agility, strength, vigor }, skills, pace = 6, size = 0 }) =>
      [agility, strength, vigor, skills.fighting ?? 0, pace, size].join(" ");
    // A d12+2 is stored as 14.
    expect(table(from("base", "odessa-bestiary-en"), block)).toEqual({
      cat: "8 4 6 0 6 -2",
      dog: "8 6 6 6 8 -1",
      wolf: "8 6 6 6 8 -1",
      horse: "8 12 8 4 10 2",
      snake: "8 4 4 8 4 -2",
      bull: "6 14 12 4 7 2",
      crocodile: "4 10 10 8 3 0",
      "great-bear": "6 16 12 8 8 2",
      werewolf: "8 14 10 14 8 0",
      "dire-wolf": "8 8 8 8 10 0",
    });
  });
});

describe("Old School", () => {
  test("each background gives the book's skill", () => {
    expect(table(entriesOf("oldschool-backgrounds-ru"), ({ skill }) => skill, "name")).toEqual({
      "Цирковой гимнаст": "acrobatics",
      "Сельский ветеринар": "animalLore",
      "Подмастерье алхимика": "apothecary",
      Библиотекарь: "arcaneLore",
      Батрак: "athletics",
      "Помощник счетовода": "deception",
      "Телохранитель купца": "detection",
      Проповедник: "divineLore",
      "Уличный ребёнок": "gatherInformation",
      "Школьный учитель": "generalLore",
      Контрабандист: "insight",
      "Сержант ополчения": "leadership",
      "Мелкий торгаш": "persuasion",
      Моряк: "sailing",
      "Вор-карманник": "sleightOfHand",
      Домушник: "stealth",
      Медвежатник: "trapsAndLocks",
      Браконьер: "wildernessLore",
    });
  });

  test("the feats add and need what the book says", () => {
    const feats = entriesOf("oldschool-feats-en");
    expect(filled(feats, bonuses)).toEqual({
      "weapon-specialisation": "chosen 1",
      "good-memory": "spellSlots 2",
      specialist: "chosen 1",
      "ancient-blood": "spell 1",
      "cool-headed": "save.will 1",
      "lightning-reflexes": "save.ref 1",
      "eagle-eye": "rangedAttack 1",
      "beast-speaker": "companionAttack 1, skill.animalLore 1",
      hardy: "resist.cold 2",
      "steady-hand": "critRange 1",
    });
    expect(filled(feats, ({ needsSkill, needsFeat }) => [needsSkill, needsFeat].filter(Boolean).join())).toEqual({
      familiar: "arcaneLore,loyal-companion",
    });
  });

  test("each kit holds what the book lists", () => {
    const common = { backpack: 1, purse: 1, bedroll: 1, rations: 7, waterskin: 1, flint: 1 };
    const held = ({ contents }) => table(contents, ({ quantity }) => quantity, "entry");
    expect(table(entriesOf("oldschool-kits-en"), held)).toEqual({
      warrior: { ...common, torches: 1, rope: 1, whetstone: 1 },
      hunter: { ...common, tent: 1, snare: 2, "bear-trap": 1 },
      rogue: { ...common, rope: 1, "grappling-hook": 1, poison: 2, lockpicks: 1 },
      mage: { ...common, spellbook: 1, "academic-book": 1, ingredients: 1 },
      preacher: { ...common, "academic-book": 1, "holy-symbol": 1, scriptures: 1 },
      healer: { ...common, "surgical-instruments": 1, "healers-book": 1, "first-aid-kit": 1 },
    });
  });
});

test("AMAKE's Psychoses have the severity that the book gives them", () => {
  const of = (wanted: string) =>
    from("book", "amake-psychoses-en").flatMap(({ key, severity }) => (severity === wanted ? key : []));
  expect(["minor", "serious", "severe"].map(of)).toEqual([
    ["rare-phobia", "compulsion", "mood-swings"],
    ["crippling-phobia", "megalomania", "fixation", "denial", "voices"],
    ["persecution", "mania", "divided-self"],
  ]);
});
