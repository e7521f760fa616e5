folder: { en: Melee weapons, ru: Оружие ближнего боя }
entries:
  - key: dagger
    type: zhitaArms
    icon: broad-dagger
    origin: book
    name: { en: Dagger, ru: Кинжал }
    description:
      en: A flake of flint with a bound grip. Cheap, light and always within reach.
      ru: Кремнёвый скол с обмотанной рукоятью. Дёшев, лёгок и всегда под рукой.
    system:
      trueName: sharp tool
      category: melee
      die: 4
      reach: 1
      range: 3
      weight: 1
      complexity: [2, 2, 2]
      properties: [sheath]

  - key: hatchet
    type: zhitaArms
    icon: stone-axe
    origin: book
    name: { en: Hatchet, ru: Топорик }
    description:
      en: A stone head lashed to a short haft, as good for firewood as for a fight.
      ru: "Каменное лезвие на коротком топорище: годится и для дров, и для драки."
    system:
      trueName: sharp heavy tool
      category: melee
      die: 6
      reach: 1
      range: 3
      weight: 1
      complexity: [3, 3, 3]
      properties: [sheath]

  - key: club
    type: zhitaArms
    icon: wood-club
    origin: book
    name: { en: Club, ru: Дубинка }
    description:
      en: For when the other party is wanted alive.
      ru: На случай, когда противник нужен живым.
    system:
      trueName: heavy pacifier
      category: melee
      die: 6
      reach: 1
      range: 3
      weight: 1
      complexity: [2, 2, 2]
      properties: [nonlethal]

  - key: sword
    type: zhitaArms
    icon: broadsword
    origin: book
    name: { en: Sword, ru: Меч }
    description:
      en: A long knapped blade. The mountain villages make them best.
      ru: Длинный клинок из колотого камня. Лучше всего их делают в горных селениях.
    system:
      trueName: sharp long tool
      category: melee
      die: 8
      reach: 1
      range: 3
      weight: 2
      complexity: [4, 3, 4]
      properties: [sheath]

  - key: greatsword
    type: zhitaArms
    icon: two-handed-sword
    origin: book
    name: { en: Greatsword, ru: Двуручный меч }
    description:
      en: One hand can swing it, but anyone weaker than d10 needs both to get its full die.
      ru: Им можно бить и с одной руки, но тем, чья Сила ниже d10, полную кость дадут только две.
    system:
      trueName: sharp long heavy tool
      category: melee
      die: 10
      reach: 1
      range: 3
      weight: 2
      complexity: [5, 4, 5]
      properties: [sheath]

  - key: maul
    type: zhitaArms
    icon: flat-hammer
    origin: book
    name: { en: Maul, ru: Молот }
    description:
      en: A boulder on a long handle. Armour does little against it, yet its victims wake up.
      ru: Валун на длинной рукояти. Броня от него спасает плохо, зато жертва потом приходит в себя.
    system:
      trueName: long reinforced pacifier
      category: melee
      die: 8
      reach: 1
      range: 3
      ap: 2
      weight: 2
      complexity: [5, 3, 5]
      properties: [nonlethal]

  - key: spear
    type: zhitaArms
    icon: stone-spear
    origin: book
    name: { en: Spear, ru: Копьё }
    description:
      en: "The hunter's weapon: it strikes a foe two cells away, well clear of the tusks."
      ru: "Оружие охотника: достаёт врага за две клетки, подальше от бивней."
    system:
      trueName: sharp heavy pole
      category: melee
      die: 6
      reach: 2
      range: 3
      weight: 2
      complexity: [3, 3, 3]

  - key: boomerang
    type: zhitaArms
    icon: boomerang
    origin: book
    name: { en: Boomerang, ru: Бумеранг }
    description:
      en: A curved throwing stick from the coast. It flies twice as far as most things, and comes home.
      ru: Изогнутая метательная палка с побережья. Летит вдвое дальше обычного и сама находит хозяина.
    system:
      trueName: returning throwing pacifier
      category: melee
      die: 4
      reach: 1
      range: 6
      weight: 1
      complexity: [4, 4, 3]
      properties: [returning, nonlethal]

  - key: atlatl
    type: zhitaArms
    icon: thrown-spear
    origin: book
    name: { en: Atlatl, ru: Атлатль }
    description:
      en: A hooked lever for throwing other things. Take it in both hands, then throw any weapon you carry.
      ru: Рычаг с крюком, чтобы метать что-нибудь другое. Возьмите его в обе руки и метните любое своё оружие.
    system:
      trueName: thrower
      category: melee
      die: 0
      reach: 1
      range: 3
      weight: 1
      complexity: [2, 2, 1]
      properties: [thrower]

  - key: ukulele
    type: zhitaArms
    icon: banjo
    origin: book
    name: { en: Ukulele, ru: Укулеле }
    description:
      en: Four strings. Nobody stays cross for long with whoever holds it.
      ru: Четыре струны. На того, кто держит её в руках, долго не сердятся.
    system:
      trueName: splendid musical tool
      category: melee
      die: 0
      reach: 1
      range: 3
      weight: 1
      complexity: [3, 3, 3]
      properties: [sheath, musical]
      words: [splendid]
