folder: { en: Average, ru: Средние }
entries:
  - key: orc
    type: oldschoolCreature
    icon: orc-head
    origin: house
    name: { en: Orc, ru: Орк }
    description:
      en: A head taller than the goblins it drives, and a match for any one hero.
      ru: На голову выше гоблинов, которых гонит в бой, и ровня любому герою.
    system:
      tier: average
      abilities: { int: 8 }
      frontLiner: true
    items:
      - use: gear/battle-axe
        system: { carry: oneHand }
      - use: feats/furious

  - key: sellsword
    type: oldschoolCreature
    icon: barbute
    origin: house
    name: { en: Sellsword, ru: Наёмник }
    description:
      en: A professional, who will knock the sword from your hand if that is cheaper.
      ru: Знаток своего дела. Если так выйдет дешевле, просто выбьет у вас меч.
    system:
      tier: average
      frontLiner: true
    items:
      - use: gear/longsword
        system: { carry: oneHand }
      - use: gear/light-crossbow

  - key: dire-wolf
    type: oldschoolCreature
    icon: wolf-head
    origin: house
    name: { en: Dire Wolf, ru: Лютоволк }
    description:
      en: Goes for whoever is already busy with the rest of the pack.
      ru: Бросается на того, кто уже занят остальной стаей.
    system:
      tier: average
      abilities: { int: 3 }
      pace: 2
      frontLiner: true
    items:
      - key: bite
        type: oldschoolAttack
        icon: fangs
        origin: house
        name: { en: Bite, ru: Укус }
        description:
          en: Teeth, and the will to use them.
          ru: Зубы и готовность пустить их в ход.
        system:
          properties: [bleed]
      - use: feats/sneak-attack

  - key: giant-spider
    type: oldschoolCreature
    icon: hanging-spider
    origin: house
    name: { en: Giant Spider, ru: Гигантский паук }
    description:
      en: Waits above the path. Its bite is venomous.
      ru: Поджидает над тропой. Укус ядовит.
    system:
      tier: average
      abilities: { int: 2 }
    items:
      - key: bite
        type: oldschoolAttack
        icon: fangs
        origin: house
        name: { en: Bite, ru: Укус }
        description:
          en: Teeth, and the will to use them.
          ru: Зубы и готовность пустить их в ход.
        system:
          properties: [venom]
      - use: feats/nimble

  - key: harpy
    type: oldschoolCreature
    icon: harpy
    origin: house
    name: { en: Harpy, ru: Гарпия }
    description:
      en: Stoops from the crags, and is gone before the answer comes.
      ru: Падает со скал и улетает раньше, чем ей ответят.
    system:
      tier: average
      abilities: { int: 8 }
      pace: 3
    items:
      - key: claws
        type: oldschoolAttack
        icon: claw-slashes
        origin: house
        name: { en: Claws, ru: Когти }
        description:
          en: Long and never clean.
          ru: Длинные и всегда грязные.
        system:
          properties: [bleed]

  - key: warlock
    type: oldschoolCreature
    icon: wizard-face
    origin: house
    name: { en: Warlock, ru: Чернокнижник }
    description:
      en: Needs two quiet rounds to ruin your day. Do not give him them.
      ru: Чтобы испортить вам день, ему нужны два спокойных раунда. Не давайте их.
    system:
      tier: average
      abilities: { int: 16 }
    items:
      - use: gear/staff
        system: { carry: oneHand }
      - use: spells/frost-dart
      - use: spells/fireball
      - use: spells/ward
