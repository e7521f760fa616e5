label: { en: Odessa, ru: Одесса }
base: savage
packs:
  bestiary: { type: Actor, players: false, label: { en: Bestiary and vehicles, ru: Бестиарий и транспорт } }
  heroes: { type: Actor, players: true, label: { en: Ready heroes, ru: Готовые герои } }
  origins: { type: Item, players: true, label: { en: Movements and Origins, ru: Движения и происхождения } }
  edges: { type: Item, players: true, label: { en: Edges, ru: Черты } }
  hindrances: { type: Item, players: true, label: { en: Imprints and hindrances, ru: Отпечатки и изъяны } }
  powers: { type: Item, players: true, label: { en: Powers, ru: Силы } }
  gear: { type: Item, players: true, label: { en: Gear, ru: Снаряжение } }
  abilities: { type: Item, players: false, label: { en: Creature abilities, ru: Способности существ } }
