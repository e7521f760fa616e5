folder: { en: Ranged weapons, ru: Оружие дальнего боя }
entries:
  - key: shortbow
    type: oldschoolWeapon
    icon: pocket-bow
    origin: book
    name: { en: Shortbow, ru: Короткий лук }
    description:
      en: A hunter's bow that does not snag in the brush.
      ru: Охотничий лук, который не цепляется за кусты.
    system:
      damage: d6
      critical: 19
      range: 12
      category: ranged
      properties: [twoHanded]

  - key: longbow
    type: oldschoolWeapon
    icon: high-shot
    origin: book
    name: { en: Longbow, ru: Длинный лук }
    description:
      en: Carries far, and rewards a strong back.
      ru: Бьёт далеко и любит крепкую спину.
    system:
      damage: d8
      critical: 19
      range: 20
      category: ranged
      properties: [twoHanded]

  - key: light-crossbow
    type: oldschoolWeapon
    icon: crossbow
    origin: book
    name: { en: Light Crossbow, ru: Лёгкий арбалет }
    description:
      en: Shoots as hard for a weakling as for a giant.
      ru: В руках слабака бьёт так же, как у силача.
    system:
      damage: "2d4"
      range: 12
      reload: 1
      category: ranged
      properties: [twoHanded, mechanical]

  - key: heavy-crossbow
    type: oldschoolWeapon
    icon: heavy-arrow
    origin: book
    name: { en: Heavy Crossbow, ru: Тяжёлый арбалет }
    description:
      en: One terrible bolt, and then a long time at the winch.
      ru: Один страшный выстрел, а потом долгая возня с воротом.
    system:
      damage: "2d8"
      range: 20
      reload: 2
      category: ranged
      properties: [twoHanded, mechanical]

  - key: sling
    type: oldschoolWeapon
    icon: sling
    origin: book
    name: { en: Sling, ru: Праща }
    description:
      en: A strip of leather. Its ammunition lies on every road.
      ru: Полоска кожи. Снаряды для неё лежат на любой дороге.
    system:
      damage: d4+1
      range: 12
      category: ranged

  - key: javelin
    type: oldschoolWeapon
    icon: thrown-spear
    origin: book
    name: { en: Javelin, ru: Джавелин }
    description:
      en: A light throwing spear that serves at close quarters too.
      ru: Лёгкое метательное копьё, которое выручит и в тесной схватке.
    system:
      damage: d6
      range: 4
      category: ranged
      properties: [thrown, closeQuarters]
