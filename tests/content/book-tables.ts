/**
 * The numbers of Zhita's catalogue and bestiary, model-transcribed from the book without sight of the packs.
 * `tc` is the Technical Complexity in the Forest, in the Mountains and on the Coast. "S" in damage is Strength.
 */

const NEAR = [3, 6, 12];
const FAR = [6, 12, 24];
const GUN = ["eggPerShot", "noStrengthCap"];

// prettier-ignore
export const ARMS = {
  melee: {
    "Кинжал":         { damage: "S+d4",  reach: 1, range: NEAR, weight: 1, tc: [2, 2, 2], properties: ["sheath"] },
    "Топорик":        { damage: "S+d6",  reach: 1, range: NEAR, weight: 1, tc: [3, 3, 3], properties: ["sheath"] },
    "Дубинка":        { damage: "S+d6",  reach: 1, range: NEAR, weight: 1, tc: [2, 2, 2], properties: ["nonlethal"] },
    "Меч":            { damage: "S+d8",  reach: 1, range: NEAR, weight: 2, tc: [4, 3, 4], properties: ["sheath"] },
    "Двуручный меч":  { damage: "S+d10", reach: 1, range: NEAR, weight: 2, tc: [5, 4, 5], properties: ["sheath"] },
    "Молот":          { damage: "S+d8",  reach: 1, range: NEAR, weight: 2, tc: [5, 3, 5], properties: ["nonlethal"], ap: 2 },
    "Копье":          { damage: "S+d6",  reach: 2, range: NEAR, weight: 2, tc: [3, 3, 3] },
    "Бумеранг":       { damage: "S+d4",  reach: 1, range: FAR,  weight: 1, tc: [4, 4, 3], properties: ["returning", "nonlethal"] },
    "Атлатль":        { damage: "S",     range: NEAR, weight: 1, tc: [2, 2, 1], properties: ["thrower"] },
    "Укулеле":        { damage: "S",     range: NEAR, weight: 1, tc: [3, 3, 3], properties: ["sheath", "musical"], bonuses: { charisma: 1 } },
  },
  ranged: {
    "Духовая трубка": { damage: "2d4",  ammunition: 4, range: [8, 16, 32],  weight: 1, tc: [2, 3, 3] },
    "Короткий лук":   { damage: "2d6",  ammunition: 6, range: [12, 24, 48], weight: 2, tc: [3, 5, 5] },
    "Длинный лук":    { damage: "2d6",  ammunition: 6, range: [16, 32, 64], weight: 2, tc: [4, 6, 6] },
    "Китовый лук":    { damage: "2d8",  ammunition: 8, range: [12, 24, 48], weight: 3, tc: [4, 5, 6] },
    "Арбалет":        { damage: "2d6",  ammunition: 6, range: [12, 24, 48], weight: 2, tc: [5, 6, 7], ap: 2, reload: 1, properties: ["oneHanded"] },
    "Пистолет":       { damage: "2d6",  ammunition: 4, range: [8, 16, 32],  weight: 2, tc: [5, 5, 6], ap: 2, reload: 1, properties: [...GUN, "oneHanded"] },
    "Аркебуз":        { damage: "2d8",  ammunition: 6, range: [8, 16, 32],  weight: 2, tc: [6, 6, 7], ap: 2, reload: 1, properties: [...GUN, "oneHanded"] },
    "Мушкет":         { damage: "2d10", ammunition: 8, range: [8, 16, 32],  weight: 3, tc: [7, 6, 8], ap: 2, reload: 1, properties: GUN },
  },
  ammunition: {
    "Ремень с дротиками": { damage: "2d4", weight: 1, tc: [1, 1, 1] },
    "Колчан со стрелами": { damage: "2d6", weight: 1, tc: [2, 2, 2] },
    "Сумка с гарпунами":  { damage: "2d8", weight: 2, tc: [5, 4, 4], properties: ["grasping"] },
  },
  // The shields' "ranged Parry" column is Armour against ranged attacks, as the word Coverer defines it.
  shield: {
    "Кулачный щит": { damage: "S", weight: 1, tc: [2, 2, 2], bonuses: { parry: 1 }, properties: ["sheath"] },
    "Средний щит":  { damage: "S", weight: 3, tc: [2, 2, 2], bonuses: { parry: 1, rangedArmor: 2 } },
    "Большой щит":  { damage: "S", weight: 5, tc: [3, 2, 3], bonuses: { parry: 2, rangedArmor: 2 } },
  },
  explosive: {
    "Петарда": { damage: "3d4", range: FAR,  weight: 1, tc: [4, 3, 3], properties: ["smallBlast"] },
    "Граната": { damage: "3d6", range: FAR,  weight: 1, tc: [6, 5, 5], properties: ["mediumBlast"] },
    "Антигад": { damage: "3d6", range: FAR,  weight: 1, tc: [8, 6, 7], properties: ["mediumBlast"], ap: 2 },
    "Бомба":   { damage: "3d8", range: NEAR, weight: 2, tc: [5, 3, 5], properties: ["mediumBlast", "unstable"] },
  },
};

