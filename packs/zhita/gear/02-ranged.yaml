folder: { en: Ranged weapons, ru: Стрелковое оружие }
entries:
  - key: blowgun
    type: zhitaArms
    icon: flute
    origin: book
    name: { en: Blowgun, ru: Духовая трубка }
    description:
      en: A long, straight reed. It shoots [darts](gear/dart-belt), and asks no strength of its user.
      ru: Длинный прямой стебель тростника. Стреляет [дротиками](gear/dart-belt) и силы не требует.
    system:
      trueName: accurate shooter
      category: ranged
      die: 4
      ammunition: 4
      range: 8
      weight: 1
      complexity: [2, 3, 3]

  - key: shortbow
    type: zhitaArms
    icon: pocket-bow
    origin: book
    name: { en: Shortbow, ru: Короткий лук }
    description:
      en: The forest people's everyday bow. It shoots [arrows](gear/quiver-of-arrows).
      ru: Обычный лук лесных жителей. Стреляет [стрелами](gear/quiver-of-arrows).
    system:
      trueName: taut heavy shooter
      category: ranged
      die: 6
      ammunition: 6
      range: 12
      weight: 2
      complexity: [3, 5, 5]

  - key: longbow
    type: zhitaArms
    icon: bow-arrow
    origin: book
    name: { en: Longbow, ru: Длинный лук }
    description:
      en: Nothing in the islands sends [arrows](gear/quiver-of-arrows) farther.
      ru: Самое дальнобойное оружие на островах. Стреляет [стрелами](gear/quiver-of-arrows).
    system:
      trueName: accurate taut heavy shooter
      category: ranged
      die: 6
      ammunition: 6
      range: 16
      weight: 2
      complexity: [4, 6, 6]

  - key: whale-bow
    type: zhitaArms
    icon: bow-string
    origin: book
    name: { en: Whale Bow, ru: Китовый лук }
    description:
      en: A bow as tall as its archer, made to loose [harpoons](gear/harpoon-bag).
      ru: Лук в рост стрелка, рассчитанный на [гарпуны](gear/harpoon-bag).
    system:
      trueName: taut long shooter
      category: ranged
      die: 8
      ammunition: 8
      range: 12
      weight: 3
      complexity: [4, 5, 6]

  - key: crossbow
    type: zhitaArms
    icon: crossbow
    origin: book
    name: { en: Crossbow, ru: Арбалет }
    description:
      en: Slow to span, but it drives [arrows](gear/quiver-of-arrows) through armour and leaves a hand free.
      ru: Взводится долго, зато вгоняет [стрелы](gear/quiver-of-arrows) сквозь броню и оставляет руку свободной.
    system:
      trueName: taut heavy mechanical shooter
      category: ranged
      die: 6
      ammunition: 6
      range: 12
      ap: 2
      reload: 1
      weight: 2
      complexity: [5, 6, 7]
      properties: [oneHanded]

  - key: pistol
    type: zhitaArms
    icon: crossed-pistols
    origin: book
    name: { en: Pistol, ru: Пистолет }
    description:
      en: "A palace invention: a hen's egg goes off behind a [dart](gear/dart-belt)."
      ru: "Дворцовая выдумка: позади [дротика](gear/dart-belt) взрывается куриное яйцо."
    system:
      trueName: mechanical firearm shooter
      category: ranged
      die: 6
      ammunition: 4
      range: 8
      ap: 2
      reload: 1
      weight: 2
      complexity: [5, 5, 6]
      properties: [oneHanded, eggPerShot, noStrengthCap]

  - key: arquebus
    type: zhitaArms
    icon: blunderbuss
    origin: book
    name: { en: Arquebus, ru: Аркебуз }
    description:
      en: A heavier egg gun that fires [arrows](gear/quiver-of-arrows) and still suits one hand.
      ru: "Яичное ружьё потяжелее: бьёт [стрелами](gear/quiver-of-arrows), но с ним ещё можно управиться одной рукой."
    system:
      trueName: heavy mechanical firearm shooter
      category: ranged
      die: 8
      ammunition: 6
      range: 8
      ap: 2
      reload: 1
      weight: 2
      complexity: [6, 6, 7]
      properties: [oneHanded, eggPerShot, noStrengthCap]

  - key: musket
    type: zhitaArms
    icon: musket
    origin: book
    name: { en: Musket, ru: Мушкет }
    description:
      en: The largest egg gun. It takes both hands, and fires [harpoons](gear/harpoon-bag).
      ru: Самое крупное из яичных ружей. Требует обеих рук и стреляет [гарпунами](gear/harpoon-bag).
    system:
      trueName: long mechanical firearm shooter
      category: ranged
      die: 10
      ammunition: 8
      range: 8
      ap: 2
      reload: 1
      weight: 3
      complexity: [7, 6, 8]
      properties: [eggPerShot, noStrengthCap]
