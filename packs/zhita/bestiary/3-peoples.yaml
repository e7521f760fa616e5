folder: { en: Thinking birds, ru: Разумные птицы }
entries:
  - key: human
    type: zhitaCreature
    icon: caveman
    origin: house
    name: { en: Human, ru: Человек }
    description:
      en: |-
        The most advanced of the birds: the only creature with true speech, and the only one that piles stone into towns.
        These are the dice of an ordinary spearman. A hero can be a [Human](origins/human).
      ru: |-
        Самая развитая из птиц: только человек владеет настоящей речью и только он складывает из камня города.
        Здесь даны кости рядового копейщика. Герой может быть [человеком](origins/human).
    system:
      kingdom: birds
      known: false
      size: 0
      parry: 5
      toughness: 5
      pace: 6
      swim: 5
      limits: [6, 12, 24]
      mass: 20
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills: { fighting: d6, throwing: d6, notice: d6, boating: d6, swimming: d6, climbing: d4, stealth: d4 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 9
          toughness: 1
          part: head
        - name: { en: Eyes, ru: Глаза }
          size: -4
          parry: 9
          toughness: 5
          part: eyes
          sideEffect: loseEye
          effect:
            en: "Vigor against the damage or an eye is lost: −2 to rolls that need sight, −6 with both gone."
            ru: "Выносливость против урона, иначе глаз потерян: −2 там, где нужно зрение, и −6 без обоих."
        - name: { en: Arm, ru: Рука }
          size: -2
          parry: 7
          toughness: 5
          part: arms
          sideEffect: dropItem
          effect:
            en: Strength against the damage or the hand drops what it holds.
            ru: Сила против урона, иначе рука роняет то, что держит.
        - name: { en: Leg, ru: Нога }
          size: -2
          parry: 7
          toughness: 5
          part: legs
          sideEffect: limp
          effect:
            en: For the rest of the fight, −2 to Pace and Swim, and a run of only 4 cells.
            ru: Пока идёт бой, Шаг и Гребок ниже на 2, а пробежка — всего 4 клетки.
    items:
      - use: gear/spear
        system:
          carry: oneHand
      - use: origins/human
      - use: abilities/birds-embrace

  - key: serpent
    type: zhitaCreature
    icon: snake
    origin: house
    name: { en: Serpent, ru: Змей }
    description:
      en: |-
        A tall, pale people who came down from the ice ahead of the Reapers, bringing the first boars and mammoths. The beasts took root better than their masters.
        Serpents live in scattered families among humans, who take them for the bastards of kings. Transcendence comes to them without study. These are the dice of a night hunter; a hero can be a [Serpent](origins/serpent).
      ru: |-
        Рослый бледный народ, который ушёл со льдов от жнецов и привёл с собой первых кабанов и мамонтов. Скот прижился лучше хозяев.
        Змеи живут редкими семьями среди людей, а те видят в них королевских бастардов. Трансцендентность даётся им без учения. Здесь даны кости ночного охотника; герой может быть [змеем](origins/serpent).
    system:
      kingdom: birds
      known: false
      size: 0
      parry: 6
      toughness: 5
      pace: 6
      swim: 4
      limits: [6, 12, 24]
      mass: 20
      attributes: { agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills: { fighting: d8, notice: d6, climbing: d8, stealth: d8, survival: d6, swimming: d4 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 10
          toughness: 1
          part: head
        - name: { en: Eyes, ru: Глаза }
          size: -4
          parry: 10
          toughness: 5
          part: eyes
          sideEffect: loseEye
          effect:
            en: "Vigor against the damage or an eye is lost: −2 to rolls that need sight, −6 with both gone."
            ru: "Выносливость против урона, иначе глаз потерян: −2 там, где нужно зрение, и −6 без обоих."
        - name: { en: Arm, ru: Рука }
          size: -2
          parry: 8
          toughness: 5
          part: arms
          sideEffect: dropItem
          effect:
            en: Strength against the damage or the hand drops what it holds.
            ru: Сила против урона, иначе рука роняет то, что держит.
        - name: { en: Leg, ru: Нога }
          size: -2
          parry: 8
          toughness: 5
          part: legs
          sideEffect: limp
          effect:
            en: For the rest of the fight, −2 to Pace and Swim, and a run of only 4 cells.
            ru: Пока идёт бой, Шаг и Гребок ниже на 2, а пробежка — всего 4 клетки.
    items:
      - use: gear/dagger
        system:
          carry: oneHand
      - use: origins/serpent
      - use: abilities/birds-embrace

  - key: dolphin
    type: zhitaCreature
    icon: dolphin
    origin: house
    name: { en: Dolphin, ru: Дельфин }
    description:
      en: |-
        The people of the sea: thinking birds who talk in clicks and live as the slaves of whales.
        Left alone they are honourable warriors, who save the drowning so that the zhits gain no recruits. With a whale watching, they kill without pity and do it well.
      ru: |-
        Морской народ: разумные птицы, которые говорят щелчками и живут в рабстве у китов.
        Сами по себе это честные воины: они спасают тонущих, чтобы житам не досталось пополнения. Но под взглядом кита убивают умело и без жалости.
    system:
      kingdom: birds
      known: false
      size: 1
      parry: 6
      toughness: 7
      pace: 0
      swim: 10
      limits: [16, 32, 64]
      mass: 60
      attributes: { agility: d10, smarts: d8, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, throwing: d8, notice: d10, stealth: d6, swimming: d12, healing: d4 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -2
          parry: 10
          toughness: 3
          part: head
        - name: { en: Blowhole, ru: Дыхало }
          size: -4
          parry: 10
          toughness: 7
          sideEffect: choke
          effect:
            en: On a wound, Vigor against the damage or −2 to Vigor rolls until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Выносливости, пока рана не заживёт.
        - name: { en: Tail, ru: Хвост }
          size: -1
          parry: 8
          toughness: 7
          sideEffect: hobble
          part: legs
          effect:
            en: A wound gives −2 to Pace and Swim for the rest of the fight.
            ru: Рана снижает Шаг и Гребок на 2, пока идёт бой.
    items:
      - key: ram
        type: zhitaAttack
        icon: siege-ram
        origin: house
        name: { en: Ram, ru: Таран }
        description:
          en: "+4 damage after a straight run of 6 cells."
          ru: Урон +4 с разгона в 6 клеток по прямой.
        system:
          addsStrength: true
          damage: d6
          momentum: straight
          momentumCells: 6
          modifiers:
            - stat: ownDamage
              value: 4
              when: { en: after a straight run of 6 cells, ru: с разгона в 6 клеток по прямой }
      - key: click
        type: zhitaAbility
        icon: sonic-screech
        origin: house
        name: { en: Stunning Click, ru: Оглушающий щелчок }
        description:
          en: One creature within 6 cells rolls Vigor or is Shaken.
          ru: Существо не дальше 6 клеток бросает Выносливость, иначе впадает в шок.
        system:
          use: action
          effect: { trigger: use, reach: 6, resist: vigor, condition: shaken }
      - key: whales-will
        type: zhitaAbility
        icon: imprisoned
        origin: house
        name: { en: Whale's Will, ru: Воля кита }
        description:
          en: With a whale near, it has +1 to attacks and +2 to Spirit.
          ru: Рядом с китом у него +1 к атакам и +2 к Характеру.
        system:
          modifiers:
            - stat: attack
              value: 1
              when: { en: a whale is near, ru: рядом кит }
            - stat: trait.spirit
              value: 2
              when: { en: a whale is near, ru: рядом кит }
      - use: abilities/dive
      - use: abilities/swimmer
      - use: abilities/night-vision
      - use: abilities/birds-embrace

  - key: orca
    type: zhitaCreature
    icon: shark-bite
    origin: house
    name: { en: Orca, ru: Косатка }
    description:
      en: |-
        What serpents are to people, orcas are to dolphins: a cross with their rulers. Whales bred them to keep the sea folk's numbers down.
        An orca outweighs a mammoth, outswims anything, and casts as well as a palace shaman.
      ru: |-
        Косатки для дельфинов — то же, что змеи для людей: помесь с повелителями. Киты вывели их, чтобы морской народ не слишком плодился.
        Косатка тяжелее мамонта, обгонит в воде кого угодно, а колдует не хуже дворцового шамана.
    system:
      kingdom: birds
      known: false
      size: 5
      wildCard: true
      hide: 1
      parry: 7
      toughness: 14
      pace: 0
      swim: 12
      limits: [170, 340, 680]
      mass: 1800
      attributes: { agility: d10, smarts: d8, spirit: d10, strength: d12+5, vigor: d12 }
      skills: { fighting: d10, magic: d12, notice: d10, stealth: d8, swimming: d12+2, intimidation: d10 }
      weakSpots:
        - name: { en: Eyes, ru: Глаза }
          size: 0
          parry: 11
          toughness: 10
          part: eyes
          sideEffect: dazzle
          effect:
            en: On a wound, Vigor against the damage or −2 to Fighting and Magic until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Драке и Магии, пока рана не заживёт.
        - name: { en: Blowhole, ru: Дыхало }
          size: 0
          parry: 11
          toughness: 12
          sideEffect: choke
          effect:
            en: On a wound, Vigor against the damage or −2 to Vigor rolls until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Выносливости, пока рана не заживёт.
        - name: { en: Tail, ru: Хвост }
          size: 3
          parry: 9
          toughness: 12
          sideEffect: hobble
          part: legs
          hide: 1
          effect:
            en: A wound gives −2 to Pace and Swim for the rest of the fight.
            ru: Рана снижает Шаг и Гребок на 2, пока идёт бой.
    items:
      - key: jaws
        type: zhitaAttack
        icon: shark-jaws
        origin: house
        name: { en: Jaws, ru: Пасть }
        description:
          en: A victim who fails an Agility roll is held in them.
          ru: Жертва, провалившая Ловкость, остаётся в пасти.
        system:
          addsStrength: true
          damage: d10
          ap: 2
          effect: { trigger: hit, resist: agility, condition: grabbed, maxSize: 2, maxHeld: 1 }
      - key: ram
        type: zhitaAttack
        icon: siege-ram
        origin: house
        name: { en: Ram, ru: Таран }
        description:
          en: "+4 damage after a straight run of 8 cells."
          ru: Урон +4 с разгона в 8 клеток по прямой.
        system:
          addsStrength: true
          damage: d8
          momentum: straight
          momentumCells: 8
          modifiers:
            - stat: ownDamage
              value: 4
              when: { en: after a straight run of 8 cells, ru: с разгона в 8 клеток по прямой }
      - use: powers/bolt
        system:
          free: true
          recharges: true
      - use: powers/stun
        system:
          free: true
          recharges: true
      - use: powers/speed
        system:
          free: true
          recharges: true
      - use: powers/deflection
        system:
          free: true
          recharges: true
      - use: abilities/dive
      - use: abilities/swimmer
      - use: abilities/night-vision
      - use: abilities/birds-embrace
