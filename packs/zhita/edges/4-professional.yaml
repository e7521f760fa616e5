folder: { en: Professional, ru: Профессиональные }
entries:
  - key: ace
    type: zhitaFeature
    icon: ship-wheel
    origin: book
    name: { en: Ace, ru: Ас }
    description:
      en: "+2 to Boating and Riding. You may spend a head to soak a hit on the vessel that you steer."
      ru: "+2 к Судовождению и Верховой езде. Отдав голову, вы можете поглотить повреждения судна, которым правите."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
      modifiers:
        - { stat: trait.boating, value: 2 }
        - { stat: trait.riding, value: 2 }

  - key: acrobat
    type: zhitaFeature
    icon: acrobatic
    origin: base
    name: { en: Acrobat, ru: Акробат }
    description:
      en: "+2 to Agility rolls for feats of acrobatics, and Parry +1 while you are not overloaded."
      ru: "+2 к Ловкости в прыжках, кувырках и прочей акробатике, а пока вы не перегружены — Защита +1."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [strength], rating: d6 }
      modifiers:
        - stat: trait.agility
          value: 2
          when: { en: acrobatics, ru: акробатика }

  - key: assassin
    type: zhitaFeature
    icon: backstab
    origin: base
    name: { en: Assassin, ru: Убийца }
    description:
      en: "+2 to damage against a foe who does not know that you are there."
      ru: "+2 к урону по тому, кто о вас не подозревает."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [climbing], rating: d6 }
        - { type: trait, keys: [fighting], rating: d6 }
        - { type: trait, keys: [stealth], rating: d8 }
      modifiers:
        - stat: damage
          value: 2
          when: { en: the foe is unaware, ru: жертва не ждёт удара }

  - key: investigator
    type: zhitaFeature
    icon: spyglass
    origin: base
    name: { en: Investigator, ru: Исследователь }
    description:
      en: "+2 to Investigation and Streetwise, and to Notice when you sift evidence."
      ru: "+2 к Расследованию и Уличному чутью, а когда вы ищете улики — и к Вниманию."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d8 }
        - { type: trait, keys: [investigation], rating: d8 }
        - { type: trait, keys: [streetwise], rating: d8 }
      modifiers:
        - { stat: trait.investigation, value: 2 }
        - { stat: trait.streetwise, value: 2 }
        - stat: trait.notice
          value: 2
          when: { en: sifting evidence, ru: поиск улик }

  - key: jack-of-all-trades
    type: zhitaFeature
    icon: swiss-army-knife
    origin: base
    name: { en: Jack-of-All-Trades, ru: Мастер на все руки }
    description:
      en: You roll untrained Smarts skills at d4, without the −2.
      ru: Неизученные навыки Смекалки вы проверяете костью d4 без штрафа −2.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d10 }

  - key: mcgyver
    type: zhitaFeature
    icon: toolbox
    origin: base
    name: { en: McGyver, ru: Народный умелец }
    description:
      en: You can rig a simple device from whatever lies about, and take no penalty for lacking tools.
      ru: Вы смастерите нехитрое приспособление из чего угодно, и отсутствие инструментов не даёт вам штрафа.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d6 }
        - { type: trait, keys: [repair], rating: d6 }
        - { type: trait, keys: [notice], rating: d8 }

  - key: scholar
    type: zhitaFeature
    icon: scroll-unfurled
    origin: base
    name: { en: Scholar, ru: Учёный }
    description:
      en: Name two fields of Knowledge that you have at d8 or better. You have +2 in both.
      ru: Назовите две области Знания, где у вас не меньше d8. В обеих вы получаете +2.
    system:
      kind: edge
      pick: text
      requirements:
        - { type: knowledges, rating: d8 }
      modifiers:
        - stat: trait.knowledge
          value: 2
          when: { en: one of your two fields, ru: одна из двух ваших областей }

  - key: thief
    type: zhitaFeature
    icon: lockpicks
    origin: base
    name: { en: Thief, ru: Вор }
    description:
      en: "+2 to Climbing and Lockpicking, to Stealth in a town, and to Notice and Repair when dealing with traps."
      ru: "+2 к Лазанию и Взлому, к Маскировке в городе, а в работе с ловушками — к Вниманию и Ремонту."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [climbing], rating: d6 }
        - { type: trait, keys: [lockpicking], rating: d6 }
        - { type: trait, keys: [stealth], rating: d8 }
      modifiers:
        - { stat: trait.climbing, value: 2 }
        - { stat: trait.lockpicking, value: 2 }
        - stat: trait.stealth
          value: 2
          when: { en: in a town, ru: в городе }
        - stat: trait.notice
          value: 2
          when: { en: traps, ru: ловушки }
        - stat: trait.repair
          value: 2
          when: { en: traps, ru: ловушки }

  - key: woodsman
    type: zhitaFeature
    icon: forest
    origin: base
    name: { en: Woodsman, ru: Егерь }
    description:
      en: In the wild you have +2 to Stealth, Survival and Tracking.
      ru: Вдали от жилья у вас +2 к Выживанию, Выслеживанию и Маскировке.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d6 }
        - { type: trait, keys: [survival], rating: d8 }
        - { type: trait, keys: [tracking], rating: d8 }
      modifiers:
        - stat: trait.stealth
          value: 2
          when: { en: in the wild, ru: в глуши }
        - stat: trait.survival
          value: 2
          when: { en: in the wild, ru: в глуши }
        - stat: trait.tracking
          value: 2
          when: { en: in the wild, ru: в глуши }
