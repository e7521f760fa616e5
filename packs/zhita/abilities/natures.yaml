entries:
  - key: zhits-embrace
    type: zhitaAbility
    icon: evil-hand
    origin: book
    name: { en: Zhit's Embrace, ru: Объятия жита }
    description:
      en: As its turn starts, it picks one Bird, Fish or Grass that it holds or is held by. That creature is Shaken.
      ru: Начиная ход, существо вводит в шок одну птицу, рыбу или траву, с которой сцепилось.
    system:
      use: free

  - key: undead
    type: zhitaAbility
    icon: shambling-zombie
    origin: base
    name: { en: Undead, ru: Нежить }
    description:
      en: Toughness +2, and +2 to recover from Shaken. It feels no wounds, poison or disease, and no weak spot is softer than the rest of it.
      ru: Стойкость +2 и +2 на выход из шока. Раны не дают штрафов, яды и болезни не действуют, а уязвимые места не мягче остального тела.

  - key: construct
    type: zhitaAbility
    icon: rock-golem
    origin: base
    name: { en: Construct, ru: Конструкт }
    description:
      en: "+2 to recover from Shaken. It feels no wounds, poison or disease, and no weak spot is softer than the rest of it."
      ru: "+2 на выход из шока. Раны не дают штрафов, яды и болезни не действуют, а уязвимые места не мягче остального."

  - key: ethereal
    type: zhitaAbility
    icon: floating-ghost
    origin: base
    name: { en: Ethereal, ru: Бесплотность }
    description:
      en: Only powers and enchanted weapons harm it.
      ru: Вредят ему только силы и зачарованное оружие.

  - key: hardy
    type: zhitaAbility
    icon: heart-armor
    origin: base
    name: { en: Hardy, ru: Живучесть }
    description:
      en: Being Shaken a second time does not wound it.
      ru: Повторный шок не наносит ему раны.

  - key: fearless
    type: zhitaAbility
    icon: brutal-helm
    origin: base
    name: { en: Fearless, ru: Бесстрашие }
    description:
      en: Neither fear nor Intimidation has any hold on it.
      ru: Ни страх, ни Запугивание на него не действуют.

  - key: swarm
    type: zhitaAbility
    icon: dust-cloud
    origin: house
    name: { en: Swarm, ru: Рой }
    description:
      en: "Missiles pass through it and hit little: Armour +4 against them."
      ru: "Снаряды пролетают насквозь, почти никого не задев: против них Броня +4."
    system:
      modifiers:
        - { stat: rangedArmor, value: 4 }
