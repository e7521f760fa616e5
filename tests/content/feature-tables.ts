/**
 * The base game's edges and hindrances as Zhita changes them, with its own.
 * A row is `[requirements, numbers]`. In requirements, `/` is "or" and `!` is "none of"; in numbers, `?` marks a switch.
 */
type Table = Record<string, [requirements: string, numbers?: string]>;

const GIFT = "nanotechnology/princess-blood/ancient-law";

export const EDGES: Table = {
  alertness: ["", "trait.notice +2"],
  ambidextrous: ["agility d8"],
  "arcane-resistance": ["spirit d8", "powerArmor +2, for.resistPower +2"],
  "improved-arcane-resistance": ["arcane-resistance", "powerArmor +2, for.resistPower +2"],
  attractive: ["vigor d6", "charisma +2"],
  "very-attractive": ["attractive", "charisma +2"],
  berserk: [""],
  brave: ["spirit d6", "for.fear +2"],
  brawny: ["strength d6, vigor d6, !obese/small", "toughness +1, capacityPercent +50, mass +10"],
  "fast-healer": ["vigor d8", "for.naturalHealing +2"],
  "fleet-footed": ["agility d6", "pace +2, run +2"],
  noble: ["creation"],
  rich: ["", "startingEggs +20"],
  "filthy-rich": ["rich", "startingEggs +20"],
  block: ["seasoned, fighting d8", "parry +1"],
  "improved-block": ["veteran, block", "parry +1"],
  brawler: ["strength d8", "unarmedDamage +2"],
  bruiser: ["seasoned, brawler"],
  "combat-reflexes": ["seasoned", "for.recovery +2"],
  counterattack: ["seasoned, fighting d8"],
  "improved-counterattack": ["veteran, counterattack"],
  dodge: ["seasoned, agility d8", "dodge +1, for.evade +1"],
  "improved-dodge": ["veteran, dodge", "dodge +1, for.evade +1"],
  elan: ["spirit d8", "bennyRolls +2"],
  extraction: ["agility d8"],
  "improved-extraction": ["extraction"],
  "first-strike": ["agility d8"],
  "improved-first-strike": ["heroic, first-strike"],
  florentine: ["agility d8, fighting d8"],
  frenzy: ["fighting d10"],
  "improved-frenzy": ["seasoned, frenzy"],
  "giant-killer": ["veteran"],
  "hard-to-kill": ["wildCard, spirit d8"],
  "harder-to-kill": ["veteran, hard-to-kill"],
  "killer-instinct": ["heroic"],
  marksman: ["seasoned"],
  "martial-artist": ["fighting d6"],
  "improved-martial-artist": ["veteran, martial-artist, fighting d10"],
  "martial-arts-master": ["legendary, improved-martial-artist, fighting d12", "unarmedDamage +2"],
  "nerves-of-steel": ["wildCard, vigor d8", "woundsIgnored +1"],
  "improved-nerves-of-steel": ["nerves-of-steel", "woundsIgnored +1"],
  "no-mercy": ["seasoned"],
  "quick-draw": ["agility d8"],
  "steady-hands": ["agility d8"],
  sweep: ["strength d8, fighting d8"],
  "improved-sweep": ["veteran, sweep"],
  "trademark-weapon": ["fighting/shooting d10"],
  "improved-trademark-weapon": ["veteran, trademark-weapon"],
  "two-fisted": ["agility d8"],
  nanotechnology: ["smarts d8, !cat/princess-blood/ancient-law"],
  "princess-blood": ["cat, !nanotechnology/ancient-law"],
  "ancient-law": ["ocelot, smarts d6, !nanotechnology/princess-blood"],
  "new-power": [GIFT],
  wizard: [`${GIFT}, smarts d8`],
  ace: ["agility d8", "trait.boating +2, trait.riding +2"],
  acrobat: ["agility d8, strength d6", "trait.agility +2?"],
  assassin: ["agility d8, climbing d6, fighting d6, stealth d8", "damage +2?"],
  investigator: [
    "smarts d8, investigation d8, streetwise d8",
    "trait.investigation +2, trait.streetwise +2, trait.notice +2?",
  ],
  "jack-of-all-trades": ["smarts d10"],
  mcgyver: ["smarts d6, repair d6, notice d8"],
  scholar: ["knowledges d8", "trait.knowledge +2?"],
  thief: [
    "agility d8, climbing d6, lockpicking d6, stealth d8",
    "trait.climbing +2, trait.lockpicking +2, trait.stealth +2?, trait.notice +2?, trait.repair +2?",
  ],
  woodsman: ["spirit d6, survival d8, tracking d8", "trait.stealth +2?, trait.survival +2?, trait.tracking +2?"],
  charismatic: ["spirit d8", "charisma +2"],
  "citizen-of-the-world": ["creation, ocelot, streetwise d6"],
  connections: [""],
  "strong-willed": ["intimidation d6, taunt d6", "trait.intimidation +2, trait.taunt +2, for.resistWill +2"],
  "beast-bond": [""],
  "improved-beast-bond": ["beast-bond"],
  "danger-sense": ["", "trait.notice -2?"],
  healer: ["spirit d8", "trait.healing +2, arcane +2?"],
  "liquid-courage": ["vigor d8"],
  followers: ["legendary, wildCard"],
  sidekick: ["legendary, wildCard"],
  professional: ["legendary, anyTrait d12", "step.chosen +1"],
  expert: ["legendary, professional", "step.chosen +1"],
  master: ["legendary, wildCard, expert"],
  "tough-as-nails": ["legendary", "toughness +1"],
  "improved-tough-as-nails": ["legendary, tough-as-nails", "toughness +1"],
  "weapon-master": ["legendary, fighting d12", "parry +1"],
  "master-of-arms": ["legendary, weapon-master", "parry +1"],
};

