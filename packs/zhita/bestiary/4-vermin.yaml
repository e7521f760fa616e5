folder: { en: Vermin, ru: Гады }
entries:
  - key: spider
    type: zhitaCreature
    icon: long-legged-spider
    origin: house
    name: { en: Spider, ru: Паук }
    description:
      en: |-
        A hunter with more ways to kill than it needs. Its web is a maze, and the lost find that every path leads into it.
        Spiders hate all other life. What they cannot catch they try to wreck, spinning the clouds into storms.
      ru: |-
        Хищник, у которого способов убить больше, чем нужно. Его паутина — лабиринт, и у заблудившегося все тропы ведут туда.
        Пауки ненавидят всё живое. До кого не дотянуться, на тех они насылают бури, сплетённые из облаков.
    system:
      kingdom: vermin
      known: false
      size: 2
      wildCard: true
      hide: 2
      parry: 7
      toughness: 8
      pace: 8
      swim: 2
      limits: [30, 60, 120]
      mass: 120
      attributes: { agility: d10, smarts: d8, spirit: d8, strength: d10, vigor: d8 }
      skills: { fighting: d10, magic: d8, notice: d8, stealth: d10, climbing: d12 }
      weakSpots:
        - name: { en: Eyes, ru: Глаза }
          size: -2
          parry: 11
          toughness: 6
          part: eyes
          sideEffect: dazzle
          effect:
            en: On a wound, Vigor against the damage or −2 to Fighting and Magic until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Драке и Магии, пока рана не заживёт.
        - name: { en: Abdomen, ru: Брюшко }
          size: 1
          parry: 9
          toughness: 6
        - name: { en: Leg, ru: Нога }
          size: 0
          parry: 9
          toughness: 8
          sideEffect: hobble
          part: legs
          hide: 2
          effect:
            en: A wound gives −2 to Pace and Swim for the rest of the fight.
            ru: Рана снижает Шаг и Гребок на 2, пока идёт бой.
    items:
      - key: fangs
        type: zhitaAttack
        icon: insect-jaws
        origin: house
        name: { en: Fangs, ru: Жвалы }
        description:
          en: A victim who is hit rolls Vigor at −2 or gains a level of fatigue from the venom.
          ru: При попадании жертва бросает Выносливость с −2, иначе получает от яда уровень усталости.
        system:
          addsStrength: true
          damage: d6
          ap: 1
          effect: { trigger: hit, resist: vigor, modifier: -2, poison: true, condition: fatigue }
      - key: web-line
        type: zhitaAbility
        icon: web-spit
        origin: house
        name: { en: Web Line, ru: Ловчая нить }
        description:
          en: One creature within 6 cells rolls Agility or is held.
          ru: Существо не дальше 6 клеток бросает Ловкость, иначе оно схвачено.
        system:
          use: action
          effect: { trigger: use, reach: 6, resist: agility, condition: grabbed, maxSize: 2, maxHeld: 2 }
      - use: powers/entangle
        system:
          free: true
          recharges: true
      - use: powers/breeze
        system:
          free: true
          recharges: true
      - use: powers/confusion
        system:
          free: true
          recharges: true
      - use: abilities/night-vision
      - use: abilities/vermins-embrace

  - key: reaper
    type: zhitaCreature
    icon: grim-reaper
    origin: house
    name: { en: Reaper, ru: Жнец }
    description:
      en: |-
        Once in many generations, when people have built all that they can, the Reapers come to eat it.
        A Reaper is stronger than a whale and cleverer than a king. By the time one is seen, half of those who should be fighting it are already doing its will without knowing.
      ru: |-
        Раз во много поколений, когда люди построят всё, на что способны, приходят жнецы — и съедают.
        Жнец сильнее кита и умнее короля. К тому дню, когда его увидят, половина тех, кто должен бы с ним биться, уже исполняет его волю и не знает об этом.
    system:
      kingdom: vermin
      known: false
      size: 5
      wildCard: true
      woundLimit: 5
      hide: 4
      parry: 9
      toughness: 16
      pace: 10
      swim: 8
      limits: [180, 360, 720]
      mass: 2500
      attributes: { agility: d12, smarts: d12+2, spirit: d12+2, strength: d12+6, vigor: d12+4 }
      skills:
        fighting: d12+2
        magic: d12+2
        notice: d12
        stealth: d10
        intimidation: d12+2
        persuasion: d12
        climbing: d12
        swimming: d10
      weakSpots:
        - name: { en: Eyes, ru: Глаза }
          size: 0
          parry: 13
          toughness: 12
          part: eyes
          sideEffect: dazzle
          effect:
            en: On a wound, Vigor against the damage or −2 to Fighting and Magic until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Драке и Магии, пока рана не заживёт.
        - name: { en: Maw, ru: Пасть }
          size: 2
          parry: 11
          toughness: 14
          sideEffect: dropHeld
          effect:
            en: If Shaken or wounded here, it lets go of all it holds.
            ru: От шока или раны сюда отпускает всё, что держит.
        - name: { en: Joint, ru: Сочленение }
          size: 1
          parry: 13
          toughness: 14
          sideEffect: hobble
          part: legs
          effect:
            en: A wound gives −2 to Pace and Swim for the rest of the fight.
            ru: Рана снижает Шаг и Гребок на 2, пока идёт бой.
    items:
      - key: scythes
        type: zhitaAttack
        icon: reaper-scythe
        origin: house
        name: { en: Scythes, ru: Серпы }
        description:
          en: Strikes everyone within 1 cell, and any target within 3. Pierces 4 Armour, heavy armour too.
          ru: Бьют всех в пределах 1 клетки и выбранные цели в пределах 3. Пробивают 4 Брони, в том числе тяжёлой.
        system:
          addsStrength: false
          damage: "2d12+8"
          reach: 3
          ap: 4
          heavy: true
          sweeps: true
      - key: devour
        type: zhitaAttack
        icon: gluttony
        origin: house
        name: { en: Devour, ru: Пожирание }
        description:
          en: A hit holds the victim, who is bitten again as each of its turns starts.
          ru: При попадании жертва схвачена, и в начале каждого хода жнец кусает её снова.
        system:
          addsStrength: true
          damage: d12
          squeezes: true
          effect: { trigger: hit, condition: grabbed, maxSize: 4, maxHeld: 1 }
      - key: dread
        type: zhitaAbility
        icon: screaming
        origin: house
        name: { en: Dread, ru: Жуть }
        description:
          en: Everyone within 8 cells rolls Spirit at −2 or is Shaken.
          ru: Все в пределах 8 клеток бросают Характер с −2, иначе впадают в шок.
        system:
          use: action
          effect:
            trigger: use
            area: around
            reach: 8
            resist: spirit
            modifier: -2
            fear: true
            condition: shaken
      - use: powers/suggestion
        system:
          free: true
          recharges: true
      - use: powers/telepathy
        system:
          free: true
          recharges: true
      - use: powers/invisibility
        system:
          free: true
          recharges: true
      - use: powers/dispel
        system:
          free: true
          recharges: true
      - use: powers/quickness
        system:
          free: true
          recharges: true
      - use: abilities/hardy
      - use: abilities/fearless
      - use: abilities/night-vision
      - use: abilities/vermins-embrace

  - key: ant-colony
    type: zhitaCreature
    icon: ants
    origin: house
    name: { en: Ant Colony, ru: Колония муравьёв }
    description:
      en: |-
        Tiny vermin that eat a lone traveller and then walk on in the traveller's shape.
        The likeness is very good. Friends have shared a boat with a colony for days and noticed only that it never ate in front of them.
      ru: |-
        Крошечные гады, которые съедают одинокого путника и идут дальше в его обличье.
        Сходство почти полное. Бывало, друзья днями плыли с колонией в одной лодке и замечали только, что она при них не ест.
    system:
      kingdom: vermin
      known: false
      size: 0
      woundLimit: 1
      parry: 6
      toughness: 7
      pace: 6
      swim: 1
      limits: [6, 12, 24]
      mass: 20
      attributes: { agility: d8, smarts: d6, spirit: d8, strength: d6, vigor: d10 }
      skills: { fighting: d8, notice: d8, stealth: d8, persuasion: d8, climbing: d12 }
      weakSpots:
        - name: { en: Queen, ru: Матка }
          size: -6
          parry: 12
          toughness: 3
          sideEffect: doubleWounds
          effect: { en: Each wound here counts as two., ru: Каждая рана сюда идёт за две. }
    items:
      - key: engulf
        type: zhitaAttack
        icon: ant
        origin: house
        name: { en: Swarm Over, ru: Облепить }
        description:
          en: A hit holds the victim, who is bitten again as each of its turns starts. Ants get under any armour.
          ru: При попадании жертва схвачена, и в начале каждого хода колония кусает её снова. Муравьи пролезут под любую броню.
        system:
          addsStrength: false
          damage: "2d4"
          ap: 6
          squeezes: true
          effect: { trigger: hit, condition: grabbed, maxSize: 1, maxHeld: 1 }
      - key: borrowed-face
        type: zhitaAbility
        icon: double-face-mask
        origin: house
        name: { en: Borrowed Face, ru: Чужое лицо }
        description:
          en: "+4 to Persuasion and Stealth to pass for the person it ate."
          ru: "+4 к Убеждению и Маскировке, когда выдаёт себя за съеденного."
        system:
          modifiers:
            - stat: trait.persuasion
              value: 4
              when: { en: passing for a person, ru: выдаёт себя за человека }
            - stat: trait.stealth
              value: 4
              when: { en: passing for a person, ru: выдаёт себя за человека }
      - use: abilities/swarm
      - use: abilities/hardy
      - use: abilities/flammable
      - use: abilities/vermins-embrace

  - key: gelatinous-cube
    type: zhitaCreature
    icon: transparent-slime
    origin: house
    name: { en: Gelatinous Cube, ru: Желатиновый куб }
    description:
      en: |-
        A clear, shapeless vermin of caves and ruins, nearly all of it stomach.
        It does not chase. It shows a bird something worth walking towards, and waits with its mouth open.
      ru: |-
        Прозрачный бесформенный гад из пещер и развалин, почти целиком состоящий из желудка.
        За добычей он не гоняется: показывает птице что-нибудь заманчивое и ждёт, раскрыв рот.
    system:
      kingdom: vermin
      known: false
      size: 3
      woundLimit: 2
      parry: 5
      toughness: 11
      pace: 3
      swim: 3
      limits: [50, 100, 200]
      mass: 600
      attributes: { agility: d4, smarts: d4, spirit: d6, strength: d10, vigor: d12 }
      skills: { fighting: d6, stealth: d12, notice: d6 }
      weakSpots:
        - name: { en: Nucleus, ru: Ядро }
          size: -2
          parry: 9
          toughness: 7
          sideEffect: dropHeld
          effect:
            en: If Shaken or wounded here, it lets go of all it holds.
            ru: От шока или раны сюда отпускает всё, что держит.
    items:
      - key: digest
        type: zhitaAttack
        icon: acid-blob
        origin: house
        name: { en: Swallow, ru: Заглатывание }
        description:
          en: A hit holds the victim inside, where it is digested as each turn of the cube starts.
          ru: При попадании жертва оказывается внутри и переваривается в начале каждого хода куба.
        system:
          addsStrength: false
          damage: "2d6"
          ap: 2
          squeezes: true
          effect: { trigger: hit, condition: grabbed, maxSize: 2, maxHeld: 4 }
      - key: lure
        type: zhitaAbility
        icon: sparkles
        origin: house
        name: { en: Lure, ru: Приманка }
        description:
          en: "One creature within 8 cells rolls Smarts or is drawn in: Parry −2 until its next turn."
          ru: "Существо не дальше 8 клеток бросает Смекалку, иначе засматривается: Защита −2 до своего хода."
        system:
          use: action
          effect: { trigger: use, reach: 8, resist: smarts, condition: tricked }
      - use: abilities/hardy
      - use: abilities/mindless
      - use: abilities/night-vision
      - use: abilities/vermins-embrace

  - key: coral
    type: zhitaCreature
    icon: coral
    origin: house
    name: { en: Coral, ru: Коралл }
    description:
      en: |-
        A vermin the size of a fortress, which stands on the sea floor and waits. This is one tower of it.
        A single careless touch is enough to put a swimmer to sleep, and the sea does the rest. Palace smiths tip weapons with its chips.
      ru: |-
        Гад величиной с крепость, который стоит на дне и ждёт. Здесь описана одна его башня.
        Хватит одного неловкого касания, чтобы пловец уснул, — остальное доделает море. Дворцовые мастера делают из его осколков оружие.
    system:
      kingdom: vermin
      known: false
      size: 6
      hide: 4
      woundLimit: 3
      parry: 5
      toughness: 15
      pace: 0
      swim: 0
      limits: [156, 312, 624]
      mass: 9000
      attributes: { agility: d4, smarts: d4, spirit: d8, strength: d12, vigor: d12+2 }
      skills: { fighting: d6, notice: d6 }
      weakSpots:
        - name: { en: Polyps, ru: Полипы }
          size: 0
          parry: 9
          toughness: 9
        - name: { en: Gate, ru: Устье }
          size: 2
          parry: 7
          toughness: 13
          sideEffect: choke
          effect:
            en: On a wound, Vigor against the damage or −2 to Vigor rolls until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Выносливости, пока рана не заживёт.
    items:
      - key: stingers
        type: zhitaAttack
        icon: thorny-tentacle
        origin: house
        name: { en: Stingers, ru: Стрекала }
        description:
          en: Reaches 2 cells. A victim who is hit rolls Vigor or passes out.
          ru: Достают на 2 клетки. При попадании жертва бросает Выносливость, иначе теряет сознание.
        system:
          addsStrength: false
          damage: "2d6"
          reach: 2
          effect: { trigger: hit, resist: vigor, poison: true, condition: knockedOut }
      - key: numbing
        type: zhitaAbility
        icon: sleepy
        origin: house
        name: { en: Numbing Touch, ru: Цепенящее касание }
        description:
          en: Whoever hits it from the next cell rolls Vigor or passes out.
          ru: Кто попал по нему с соседней клетки, бросает Выносливость, иначе теряет сознание.
        system:
          effect: { trigger: struck, resist: vigor, poison: true, condition: knockedOut }
      - use: abilities/hardy
      - use: abilities/mindless
      - use: abilities/vermins-embrace

  - key: half-centipede
    type: zhitaCreature
    icon: centipede
    origin: house
    name: { en: Half-Centipede, ru: Полумногоножка }
    description:
      en: |-
        Human from the waist up and centipede from there down, and a strong sorcerer throughout.
        With a band of mermaids to open the way, it slips into a town, does away with the king and lies down in the king's place. Few subjects ever see enough of their ruler to notice.
      ru: |-
        Выше пояса человек, ниже — многоножка, и притом сильный колдун.
        С отрядом русалок она пробирается в город, избавляется от короля и ложится на его место. Мало кто из подданных видит правителя настолько близко, чтобы заметить подмену.
    system:
      kingdom: vermin
      known: false
      size: 2
      wildCard: true
      hide: 2
      parry: 6
      toughness: 8
      pace: 8
      swim: 6
      limits: [30, 60, 120]
      mass: 110
      attributes: { agility: d10, smarts: d10, spirit: d10, strength: d10, vigor: d8 }
      skills:
        fighting: d8
        magic: d10
        notice: d8
        stealth: d10
        persuasion: d10
        intimidation: d8
        climbing: d12
        swimming: d8
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 10
          toughness: 4
          part: head
        - name: { en: Eyes, ru: Глаза }
          size: -4
          parry: 10
          toughness: 8
          part: eyes
          sideEffect: dazzle
          effect:
            en: On a wound, Vigor against the damage or −2 to Fighting and Magic until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Драке и Магии, пока рана не заживёт.
        - name: { en: Human torso, ru: Человеческий торс }
          size: 0
          parry: 8
          toughness: 6
          part: torso
    items:
      - key: sting
        type: zhitaAttack
        icon: scorpion-tail
        origin: house
        name: { en: Venom Claws, ru: Ядовитые ногочелюсти }
        description:
          en: A victim who is hit rolls Vigor or gains a level of fatigue.
          ru: При попадании жертва бросает Выносливость, иначе получает уровень усталости.
        system:
          addsStrength: true
          damage: d6
          effect: { trigger: hit, resist: vigor, poison: true, condition: fatigue }
      - key: coils
        type: zhitaAbility
        icon: snake-spiral
        origin: house
        name: { en: Coils, ru: Кольца }
        description:
          en: An opposed Fighting roll to hold a creature within 2 cells.
          ru: Встречная проверка Драки, чтобы схватить существо не дальше 2 клеток.
        system:
          use: action
          effect:
            trigger: use
            reach: 2
            opposed: fighting
            resist: fighting
            condition: grabbed
            maxSize: 1
            maxHeld: 2
      - use: powers/mask
        system:
          free: true
          recharges: true
      - use: powers/suggestion
        system:
          free: true
          recharges: true
      - use: powers/bolt
        system:
          free: true
          recharges: true
      - use: powers/slumber
        system:
          free: true
          recharges: true
      - use: powers/illusion
        system:
          free: true
          recharges: true
      - use: abilities/night-vision
      - use: abilities/vermins-embrace
