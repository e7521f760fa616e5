folder: { en: Background, ru: Предыстория }
entries:
  - key: alertness
    type: zhitaFeature
    icon: eyeball
    origin: base
    name: { en: Alertness, ru: Бдительность }
    description:
      en: "Little gets past you: Notice +2."
      ru: "От вас мало что ускользает: Внимание +2."
    system:
      kind: edge
      modifiers:
        - { stat: trait.notice, value: 2 }

  - key: ambidextrous
    type: zhitaFeature
    icon: juggler
    origin: base
    name: { en: Ambidextrous, ru: Амбидекстр }
    description:
      en: "Either hand serves you as well as the other: no −2 for the off hand."
      ru: "Обе руки служат вам одинаково: штрафа −2 за неосновную нет."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: arcane-resistance
    type: zhitaFeature
    icon: magic-shield
    origin: base
    name: { en: Arcane Resistance, ru: Защита от сверхъестественного }
    description:
      en: You have Armour 2 against powers, and +2 to rolls to resist them.
      ru: Против мистических сил у вас Броня 2 и +2 к проверкам сопротивления.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
      modifiers:
        - { stat: powerArmor, value: 2 }
        - { stat: for.resistPower, value: 2 }

  - key: improved-arcane-resistance
    type: zhitaFeature
    icon: bolt-shield
    origin: base
    name: { en: Improved Arcane Resistance, ru: Защита от сверхъестественного+ }
    description:
      en: Your Armour against powers and your bonus to resist them both rise to 4.
      ru: И Броня против мистических сил, и бонус к сопротивлению им вырастают до 4.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [arcane-resistance] }
      modifiers:
        - { stat: powerArmor, value: 2 }
        - { stat: for.resistPower, value: 2 }

  - key: attractive
    type: zhitaFeature
    icon: rose
    origin: base
    name: { en: Attractive, ru: Привлекательность }
    description:
      en: "People like the look of you: Charisma +2."
      ru: "На вас приятно смотреть: Харизма +2."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [vigor], rating: d6 }
      modifiers:
        - { stat: charisma, value: 2 }

  - key: very-attractive
    type: zhitaFeature
    icon: charm
    origin: base
    name: { en: Very Attractive, ru: Привлекательность+ }
    description:
      en: "Heads turn as you pass: your looks give Charisma +4 in all."
      ru: "Вам оборачиваются вслед: внешность даёт в сумме +4 к Харизме."
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [attractive] }
      modifiers:
        - { stat: charisma, value: 2 }

  - key: berserk
    type: zhitaFeature
    icon: enrage
    origin: base
    name: { en: Berserk, ru: Берсерк }
    description:
      en: |-
        When you take a wound, roll Smarts or fly into a rage.
        In a rage you have +2 to Fighting, Strength rolls, melee damage and Toughness, Parry −2, and no wound penalties. A 1 on the Fighting die strikes a random neighbour, friend or foe.
        Calming down takes a Smarts roll at −2.
      ru: |-
        Получив рану, пройдите проверку Смекалки, иначе впадёте в бешенство.
        В бешенстве у вас +2 к Драке, проверкам Силы, урону в ближнем бою и Стойкости, Защита −2, а раны не дают штрафов. При единице на кости Драки удар достаётся случайному соседу, своему или чужому.
        Чтобы опомниться, нужна Смекалка с −2.
    system:
      kind: edge

  - key: brave
    type: zhitaFeature
    icon: lion
    origin: base
    name: { en: Brave, ru: Смелость }
    description:
      en: "You are hard to frighten: +2 to fear rolls."
      ru: "Вас трудно напугать: +2 к проверкам храбрости."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d6 }
      modifiers:
        - { stat: for.fear, value: 2 }

  - key: brawny
    type: zhitaFeature
    icon: muscle-up
    origin: book
    name: { en: Brawny, ru: Бугай }
    description:
      en: "You are built big: Toughness +1, half as much capacity again, and a mass of 30 hens."
      ru: "Вы крупно сложены: Стойкость +1, поднимаете в полтора раза больше, а сами весите 30 кур."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [strength], rating: d6 }
        - { type: trait, keys: [vigor], rating: d6 }
        - { type: without, keys: [obese, small] }
      modifiers:
        - { stat: toughness, value: 1 }
        - { stat: capacityPercent, value: 50 }
        - { stat: mass, value: 10 }

  - key: fast-healer
    type: zhitaFeature
    icon: health-increase
    origin: base
    name: { en: Fast Healer, ru: Здоров как бык }
    description:
      en: "Your wounds close quickly: +2 to natural healing."
      ru: "Раны на вас затягиваются быстро: +2 к естественному выздоровлению."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [vigor], rating: d8 }
      modifiers:
        - { stat: for.naturalHealing, value: 2 }

  - key: fleet-footed
    type: zhitaFeature
    icon: wingfoot
    origin: book
    name: { en: Fleet-Footed, ru: Быстроногий }
    description:
      en: Pace and Run +2, which makes a hero's 8 each.
      ru: "Шаг и Пробежка +2: у героя выходит по 8."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d6 }
      modifiers:
        - { stat: pace, value: 2 }
        - { stat: run, value: 2 }

  - key: noble
    type: zhitaFeature
    icon: crown
    origin: book
    name: { en: Noble, ru: Аристократ }
    description:
      en: "You need not swallow eggs, heads or eyes to use them. It is enough to have them within reach: you drain them with perfect manners, and they are spent as usual. The edge gives neither Charisma nor wealth."
      ru: "Вам незачем глотать яйца, головы и глаза. Достаточно, чтобы до них можно было дотянуться: вы опустошаете их, не теряя манер, и тратятся они как обычно. Ни Харизмы, ни денег черта не даёт."
    system:
      kind: edge
      creationOnly: true

  - key: rich
    type: zhitaFeature
    icon: two-coins
    origin: book
    name: { en: Rich, ru: Богатство }
    description:
      en: You start with 40 eggs in place of 20.
      ru: На старте у вас 40 яиц вместо 20.
    system:
      kind: edge
      modifiers:
        - { stat: startingEggs, value: 20 }

  - key: filthy-rich
    type: zhitaFeature
    icon: open-treasure-chest
    origin: book
    name: { en: Filthy Rich, ru: Богатство+ }
    description:
      en: You start with 60 eggs in all.
      ru: На старте у вас целых 60 яиц.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [rich] }
      modifiers:
        - { stat: startingEggs, value: 20 }