const rolePlayed = (keys: string): Table => Object.fromEntries(keys.split(" ").map((key) => [key, [""]]));

const EITHER_SIZE = [
  "delusional",
  "enemy",
  "greedy",
  "habit",
  "hard-of-hearing",
  "pacifist",
  "vengeful",
  "vow",
  "wanted",
];
const sized = (size: string, other: string): Table =>
  Object.fromEntries(EITHER_SIZE.map((key) => [`${key}-${size}`, [`!${key}-${other}`]]));

export const MINOR: Table = {
  ...rolePlayed("big-mouth cautious death-wish illiterate loyal quirk stubborn"),
  ...sized("minor", "major"),
  "all-thumbs": ["", "trait.repair -2"],
  anemic: ["", "for.fatigue -2, trait.vigor -2?"],
  "doubting-thomas": ["", "for.fear -2?"],
  "habit-minor": ["!habit-major", "charisma -1"],
  "hard-of-hearing-minor": ["!hard-of-hearing-major", "trait.notice -2?"],
  mean: ["", "charisma -2"],
  obese: ["!brawny/small", "toughness +1, pace -1, run -2, mass +10"],
  outsider: ["", "charisma -2, trait.persuasion +2?, trait.streetwise +2?"],
  "phobia-minor": ["", "rolls -2?"],
  poverty: ["", "startingEggsPercent -50"],
  ugly: ["", "charisma -2"],
};

export const MAJOR: Table = {
  ...rolePlayed("arrogant code-of-honor curious heroic overconfident"),
  ...sized("major", "minor"),
  "bad-eyes": ["!blind", "rangedAttack -2?, trait.notice -2?"],
  blind: [
    "!one-eye/bad-eyes",
    "attack -6, trait.intimidation -2, trait.persuasion -2, trait.streetwise -2, trait.taunt -2, freeEdges +1, rolls -6?",
  ],
  bloodthirsty: ["", "trait.persuasion -4?, trait.streetwise -4?"],
  clueless: ["", "trait.smarts -2?"],
  lame: ["!one-leg", "pace -2, run -2"],
  "one-arm": ["", "rolls -4?"],
  "one-eye": ["!blind", "attack -2, rolls -2?"],
  "one-leg": ["!lame", "pace -4, run -6, trait.climbing -2, trait.fighting -2, trait.swimming -2"],
  "phobia-major": ["", "rolls -4?"],
  small: ["!brawny/obese", "toughness -1, mass -5"],
  yellow: ["", "for.fear -2"],
};

/** The three that the book gives numbers for. */
export const RACES: Table = {
  human: ["", "freeEdges +1"],
  serpent: ["", "charisma -2, nightVision +1, for.grab +2"],
  "smoked-zhit": ["", "charisma -2, transcendence +5, attributePoints +1, freeSkills +2"],
};

export const CLASSES: Table = {
  cat: ["!smoked-zhit"],
  ocelot: ["human/mermaid", "charisma -1"],
  pchits: ["", "trait.stealth +2?, trait.stealth +2?"],
};

const BASE_GIFTS = ["магия", "чудеса", "псионика", "безумная наука", "суперспособности"];

/** By the book's names, with the four edges that need a banned one. */
const BANNED_NAMES =
  `Неудачник, Старость, Юность, Боевой пыл, Боец-импровизатор, Везение, Везение+, Воин света, Воин тьмы,
  Воодушевление, Восстановление силы, Восстановление силы+, Держать строй!, Избранный, Изобретатель, Командный голос,
  Лидерское обаяние, Лингвист, Менталист, Могучий удар, Мы команда,
  Предводитель, Прилив силы, Прирождённый лидер, Пункты силы, Рок-н-ролл!, Смертельный выстрел, Стремительный, Тактик,
  Укротитель, Хладнокровие, Хладнокровие+, Адепт, Золотые руки, Иссушение духа, Запасливый`.split(/,\s+/);

export const BANNED = [...BANNED_NAMES, ...BASE_GIFTS.map((gift) => `Мистический дар (${gift})`)];
