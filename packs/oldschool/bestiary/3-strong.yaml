folder: { en: Strong, ru: Сильные }
entries:
  - key: ogre
    type: oldschoolCreature
    icon: ogre
    origin: house
    name: { en: Ogre, ru: Огр }
    description:
      en: Swings a small tree. Nobody should face it alone.
      ru: Машет небольшим деревом. В одиночку на него не ходят.
    system:
      tier: strong
      abilities: { int: 5 }
      frontLiner: true
    items:
      - use: gear/maul
        system: { carry: twoHands }

  - key: troll
    type: oldschoolCreature
    icon: troll
    origin: house
    name: { en: Troll, ru: Тролль }
    description:
      en: Long arms and a hide like bark. Look for a ballista.
      ru: Длинные руки и шкура как кора. Поищите баллисту.
    system:
      tier: strong
      abilities: { int: 6 }
      frontLiner: true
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
          properties: [reach]
      - use: feats/thick-skinned

  - key: minotaur
    type: oldschoolCreature
    icon: minotaur
    origin: house
    name: { en: Minotaur, ru: Минотавр }
    description:
      en: Knows every turn of its maze, and splits shields for sport.
      ru: Знает каждый поворот своего лабиринта и колет щиты для забавы.
    system:
      tier: strong
      abilities: { int: 8 }
      pace: 2
      frontLiner: true
    items:
      - use: gear/greataxe
        system: { carry: twoHands }
      - use: feats/furious
      - use: feats/brutal

  - key: young-dragon
    type: oldschoolCreature
    icon: dragon-head
    origin: house
    name: { en: Young Dragon, ru: Молодой дракон }
    description:
      en: No bigger than a barn, so far.
      ru: Пока что не крупнее амбара.
    system:
      tier: strong
      pace: 3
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
      - key: breath
        type: oldschoolAttack
        icon: fire-breath
        origin: house
        name: { en: Fiery Breath, ru: Огненное дыхание }
        description:
          en: A jet of flame.
          ru: Струя пламени.
        system:
          category: ranged
          range: 4
          damageType: fire
          properties: [closeQuarters]
      - key: fireproof
        type: oldschoolTrait
        icon: fireball
        origin: house
        name: { en: Born of Fire, ru: Рождён в огне }
        description:
          en: Fire does it no harm.
          ru: Огонь ему не вредит.
        system:
          modifiers: [{ stat: resist.fire, value: 99 }]
