folder: { en: Zhits, ru: Житы }
entries:
  - key: smoked-zhit
    type: zhitaCreature
    icon: mummy-head
    origin: house
    name: { en: Smoked Zhit, ru: Копчёный жит }
    description:
      en: |-
        A corpse that a pchits has dried, lacquered and filled with coconut milk, with painted eggs for eyes. It cannot blink, and with care will work for many years.
        It does not truly think, but may do a fair imitation, and some recall a past life. Even a free one is taken for somebody's puppet. These are the dice of a labourer; a hero can be a [Smoked Zhit](origins/smoked-zhit).
      ru: |-
        Мертвец, которого пчиц высушил, покрыл лаком и залил кокосовым молоком, а вместо глаз вставил расписные яйца. Моргать он не умеет, зато при хорошем уходе работает годами.
        По-настоящему он не мыслит, но похоже изображает, а иные помнят прошлую жизнь. Даже вольного жита принимают за чью-то куклу. Здесь даны кости работника; герой может быть [копчёным житом](origins/smoked-zhit).
    system:
      kingdom: zhit
      known: false
      size: 0
      parry: 5
      toughness: 6
      pace: 6
      swim: 2
      limits: [8, 16, 32]
      mass: 20
      attributes: { agility: d6, smarts: d4, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d6, notice: d4, repair: d4, climbing: d8, boating: d6 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 9
          toughness: 2
          part: head
        - name: { en: Egg eyes, ru: Глаза-яйца }
          size: -4
          parry: 9
          toughness: 6
          part: eyes
          sideEffect: doubleWounds
          effect: { en: Each wound here counts as two., ru: Каждая рана сюда идёт за две. }
        - name: { en: Arm, ru: Рука }
          size: -2
          parry: 7
          toughness: 6
          part: arms
          sideEffect: dropItem
          effect:
            en: Strength against the damage or the hand drops what it holds.
            ru: Сила против урона, иначе рука роняет то, что держит.
        - name: { en: Leg, ru: Нога }
          size: -2
          parry: 7
          toughness: 6
          part: legs
          sideEffect: limp
          effect:
            en: For the rest of the fight, −2 to Pace and Swim, and a run of only 4 cells.
            ru: Пока идёт бой, Шаг и Гребок ниже на 2, а пробежка — всего 4 клетки.
    items:
      - use: gear/club
        system:
          carry: oneHand
      - use: origins/smoked-zhit
      - use: abilities/zhits-embrace

  - key: raised-zhit
    type: zhitaCreature
    icon: raise-zombie
    origin: house
    name: { en: Raised Zhit, ru: Поднятый жит }
    description:
      en: |-
        A fresh human corpse that a shaman has got to its feet. It obeys for a day or so, dimly and to the letter, and then wakes to a small will of its own.
        Unless it is cured like a [Smoked Zhit](bestiary/smoked-zhit), it falls apart within a week.
      ru: |-
        Свежий покойник, которого поставил на ноги шаман. День-другой он слушается — тупо и буквально, — а потом обретает собственную маленькую волю.
        Если не обработать его, как [копчёного жита](bestiary/smoked-zhit), за неделю развалится.
    system:
      kingdom: zhit
      known: false
      size: 0
      parry: 5
      toughness: 5
      pace: 4
      swim: 2
      limits: [6, 12, 24]
      mass: 20
      attributes: { agility: d6, smarts: d4, spirit: d4, strength: d6, vigor: d6 }
      skills: { fighting: d6, notice: d4, intimidation: d6 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 9
          toughness: 5
          part: head
          sideEffect: doubleWounds
          effect: { en: Each wound here counts as two., ru: Каждая рана сюда идёт за две. }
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
      - key: hands
        type: zhitaAttack
        icon: evil-hand
        origin: house
        name: { en: Hands, ru: Руки }
        description:
          en: Cold, and in no hurry.
          ru: Холодные и неторопливые.
        system:
          addsStrength: true
          damage: d4
      - use: abilities/undead
      - use: abilities/fearless
      - use: abilities/zhits-embrace

  - key: soaked-zhit
    type: zhitaCreature
    icon: shambling-zombie
    origin: house
    name: { en: Soaked Zhit, ru: Мочёный жит }
    description:
      en: |-
        What the sea makes of the drowned: a bloated thing with nothing left in it but hunger and poisonous gas.
        Whole armies of them walk the sea floor. Only a few ever find the way up.
      ru: |-
        Вот что море делает из утопленников: раздутое тело, в котором остались только голод да ядовитый газ.
        По дну бродят целые армии таких. Наверх находят дорогу единицы.
    system:
      kingdom: zhit
      known: false
      size: 0
      parry: 5
      toughness: 5
      pace: 4
      swim: 4
      limits: [8, 16, 32]
      mass: 30
      attributes: { agility: d4, smarts: d4, spirit: d4, strength: d8, vigor: d6 }
      skills: { fighting: d6, notice: d4, swimming: d4 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 9
          toughness: 5
          part: head
          sideEffect: doubleWounds
          effect: { en: Each wound here counts as two., ru: Каждая рана сюда идёт за две. }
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
      - key: bite
        type: zhitaAttack
        icon: neck-bite
        origin: house
        name: { en: Bite, ru: Укус }
        description:
          en: It bites whatever it can reach.
          ru: Кусает всё, до чего дотянется.
        system:
          addsStrength: true
          damage: d4
      - key: miasma
        type: zhitaAbility
        icon: poison-gas
        origin: house
        name: { en: Miasma, ru: Миазмы }
        description:
          en: When it is Shaken or wounded, everyone within 1 cell rolls Vigor or is Shaken by the poison.
          ru: Когда он получает шок или рану, все в пределах 1 клетки бросают Выносливость, иначе впадают в шок от яда.
        system:
          effect: { trigger: harmed, area: around, resist: vigor, poison: true, condition: shaken }
      - use: abilities/undead
      - use: abilities/mindless
      - use: abilities/fearless
      - use: abilities/zhits-embrace

  - key: fish-zhit
    type: zhitaCreature
    icon: fish-corpse
    origin: house
    name: { en: Fish-Zhit Shoal, ru: Стая рыбожитов }
    description:
      en: |-
        Fish of every sort that died and never got round to rotting. One alone is only a nuisance.
        They are dangerous in a shoal, and this is a shoal.
      ru: |-
        Всевозможные рыбы, которые умерли, да так и не собрались сгнить. Поодиночке они лишь досаждают.
        Опасна стая — она здесь и описана.
    system:
      kingdom: zhit
      known: false
      size: 2
      woundLimit: 1
      parry: 6
      toughness: 5
      pace: 0
      swim: 6
      limits: [18, 36, 72]
      mass: 60
      attributes: { agility: d8, smarts: d4, spirit: d4, strength: d6, vigor: d6 }
      skills: { fighting: d8, notice: d6, swimming: d8 }
      weakSpots: []
    items:
      - key: hundred-bites
        type: zhitaAttack
        icon: circling-fish
        origin: house
        name: { en: Hundred Bites, ru: Сотня укусов }
        description:
          en: The shoal bites everyone within 1 cell.
          ru: Стая кусает всех в пределах 1 клетки.
        system:
          addsStrength: false
          damage: "2d4"
          sweeps: true
      - use: abilities/swarm
      - use: abilities/undead
      - use: abilities/hardy
      - use: abilities/mindless
      - use: abilities/fearless
      - use: abilities/swimmer
      - use: abilities/zhits-embrace

  - key: zhit-shark
    type: zhitaCreature
    icon: fish-monster
    origin: house
    name: { en: Zhit-Shark, ru: Житоакула }
    description:
      en: |-
        The one fish that is born a zhit, and the worst thing in deep water.
        It never tires, never takes fright and swallows anything at all. Anchors have been found inside them.
      ru: |-
        Единственная рыба, которая житом рождается, и худшее, что водится на глубине.
        Она не устаёт, не пугается и глотает всё подряд. Внутри, бывало, находили якоря.
    system:
      kingdom: zhit
      known: false
      size: 3
      woundLimit: 1
      parry: 7
      toughness: 10
      pace: 0
      swim: 10
      limits: [70, 140, 280]
      mass: 450
      attributes: { agility: d8, smarts: d4, spirit: d8, strength: d12+2, vigor: d10 }
      skills: { fighting: d10, notice: d12, tracking: d12, stealth: d8, swimming: d12 }
      weakSpots:
        - name: { en: Gills, ru: Жабры }
          size: 0
          parry: 11
          toughness: 10
          sideEffect: dropHeld
          effect:
            en: If Shaken or wounded here, it lets go of all it holds.
            ru: От шока или раны сюда отпускает всё, что держит.
        - name: { en: Tail, ru: Хвост }
          size: 1
          parry: 9
          toughness: 10
          sideEffect: hobble
          part: legs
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
          en: Pierces 2 Armour. A victim who fails an Agility roll is held, and bitten again as each of its turns starts.
          ru: Пробивает 2 Брони. Жертва, провалившая Ловкость, схвачена, и в начале каждого хода акула кусает её снова.
        system:
          addsStrength: true
          damage: d8
          ap: 2
          squeezes: true
          effect: { trigger: hit, resist: agility, condition: grabbed, maxSize: 2, maxHeld: 1 }
      - key: tireless
        type: zhitaAbility
        icon: infinity
        origin: house
        name: { en: Tireless, ru: Неутомимость }
        description:
          en: "+4 to resist fatigue."
          ru: "+4 против усталости."
        system:
          modifiers:
            - { stat: for.fatigue, value: 4 }
      - use: abilities/dive
      - use: abilities/undead
      - use: abilities/fearless
      - use: abilities/tough-beast
      - use: abilities/swimmer
      - use: abilities/night-vision
      - use: abilities/zhits-embrace
