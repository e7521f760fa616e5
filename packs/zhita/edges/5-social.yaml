folder: { en: Social and weird, ru: Социальные и особые }
entries:
  - key: charismatic
    type: zhitaFeature
    icon: public-speaker
    origin: base
    name: { en: Charismatic, ru: Харизматичный }
    description:
      en: "You know how to win people over: Charisma +2."
      ru: "Вы умеете расположить к себе: Харизма +2."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
      modifiers:
        - { stat: charisma, value: 2 }

  - key: citizen-of-the-world
    type: zhitaFeature
    icon: world
    origin: book
    name: { en: Citizen of the World, ru: Гражданин мира }
    description:
      en: |-
        You know somebody everywhere. On first coming to a town, roll as many d6 as your Charisma, and at least one.
        Give up a die to recall an acquaintance, then roll one d6 for their station and one for their attitude; each may ace once. Spare dice can be added to either roll, and all must be spent.
      ru: |-
        У вас повсюду кто-нибудь да найдётся. Впервые придя в город, бросьте столько d6, какова ваша Харизма, но хотя бы один.
        Отдайте кость, чтобы припомнить знакомого, и бросьте d6 на его положение и d6 на отношение к вам; каждая может взорваться один раз. Лишние кости прибавляются к любому из бросков, и потратить нужно все.
    system:
      kind: edge
      creationOnly: true
      requirements:
        - { type: feature, keys: [ocelot] }
        - { type: trait, keys: [streetwise], rating: d6 }

  - key: connections
    type: zhitaFeature
    icon: shaking-hands
    origin: base
    name: { en: Connections, ru: Полезные связи }
    description:
      en: "You can ask favours of one group: roll Streetwise to reach your contact, and Persuasion to get help. Take the edge again for another group."
      ru: "В одном сообществе вам готовы оказать услугу: Уличное чутьё поможет выйти на нужного человека, Убеждение — уговорить его. Для другого сообщества черта берётся заново."
    system:
      kind: edge
      repeatable: true
      pick: text

  - key: strong-willed
    type: zhitaFeature
    icon: stone-bust
    origin: base
    name: { en: Strong Willed, ru: Железная воля }
    description:
      en: "+2 to Intimidation and Taunt, and +2 to resist a test of will."
      ru: "+2 к Запугиванию и Провокации и +2, когда вы защищаетесь в поединке воли."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [intimidation], rating: d6 }
        - { type: trait, keys: [taunt], rating: d6 }
      modifiers:
        - { stat: trait.intimidation, value: 2 }
        - { stat: trait.taunt, value: 2 }
        - { stat: for.resistWill, value: 2 }

  - key: beast-bond
    type: zhitaFeature
    icon: paw-heart
    origin: book
    name: { en: Beast Bond, ru: Верный зверь }
    description:
      en: |-
        You may spend your heads on your animals, and may buy a pet at creation: a hen or rooster for 4 eggs, an owl for 8, a boar for 12, a mammoth or kestral for 20.
        You control the pet fully. It keeps its kind's abilities, and shares your wounds.
      ru: |-
        Вы можете тратить головы за своих животных, а при создании — купить питомца: курицу или петуха за 4 яйца, сову за 8, кабана за 12, мамонта или кестрала за 20.
        Питомцем управляете вы. Всё, что умеет его порода, остаётся при нём, а раны у вас общие.
    system:
      kind: edge

  - key: improved-beast-bond
    type: zhitaFeature
    icon: paw-print
    origin: book
    name: { en: Improved Beast Bond, ru: Верный зверь+ }
    description:
      en: Your pet raises one attribute or its Fighting by a step, or takes a Novice edge that the GM finds fit for an animal.
      ru: Питомец поднимает на ступень одну характеристику или Драку либо берёт черту новичка, если мастер сочтёт, что зверю она подходит.
    system:
      kind: edge
      repeatable: true
      requirements:
        - { type: feature, keys: [beast-bond] }

  - key: danger-sense
    type: zhitaFeature
    icon: third-eye
    origin: base
    name: { en: Danger Sense, ru: Шестое чувство }
    description:
      en: Just before an ambush or another nasty surprise, you get a Notice roll at −2 to sense it in time.
      ru: За миг до засады или иной внезапной беды вам положена проверка Внимания с −2, чтобы почуять её вовремя.
    system:
      kind: edge
      modifiers:
        - stat: trait.notice
          value: -2
          when: { en: sensing an ambush, ru: чутьё на засаду }

  - key: healer
    type: zhitaFeature
    icon: healing
    origin: base
    name: { en: Healer, ru: Целитель }
    description:
      en: "+2 to rolls to heal, with the Healing skill or with a power."
      ru: "+2, когда вы лечите — Знахарством или мистической силой."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
      modifiers:
        - { stat: trait.healing, value: 2 }
        - stat: arcane
          value: 2
          when: { en: a healing power, ru: исцеляющая сила }

  - key: liquid-courage
    type: zhitaFeature
    icon: beer-stein
    origin: base
    name: { en: Liquid Courage, ru: Глоток мужества }
    description:
      en: For an hour after a strong drink, your Vigor is a step higher and you ignore 1 point of wound penalty.
      ru: Целый час после крепкой выпивки ваша Выносливость на ступень выше, а штраф за раны на 1 меньше.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [vigor], rating: d8 }
