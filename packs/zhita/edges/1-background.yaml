folder: { en: Background, ru: Предыстория }
entries:
  - from: savage/alertness
  - from: savage/ambidextrous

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

  - from: savage/attractive
  - from: savage/very-attractive
  - from: savage/berserk
  - from: savage/brave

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

  - from: savage/fast-healer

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