const CUIRASS = ["torso", "legs"];
const SUIT = ["torso", "arms", "legs"];

/** `pockets` is a Stealth bonus only for hiding something in the clothes. */
// prettier-ignore
export const ARMOR = {
  clothing: {
    "Набедренная повязка": { covers: ["legs"], armor: 0, weight: 1, tc: [2, 2, 2], soaks: true, bonuses: { parry: 1 } },
    "Саронг":              { covers: SUIT,     armor: 0, weight: 1, tc: [3, 3, 3], soaks: true, bonuses: { parry: 1, pockets: 4 } },
    "Ханьфу":              { covers: SUIT,     armor: 0, weight: 1, tc: [4, 4, 4], soaks: true, bonuses: { charisma: 1, parry: 1, pockets: 4 } },
  },
  armor: {
    "Кожаная кираса":     { covers: CUIRASS,  armor: 1, weight: 2,  tc: [2, 3, 3] },
    "Деревянный панцирь": { covers: SUIT,     armor: 2, weight: 6,  tc: [3, 3, 3], floats: true },
    "Медная кираса":      { covers: CUIRASS,  armor: 3, weight: 8,  tc: [3, 2, 3] },
    "Медная кольчуга":    { covers: SUIT,     armor: 3, weight: 8,  tc: [6, 5, 6], bonuses: { stealth: -2, arcane: -4 } },
    "Каменная кольчуга":  { covers: SUIT,     armor: 4, weight: 12, tc: [6, 5, 6], bonuses: { stealth: -2 } },
    "Каменные наручи":    { covers: ["arms"], armor: 4, weight: 4,  tc: [5, 4, 5], bonuses: { stealth: -2 } },
  },
  helmet: {
    "Амигаса":          { covers: ["head"],         armor: 0, weight: 1, tc: [2, 2, 2], soaks: true, bonuses: { parry: 1 } },
    "Деревянная маска": { covers: ["head", "eyes"], armor: 2, weight: 1, tc: [3, 3, 3], floats: true },
    "Медный шлем":      { covers: ["head"],         armor: 3, weight: 1, tc: [3, 2, 3] },
  },
  tool: {
    "Мешок":                 { weight: 1, tc: [2, 2, 2] },
    "Инструменты строителя": { weight: 1, tc: [2, 2, 2], bonuses: { repair: 2 } },
    "Инструменты знахаря":   { weight: 1, tc: [2, 2, 2], bonuses: { healing: 2 } },
    "Веревка":               { weight: 2, tc: [2, 2, 2] },
    "Сеть":                  { weight: 2, tc: [4, 4, 4] },
  },
};

/**
 * `attributes` run Agility, Smarts, Spirit, Strength, Vigor. A weak spot is Size, Parry, Toughness and Armour.
 * An attack's `toHit` and `toDamage` are the bonuses that it has only in some situation.
 */
