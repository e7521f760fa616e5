label: { en: AMAKE, ru: AMAKE }
packs:
  bestiary: { type: Actor, players: false, label: { en: People and horrors, ru: Люди и ужасы } }
  heroes: { type: Actor, players: true, label: { en: Ready heroes, ru: Готовые герои } }
  merits: { type: Item, players: true, label: { en: Merits and Flaws, ru: Мериты и Недостатки } }
  gear: { type: Item, players: true, label: { en: Weapons and armour, ru: Оружие и броня } }
  arts: { type: Item, players: true, label: { en: Arts, ru: Умения } }
  psychoses: { type: Item, players: true, label: { en: Psychoses, ru: Психозы } }
