folder: { en: Tools, ru: Инструменты }
entries:
  - key: sack
    type: zhitaArmor
    icon: knapsack
    origin: book
    name: { en: Sack, ru: Мешок }
    description:
      en: Holds any number of weightless things of one kind, such as eggs. Ammunition does not go in it.
      ru: Вмещает сколько угодно невесомых вещей одного вида, например яиц. Снаряды в нём не носят.
    system:
      trueName: cargo bag
      category: tool
      weight: 1
      complexity: [2, 2, 2]
      words: [cargo]

  - key: builders-tools
    type: zhitaArmor
    icon: toolbox
    origin: book
    name: { en: Builder's Tools, ru: Инструменты строителя }
    description:
      en: Adzes, wedges and cord. Carrying them is enough for the bonus.
      ru: Тёсла, клинья и бечёвка. Для бонуса достаточно иметь их при себе.
    system:
      trueName: pchits's bag
      category: tool
      weight: 1
      complexity: [2, 2, 2]
      words: [pchits]

  - key: healers-tools
    type: zhitaArmor
    icon: herbs-bundle
    origin: book
    name: { en: Healer's Tools, ru: Инструменты знахаря }
    description:
      en: Herbs, splints and bone needles. Carrying them is enough for the bonus.
      ru: Травы, лубки и костяные иглы. Для бонуса достаточно иметь их при себе.
    system:
      trueName: healer's bag
      category: tool
      weight: 1
      complexity: [2, 2, 2]
      words: [healers]

  - key: rope
    type: zhitaArmor
    icon: rope-coil
    origin: book
    name: { en: Rope, ru: Верёвка }
    description:
      en: Ten cells long, and stout enough to bind a creature of Size +1 or less.
      ru: Длина — десять клеток. Ею можно связать существо размера +1 и меньше.
    system:
      trueName: large rope
      category: tool
      weight: 2
      complexity: [2, 2, 2]
      fits: 1
      words: [rope]

  - key: net
    type: zhitaArmor
    icon: fishing-net
    origin: book
    name: { en: Net, ru: Сеть }
    description:
      en: "Swung or thrown with both hands at a creature of Size +1 or less, ignoring its shield. On a hit it weighs on the victim until an Agility roll gets them out."
      ru: "Её набрасывают двумя руками на существо размера +1 и меньше; щит при этом не помогает. При попадании она добавляет жертве нагрузку, пока та не выпутается проверкой Ловкости."
    system:
      trueName: awkward slip-on large clothing
      category: tool
      armor: 0
      covers: [torso, arms, legs]
      weight: 2
      complexity: [4, 4, 4]
      fits: 1
      words: [awkward, slipOn]
