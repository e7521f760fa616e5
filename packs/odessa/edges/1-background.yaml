folder: { en: Background, ru: Предыстория }
entries:
  - from: savage/alertness
  - from: savage/ambidextrous
  - from: savage/attractive
  - from: savage/very-attractive
  - from: savage/berserk
  - from: savage/brave
  - from: savage/fast-healer

  - key: brawny
    type: odessaFeature
    icon: muscle-up
    origin: base
    name: { en: Brawny, ru: Бугай }
    description:
      en: "You are built big: Toughness +1, and your load limit is 4 kg for each side of your Strength die."
      ru: "Вы крупно сложены: Стойкость +1, а без штрафа несёте по 4 кг на каждую грань кости Силы."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [strength], rating: d6 }
        - { type: trait, keys: [vigor], rating: d6 }
        - { type: without, keys: [obese, small] }
      modifiers:
        - { stat: toughness, value: 1 }
        - { stat: capacityPercent, value: 60 }

  - key: fleet-footed
    type: odessaFeature
    icon: wingfoot
    origin: base
    name: { en: Fleet-Footed, ru: Быстроногий }
    description:
      en: Pace +2, and your running die is a d10.
      ru: Шаг +2, а кость бега — d10.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d6 }
      modifiers:
        - { stat: pace, value: 2 }
        - { stat: run, value: 4 }

  - key: linguist
    type: odessaFeature
    icon: talk
    origin: base
    name: { en: Linguist, ru: Лингвист }
    description:
      en: You speak as many languages as your Smarts die has sides, and get by in any other with Smarts at −2.
      ru: Вы знаете столько языков, сколько граней у кости Смекалки, а на прочих объяснитесь проверкой Смекалки с −2.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d6 }
      modifiers:
        - { stat: trait.smarts, value: -2, when: { en: an unknown language, ru: незнакомый язык } }

  - key: luck
    type: odessaFeature
    icon: clover
    origin: base
    name: { en: Luck, ru: Везение }
    description:
      en: You start each game with one more chip.
      ru: Каждую игру вы начинаете с лишней фишкой.
    system:
      kind: edge
      requirements:
        - { type: without, keys: [bad-luck] }
      modifiers:
        - { stat: chips, value: 1 }

  - key: great-luck
    type: odessaFeature
    icon: horseshoe
    origin: base
    name: { en: Great Luck, ru: Везение+ }
    description:
      en: You start each game with two more chips in all.
      ru: Каждую игру вы начинаете уже с двумя лишними фишками.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [luck] }
      modifiers:
        - { stat: chips, value: 1 }

  - key: rich
    type: odessaFeature
    icon: two-coins
    origin: base
    name: { en: Rich, ru: Богатство }
    description:
      en: You start with three times the usual money. Taken as an advance, it pays the difference.
      ru: На старте у вас втрое больше денег. Если взять черту повышением, разницу выплатят сразу.
    system:
      kind: edge
      modifiers:
        - { stat: wealth, value: 2 }

  - key: filthy-rich
    type: odessaFeature
    icon: open-treasure-chest
    origin: base
    name: { en: Filthy Rich, ru: Богатство+ }
    description:
      en: You start with five times the usual money. Taken as an advance, it pays the difference.
      ru: На старте у вас впятеро больше денег. Если взять черту повышением, разницу выплатят сразу.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [rich] }
      modifiers:
        - { stat: wealth, value: 2 }

  - key: hard-bargainer
    type: odessaFeature
    icon: knife-thrust
    origin: book
    name: { en: Hard Bargainer, ru: Агрессивная торговля }
    description:
      en: You may haggle with Intimidation in place of Persuasion.
      ru: Цену вы сбиваете не уговорами, а Запугиванием.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }

  - key: lifelong-soldier
    type: odessaFeature
    icon: rank-3
    origin: book
    name: { en: Lifelong Soldier, ru: Всю жизнь в строю }
    description:
      en: "The army is all you have known: Military Science +2 and Charisma +1."
      ru: "Другой жизни, кроме службы, вы не знали: Военное дело +2, Харизма +1."
    system:
      kind: edge
      modifiers:
        - { stat: trait.military, value: 2 }
        - { stat: charisma, value: 1 }

  - key: hero-of-the-revolution
    type: odessaFeature
    icon: round-star
    origin: book
    name: { en: Hero of the Revolution, ru: Герой революции }
    description:
      en: Charisma +2 with your own side and −2 with its enemies, and Persuasion +2 before a crowd.
      ru: Для своих ваша Харизма выше на 2, для врагов на 2 ниже, а перед толпой у вас +2 к Убеждению.
    system:
      kind: edge
      modifiers:
        - { stat: charisma.own, value: 2 }
        - { stat: charisma.enemy, value: -2 }
        - { stat: trait.persuasion, value: 2, when: { en: before a crowd, ru: перед толпой } }

  - key: educated
    type: odessaFeature
    icon: graduate-cap
    origin: book
    name: { en: Educated, ru: Образованный }
    description:
      en: The three Education skills cost you no more than any other, and you may try them untrained.
      ru: Три навыка образования обходятся вам не дороже прочих, и проверять их можно даже неизученными.
    system:
      kind: edge
      requirements:
        - { type: without, keys: [illiterate] }

  - key: higher-education
    type: odessaFeature
    icon: diploma
    origin: book
    name: { en: Higher Education, ru: Высшее образование }
    description:
      en: "+2 to one of the three Education skills."
      ru: "Выберите один из трёх навыков образования: в нём у вас +2."
    system:
      kind: edge
      pick: trait
      among: [classical, technical, military]
      requirements:
        - { type: feature, keys: [educated] }
      modifiers:
        - { stat: trait.chosen, value: 2 }

  - key: class-hatred
    type: odessaFeature
    icon: angry-eyes
    origin: book
    name: { en: Class Hatred, ru: Классовая ненависть }
    description:
      en: Pick one Origin for +2 to attack and damage against it, or two for +1 against each. It works only on those whose Origin you have read.
      ru: Выберите одно происхождение и получите против него +2 к атакам и урону либо два — и по +1. Действует лишь на тех, кого вы распознали.
    system:
      kind: edge
      pick: features
      among:
        [bourgeois, nobleman, declasse, tribesman, intellectual, cossack, townsman, proletarian, peasant, foreigner]

  - key: class-instinct
    type: odessaFeature
    icon: sniffing-dog
    origin: book
    name: { en: Class Instinct, ru: Классовое чутьё }
    description:
      en: You tell an Origin at a glance, and have +4 to read one that is hidden.
      ru: Происхождение вы видите с первого взгляда, а скрытое распознаёте с +4.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d6 }

  - key: ice-march-veteran
    type: odessaFeature
    icon: crown-of-thorns
    origin: book
    name: { en: Ice March Veteran, ru: Первопоходник }
    description:
      en: Charisma +2 with your own side and −2 with its enemies, and +4 to Vigor against cold, hunger and heat.
      ru: Для своих ваша Харизма выше на 2, для врагов на 2 ниже, а стужу, зной и голод вы переносите с +4 к Выносливости.
    system:
      kind: edge
      modifiers:
        - { stat: charisma.own, value: 2 }
        - { stat: charisma.enemy, value: -2 }
        - {
            stat: trait.vigor,
            value: 4,
            when: { en: "against cold, hunger or heat", ru: "против холода, голода или жары" },
          }

  - key: born-trader
    type: odessaFeature
    icon: scales
    origin: book
    name: { en: Born Trader, ru: Прирождённый торговец }
    description:
      en: Persuasion +4 when you haggle.
      ru: Торгуясь, вы получаете +4 к Убеждению.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
      modifiers:
        - { stat: for.haggle, value: 4 }

  - key: at-home-among-strangers
    type: odessaFeature
    icon: duality-mask
    origin: book
    name: { en: At Home Among Strangers, ru: Свой среди чужих }
    description:
      en: While you blend in somewhere strange or hostile, +2 to general knowledge, Streetwise, Persuasion and Investigation.
      ru: Пока вы выдаёте себя за местного среди чужих или врагов, у вас +2 к Убеждению, Расследованию, Уличному чутью и общедоступным знаниям.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d8 }
      modifiers:
        - {
            stat: trait.smarts,
            value: 2,
            when: { en: "general knowledge, blending in", ru: "общедоступные знания, среди чужих" },
          }
        - { stat: trait.streetwise, value: 2, when: { en: blending in, ru: сойти за своего } }
        - { stat: trait.persuasion, value: 2, when: { en: blending in, ru: сойти за своего } }
        - { stat: trait.investigation, value: 2, when: { en: blending in, ru: сойти за своего } }

  - key: supernatural-resistance
    type: odessaFeature
    icon: magic-shield
    origin: book
    name: { en: Supernatural Resistance, ru: Сопротивление сверхъестественному }
    description:
      en: "Not for the Gifted. Choose Spirit or Smarts, once and for all. House rule: you may always resist a power with it, at +2, and have Armour 2 against powers."
      ru: "Только для тех, у кого нет дара. Раз и навсегда выберите Характер или Смекалку. Домашнее правило: силам вы всегда можете сопротивляться этой характеристикой с +2, а против их урона у вас Броня 2."
    system:
      kind: edge
      pick: trait
      among: [spirit, smarts]
      requirements:
        - { type: without, keys: [fortune, witchcraft, occultism, new-science] }
      modifiers:
        - { stat: for.resistPower, value: 2 }
        - { stat: powerArmor, value: 2 }

  - key: improved-supernatural-resistance
    type: odessaFeature
    icon: bolt-shield
    origin: book
    name: { en: Improved Supernatural Resistance, ru: Сопротивление сверхъестественному+ }
    description:
      en: "House rule: both the bonus to resist powers and the Armour against them rise to 4."
      ru: "Домашнее правило: и бонус к сопротивлению силам, и Броня против них вырастают до 4."
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [supernatural-resistance] }
        - { type: without, keys: [fortune, witchcraft, occultism, new-science] }
      modifiers:
        - { stat: for.resistPower, value: 2 }
        - { stat: powerArmor, value: 2 }
