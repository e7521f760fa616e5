folder: { en: Traits of Origins, ru: Свойства происхождений }
entries:
  - key: enemy-of-workers
    type: odessaFeature
    icon: factory
    origin: book
    name: { en: Class Enemy, ru: Классовый враг }
    description:
      en: Charisma −4 with Proletarians, once they know your Origin.
      ru: Для пролетариев ваша Харизма ниже на 4, если знают о вашем происхождении.
    system:
      kind: heritage
      modifiers:
        - { stat: charisma.proletarian, value: -4 }

  - key: enemy-of-owners
    type: odessaFeature
    icon: money-stack
    origin: book
    name: { en: Class Enemy, ru: Классовый враг }
    description:
      en: Charisma −4 with the Bourgeois, once they know your Origin.
      ru: Для буржуа ваша Харизма ниже на 4, если знают о вашем происхождении.
    system:
      kind: heritage
      modifiers:
        - { stat: charisma.bourgeois, value: -4 }

  - key: persecuted
    type: odessaFeature
    icon: handcuffs
    origin: book
    name: { en: Persecuted, ru: Преследуемый }
    description:
      en: Charisma −4 in Red offices, once they know your Origin.
      ru: У красных властей ваша Харизма ниже на 4, если знают о вашем происхождении.
    system:
      kind: heritage
      modifiers:
        - { stat: charisma.redOffice, value: -4 }

  - key: suspect
    type: odessaFeature
    icon: stamper
    origin: book
    name: { en: Suspect, ru: Неблагонадёжный }
    description:
      en: Charisma −4 in White offices, once they know your Origin.
      ru: У белых властей ваша Харизма ниже на 4, если знают о вашем происхождении.
    system:
      kind: heritage
      modifiers:
        - { stat: charisma.whiteOffice, value: -4 }

  - key: spirituality
    type: odessaFeature
    icon: candle-light
    origin: book
    name: { en: Spirituality, ru: Духовность }
    description:
      en: Spirit starts at d6.
      ru: Характер начинается с d6.
    system:
      kind: heritage
      modifiers:
        - { stat: start.spirit, value: 6 }

  - key: noble-honour
    type: odessaFeature
    icon: gloves
    origin: book
    name: { en: Noble Honour, ru: Дворянская честь }
    description:
      en: You cannot stoop to a low deed without giving up a chip.
      ru: Пойти на подлость вы можете, только отдав фишку.
    system:
      kind: heritage

  - key: street-child
    type: odessaFeature
    icon: street-light
    origin: book
    name: { en: Street Child, ru: Дитя улиц }
    description:
      en: Streetwise and Stealth start at d6.
      ru: Маскировка и Уличное чутьё начинаются с d6.
    system:
      kind: heritage
      modifiers:
        - { stat: start.streetwise, value: 6 }
        - { stat: start.stealth, value: 6 }

  - key: child-of-nature
    type: odessaFeature
    icon: pine-tree
    origin: book
    name: { en: Child of Nature, ru: Сын природы }
    description:
      en: Survival and Tracking start at d6.
      ru: Выслеживание и Выживание начинаются с d6.
    system:
      kind: heritage
      modifiers:
        - { stat: start.survival, value: 6 }
        - { stat: start.tracking, value: 6 }

  - key: encyclopaedist
    type: odessaFeature
    icon: bookshelf
    origin: book
    name: { en: Encyclopaedist, ru: Энциклопедист }
    description:
      en: Investigation starts at d6.
      ru: Расследование начинается с d6.
    system:
      kind: heritage
      modifiers:
        - { stat: start.investigation, value: 6 }

  - key: unworldly
    type: odessaFeature
    icon: cloud-ring
    origin: book
    name: { en: Unworldly, ru: Не от мира сего }
    description:
      en: "Everyday matters pass you by: −2 to general knowledge."
      ru: "Житейские дела проходят мимо вас: −2, когда нужны общедоступные знания."
    system:
      kind: heritage
      modifiers:
        - { stat: trait.smarts, value: -2, when: { en: general knowledge, ru: общедоступные знания } }

  - key: cossack-training
    type: odessaFeature
    icon: cavalry
    origin: book
    name: { en: Cossack Training, ru: Казачья выучка }
    description:
      en: Fighting and Riding start at d6.
      ru: Верховая езда и Драка начинаются с d6.
    system:
      kind: heritage
      modifiers:
        - { stat: start.fighting, value: 6 }
        - { stat: start.riding, value: 6 }

  - key: aura-of-danger
    type: odessaFeature
    icon: whip
    origin: book
    name: { en: Aura of Danger, ru: Аура опасности }
    description:
      en: Charisma −2 with anybody who knows your Origin.
      ru: Для всех, кто знает о вашем происхождении, Харизма ниже на 2.
    system:
      kind: heritage
      modifiers:
        - { stat: charisma.known, value: -2 }

  - key: old-hand
    type: odessaFeature
    icon: pretzel
    origin: book
    name: { en: Old Hand, ru: Тёртый калач }
    description:
      en: Streetwise and Persuasion start at d6.
      ru: Убеждение и Уличное чутьё начинаются с d6.
    system:
      kind: heritage
      modifiers:
        - { stat: start.streetwise, value: 6 }
        - { stat: start.persuasion, value: 6 }

  - key: city-dweller
    type: odessaFeature
    icon: house
    origin: book
    name: { en: City Dweller, ru: Городской житель }
    description:
      en: "−2 to Survival in the wild."
      ru: Вдали от жилья у вас −2 к Выживанию.
    system:
      kind: heritage
      modifiers:
        - { stat: trait.survival, value: -2, when: { en: in the wild, ru: в глуши } }

  - key: working-hands
    type: odessaFeature
    icon: monkey-wrench
    origin: book
    name: { en: Working Hands, ru: Рабочие руки }
    description:
      en: Repair starts at d6.
      ru: Ремонт начинается с d6.
    system:
      kind: heritage
      modifiers:
        - { stat: start.repair, value: 6 }

  - key: trade
    type: odessaFeature
    icon: anvil-impact
    origin: book
    name: { en: Trade, ru: Ремесло }
    description:
      en: You have two free specialisations of Technical Education, and may roll them even without that skill.
      ru: Две специализации Реального образования достаются вам даром, и проверять их можно даже без самого навыка.
    system:
      kind: heritage
      modifiers:
        - { stat: freeSpecialisations, value: 2 }

  - key: robust
    type: odessaFeature
    icon: heart-plus
    origin: book
    name: { en: Robust, ru: Крепкое здоровье }
    description:
      en: Vigor starts at d6.
      ru: Выносливость начинается с d6.
    system:
      kind: heritage
      modifiers:
        - { stat: start.vigor, value: 6 }

  - key: uncouth
    type: odessaFeature
    icon: pitchfork
    origin: book
    name: { en: Uncouth, ru: Неотёсанный }
    description:
      en: "−2 to Streetwise in town."
      ru: "Город сбивает вас с толку: там у вас −2 к Уличному чутью."
    system:
      kind: heritage
      modifiers:
        - { stat: trait.streetwise, value: -2, when: { en: in town, ru: в городе } }