// prettier-ignore
export const CREATURES = {
  "Мамонт": {
    kingdom: "birds", size: 4, cells: 4, wildness: 500, wildCard: false, woundLimit: 1,
    parry: 6, toughness: 14, hide: 2, pace: 8, swim: 8, limits: [150, 300, 600], mass: 1300,
    attributes: ["d6", "d6", "d6", "d12+4", "d12"],
    skills: { fighting: "d8", stealth: "d10", notice: "d12+2", tracking: "d12+2", swimming: "d12" },
    attacks: { "бивни": { damage: "S+d8", toDamage: 4 } },
    abilities: ["крепкая тварь", "водоплавание", "толстая шкура", "солнцебоязнь", "ночное зрение", "приручаемый", "подавление", "объятия птицы"],
    weakSpots: { "голова": [2, 8, 12, 2], "глаза": [0, 10, 10, 0], "хобот": [0, 10, 10, 2], "нога": [2, 8, 12, 2] },
  },
  "Кестрал": {
    kingdom: "birds", size: 3, cells: 3, wildness: 15000, wildCard: false, woundLimit: 1,
    parry: 6, toughness: 9, pace: 6, swim: 4, fly: 8, limits: [60, 120, 240], mass: 400,
    attributes: ["d10", "d6", "d8", "d12", "d6"],
    skills: { fighting: "d8", stealth: "d6", notice: "d12+2" },
    attacks: { "клюв": { damage: "S+d6" }, "орлиный хват": { damage: "S+d6", toHit: 2 } },
    abilities: ["уязвимость к огню", "крепкая тварь", "приручаемый", "плохая амортизация", "полет в сбруе", "объятия птицы"],
    weakSpots: { "голова": [-1, 10, 5, 0], "глаза": [-1, 10, 9, 0], "крылья": [1, 8, 9, 0], "лапы": [1, 8, 9, 0], "сбруя": [1, 8, 9, 0] },
  },
  "Кабан": {
    kingdom: "birds", size: 0, cells: 1, wildness: 12, wildCard: false, woundLimit: 0,
    parry: 5, toughness: 6, pace: 6, swim: 5, limits: [8, 16, 32], mass: 30,
    attributes: ["d6", "d6", "d4", "d8", "d8"],
    skills: { fighting: "d8", notice: "d6", tracking: "d8", swimming: "d6" },
    attacks: { "бивни": { damage: "S+d4", toDamage: 4 } },
    abilities: ["приручаемый", "объятия птицы"],
    // The book repeats the mammoth's spots here; these are a human's modifiers on the boar's own numbers.
    weakSpots: { "голова": [-4, 9, 2, 0], "глаза": [-4, 9, 6, 0], "нога": [-2, 7, 6, 0] },
  },
  "Сова": {
    kingdom: "birds", size: -1, cells: 1, wildness: 50, wildCard: false, woundLimit: 0,
    parry: 6, toughness: 4, pace: 2, swim: 2, fly: 6, limits: [1, 2, 4], mass: 4,
    attributes: ["d8", "d6", "d4", "d4", "d4"],
    skills: { fighting: "d8", stealth: "d8", notice: "d8" },
    attacks: { "когти": { damage: "S+1" } },
    abilities: ["уязвимость к огню", "приручаемый", "ночной хищник", "фамильяр", "объятия птицы"],
    weakSpots: { "голова": [-5, 10, 1, 0], "глаз": [-5, 10, 1, 0], "крылья": [-3, 8, 2, 0] },
  },
  "Курица": {
    kingdom: "birds", size: -2, cells: 1, wildness: 8, wildCard: false, woundLimit: 0,
    parry: 6, toughness: 2, pace: 4, swim: 2, fly: 2, limits: [0, 1, 2], mass: 1,
    attributes: ["d6", "d4", "d4", "d4-1", "d4-1"],
    skills: { fighting: "d6", stealth: "d6", notice: "d6" },
    attacks: { "клюв": { damage: "S" } },
    abilities: ["крошечная тварь", "ограниченный полет", "уязвимость к огню", "приручаемый", "несушка", "начинена взрывчаткой", "объятия птицы"],
    weakSpots: {},
  },
  "Петух": {
    kingdom: "birds", size: -2, cells: 1, wildness: 8, wildCard: false, woundLimit: 0,
    parry: 7, toughness: 2, pace: 4, swim: 2, fly: 2, limits: [0, 1, 2], mass: 2,
    attributes: ["d6", "d4", "d4", "d4", "d4"],
    skills: { fighting: "d8", notice: "d8" },
    attacks: { "когти": { damage: "S+1" } },
    abilities: ["крошечная тварь", "ограниченный полет", "уязвимость к огню", "приручаемый", "объятия птицы"],
    weakSpots: {},
  },
  "Голова кита": {
    kingdom: "vermin", size: 4, cells: 4, wildCard: true, woundLimit: 3,
    parry: 8, toughness: 12, pace: 0, swim: 8, limits: [100, 200, 400], mass: 1000,
    attributes: ["d8", "d8", "d10", "d12+1", "d12"],
    skills: { fighting: "d12", magic: "d10", stealth: "d6", notice: "d8", swimming: "d12", intimidation: "d6" },
    attacks: { "таран": { damage: "d12+6", toDamage: 4, sweeps: true } },
    abilities: ["жизненно важна", "лицо кита", "водоплавание", "мистические силы", "резонанс", "погружение", "объятия гада"],
    weakSpots: { "глаза": [0, 12, 8, 0], "рот": [2, 10, 10, 0], "дыхало": [0, 12, 10, 0] },
  },
  "Тело кита": {
    kingdom: "vermin", size: 4, cells: 4, wildCard: true, woundLimit: 2,
    parry: 5, toughness: 14, pace: 0, swim: 8, limits: [150, 300, 600], mass: 1400,
    attributes: ["d6", "d4", "d4", "d12+4", "d12+2"],
    skills: { fighting: "d8", stealth: "d6", notice: "d8", swimming: "d12" },
    attacks: {},
    abilities: ["без мозгов", "хлипкость", "тело кита", "водоплавание", "погружение", "объятия гада"],
    weakSpots: { "брюхо": [2, 7, 12, 0], "брюшной плавник": [2, 7, 12, 0] },
  },
  "Хвост кита": {
    kingdom: "vermin", size: 4, cells: 4, wildCard: true, woundLimit: 2,
    parry: 8, toughness: 10, pace: 0, swim: 8, limits: [100, 200, 400], mass: 1000,
    attributes: ["d12", "d4", "d4", "d12+1", "d8"],
    skills: { fighting: "d12", stealth: "d6", swimming: "d12" },
    attacks: { "удар": { damage: "2d12+6", sweeps: true } },
    abilities: ["без мозгов", "хлипкость", "водоплавание", "ускорение", "погружение", "объятия гада"],
    weakSpots: { "хвостовой плавник": [2, 10, 8, 0] },
  },
};
