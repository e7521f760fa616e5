/** The words of the notation. The first of each language is the one that is written; all are read. */
import { LANGUAGES, type Language } from "../../../../core/system.ts";
import { fold } from "./passage.ts";

type Terms = Record<string, string>;

export const STATS = {
  size: "size | размер",
  wildness: "wildness | дикость",
  parry: "Parry | Защита, 3ащита",
  toughness: "Toughness | Стойкость",
  armor: "Armour, Armor | Броня",
  woundLimit: "Wounds, Wound limit | Раны, Предел ран",
  pace: "Pace | Шаг",
  swim: "Swim | Гребок",
  fly: "Fly, Flight | Полёт",
  limits: "Load, Capacity | Нагрузка, Грузоподъёмность",
  mass: "Mass, Weight | Масса, Вес",
} satisfies Terms;

export const MARKS = {
  wildCard: "(Wild Card), (WC), Wild Card | (ДК), (дикая карта), дикая карта",
  heavyArmor: "heavy armour, heavy armor | тяжёлая броня",
} satisfies Terms;

/** Labels that a forum post may put before a line of the block. */
export const CAPTIONS = {
  kingdom: "kingdom | царство",
  attributes: "attributes | характеристики, параметры",
  skills: "skills | навыки",
} satisfies Terms;

export const KINGDOM_TERMS = {
  grasses: "Grass, Grasses | Трава, Травы",
  fish: "Fish | Рыба, Рыбы",
  birds: "Bird, Birds | Птица, Птицы",
  vermin: "Vermin | Гад, Гады",
  zhit: "Zhit, Zhits | Жит, Житы",
} satisfies Terms;

/** A bare English S is whichever of Smarts, Spirit and Strength comes next. */
export const ATTRIBUTE_TERMS = {
  agility: "Agility, A, Ag, Agi | Л, Ловкость, Лов, Ловк",
  smarts: "Smarts, Sm, Sma, S | См, Смекалка, Сме, Смек",
  spirit: "Spirit, Sp, Spi | Х, Характер, Хар",
  strength: "Strength, St, Str | С, Сила, Сил",
  vigor: "Vigor, Vigour, V, Vi, Vig | В, Выносливость, Вын",
} satisfies Terms;

export const SKILL_TERMS = {
  fighting: "Fighting | Драка",
  magic: "Magic | Магия",
  nanotechnology: "Nanotechnology | Нанотехнологии",
  shooting: "Shooting | Стрельба",
  throwing: "Throwing | Метание",
  stealth: "Stealth | Маскировка, Скрытность",
  notice: "Notice | Внимание, Внимательность",
  tracking: "Tracking | Выслеживание",
  swimming: "Swimming | Плавание",
  climbing: "Climbing | Лазание, Лазанье",
  intimidation: "Intimidation | Запугивание",
  persuasion: "Persuasion | Убеждение",
  taunt: "Taunt | Провокация",
  survival: "Survival | Выживание",
  riding: "Riding | Верховая езда",
  boating: "Boating | Судовождение",
  lockpicking: "Lockpicking | Взлом",
  gambling: "Gambling | Азартные игры",
  healing: "Healing | Знахарство, Лечение",
  husbandry: "Husbandry | Животноводство",
  knowledge: "Knowledge | Знание",
  art: "Art | Искусство",
  investigation: "Investigation | Расследование",
  repair: "Repair | Ремонт",
  streetwise: "Streetwise | Уличное чутьё",
  intelligentsia: "Intelligentsia | Интеллигентность, Инт-ть",
} satisfies Terms;

export const HEADINGS = {
  properties: "Properties, Traits, Features, Qualities | Свойства, Особенности",
  abilities: "Abilities, Special abilities, Actions, Attacks | Способности, Атаки, Действия",
  weakSpots: "Weak spots, Weak points, Weak spot | Уязвимые места, Уязвимое место, Слабые места",
  edges: "Edges, Hindrances | Черты, Изъяны",
  powers: "Powers | Силы",
  gear: "Gear | Снаряжение",
  notes: "NB, Notes, Note | NB, Примечания, Примечание",
} satisfies Terms;

export const USES = {
  action: "action, a, act, standard action | од, действие, обычное действие",
  free: "free action, free, fa | сд, свободное действие",
} satisfies Terms;

export const KIT_TERMS = {
  worn: "worn | надето",
  oneHand: "in one hand | в одной руке",
  twoHands: "in both hands | в двух руках",
  free: "at no cost | без ПС",
  recharges: "recharge 1, recharge | перезарядка 1, перезарядка",
} satisfies Terms;

export const SPOT_TERMS = {
  size: "S, Sz, Si, size | р, разм, размер",
  parry: "P, Pa, Par, parry | з, 3, защ, защита",
  toughness: "T, To, Tough, toughness | с, ст, стойк, стойкость",
} satisfies Terms;

export const WORDS = {
  melee: "melee attack, a melee attack | атака в ближнем бою, рукопашная атака",
  sweeps:
    "against all targets, on all targets, against every target, against everyone | по всем целям, по всем противникам",
  toHit: "Fighting, Fight, Ftg, Fgt, F | др., др, драка",
  strength: "Str, Strength, St, S | С, Сила",
  damage: "damage, dmg | урона, урон",
  attackBonus: "to hit, to attack, to the attack, attack | к атаке",
  damageBonus: "damage, to damage | урона, к урону",
  ap: "AP | ББ",
  reach: "reach | досягаемость",
  heavy: "heavy weapon | тяжёлое оружие",
  limited: "limited, lim., lim, ltd | огр, огр., ограниченный",
  hens: "hens, hen | кур, куры, курицы, курица",
  plainSpot: "weak spot, a weak spot | уязвимое место",
  toughBeast: "Tough Beast | крепкая тварь",
  frail: "Frail | хлипкость",
  limitedFlight: "Limited Flight | ограниченный полёт",
} satisfies Terms;

export function written(term: string, language: Language): string {
  return term.split(" | ")[LANGUAGES.indexOf(language)]?.split(", ")[0] ?? "";
}

function spellings(term: string): string[] {
  return term.split(/ \| |, /).map(fold);
}

/** The source of a pattern for any spelling of these terms, the longest first. */
export function anyOf(...terms: string[]): string {
  const sources = terms
    .flatMap(spellings)
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replaceAll(/[().]/g, "\\$&").replaceAll(" ", "\\s"));
  return `(?:${sources.join("|")})`;
}

export function keysOf<Key extends string>(terms: Record<Key, string>): Key[] {
  return Object.keys(terms).filter((key): key is Key => key in terms);
}

/** Gives the key of the term that some folded words spell. */
export function lookUp<Key extends string>(terms: Record<Key, string>): (folded: string) => Key | undefined {
  const keys = new Map(keysOf(terms).flatMap((key) => spellings(terms[key]).map((word) => [word, key] as const)));
  return (folded) => keys.get(folded.replaceAll("\n", " "));
}
