folder: { en: Companions, ru: Спутники }
entries:
  - key: dog
    type: oldschoolCreature
    icon: sitting-dog
    origin: house
    name: { en: Dog, ru: Собака }
    description:
      en: Keeps watch, follows a scent and bites whoever threatens you.
      ru: Сторожит, идёт по следу и кусает всякого, кто вам угрожает.
    system:
      tier: weak
      abilities: { int: 3 }
      role: companion
      own: { attack: 0 }
      pace: 2
      known: true
    items:
      - key: bite
        type: oldschoolAttack
        icon: fangs
        origin: house
        name: { en: Bite, ru: Укус }
        description:
          en: Teeth, and the will to use them.
          ru: Зубы и готовность пустить их в ход.

  - key: horse
    type: oldschoolCreature
    icon: horse-head
    origin: house
    name: { en: Horse, ru: Лошадь }
    description:
      en: Carries a rider, and lends a long spear its charge.
      ru: Несёт всадника и даёт разгон длинному копью.
    system:
      tier: weak
      abilities: { int: 3 }
      role: companion
      own: { attack: 0 }
      pace: 3
      known: true
    items:
      - key: hooves
        type: oldschoolAttack
        icon: horse-head
        origin: house
        name: { en: Hooves, ru: Копыта }
        description:
          en: Best not to stand behind it.
          ru: Сзади лучше не стоять.

  - key: mule
    type: oldschoolCreature
    icon: donkey
    origin: house
    name: { en: Mule, ru: Мул }
    description:
      en: Carries the loot, if it agrees to.
      ru: Везёт добычу, если согласится.
    system:
      tier: weak
      abilities: { int: 3 }
      role: companion
      own: { attack: 0 }
      pace: 1
      known: true
    items:
      - key: hooves
        type: oldschoolAttack
        icon: horse-head
        origin: house
        name: { en: Hooves, ru: Копыта }
        description:
          en: Best not to stand behind it.
          ru: Сзади лучше не стоять.

  - key: goat
    type: oldschoolCreature
    icon: goat
    origin: house
    name: { en: Goat, ru: Козёл }
    description:
      en: Climbs anything and eats the rest.
      ru: Залезет куда угодно, а остальное съест.
    system:
      tier: weak
      abilities: { int: 3 }
      role: companion
      own: { attack: 0 }
      pace: 1
      known: true
    items:
      - key: horns
        type: oldschoolAttack
        icon: goat
        origin: house
        name: { en: Horns, ru: Рога }
        description:
          en: It takes a run-up.
          ru: Бьёт с разбега.

  - key: falcon
    type: oldschoolCreature
    icon: falcon-moon
    origin: house
    name: { en: Falcon, ru: Ловчий сокол }
    description:
      en: Trained to the glove.
      ru: Приучен к перчатке.
    system:
      tier: weak
      abilities: { int: 3 }
      role: companion
      own: { attack: 0 }
      pace: 3
      known: true
    items:
      - key: claws
        type: oldschoolAttack
        icon: claw-slashes
        origin: house
        name: { en: Claws, ru: Когти }
        description:
          en: Long and never clean.
          ru: Длинные и всегда грязные.
