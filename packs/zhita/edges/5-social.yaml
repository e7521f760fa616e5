folder: { en: Social and weird, ru: Социальные и особые }
entries:
  - from: savage/charismatic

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

  - from: savage/connections
  - from: savage/strong-willed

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

  - from: savage/danger-sense
  - from: savage/healer
    description:
      en: "+2 to rolls to heal, with the Healing skill or with a power."
      ru: "+2, когда вы лечите — Знахарством или мистической силой."

  - from: savage/liquid-courage
