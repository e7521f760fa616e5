label: { en: Old School, ru: Старая школа }
packs:
  bestiary: { type: Actor, players: false, label: { en: Bestiary, ru: Бестиарий } }
  heroes: { type: Actor, players: true, label: { en: Ready heroes, ru: Готовые герои } }
  companions: { type: Actor, players: true, label: { en: Companions and familiars, ru: Спутники и фамильяры } }
  backgrounds: { type: Item, players: true, label: { en: Backgrounds, ru: Бэкграунды } }
  feats: { type: Item, players: true, label: { en: Feats, ru: Черты } }
  kits: { type: Item, players: true, label: { en: Starting kits, ru: Стартовые наборы } }
  gear: { type: Item, players: true, label: { en: Gear, ru: Снаряжение } }
  spells: { type: Item, players: true, label: { en: Spells, ru: Заклинания } }
  tables: { type: RollTable, players: false, label: { en: Wild magic, ru: Дикая магия } }
