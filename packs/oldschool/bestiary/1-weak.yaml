folder: { en: Weak, ru: Слабые }
entries:
  - key: goblin
    type: oldschoolCreature
    icon: goblin-head
    origin: house
    name: { en: Goblin, ru: Гоблин }
    description:
      en: Brave by the dozen. Goblins swarm whoever stands nearest.
      ru: Храбр, когда их дюжина. Гоблины наваливаются на того, кто ближе.
    system:
      tier: weak
      abilities: { int: 8 }
      frontLiner: true
    items:
      - use: gear/short-sword
        system: { carry: oneHand }

  - key: goblin-slinger
    type: oldschoolCreature
    icon: sling
    origin: house
    name: { en: Goblin Slinger, ru: Гоблин-пращник }
    description:
      en: Keeps its kin between itself and anything sharp.
      ru: Следит, чтобы между ним и чужими клинками всегда были сородичи.
    system:
      tier: weak
      abilities: { int: 8 }
    items:
      - use: gear/sling
        system: { carry: oneHand }

  - key: giant-rat
    type: oldschoolCreature
    icon: rat
    origin: house
    name: { en: Giant Rat, ru: Гигантская крыса }
    description:
      en: The size of a dog, and quicker than it looks.
      ru: Размером с собаку и шустрее, чем кажется.
    system:
      tier: weak
      abilities: { int: 2 }
      pace: 2
    items:
      - key: bite
        type: oldschoolAttack
        icon: fangs
        origin: house
        name: { en: Bite, ru: Укус }
        description:
          en: Teeth, and the will to use them.
          ru: Зубы и готовность пустить их в ход.
      - use: feats/nimble

  - key: skeleton
    type: oldschoolCreature
    icon: skeleton
    origin: house
    name: { en: Skeleton, ru: Скелет }
    description:
      en: Still guards a door whose house is long gone.
      ru: Всё ещё стережёт дверь дома, которого давно нет.
    system:
      tier: weak
      abilities: { int: 4 }
      frontLiner: true
    items:
      - use: gear/spear
        system: { carry: oneHand }
      - key: cold-bones
        type: oldschoolTrait
        icon: snowflake-1
        origin: house
        name: { en: Long Dead, ru: Давно мёртв }
        description:
          en: Cold and poison do it no harm.
          ru: Холод и яд ему не вредят.
        system:
          modifiers: [{ stat: resist.cold, value: 99 }, { stat: resist.poison, value: 99 }]

  - key: zombie
    type: oldschoolCreature
    icon: shambling-zombie
    origin: house
    name: { en: Zombie, ru: Зомби }
    description:
      en: Always the last to strike, and never tired.
      ru: Бьёт всегда последним, зато не устаёт.
    system:
      tier: weak
      abilities: { dex: 6, int: 2, ref: 6 }
    items:
      - key: claws
        type: oldschoolAttack
        icon: claw-slashes
        origin: house
        name: { en: Claws, ru: Когти }
        description:
          en: Long and never clean.
          ru: Длинные и всегда грязные.
      - key: cold-bones
        type: oldschoolTrait
        icon: snowflake-1
        origin: house
        name: { en: Long Dead, ru: Давно мёртв }
        description:
          en: Cold and poison do it no harm.
          ru: Холод и яд ему не вредят.
        system:
          modifiers: [{ stat: resist.cold, value: 99 }, { stat: resist.poison, value: 99 }]

  - key: bandit
    type: oldschoolCreature
    icon: bandit
    origin: house
    name: { en: Bandit, ru: Разбойник }
    description:
      en: Wants your purse, and would rather not be hurt for it.
      ru: Хочет ваш кошелёк и предпочёл бы за него не пострадать.
    system:
      tier: weak
      frontLiner: true
    items:
      - use: gear/club
        system: { carry: oneHand }
      - use: gear/shortbow

  - key: cultist
    type: oldschoolCreature
    icon: cultist
    origin: house
    name: { en: Cultist, ru: Культист }
    description:
      en: Has learnt one true spell from a very bad source.
      ru: Выучил одно настоящее заклинание из очень дурного источника.
    system:
      tier: weak
    items:
      - use: gear/staff
        system: { carry: oneHand }
      - use: spells/fright
