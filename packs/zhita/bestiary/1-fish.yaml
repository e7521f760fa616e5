folder: { en: Fish, ru: Рыбы }
entries:
  - key: mermaid
    type: zhitaCreature
    icon: mermaid
    origin: house
    name: { en: Mermaid, ru: Русалка }
    description:
      en: |-
        A maiden of the sea, who was once a girl from the shore. Mermaids come on land for one thing: more girls to make into mermaids. That is why islanders keep their daughters out of boats.
        A hero can be a [Mermaid](origins/mermaid).
      ru: |-
        Морская дева, которая когда-то была девочкой с побережья. На сушу русалки выходят за одним — за новыми девочками. Потому островитяне и не пускают дочерей в лодки.
        Герой может быть [русалкой](origins/mermaid).
    system:
      kingdom: fish
      known: false
      size: 0
      parry: 5
      toughness: 5
      pace: 6
      swim: 7
      limits: [6, 12, 24]
      mass: 20
      attributes: { agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills: { fighting: d6, throwing: d6, stealth: d8, notice: d6, persuasion: d8, swimming: d10 }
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
      - key: drag-under
        type: zhitaAttack
        icon: drowning
        origin: house
        name: { en: Drag Under, ru: Утянуть }
        description:
          en: A victim who fails a Strength roll is held.
          ru: Жертва, провалившая Силу, схвачена.
        system:
          addsStrength: true
          damage: ""
          effect: { trigger: hit, resist: strength, condition: grabbed, maxSize: 1, maxHeld: 1 }
      - use: gear/spear
        system:
          carry: oneHand
      - use: origins/mermaid
      - use: abilities/swimmer

  - key: turtle-hatchling
    type: zhitaCreature
    icon: turtle-shell
    origin: house
    name: { en: Turtle Hatchling, ru: Детёныш черепахи }
    description:
      en: |-
        Turtles are armoured fish that fly on the wings they stole from people. They have no wits at all, and dolphins keep them as pets.
        A hatchling is all beak and bad temper.
      ru: |-
        Черепахи — панцирные рыбы, летающие на крыльях, которые они украли у людей. Ума у них нет вовсе, и дельфины держат их как домашних животных.
        Детёныш состоит из клюва и дурного нрава.
    system:
      kingdom: fish
      known: false
      size: -1
      fly: 6
      hide: 1
      parry: 5
      toughness: 4
      pace: 2
      swim: 6
      limits: [2, 4, 8]
      mass: 5
      attributes: { agility: d8, smarts: d4, spirit: d4, strength: d4, vigor: d6 }
      skills: { fighting: d6, notice: d4, swimming: d8 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 9
          toughness: 2
          part: head
        - name: { en: Wings, ru: Крылья }
          size: -3
          parry: 7
          toughness: 4
          part: arms
          sideEffect: ground
          effect: { en: A wound grounds it until healed., ru: После раны не взлетит до излечения. }
    items:
      - key: beak
        type: zhitaAttack
        icon: triple-beak
        origin: house
        name: { en: Beak, ru: Клюв }
        description:
          en: "+2 to hit if it began the turn in the air."
          ru: "+2 к атаке, если ход начат в воздухе."
        system:
          addsStrength: true
          damage: d4
          momentum: flight
          modifiers:
            - stat: ownAttack
              value: 2
              when: { en: began the turn in flight, ru: ход начат в полёте }
      - use: abilities/swimmer
      - use: abilities/mindless

  - key: turtle-male
    type: zhitaCreature
    icon: sea-turtle
    origin: house
    name: { en: Male Turtle, ru: Самец черепахи }
    description:
      en: |-
        Turtles are armoured fish that fly on the wings they stole from people. They have no wits at all, and dolphins keep them as pets.
        The males are the quick ones, and dive on anything that moves.
      ru: |-
        Черепахи — панцирные рыбы, летающие на крыльях, которые они украли у людей. Ума у них нет вовсе, и дельфины держат их как домашних животных.
        Самцы проворны и пикируют на всё, что шевелится.
    system:
      kingdom: fish
      known: false
      size: 0
      fly: 8
      hide: 2
      parry: 6
      toughness: 6
      pace: 2
      swim: 6
      limits: [8, 16, 32]
      mass: 30
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6, swimming: d8 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -3
          parry: 10
          toughness: 4
          part: head
        - name: { en: Wings, ru: Крылья }
          size: -2
          parry: 8
          toughness: 6
          part: arms
          sideEffect: ground
          effect: { en: A wound grounds it until healed., ru: После раны не взлетит до излечения. }
    items:
      - key: beak
        type: zhitaAttack
        icon: triple-beak
        origin: house
        name: { en: Beak, ru: Клюв }
        description:
          en: "+2 to hit if it began the turn in the air."
          ru: "+2 к атаке, если ход начат в воздухе."
        system:
          addsStrength: true
          damage: d6
          momentum: flight
          modifiers:
            - stat: ownAttack
              value: 2
              when: { en: began the turn in flight, ru: ход начат в полёте }
      - use: abilities/swimmer
      - use: abilities/mindless

  - key: turtle-female
    type: zhitaCreature
    icon: tortoise
    origin: house
    name: { en: Female Turtle, ru: Самка черепахи }
    description:
      en: |-
        Turtles are armoured fish that fly on the wings they stole from people. They have no wits at all, and dolphins keep them as pets.
        A female is the size of a boat, and lands on her enemies.
      ru: |-
        Черепахи — панцирные рыбы, летающие на крыльях, которые они украли у людей. Ума у них нет вовсе, и дельфины держат их как домашних животных.
        Самка величиной с лодку и садится прямо на врага.
    system:
      kingdom: fish
      known: false
      size: 2
      fly: 6
      hide: 4
      woundLimit: 1
      parry: 6
      toughness: 9
      pace: 2
      swim: 6
      limits: [36, 72, 144]
      mass: 150
      attributes: { agility: d6, smarts: d4, spirit: d6, strength: d12, vigor: d10 }
      skills: { fighting: d8, notice: d6, swimming: d8 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -1
          parry: 10
          toughness: 7
          part: head
        - name: { en: Wings, ru: Крылья }
          size: 0
          parry: 8
          toughness: 9
          part: arms
          sideEffect: ground
          effect: { en: A wound grounds it until healed., ru: После раны не взлетит до излечения. }
    items:
      - key: beak
        type: zhitaAttack
        icon: triple-beak
        origin: house
        name: { en: Beak, ru: Клюв }
        description:
          en: "+2 to hit if it began the turn in the air."
          ru: "+2 к атаке, если ход начат в воздухе."
        system:
          addsStrength: true
          damage: d6
          momentum: flight
          modifiers:
            - stat: ownAttack
              value: 2
              when: { en: began the turn in flight, ru: ход начат в полёте }
      - key: belly-flop
        type: zhitaAbility
        icon: falling-boulder
        origin: house
        name: { en: Belly Flop, ru: Плюх }
        description:
          en: Everyone within 1 cell rolls Agility, or takes 2d6 damage and falls prone.
          ru: Все в пределах 1 клетки бросают Ловкость, иначе получают 2d6 урона и падают.
        system:
          use: action
          effect: { trigger: use, area: around, maxSize: 1, resist: agility, damage: "2d6", condition: prone }
      - use: abilities/tough-beast
      - use: abilities/swimmer
      - use: abilities/mindless

  - key: firefish
    type: zhitaCreature
    icon: clownfish
    origin: house
    name: { en: Firefish, ru: Огнерыба }
    description:
      en: |-
        A small fish that burns zhita in its belly, and goes off when it dies.
        Dolphins spend firefish as people spend eggs. A shaman could too, if hens were not so much cheaper.
      ru: |-
        Рыбка, которая жжёт житу у себя в брюхе и взрывается, когда гибнет.
        Дельфины тратят огнерыб так же, как люди — яйца. Шаман тоже мог бы, да куры выходят куда дешевле.
    system:
      kingdom: fish
      known: false
      size: -2
      parry: 7
      toughness: 2
      pace: 0
      swim: 8
      limits: [1, 2, 4]
      mass: 1
      attributes: { agility: d8, smarts: d4, spirit: d4, strength: d4, vigor: d4 }
      skills: { fighting: d6, notice: d6, swimming: d10 }
      weakSpots: []
    items:
      - key: nip
        type: zhitaAttack
        icon: piranha
        origin: house
        name: { en: Nip, ru: Укус }
        description:
          en: Hot little teeth.
          ru: Мелкие горячие зубы.
        system:
          addsStrength: true
          damage: "1"
      - key: spit-fire
        type: zhitaAbility
        icon: fire-breath
        origin: house
        name: { en: Spit Fire, ru: Огненный плевок }
        description:
          en: One creature within 4 cells rolls Agility or takes 2d4 fire damage.
          ru: Существо не дальше 4 клеток бросает Ловкость, иначе получает 2d4 урона огнём.
        system:
          use: action
          effect: { trigger: use, reach: 4, resist: agility, damage: "2d4", fire: true }
      - key: detonation
        type: zhitaAbility
        icon: bright-explosion
        origin: house
        name: { en: Detonation, ru: Детонация }
        description:
          en: When it dies, everyone within 1 cell rolls Agility at −2 or takes 2d6 fire damage.
          ru: Когда она гибнет, все в пределах 1 клетки бросают Ловкость с −2, иначе получают 2d6 урона огнём.
        system:
          effect: { trigger: felled, area: around, resist: agility, modifier: -2, damage: "2d6", fire: true }
      - use: abilities/tiny
      - use: abilities/swimmer

  - key: mirror-crayfish
    type: zhitaCreature
    icon: crab
    origin: house
    name: { en: Mirror Crayfish, ru: Зеркальный рак }
    description:
      en: |-
        A fish that has taken the shape of vermin so as to be left alone. Its shell is bright as a mirror and as easily broken.
        Breaking it is the mistake: the shards drink the zhita out of everything nearby.
      ru: |-
        Рыба, которая притворяется гадом, чтобы её не трогали. Панцирь у неё блестит, как зеркало, и так же легко бьётся.
        Вот бить его и не стоит: осколки вытягивают житу из всего вокруг.
    system:
      kingdom: fish
      known: false
      size: 0
      hide: 1
      parry: 6
      toughness: 4
      pace: 4
      swim: 5
      limits: [8, 16, 32]
      mass: 15
      attributes: { agility: d6, smarts: d4, spirit: d6, strength: d8, vigor: d4 }
      skills: { fighting: d8, notice: d6, intimidation: d8, stealth: d6, swimming: d6 }
      weakSpots:
        - name: { en: Claws, ru: Клешни }
          size: -2
          parry: 8
          toughness: 4
          sideEffect: dropHeld
          part: arms
          hide: 1
          effect:
            en: If Shaken or wounded here, it lets go of all it holds.
            ru: От шока или раны сюда отпускает всё, что держит.
        - name: { en: Eyestalks, ru: Глазные стебельки }
          size: -4
          parry: 10
          toughness: 4
          part: eyes
          sideEffect: loseEye
          effect:
            en: "Vigor against the damage or an eye is lost: −2 to rolls that need sight, −6 with both gone."
            ru: "Выносливость против урона, иначе глаз потерян: −2 там, где нужно зрение, и −6 без обоих."
    items:
      - key: pincer
        type: zhitaAttack
        icon: crab-claw
        origin: house
        name: { en: Pincer, ru: Клешня }
        description:
          en: A victim who fails an Agility roll is held.
          ru: Жертва, провалившая Ловкость, схвачена.
        system:
          addsStrength: true
          damage: d6
          effect: { trigger: hit, resist: agility, condition: grabbed, maxSize: 1, maxHeld: 2 }
      - key: shattering
        type: zhitaAbility
        icon: shattered-glass
        origin: house
        name: { en: Shattering, ru: Осколки }
        description:
          en: When it dies, everyone within 2 cells rolls Vigor at −2 or gains a level of fatigue.
          ru: Когда он гибнет, все в пределах 2 клеток бросают Выносливость с −2, иначе получают уровень усталости.
        system:
          effect: { trigger: felled, area: around, reach: 2, resist: vigor, modifier: -2, condition: fatigue }
      - use: abilities/swimmer
