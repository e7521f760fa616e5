folder: { en: Professional, ru: Профессиональные }
entries:
  - from: savage/acrobat
  - from: savage/assassin
  - from: savage/investigator
  - from: savage/jack-of-all-trades
  - from: savage/mcgyver
  - from: savage/thief
  - from: savage/woodsman

  - key: ace
    type: odessaFeature
    icon: steering-wheel
    origin: base
    name: { en: Ace, ru: Ас }
    description:
      en: "+2 to Boating, Driving and Piloting. You may spend a chip to soak a hit on the vehicle that you drive, with that skill at −2."
      ru: "+2 к Вождению, Пилотированию и Судовождению. Отдав фишку, вы поглощаете повреждения своей машины этим же навыком с −2."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
      modifiers:
        - { stat: trait.boating, value: 2 }
        - { stat: trait.driving, value: 2 }
        - { stat: trait.piloting, value: 2 }

  - key: gadgeteer
    type: odessaFeature
    icon: gear-hammer
    origin: base
    name: { en: Gadgeteer, ru: Изобретатель }
    description:
      en: Once a game you knock together a device that holds any one power of your rank, and half your power points.
      ru: Раз за игру вы собираете на коленке прибор с любой силой своего ранга и половиной вашего запаса пунктов.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [new-science] }
        - { type: trait, keys: [smarts], rating: d8 }
        - { type: trait, keys: [repair], rating: d8 }
        - { type: trait, keys: [newScience], rating: d8 }
        - { type: trait, keys: [technical], rating: d8 }

  - key: enlisted-soldier
    type: odessaFeature
    icon: brodie-helmet
    origin: book
    name: { en: Enlisted Soldier, ru: Военный (рядовой) }
    description:
      en: The army clothes, arms and feeds you. The book closes this edge, so only the GM can give it.
      ru: Армия вас одевает, вооружает и кормит. В книге черта закрыта, поэтому дать её может только ведущий.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [shooting], rating: d6 }
        - { type: trait, keys: [fighting], rating: d6 }
        - { type: leave }

  - key: wheeler-dealer
    type: odessaFeature
    icon: take-my-money
    origin: book
    name: { en: Wheeler-Dealer, ru: Гешефтмахер }
    description:
      en: "+2 to Persuasion and Streetwise, and you may make a test of will with Persuasion against Smarts."
      ru: "Убеждение и Уличное чутьё +2, а ещё вы умеете заговорить зубы: это поединок воли, Убеждение против Смекалки."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d6 }
        - { type: trait, keys: [smarts], rating: d6 }
        - { type: trait, keys: [persuasion], rating: d8 }
      modifiers:
        - { stat: trait.persuasion, value: 2 }
        - { stat: trait.streetwise, value: 2 }

  - key: mr-fix-it
    type: odessaFeature
    icon: auto-repair
    origin: book
    name: { en: Mr. Fix It, ru: Золотые руки }
    description:
      en: Repair +2, and with a raise you finish in half the time.
      ru: Ремонт +2, а с подъёмом вы управитесь за половину срока.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [new-science] }
        - { type: trait, keys: [newScience], rating: d8 }
        - { type: trait, keys: [smarts], rating: d10 }
        - { type: trait, keys: [repair], rating: d8 }
        - { type: trait, keys: [technical], rating: d8 }
      modifiers:
        - { stat: trait.repair, value: 2 }

  - key: champion
    type: odessaFeature
    icon: angel-outfit
    origin: book
    name: { en: Champion, ru: Избранный }
    description:
      en: Against the supernatural beings of other Movements you have +2 to damage and to Toughness.
      ru: Против нежити, чудовищ и духов чужих движений у вас +2 и к урону, и к Стойкости.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [improved-supernatural-resistance] }
        - { type: trait, keys: [spirit], rating: d8 }
        - { type: trait, keys: [strength], rating: d6 }
        - { type: trait, keys: [vigor], rating: d8 }
        - { type: trait, keys: [fighting], rating: d8 }

  - key: explorer
    type: odessaFeature
    icon: compass
    origin: book
    name: { en: Explorer, ru: Исследователь (путешественник) }
    description:
      en: Survival +2, and +2 to Vigor against heat and cold. The book closes this edge, so only the GM can give it.
      ru: Выживание +2, а зной и стужу вы переносите с +2 к Выносливости. В книге черта закрыта, поэтому дать её может только ведущий.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [vigor], rating: d6 }
        - { type: trait, keys: [survival], rating: d8 }
        - { type: leave }
      modifiers:
        - { stat: trait.survival, value: 2 }
        - { stat: trait.vigor, value: 2, when: { en: against heat or cold, ru: против жары или холода } }

  - key: cleric
    type: odessaFeature
    icon: church
    origin: book
    name: { en: Cleric, ru: Священнослужитель }
    description:
      en: Charisma +4 with your own side, +2 with neutrals and −2 with enemies.
      ru: Для своих ваша Харизма выше на 4, для людей вне движений — на 2, а для врагов она на 2 ниже.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d6 }
        - { type: trait, keys: [smarts], rating: d6 }
        - { type: trait, keys: [persuasion], rating: d8 }
      modifiers:
        - { stat: charisma.own, value: 4 }
        - { stat: charisma.neutral, value: 2 }
        - { stat: charisma.enemy, value: -2 }

  - key: special-operative
    type: odessaFeature
    icon: spy
    origin: book
    name: { en: Special Operative, ru: Спецагент }
    description:
      en: "A secret service has taken you on. Nobody applies: the GM makes the offer."
      ru: "Вас взяла к себе тайная служба. Прошений туда не подают: предложение делает ведущий."
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: leave }
