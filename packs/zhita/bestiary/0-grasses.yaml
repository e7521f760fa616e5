folder: { en: Grasses, ru: Травы }
entries:
  - key: wormweed
    type: zhitaCreature
    icon: worms
    origin: house
    name: { en: Wormweed, ru: Червие }
    description:
      en: |-
        A grass that crawls. It lives in swarms under the soil of every island, and withers at the touch of a bird, so people seldom give it a thought.
        When it breeds, or believes its colony is threatened, the ground boils and the swarm comes up all at once.
      ru: |-
        Трава, которая ползает. Её рои живут в земле на каждом острове и чахнут от прикосновения птицы, так что люди о ней почти не думают.
        Но в пору размножения или почуяв угрозу колонии червие вскипает из-под ног всё разом.
    system:
      kingdom: grasses
      known: false
      size: 2
      woundLimit: 1
      parry: 5
      toughness: 8
      pace: 4
      swim: 1
      limits: [18, 36, 72]
      mass: 40
      attributes: { agility: d6, smarts: d4, spirit: d6, strength: d6, vigor: d8 }
      skills: { fighting: d6, stealth: d10, notice: d6 }
      weakSpots:
        - name: { en: Brood knot, ru: Маточный клубок }
          size: -2
          parry: 9
          toughness: 5
    items:
      - key: gnaw
        type: zhitaAttack
        icon: worm-mouth
        origin: house
        name: { en: Gnaw, ru: Обгладывание }
        description:
          en: The swarm bites everyone within 1 cell.
          ru: Рой кусает всех в пределах 1 клетки.
        system:
          addsStrength: false
          damage: "2d4"
          sweeps: true
      - key: sinkhole
        type: zhitaAbility
        icon: hole
        origin: house
        name: { en: Sinkhole, ru: Провал }
        description:
          en: It undermines the ground within 2 cells. Whoever fails an Agility roll falls prone.
          ru: Подрывает землю на 2 клетки вокруг. Кто провалит Ловкость, падает.
        system:
          use: action
          effect: { trigger: use, area: around, reach: 2, resist: agility, condition: prone }
      - use: abilities/swarm
      - use: abilities/hardy
      - use: abilities/mindless
      - use: abilities/flammable

  - key: cactus
    type: zhitaCreature
    icon: cactus
    origin: house
    name: { en: Cactus, ru: Кактус }
    description:
      en: |-
        A prickly, peaceable grass that harms only those who hit it first.
        Its sap is the prize, and few know how to prepare it: tap the stem at dawn, strain the sap through ash and drink it the same day.
      ru: |-
        Колючая, но мирная трава: вредит лишь тем, кто ударил первым.
        Ценят её за сок, а готовить его умеют немногие: стебель надрезают на рассвете, сок цедят через золу и выпивают в тот же день.
    system:
      kingdom: grasses
      known: false
      size: 1
      parry: 4
      toughness: 7
      pace: 0
      swim: 0
      limits: [12, 24, 48]
      mass: 30
      attributes: { agility: d4, smarts: d4, spirit: d4, strength: d6, vigor: d8 }
      skills: { fighting: d4, notice: d4 }
      weakSpots:
        - name: { en: Root collar, ru: Корневая шейка }
          size: -2
          parry: 6
          toughness: 5
    items:
      - key: spines
        type: zhitaAttack
        icon: spikes-half
        origin: house
        name: { en: Spines, ru: Колючки }
        description:
          en: It sways into whoever stands too close.
          ru: Качнувшись, задевает того, кто встал слишком близко.
        system:
          addsStrength: true
          damage: d4
      - key: prickly
        type: zhitaAbility
        icon: thorny-vine
        origin: house
        name: { en: Prickly, ru: Не тронь }
        description:
          en: Whoever hits it from the next cell takes 2d4 damage.
          ru: Кто попал по нему с соседней клетки, получает 2d4 урона.
        system:
          effect: { trigger: struck, damage: "2d4" }
      - key: sap
        type: zhitaAbility
        icon: cactus-tap
        origin: house
        name: { en: Sap, ru: Сок }
        description:
          en: One who drinks the prepared sap has +2 to soak, to resist fatigue and to heal naturally, until the end of their next fight.
          ru: Выпивший приготовленный сок получает +2 на поглощение урона, против усталости и на естественное выздоровление — до конца ближайшего боя.
        system:
          use: action
          effect: { trigger: use, condition: fortified }
      - use: abilities/mindless

  - key: mangrove
    type: zhitaCreature
    icon: tree-roots
    origin: house
    name: { en: Mangrove, ru: Мангр }
    description:
      en: |-
        A tree of the shallows that hates people and cannot take a step to do anything about it.
        It does not need to. A mangrove leans on the minds of whatever passes, and a village that fells too many soon finds its own elders speaking up for the trees.
      ru: |-
        Дерево с мелководья, которое ненавидит людей и не может сделать ни шагу.
        Да ему и незачем: мангр давит на разум всякого, кто окажется рядом. В деревне, где рубят слишком много, старейшины вдруг сами начинают заступаться за деревья.
    system:
      kingdom: grasses
      known: false
      size: 3
      hide: 2
      woundLimit: 1
      parry: 5
      toughness: 10
      pace: 0
      swim: 0
      limits: [60, 120, 240]
      mass: 500
      attributes: { agility: d4, smarts: d10, spirit: d10, strength: d12, vigor: d10 }
      skills: { fighting: d6, magic: d10, notice: d8, persuasion: d8, stealth: d8 }
      weakSpots:
        - name: { en: Roots, ru: Корни }
          size: 1
          parry: 7
          toughness: 8
          sideEffect: dropHeld
          effect:
            en: If Shaken or wounded here, it lets go of all it holds.
            ru: От шока или раны сюда отпускает всё, что держит.
        - name: { en: Heartwood, ru: Сердцевина }
          size: -1
          parry: 9
          toughness: 8
          sideEffect: dazzle
          effect:
            en: On a wound, Vigor against the damage or −2 to Fighting and Magic until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Драке и Магии, пока рана не заживёт.
    items:
      - key: roots
        type: zhitaAttack
        icon: plant-roots
        origin: house
        name: { en: Roots, ru: Корни }
        description:
          en: Reaches 3 cells. A victim who fails an Agility roll is caught in them.
          ru: Достают на 3 клетки. Жертва, провалившая Ловкость, схвачена.
        system:
          addsStrength: true
          damage: d4
          reach: 3
          effect: { trigger: hit, resist: agility, condition: grabbed, maxSize: 2 }
      - key: whisper
        type: zhitaAbility
        icon: psychic-waves
        origin: house
        name: { en: Whisper, ru: Шёпот }
        description:
          en: One creature within 12 cells rolls Spirit or is Shaken by thoughts that are not its own.
          ru: Существо не дальше 12 клеток бросает Характер, иначе впадает в шок от чужих мыслей.
        system:
          use: action
          effect: { trigger: use, reach: 12, resist: spirit, condition: shaken }
      - use: powers/suggestion
        system:
          free: true
          recharges: true
      - use: powers/telepathy
        system:
          free: true
          recharges: true
      - use: abilities/fearless
      - use: abilities/flammable

  - key: basilisk
    type: zhitaCreature
    icon: salamander
    origin: house
    name: { en: Basilisk, ru: Василиск }
    description:
      en: |-
        A fat, many-legged grass of the deep forest, as big as a hut and almost impossible to spot.
        It wishes nobody harm. But a startled basilisk bolts in a straight line, and the traveller in its way rarely learns what happened.
      ru: |-
        Тучная многоногая трава из лесной глуши: величиной с хижину, а заметить почти невозможно.
        Зла он никому не желает. Но вспугнутый василиск несётся не разбирая дороги, и путник редко успевает понять, что это было.
    system:
      kingdom: grasses
      known: false
      size: 3
      hide: 1
      woundLimit: 1
      parry: 5
      toughness: 10
      pace: 8
      swim: 3
      limits: [70, 140, 280]
      mass: 700
      attributes: { agility: d6, smarts: d4, spirit: d4, strength: d12+2, vigor: d10 }
      skills: { fighting: d6, stealth: d12+2, notice: d6 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: 1
          parry: 7
          toughness: 8
          part: head
          hide: 1
        - name: { en: Belly, ru: Брюхо }
          size: 1
          parry: 9
          toughness: 6
    items:
      - key: butt
        type: zhitaAttack
        icon: charging-bull
        origin: house
        name: { en: Butt, ru: Толчок }
        description:
          en: "+4 damage after a straight run of 6 cells."
          ru: Урон +4 с разбега в 6 клеток по прямой.
        system:
          addsStrength: true
          damage: d4
          momentum: straight
          momentumCells: 6
          modifiers:
            - stat: ownDamage
              value: 4
              when: { en: after a straight run of 6 cells, ru: с разгона в 6 клеток по прямой }
      - key: trample
        type: zhitaAbility
        icon: trample
        origin: house
        name: { en: Trample, ru: Подавление }
        description:
          en: It runs through creatures of Size +1 or less. Each rolls Agility to jump aside, or takes d12 damage and falls prone.
          ru: Бежит прямо по существам размера +1 и меньше. Кто не отскочит (Ловкость), получает d12 урона и падает.
        system:
          use: action
          effect: { trigger: use, area: path, maxSize: 1, resist: agility, damage: d12, condition: prone }
      - key: many-legs
        type: zhitaAbility
        icon: centipede
        origin: house
        name: { en: Many Legs, ru: Многоногость }
        description:
          en: No wound to a leg slows it.
          ru: Рана в ногу его не замедляет.
      - use: abilities/tough-beast

  - key: chimera
    type: zhitaCreature
    icon: evil-tree
    origin: house
    name: { en: Chimera, ru: Химера }
    description:
      en: |-
        A half-thinking grass that grows itself over the bones of a bird, and so is as tough as the one and as quick as the other.
        Chimeras resent people in their forests, but would rather frighten them off or spoil their work than fight. Lost children have been walked home by them. A hero can be a [Chimera](origins/chimera).
      ru: |-
        Полуразумная трава, которая обрастает птичий скелет и потому прочна, как стебель, и быстра, как птица.
        Людей в своём лесу химеры не терпят, но драке предпочитают напугать или испортить работу. Заблудившихся детей они, случалось, провожали до дома. Герой может быть [химерой](origins/chimera).
    system:
      kingdom: grasses
      known: false
      size: 0
      parry: 6
      toughness: 6
      pace: 6
      swim: 2
      limits: [8, 16, 32]
      mass: 20
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, stealth: d8, notice: d6, intimidation: d8, climbing: d8, survival: d8 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 10
          toughness: 2
          part: head
        - name: { en: Eyes, ru: Глаза }
          size: -4
          parry: 10
          toughness: 6
          part: eyes
          sideEffect: loseEye
          effect:
            en: "Vigor against the damage or an eye is lost: −2 to rolls that need sight, −6 with both gone."
            ru: "Выносливость против урона, иначе глаз потерян: −2 там, где нужно зрение, и −6 без обоих."
        - name: { en: Arm, ru: Рука }
          size: -2
          parry: 8
          toughness: 6
          part: arms
          sideEffect: dropItem
          effect:
            en: Strength against the damage or the hand drops what it holds.
            ru: Сила против урона, иначе рука роняет то, что держит.
        - name: { en: Leg, ru: Нога }
          size: -2
          parry: 8
          toughness: 6
          part: legs
          sideEffect: limp
          effect:
            en: For the rest of the fight, −2 to Pace and Swim, and a run of only 4 cells.
            ru: Пока идёт бой, Шаг и Гребок ниже на 2, а пробежка — всего 4 клетки.
    items:
      - key: thorns
        type: zhitaAttack
        icon: vine-whip
        origin: house
        name: { en: Thorns, ru: Шипы }
        description:
          en: Bird claws, grown over with briar.
          ru: Птичьи когти, оплетённые терновником.
        system:
          addsStrength: true
          damage: d6
      - key: bogey
        type: zhitaAbility
        icon: tree-face
        origin: house
        name: { en: Bogey, ru: Пугало }
        description:
          en: It rears up out of the undergrowth. Everyone within 3 cells rolls Spirit or is Shaken.
          ru: Вырастает из подлеска. Все в пределах 3 клеток бросают Характер, иначе впадают в шок.
        system:
          use: action
          effect: { trigger: use, area: around, reach: 3, resist: spirit, fear: true, condition: shaken }
      - use: origins/chimera
