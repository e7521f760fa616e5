folder: { en: Ammunition, ru: Снаряды }
entries:
  - key: dart-belt
    type: zhitaArms
    icon: dart
    origin: book
    name: { en: Dart Belt, ru: Ремень с дротиками }
    description:
      en: Darts for any ranged weapon. They never run out.
      ru: Дротики подходят к любому стрелковому оружию и не кончаются.
    system:
      trueName: projectile
      category: ammunition
      die: 4
      weight: 1
      complexity: [1, 1, 1]

  - key: quiver-of-arrows
    type: zhitaArms
    icon: quiver
    origin: book
    name: { en: Quiver of Arrows, ru: Колчан со стрелами }
    description:
      en: Arrows for a bow, a crossbow or an arquebus. They never run out.
      ru: Стрелы для лука, арбалета или аркебуза. Не кончаются.
    system:
      trueName: heavy projectile
      category: ammunition
      die: 6
      weight: 1
      complexity: [2, 2, 2]

  - key: harpoon-bag
    type: zhitaArms
    icon: harpoon-chain
    origin: book
    name: { en: Harpoon Bag, ru: Сумка с гарпунами }
    description:
      en: Barbed harpoons for a whale bow or a musket. They never run out.
      ru: Зазубренные гарпуны для китового лука или мушкета. Не кончаются.
    system:
      trueName: long grasping projectile
      category: ammunition
      die: 8
      weight: 2
      complexity: [5, 4, 4]
      properties: [grasping]
