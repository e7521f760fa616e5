label: { en: Zhita, ru: Жита }
base: savage
packs:
  bestiary: { type: Actor, players: false, label: { en: Bestiary, ru: Бестиарий } }
  heroes: { type: Actor, players: true, label: { en: Ready heroes, ru: Готовые герои } }
  origins: { type: Item, players: true, label: { en: Races and classes, ru: Расы и классы } }
  edges: { type: Item, players: true, label: { en: Edges, ru: Черты } }
  hindrances: { type: Item, players: true, label: { en: Hindrances, ru: Изъяны } }
  powers: { type: Item, players: true, label: { en: Powers, ru: Силы } }
  tables: { type: RollTable, players: true, label: { en: Tables, ru: Таблицы } }
  gear: { type: Item, players: true, label: { en: Gear, ru: Снаряжение } }
  abilities: { type: Item, players: false, label: { en: Creature abilities, ru: Способности существ } }
