folder: { en: Sundries, ru: Пожитки }
entries:
  - key: backpack
    type: oldschoolSundry
    icon: backpack
    origin: book
    name: { en: Backpack, ru: Рюкзак }
    description:
      en: Holds all the rest.
      ru: В нём помещается всё остальное.

  - key: purse
    type: oldschoolSundry
    icon: swap-bag
    origin: book
    name: { en: Purse, ru: Кошелёк }
    description:
      en: Lighter than one would like.
      ru: Легче, чем хотелось бы.

  - key: bedroll
    type: oldschoolSundry
    icon: sleeping-bag
    origin: book
    name: { en: Bedroll, ru: Спальный мешок }
    description:
      en: Makes a bed of any dry ground.
      ru: С ним любая сухая земля сойдёт за постель.

  - key: rations
    type: oldschoolSundry
    icon: bread
    origin: book
    name: { en: Rations, ru: Сухпаёк }
    description:
      en: A day's hard bread and dried meat.
      ru: Сухари и вяленое мясо на один день.

  - key: waterskin
    type: oldschoolSundry
    icon: waterskin
    origin: book
    name: { en: Waterskin, ru: Мех для воды }
    description:
      en: Enough to reach the next stream.
      ru: Хватит до следующего ручья.

  - key: flint
    type: oldschoolSundry
    icon: flint-spark
    origin: book
    name: { en: Flint, ru: Огниво }
    description:
      en: Flint, steel and tinder.
      ru: Кремень, кресало и трут.

  - key: torches
    type: oldschoolSundry
    icon: torch
    origin: book
    name: { en: Torches, ru: Набор факелов }
    description:
      en: A bundle of pitch-soaked sticks.
      ru: Связка просмолённых палок.

  - key: rope
    type: oldschoolSundry
    icon: rope-coil
    origin: book
    name: { en: Rope, ru: Длинная верёвка }
    description:
      en: A long coil that bears a man in armour.
      ru: Большой моток. Выдержит человека в доспехах.

  - key: whetstone
    type: oldschoolSundry
    icon: stone-block
    origin: book
    name: { en: Whetstone, ru: Точило }
    description:
      en: Takes the notches out of a blade.
      ru: Убирает зазубрины с клинка.

  - key: tent
    type: oldschoolSundry
    icon: camping-tent
    origin: book
    name: { en: Tent, ru: Брезентовый тент }
    description:
      en: Keeps the rain off a small camp.
      ru: Укроет от дождя небольшой лагерь.

  - key: snare
    type: oldschoolSundry
    icon: box-trap
    origin: book
    name: { en: Snare, ru: Ловушка на мелкую дичь }
    description:
      en: Left overnight, it may yield a hare or a grouse.
      ru: Если оставить на ночь, может попасться заяц или тетерев.

  - key: bear-trap
    type: oldschoolSundry
    icon: wolf-trap
    origin: book
    name: { en: Bear Trap, ru: Медвежий капкан }
    description:
      en: "Target whoever steps in it, and spring it.\nHouse rule: a Reflexes save, or 1d6 damage and restrained until they break free."
      ru: "Выберите целью того, кто наступил, и захлопните капкан.\nДомашнее правило: спасбросок Рефлексов, иначе 1d6 урона, и жертва скована, пока не вырвется."
    system:
      use: trap

  - key: grappling-hook
    type: oldschoolSundry
    icon: grapple
    origin: book
    name: { en: Grappling Hook, ru: Альпинистский крюк }
    description:
      en: Gives a rope something to hold on to.
      ru: С ним верёвке есть за что зацепиться.

  - key: poison
    type: oldschoolSundry
    icon: poison-bottle
    origin: book
    name: { en: Bottle of Poison, ru: Бутыль с ядом }
    description:
      en: "One dose for a blade or an arrowhead.\nHouse rule: the next hit forces a Constitution save, or deals 1d6 more."
      ru: "Одна порция для клинка или наконечника.\nДомашнее правило: при следующем попадании жертва делает спасбросок Телосложения, иначе получает ещё 1d6 урона."
    system:
      use: poison

  - key: lockpicks
    type: oldschoolSundry
    icon: lockpicks
    origin: book
    name: { en: Lockpicks, ru: Набор отмычек }
    description:
      en: The tools of the Traps & Locks skill.
      ru: Инструмент для навыка «Ловушки и замки».

  - key: spellbook
    type: oldschoolSundry
    icon: spell-book
    origin: book
    name: { en: Spellbook, ru: Книга заклинаний }
    description:
      en: Keeps the spells that its owner knows and has not prepared.
      ru: Хранит заклинания, которые хозяин знает, но не подготовил.

  - key: academic-book
    type: oldschoolSundry
    icon: book-cover
    origin: book
    name: { en: Academic Book, ru: Академическая книга }
    description:
      en: A treatise on a field that its owner picks.
      ru: Трактат. Область знания выбирает владелец.

  - key: ingredients
    type: oldschoolSundry
    icon: powder
    origin: book
    name: { en: Alchemical Ingredients, ru: Алхимические ингредиенты }
    description:
      en: Salts, roots and powders in little jars.
      ru: Соли, корешки и порошки в баночках.

  - key: holy-symbol
    type: oldschoolSundry
    icon: holy-symbol
    origin: book
    name: { en: Holy Symbol, ru: Священный символ }
    description:
      en: The sign of the cult of Zorin, or of another faith.
      ru: Знак культа Зорина или иной веры.

  - key: scriptures
    type: oldschoolSundry
    icon: scroll-unfurled
    origin: book
    name: { en: Scriptures, ru: Священные писания }
    description:
      en: For a faith that has written anything down.
      ru: Для той веры, у которой они есть.

  - key: surgical-instruments
    type: oldschoolSundry
    icon: scalpel
    origin: book
    name: { en: Surgical Instruments, ru: Хирургические инструменты }
    description:
      en: Knives, needles and a saw, rolled in leather.
      ru: Ножи, иглы и пила в кожаной скатке.

  - key: healers-book
    type: oldschoolSundry
    icon: book-aura
    origin: book
    name: { en: Healer's Book, ru: Книга лекаря }
    description:
      en: Tells how to know an illness, and what to do about it.
      ru: Учит распознавать хвори и бороться с ними.

  - key: first-aid-kit
    type: oldschoolSundry
    icon: first-aid-kit
    origin: book
    name: { en: First-Aid Kit, ru: Набор первой помощи }
    description:
      en: "Bandages and salves.\nHouse rule: an Apothecary roll against 10 restores 1d4 hit points, once for each patient in each fight."
      ru: "Бинты и мази.\nДомашнее правило: проверка Врачевания против 10 возвращает 1d4 HP, каждому раненому — один раз за бой."
    system:
      use: firstAid
