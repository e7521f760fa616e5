folder: { en: Kits, ru: Наборы }
entries:
  - key: lockpicks
    type: odessaGoods
    icon: lockpicks
    origin: house
    name: { en: Lockpicks, ru: Отмычки }
    description:
      en: Without them, Lockpicking is at −2.
      ru: Без них Взлом идёт с −2.
    system:
      kit: lockpicking
      weight: 0.5
      price: 100

  - key: camping-kit
    type: odessaGoods
    icon: knapsack
    origin: house
    name: { en: Camping kit, ru: Походный набор }
    description:
      en: A pot, matches, twine and a groundsheet. Without them, Survival is at −2.
      ru: Котелок, спички, бечёвка и брезент. Без них Выживание идёт с −2.
    system:
      kit: survival
      weight: 3
      price: 40

  - key: rope-and-hook
    type: odessaGoods
    icon: grapple
    origin: house
    name: { en: Rope and hook, ru: Верёвка с кошкой }
    description:
      en: Without them, Climbing is at −2.
      ru: Без неё Лазанье идёт с −2.
    system:
      kit: climbing
      weight: 3
      price: 30

  - key: medical-bag
    type: odessaGoods
    icon: first-aid-kit
    origin: house
    name: { en: Medical bag, ru: Санитарная сумка }
    description:
      en: Bandages, iodine and a probe. Without them, Healing is at −2.
      ru: Бинты, йод и зонд. Без них Лечение идёт с −2.
    system:
      kit: healing
      weight: 2
      price: 60

  - key: toolbox
    type: odessaGoods
    icon: toolbox
    origin: house
    name: { en: Toolbox, ru: Ящик с инструментом }
    description:
      en: Without it, Repair is at −2.
      ru: Без него Ремонт идёт с −2.
    system:
      kit: repair
      weight: 3
      price: 80
