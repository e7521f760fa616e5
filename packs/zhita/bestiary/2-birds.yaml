folder: { en: Birds, ru: Птицы }
entries:
  - key: mammoth
    type: zhitaCreature
    icon: mammoth
    origin: book
    name: { en: Mammoth, ru: Мамонт }
    description:
      en: |-
        No bird of the islands is bigger. So much zhita is packed into a mammoth that it must spend most of its life in the sea to stay cool, and its keepers shave it for the same reason.
        It has seven eyes, swims as fast as it walks, and carries much of the traffic between the islands. Some owners build a hut on its back.
      ru: |-
        Крупнее птицы на островах нет. Житы в мамонте столько, что большую часть жизни он вынужден остывать в море, а хозяева по той же причине его бреют.
        У него семь глаз, плавает он не медленнее, чем ходит, и возит между островами людей и грузы. Иные ставят у него на спине хижину.
    system:
      kingdom: birds
      known: true
      size: 4
      wildness: 500
      woundLimit: 1
      parry: 6
      toughness: 14
      hide: 2
      pace: 8
      swim: 8
      limits: [150, 300, 600]
      mass: 1300
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+4, vigor: d12 }
      skills: { fighting: d8, stealth: d10, notice: d12+2, tracking: d12+2, swimming: d12 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: 2
          parry: 8
          toughness: 12
          hide: 2
          part: head
        - name: { en: Eyes, ru: Глаза }
          size: 0
          parry: 10
          toughness: 10
          part: eyes
          effect:
            en: It sees well enough until six of the seven are lost.
            ru: Зрение не страдает, пока не выбиты шесть из семи.
        - name: { en: Trunk, ru: Хобот }
          sideEffect: choke
          size: 0
          parry: 10
          toughness: 10
          hide: 2
          effect:
            en: On a wound, Vigor against the damage or −2 to Vigor rolls until it heals.
            ru: При ране — Выносливость против урона, иначе −2 к Выносливости, пока рана не заживёт.
        - name: { en: Leg, ru: Нога }
          sideEffect: hobble
          size: 2
          parry: 8
          toughness: 12
          hide: 2
          part: legs
          effect:
            en: A wound gives −2 to Pace and Swim for the rest of the fight.
            ru: Рана снижает Шаг и Гребок на 2, пока идёт бой.
    items:
      - key: tusks
        type: zhitaAttack
        icon: ivory-tusks
        origin: book
        name: { en: Tusks, ru: Бивни }
        description:
          en: +4 damage after a straight run of 6 cells. A victim who fails an Agility roll is impaled, and so held.
          ru: Урон +4 с разбега в 6 клеток по прямой. Жертва, провалившая Ловкость, повисает на бивне и считается схваченной.
        system:
          addsStrength: true
          damage: "d8"
          momentum: straight
          momentumCells: 6
          effect: { trigger: hit, resist: agility, condition: grabbed, maxSize: 3 }
          modifiers:
            - stat: ownDamage
              value: 4
              when: { en: after a straight run of 6 cells, ru: с разбега в 6 клеток по прямой }
      - key: trample
        type: zhitaAbility
        icon: trample
        origin: book
        name: { en: Trample, ru: Подавление }
        description:
          en: On firm ground it walks or runs through creatures of Size +2 or less. Each rolls Agility to jump aside, or takes d12+2 damage and falls prone. Any left under it are pushed to free cells.
          ru: На твёрдой земле идёт или бежит прямо по существам размера +2 и меньше. Кто не отскочит (Ловкость), получает d12+2 урона и падает. Оставшихся под ним выталкивает на свободные клетки.
        system:
          use: action
          effect: { trigger: use, area: path, maxSize: 2, resist: agility, damage: d12+2, condition: prone }
      - use: abilities/birds-embrace
      - use: abilities/tough-beast
      - use: abilities/swimmer
      - use: abilities/night-vision
      - key: thick-hide
        type: zhitaAbility
        icon: animal-hide
        origin: book
        name: { en: Thick Hide, ru: Толстая шкура }
        description:
          en: Armour 2, lost when it is shaved.
          ru: Броня 2; у бритого мамонта её нет.
      - key: sun-shy
        type: zhitaAbility
        icon: sun
        origin: book
        name: { en: Sun-Shy, ru: Солнцебоязнь }
        description:
          en: Starting a turn in full sun and out of water, it rolls Vigor (+2 if shaved) or is Shaken. Before its next turn only a head ends that.
          ru: Начав ход на солнцепёке и не в воде, бросает Выносливость (+2, если побрит), иначе впадает в шок. До следующего хода такой шок снимает только голова.
      - key: tameable
        type: zhitaAbility
        icon: lasso
        origin: book
        name: { en: Tameable, ru: Приручаемый }
        description:
          en: "It can be made a pet: tamed from Wildness 500, or bought at creation for 20 eggs."
          ru: "Годится в питомцы: можно приручить (дикость 500) или купить при создании героя за 20 яиц."

  - key: kestral
    type: zhitaCreature
    icon: eagle-emblem
    origin: book
    name: { en: Kestral, ru: Кестрал }
    description:
      en: |-
        An eagle with wings up to twenty metres across. Only the mammoth outweighs it, and nothing outflies it.
        A kestral is usually raised together with its rider. It can drop a small band of warriors anywhere, though the ride is too rough to fight from.
      ru: |-
        Орёл с крыльями до двадцати метров в размахе. Тяжелее него только мамонт, а в небе соперников нет.
        Кестрала обычно воспитывают вместе с будущим всадником. Он высадит горстку воинов где угодно, но сражаться с его спины мешает тряска.
    system:
      kingdom: birds
      known: true
      size: 3
      wildness: 15000
      woundLimit: 1
      parry: 6
      toughness: 9
      pace: 6
      swim: 4
      fly: 8
      limits: [60, 120, 240]
      mass: 400
      attributes: { agility: d10, smarts: d6, spirit: d8, strength: d12, vigor: d6 }
      skills: { fighting: d8, stealth: d6, notice: d12+2 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -1
          parry: 10
          toughness: 5
          part: head
        - name: { en: Eyes, ru: Глаза }
          sideEffect: hurtEyes
          size: -1
          parry: 10
          toughness: 9
          part: eyes
          effect:
            en: Vigor against the damage or −2 to all rolls; −6 the second time.
            ru: Выносливость против урона, иначе −2 ко всем броскам; во второй раз −6.
        - name: { en: Wings, ru: Крылья }
          sideEffect: ground
          size: 1
          parry: 8
          toughness: 9
          part: arms
          effect:
            en: One wound makes it land next turn and grounds it until healed; two at once drop it from the sky.
            ru: "Одна рана: на следующий ход садится и не взлетит до излечения. Две разом: падает."
        - name: { en: Feet, ru: Лапы }
          sideEffect: dropHeld
          size: 1
          parry: 8
          toughness: 9
          part: legs
          effect:
            en: If Shaken or wounded, it drops what it holds.
            ru: От шока или раны роняет всё, что держит.
        - name: { en: Harness, ru: Сбруя }
          sideEffect: tearHarness
          size: 1
          parry: 8
          toughness: 9
          effect:
            en: A wound tears the harness off instead of hurting it. Cargo falls, and so do riders who fail a Climbing roll.
            ru: Вместо раны слетает сбруя. Груз падает, как и седоки, провалившие Лазание.
    items:
      - key: beak
        type: zhitaAttack
        icon: eagle-head
        origin: book
        name: { en: Beak, ru: Клюв }
        description:
          en: A hooked beak as long as a spear.
          ru: Крючковатый клюв длиной с копьё.
        system:
          addsStrength: true
          damage: "d6"
      - key: talon-grab
        type: zhitaAttack
        icon: bird-claw
        origin: book
        name: { en: Talon Grab, ru: Орлиный хват }
        description:
          en: +2 to hit if it began the turn in the air. A hit grabs the victim.
          ru: +2 к атаке, если ход начат в воздухе. При попадании жертва схвачена.
        system:
          addsStrength: true
          damage: "d6"
          momentum: flight
          effect: { trigger: hit, condition: grabbed, maxSize: 2, maxHeld: 2 }
          modifiers:
            - stat: ownAttack
              value: 2
              when: { en: began the turn in flight, ru: ход начат в полёте }
      - use: abilities/birds-embrace
      - use: abilities/tough-beast
      - use: abilities/flammable
      - key: rough-ride
        type: zhitaAbility
        icon: vibrating-ball
        origin: book
        name: { en: Rough Ride, ru: Плохая амортизация }
        description:
          en: While it fights or manoeuvres, its riders take −2 to all rolls, on top of the −2 for shooting from an unsteady perch.
          ru: Пока он дерётся или маневрирует, седоки получают −2 на все проверки — сверх −2 за стрельбу с шаткой опоры.
      - key: harness-flight
        type: zhitaAbility
        icon: saddle
        origin: book
        name: { en: Harness Flight, ru: Полёт в сбруе }
        description:
          en: Bare, it carries two things in its feet. A harness (6 eggs, weight 4) takes any number; riders strapped into it have their hands free and ignore Rough Ride.
          ru: Без сбруи несёт две вещи в лапах. Сбруя (6 яиц, вес 4) держит любое их число, а пристёгнутым седокам освобождает руки и снимает штраф за тряску.
      - key: tameable
        type: zhitaAbility
        icon: lasso
        origin: book
        name: { en: Tameable, ru: Приручаемый }
        description:
          en: "It can be made a pet: tamed from Wildness 15000, or bought at creation for 20 eggs."
          ru: "Годится в питомцы: можно приручить (дикость 15000) или купить при создании героя за 20 яиц."

  - key: boar
    type: zhitaCreature
    icon: boar
    origin: book
    name: { en: Boar, ru: Кабан }
    description:
      en: |-
        A sturdy, undemanding bird that pulls carts, gives good milk and will put up with a rider. It lays no eggs.
        Its weak spots are a house rule: the book repeats the mammoth's by mistake, so it has a human's, counted from its own numbers.
      ru: |-
        Крепкая и нетребовательная птица: тянет повозки, даёт хорошее молоко и терпит седока. Яиц не несёт.
        Его уязвимые места — домашнее правило: в книге по ошибке повторены мамонтовы, поэтому взяты человеческие, отсчитанные от его собственных чисел.
    system:
      kingdom: birds
      known: true
      size: 0
      wildness: 12
      parry: 5
      toughness: 6
      pace: 6
      swim: 5
      limits: [8, 16, 32]
      mass: 30
      attributes: { agility: d6, smarts: d6, spirit: d4, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6, tracking: d8, swimming: d6 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -4
          parry: 9
          toughness: 2
          part: head
        - name: { en: Eyes, ru: Глаза }
          sideEffect: loseEye
          size: -4
          parry: 9
          toughness: 6
          part: eyes
          effect:
            en: "Vigor against the damage or it loses an eye: −2 to rolls that need sight, −6 with both gone."
            ru: "Выносливость против урона, иначе теряет глаз: −2 там, где нужно зрение, и −6 без обоих."
        - name: { en: Leg, ru: Нога }
          sideEffect: limp
          size: -2
          parry: 7
          toughness: 6
          part: legs
          effect:
            en: For the rest of the fight it has −2 to Pace and Swim and runs only 4 cells.
            ru: Пока идёт бой, Шаг и Гребок ниже на 2, а пробежка — всего 4 клетки.
    items:
      - key: tusks
        type: zhitaAttack
        icon: boar-tusks
        origin: book
        name: { en: Tusks, ru: Бивни }
        description:
          en: +4 damage after a straight run of 6 cells.
          ru: Урон +4 с разбега в 6 клеток по прямой.
        system:
          addsStrength: true
          damage: "d4"
          momentum: straight
          momentumCells: 6
          modifiers:
            - stat: ownDamage
              value: 4
              when: { en: after a straight run of 6 cells, ru: с разбега в 6 клеток по прямой }
      - use: abilities/birds-embrace
      - key: wears-armor
        type: zhitaAbility
        icon: leather-vest
        origin: book
        name: { en: Wears Armour, ru: Носит броню }
        description:
          en: Human armour fits it, and protects it just the same.
          ru: Человеческие доспехи ему впору и защищают не хуже.
      - key: tameable
        type: zhitaAbility
        icon: lasso
        origin: book
        name: { en: Tameable, ru: Приручаемый }
        description:
          en: "It can be made a pet: tamed from Wildness 12, or bought at creation for 12 eggs."
          ru: "Годится в питомцы: можно приручить (дикость 12) или купить при создании героя за 12 яиц."

  - key: owl
    type: zhitaCreature
    icon: barn-owl
    origin: book
    name: { en: Owl, ru: Сова }
    description:
      en: |-
        A one-eyed bird that flies without a sound and misses nothing. Owls are clever enough to carry letters and run errands.
        Passing a thing from hand to talon takes no action, so an owl can ferry it across a fight.
      ru: |-
        Одноглазая птица, которая летает без единого звука и всё замечает. Совам хватает ума носить письма и исполнять поручения.
        Отдать вещь из рук в когти можно без действия, так что сова перенесёт её через всё поле боя.
    system:
      kingdom: birds
      known: true
      size: -1
      wildness: 50
      parry: 6
      toughness: 4
      pace: 2
      swim: 2
      fly: 6
      limits: [1, 2, 4]
      mass: 4
      attributes: { agility: d8, smarts: d6, spirit: d4, strength: d4, vigor: d4 }
      skills: { fighting: d8, stealth: d8, notice: d8 }
      weakSpots:
        - name: { en: Head, ru: Голова }
          size: -5
          parry: 10
          toughness: 1
          part: head
        - name: { en: Eye, ru: Глаз }
          sideEffect: blind
          size: -5
          parry: 10
          toughness: 1
          part: eyes
          effect:
            en: "A wound blinds it: −6 to rolls that need sight."
            ru: "Рана ослепляет: −6 там, где нужно зрение."
        - name: { en: Wings, ru: Крылья }
          sideEffect: ground
          size: -3
          parry: 8
          toughness: 2
          part: arms
          effect:
            en: A wound grounds it until healed.
            ru: После раны не взлетит до излечения.
    items:
      - key: claws
        type: zhitaAttack
        icon: claw
        origin: book
        name: { en: Claws, ru: Когти }
        description:
          en: Small, but sharp.
          ru: Мелкие, но острые.
        system:
          addsStrength: true
          damage: "1"
      - use: abilities/birds-embrace
      - key: night-hunter
        type: zhitaAbility
        icon: night-vision
        origin: book
        name: { en: Night Hunter, ru: Ночной хищник }
        description:
          en: No penalty in dim light or darkness, and only −2 in pitch darkness.
          ru: Сумерки и темнота ей не мешают, а полный мрак даёт лишь −2.
        system:
          modifiers:
            - { stat: nightVision, value: 1 }
      - use: abilities/flammable
      - key: familiar
        type: zhitaAbility
        icon: third-eye
        origin: book
        name: { en: Familiar, ru: Фамильяр }
        description:
          en: A gifted owner can cast self-only powers on it at any distance, and touch powers on whoever it touches.
          ru: Одарённый хозяин может на любом расстоянии накладывать на неё силы «на себя», а силы касания — на тех, кого коснулась она.
      - key: tameable
        type: zhitaAbility
        icon: lasso
        origin: book
        name: { en: Tameable, ru: Приручаемый }
        description:
          en: "It can be made a pet: tamed from Wildness 50, or bought at creation for 8 eggs."
          ru: "Годится в питомцы: можно приручить (дикость 50) или купить при создании героя за 8 яиц."

  - key: hen
    type: zhitaCreature
    icon: chicken
    origin: book
    name: { en: Hen, ru: Курица }
    description:
      en: The islands' mint, fuel store and unit of weight. A hen asks for little and lays every day, and no wise person kills one at close quarters.
      ru: Монетный двор, склад топлива и мера веса в одной птице. Курица мало просит и каждый день несётся, а убивать её вблизи разумный человек не станет.
    system:
      kingdom: birds
      known: true
      size: -2
      wildness: 8
      parry: 6
      toughness: 2
      pace: 4
      swim: 2
      fly: 2
      limits: [0, 1, 2]
      mass: 1
      attributes: { agility: d6, smarts: d4, spirit: d4, strength: d4-1, vigor: d4-1 }
      skills: { fighting: d6, stealth: d6, notice: d6 }
      weakSpots: []
    items:
      - key: beak
        type: zhitaAttack
        icon: triple-beak
        origin: book
        name: { en: Beak, ru: Клюв }
        description:
          en: A peck, with bare Strength behind it.
          ru: Клевок, в котором одна лишь Сила.
        system:
          addsStrength: true
          damage: ""
      - use: abilities/birds-embrace
      - use: abilities/tiny
      - use: abilities/limited-flight
      - use: abilities/flammable
      - key: layer
        type: zhitaAbility
        icon: nest-eggs
        origin: book
        name: { en: Layer, ru: Несушка }
        description:
          en: With a rooster about, it lays an egg a day.
          ru: Если рядом петух, даёт по яйцу в сутки.
      - key: explosive
        type: zhitaAbility
        icon: bright-explosion
        origin: book
        name: { en: Packed with Explosives, ru: Начинена взрывчаткой }
        description:
          en: Roll a d6 when it dies. On 1 it stays dead. On 2–3 it gets up with Strength d4 and attacks everything in sight. On 4–5 it does so on fire, taking 1d10 as each of its turns starts and dealing +2 fire damage. On 6 it blows up for 2d4 in a small burst.
          ru: "Когда она гибнет, киньте d6. На 1 ничего не происходит. На 2–3 она встаёт с Силой d4 и кидается на всех подряд. На 4–5 — ещё и пылая: каждый свой ход начинает с 1d10 урона, зато бьёт на +2 огнём. На 6 взрывается: 2d4 по малому шаблону."
      - key: tameable
        type: zhitaAbility
        icon: lasso
        origin: book
        name: { en: Tameable, ru: Приручаемый }
        description:
          en: "It can be made a pet: tamed from Wildness 8, or bought at creation for 4 eggs."
          ru: "Годится в питомцы: можно приручить (дикость 8) или купить при создании героя за 4 яйца."

  - key: rooster
    type: zhitaCreature
    icon: rooster
    origin: book
    name: { en: Rooster, ru: Петух }
    description:
      en: Hens lay only when he is near, and one is enough for a flock. He fights far better than his size suggests.
      ru: Без него куры не несутся, а одного хватает на всю стаю. Дерётся куда лучше, чем ждёшь от такой мелочи.
    system:
      kingdom: birds
      known: true
      size: -2
      wildness: 8
      parry: 7
      toughness: 2
      pace: 4
      swim: 2
      fly: 2
      limits: [0, 1, 2]
      mass: 2
      attributes: { agility: d6, smarts: d4, spirit: d4, strength: d4, vigor: d4 }
      skills: { fighting: d8, notice: d8 }
      weakSpots: []
    items:
      - key: claws
        type: zhitaAttack
        icon: claw
        origin: book
        name: { en: Claws, ru: Когти }
        description:
          en: A flurry of spurs.
          ru: Шпоры так и мелькают.
        system:
          addsStrength: true
          damage: "1"
      - use: abilities/birds-embrace
      - use: abilities/tiny
      - use: abilities/limited-flight
      - use: abilities/flammable
      - key: tameable
        type: zhitaAbility
        icon: lasso
        origin: book
        name: { en: Tameable, ru: Приручаемый }
        description:
          en: "It can be made a pet: tamed from Wildness 8, or bought at creation for 4 eggs."
          ru: "Годится в питомцы: можно приручить (дикость 8) или купить при создании героя за 4 яйца."
