folder: { en: "Whale (any part places all four)", ru: Кит (любая часть ставит все четыре) }
entries:
  - key: whale-head
    type: zhitaCreature
    icon: sperm-whale
    origin: book
    name: { en: Whale Head, ru: Голова кита }
    description:
      en: |-
        Whales are to the sea what kings are to the islands. They rule the dolphin clans without ever making a sound, to ends that nobody else knows.
        A whale is four creatures in a row: a [head](bestiary/whale-head), two [bodies](bestiary/whale-body) and a [tail](bestiary/whale-tail). Each has its own turn, wounds and load. Neighbours stay in contact along at least two cells, and if one is down the rest can only turn around it.
      ru: |-
        Киты для моря — то же, что короли для островов. Не издавая ни звука, они правят дельфиньими кланами, и цели их никому не ведомы.
        Кит — это четыре существа в ряд: [голова](bestiary/whale-head), два [тела](bestiary/whale-body) и [хвост](bestiary/whale-tail). Ход, раны и нагрузка у каждого свои. Соседи держатся вплотную не меньше чем по двум клеткам, а если один повержен, прочие могут лишь кружить около него.
    system:
      kingdom: vermin
      known: false
      wildCard: true
      size: 4
      parry: 8
      toughness: 12
      pace: 0
      swim: 8
      limits: [100, 200, 400]
      mass: 1000
      attributes: { agility: d8, smarts: d8, spirit: d10, strength: d12+1, vigor: d12 }
      skills: { fighting: d12, magic: d10, stealth: d6, notice: d8, swimming: d12, intimidation: d6 }
      weakSpots:
        - name: { en: Eyes, ru: Глаза }
          sideEffect: dazzle
          size: 0
          parry: 12
          toughness: 8
          part: eyes
          effect:
            en: On a wound, Vigor against the damage or −2 to Fighting and Magic until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Драке и Магии, пока рана не заживёт.
        - name: { en: Mouth, ru: Рот }
          size: 2
          parry: 10
          toughness: 10
        - name: { en: Blowhole, ru: Дыхало }
          sideEffect: choke
          size: 0
          parry: 12
          toughness: 10
          effect:
            en: On a wound, Vigor against the damage or −2 to Vigor rolls until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Выносливости, пока рана не заживёт.
    items:
      - key: ram
        type: zhitaAttack
        icon: siege-ram
        origin: book
        name: { en: Ram, ru: Таран }
        description:
          en: Strikes everyone within 1 cell. +4 damage if it began the turn by moving 8 cells.
          ru: Бьёт всех в пределах 1 клетки. Урон +4, если ход начат с рывка на 8 клеток.
        system:
          addsStrength: false
          damage: "d12+6"
          momentum: any
          momentumCells: 8
          sweeps: true
          modifiers:
            - stat: ownDamage
              value: 4
              when: { en: after moving 8 cells, ru: после рывка на 8 клеток }
      - key: powers
        type: zhitaAbility
        icon: magic-swirl
        origin: book
        name: { en: Powers, ru: Мистические силы }
        description:
          en: It casts Slow, Healing, Smite or Boost/Lower Trait at no cost; recharge 1.
          ru: Не тратя ПС, применяет «Замедление», «Исцеление», «Сокрушение» или «Усилить/ослабить параметр»; перезарядка 1.
        system:
          use: action
      - key: resonance
        type: zhitaAbility
        icon: psychic-waves
        origin: book
        name: { en: Resonance, ru: Резонанс }
        description:
          en: It casts Confusion at no cost.
          ru: Не тратя ПС, применяет «Смятение».
        system:
          use: action
      - use: powers/slow
        system: { free: true, recharges: true }
      - use: powers/healing
        system: { free: true, recharges: true }
      - use: powers/smite
        system: { free: true, recharges: true }
      - use: powers/boost-trait
        system: { free: true, recharges: true }
      - use: powers/confusion
        system: { free: true }
      - use: abilities/dive
      - use: abilities/vermins-embrace
      - use: abilities/swimmer
      - key: vital
        type: zhitaAbility
        icon: brain
        origin: book
        name: { en: Vital, ru: Жизненно важна }
        description:
          en: Its fourth wound puts the whole whale down.
          ru: Её четвёртая рана валит кита целиком.
      - key: whale-modifier
        type: zhitaAbility
        icon: dna1
        origin: book
        name: { en: Whale's Face, ru: Лицо кита }
        description:
          en: The head takes one whale modifier.
          ru: Голове достаётся один китомодификатор.

  - key: whale-body
    type: zhitaCreature
    icon: shark-fin
    origin: book
    name: { en: Whale Body, ru: Тело кита }
    description:
      en: |-
        The great middle of the whale. It has no attack of its own, and is the easiest part to climb.
        A whale is four creatures in a row: a [head](bestiary/whale-head), two [bodies](bestiary/whale-body) and a [tail](bestiary/whale-tail). Each has its own turn, wounds and load. Neighbours stay in contact along at least two cells, and if one is down the rest can only turn around it.
      ru: |-
        Необъятная середина кита. Сама не атакует, и забраться на неё проще всего.
        Кит — это четыре существа в ряд: [голова](bestiary/whale-head), два [тела](bestiary/whale-body) и [хвост](bestiary/whale-tail). Ход, раны и нагрузка у каждого свои. Соседи держатся вплотную не меньше чем по двум клеткам, а если один повержен, прочие могут лишь кружить около него.
    system:
      kingdom: vermin
      known: false
      wildCard: true
      size: 4
      woundLimit: 2
      parry: 5
      toughness: 14
      pace: 0
      swim: 8
      limits: [150, 300, 600]
      mass: 1400
      attributes: { agility: d6, smarts: d4, spirit: d4, strength: d12+4, vigor: d12+2 }
      skills: { fighting: d8, stealth: d6, notice: d8, swimming: d12 }
      weakSpots:
        - name: { en: Belly, ru: Брюхо }
          sideEffect: submerged
          size: 2
          parry: 7
          toughness: 12
          part: torso
          effect:
            en: Can be struck only from under water.
            ru: Достать можно лишь из-под воды.
        - name: { en: Ventral fin, ru: Брюшной плавник }
          sideEffect: submerged
          size: 2
          parry: 7
          toughness: 12
          effect:
            en: Can be struck only from under water.
            ru: Достать можно лишь из-под воды.
    items:
      - use: abilities/dive
      - use: abilities/vermins-embrace
      - use: abilities/mindless
      - use: abilities/frail
      - use: abilities/swimmer
      - key: whale-modifier
        type: zhitaAbility
        icon: dna1
        origin: book
        name: { en: Whale's Body, ru: Тело кита }
        description:
          en: Each of the two bodies takes one whale modifier.
          ru: Каждому из двух тел достаётся свой китомодификатор.

  - key: whale-tail
    type: zhitaCreature
    icon: whale-tail
    origin: book
    name: { en: Whale Tail, ru: Хвост кита }
    description:
      en: |-
        The quickest part of the whale, and the one that sinks ships.
        A whale is four creatures in a row: a [head](bestiary/whale-head), two [bodies](bestiary/whale-body) and a [tail](bestiary/whale-tail). Each has its own turn, wounds and load. Neighbours stay in contact along at least two cells, and if one is down the rest can only turn around it.
      ru: |-
        Самая проворная часть кита — та, что топит корабли.
        Кит — это четыре существа в ряд: [голова](bestiary/whale-head), два [тела](bestiary/whale-body) и [хвост](bestiary/whale-tail). Ход, раны и нагрузка у каждого свои. Соседи держатся вплотную не меньше чем по двум клеткам, а если один повержен, прочие могут лишь кружить около него.
    system:
      kingdom: vermin
      known: false
      wildCard: true
      size: 4
      woundLimit: 2
      parry: 8
      toughness: 10
      pace: 0
      swim: 8
      limits: [100, 200, 400]
      mass: 1000
      attributes: { agility: d12, smarts: d4, spirit: d4, strength: d12+1, vigor: d8 }
      skills: { fighting: d12, stealth: d6, swimming: d12 }
      weakSpots:
        - name: { en: Tail fin, ru: Хвостовой плавник }
          size: 2
          parry: 10
          toughness: 8
    items:
      - key: strike
        type: zhitaAttack
        icon: wave-strike
        origin: book
        name: { en: Strike, ru: Удар }
        description:
          en: Strikes everyone within 1 cell. If the tail is in water, everyone afloat within 3 cells also rolls Vigor or is Shaken.
          ru: Бьёт всех в пределах 1 клетки. Если хвост в воде, все, кто плавает не дальше 3 клеток, ещё и бросают Выносливость, иначе впадают в шок.
        system:
          addsStrength: false
          damage: "2d12+6"
          effect: { trigger: swing, area: afloat, reach: 3, resist: vigor, condition: shaken }
          sweeps: true
      - key: surge
        type: zhitaAbility
        icon: big-wave
        origin: book
        name: { en: Surge, ru: Ускорение }
        description:
          en: Every part of the whale has Swim +4 this turn.
          ru: На этот ход Гребок всех частей кита выше на 4.
        system:
          use: action
          effect: { trigger: use, area: whale, condition: surging }
      - use: abilities/dive
      - use: abilities/vermins-embrace
      - use: abilities/mindless
      - use: abilities/frail
      - use: abilities/swimmer
