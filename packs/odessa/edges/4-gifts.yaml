folder: { en: Gifts and the supernatural, ru: Дары и сверхъестественное }
entries:
  - key: fortune
    type: odessaFeature
    icon: card-ace-spades
    origin: book
    name: { en: Gift (Fortune), ru: Мистический дар (Фарт) }
    description:
      en: The Flame bends chance your way. You know one power, and need no power points. House rule — each power is a skill of its own, rolled at minus half its cost; a failure leaves you Shaken and ends all that you maintain.
      ru: Пламя гнёт случай в вашу пользу. Вы знаете одну силу, и пункты силы вам не нужны. По домашнему правилу каждая сила — отдельный навык со штрафом в половину её цены; провал вгоняет в шок и обрывает всё, что вы поддерживаете.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [black] }
        - { type: without, keys: [witchcraft, occultism, new-science] }
        - { type: without, keys: [supernatural-resistance] }

  - key: witchcraft
    type: odessaFeature
    icon: cauldron
    origin: book
    name: { en: Gift (Witchcraft), ru: Мистический дар (Колдовство) }
    description:
      en: Mother Earth heeds your charms. You cast with Witchcraft, a Spirit skill, have 10 power points, and know up to as many powers as your Spirit die has sides.
      ru: Мать-земля слышит ваши наговоры. Навык Колдовство связан с Характером; у вас 10 пунктов силы, а сил — до числа граней кости Характера.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [green] }
        - { type: without, keys: [fortune, occultism, new-science] }
        - { type: without, keys: [supernatural-resistance] }

  - key: occultism
    type: odessaFeature
    icon: pentacle
    origin: book
    name: { en: Gift (Occultism), ru: Мистический дар (Оккультизм) }
    description:
      en: Your angel answers learned prayer. You cast with Occultism, a Smarts skill, have 10 power points, and know half as many powers as your Smarts die now has sides.
      ru: Ангел внемлет учёной молитве. Навык Оккультизм связан со Смекалкой; у вас 10 пунктов силы, а сил — вдвое меньше, чем сейчас граней у кости Смекалки.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [white] }
        - { type: trait, keys: [classical], rating: d6 }
        - { type: without, keys: [fortune, witchcraft, new-science] }
        - { type: without, keys: [supernatural-resistance] }

  - key: new-science
    type: odessaFeature
    icon: tesla-coil
    origin: book
    name: { en: Gift (New Science), ru: Мистический дар (Новая наука) }
    description:
      en: Your slogans remake matter. You cast with New Science, a Smarts skill, have 10 power points, and know one power.
      ru: Ваши лозунги переделывают материю. Навык Новая наука связан со Смекалкой; у вас 10 пунктов силы и одна сила.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [red] }
        - { type: trait, keys: [technical], rating: d6 }
        - { type: without, keys: [fortune, witchcraft, occultism] }
        - { type: without, keys: [supernatural-resistance] }

  - key: new-power
    type: odessaFeature
    icon: magic-swirl
    origin: base
    name: { en: New Power, ru: Новая сила }
    description:
      en: You learn another power of your rank or lower.
      ru: Вы осваиваете ещё одну силу не выше своего ранга.
    system:
      kind: edge
      repeatable: true
      requirements:
        - { type: feature, keys: [fortune, witchcraft, occultism, new-science] }

  - key: power-points
    type: odessaFeature
    icon: battery-plus
    origin: base
    name: { en: Power Points, ru: Пункты силы }
    description:
      en: "5 more power points. Take it once in each rank at most."
      ru: Ещё 5 пунктов силы. Берётся не чаще раза за ранг.
    system:
      kind: edge
      repeatable: true
      requirements:
        - { type: feature, keys: [witchcraft, occultism, new-science] }
      modifiers:
        - { stat: powerPoints, value: 5 }

  - key: rapid-recharge
    type: odessaFeature
    icon: energise
    origin: base
    name: { en: Rapid Recharge, ru: Восстановление силы }
    description:
      en: A power point comes back every 30 minutes.
      ru: Пункт силы возвращается каждые 30 минут.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [spirit], rating: d6 }
        - { type: feature, keys: [witchcraft, occultism, new-science] }

  - key: improved-rapid-recharge
    type: odessaFeature
    icon: lightning-frequency
    origin: base
    name: { en: Improved Rapid Recharge, ru: Восстановление силы+ }
    description:
      en: A power point comes back every 15 minutes.
      ru: Пункт силы возвращается каждые 15 минут.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [rapid-recharge] }

  - key: wizard
    type: odessaFeature
    icon: wizard-staff
    origin: book
    name: { en: Wizard, ru: Чародей }
    description:
      en: Each raise on a casting roll saves you 1 power point.
      ru: За каждый подъём при сотворении вы сберегаете пункт силы.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [occultism] }
        - { type: trait, keys: [occultism], rating: d6 }
        - { type: trait, keys: [smarts], rating: d8 }
        - { type: trait, keys: [classical], rating: d8 }

  - key: goetia
    type: odessaFeature
    icon: magic-lamp
    origin: book
    name: { en: Goetia, ru: Гоэтия }
    description:
      en: You bind a spirit into an item, which then raises its user's skill a step. It does not take on New Science devices or potions, and like items do not add up.
      ru: Вы заключаете духа в вещь, и у того, кто ею пользуется, навык растёт на ступень. Приборы Новой науки и зелья духа не принимают, а однотипные вещи не суммируются.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: feature, keys: [white] }
        - { type: feature, keys: [occultism] }
        - { type: trait, keys: [occultism], rating: d10 }

  - key: herbalism
    type: odessaFeature
    icon: herbs-bundle
    origin: book
    name: { en: Herbalism, ru: Травничество }
    description:
      en: You brew self and touch powers into potions, at an hour for each power point, and gain half as many points again for potions alone. A failed Witchcraft roll is backlash. The points stay spent until the potion is used.
      ru: Силы, действующие на себя или касанием, вы варите в зелья, по часу за пункт, и получаете на это ещё половину своего запаса. Провал Колдовства вызывает отдачу. Пункты не вернутся, пока зелье не выпито.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: feature, keys: [green] }
        - { type: feature, keys: [witchcraft] }
        - { type: trait, keys: [witchcraft], rating: d10 }

  - key: soul-drain
    type: odessaFeature
    icon: life-tap
    origin: book
    name: { en: Soul Drain, ru: Иссушение духа }
    description:
      en: Name how many power points you want, and roll Spirit less that number. A success gives them and a failure wounds you; a 1 on the Spirit die also makes you faint.
      ru: Назовите, сколько пунктов силы вам нужно, и проверьте Характер с таким же штрафом. Успех даёт их, провал ранит, а единица на кости Характера ещё и лишает чувств.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: feature, keys: [witchcraft, occultism] }
        - { type: trait, keys: [classical], rating: d10 }

  - key: flame-mastery
    type: odessaFeature
    icon: fire-ring
    origin: book
    name: { en: Flame Mastery, ru: Подчинение Пламени }
    description:
      en: Once a round, a Fortune power on yourself is a free action.
      ru: Раз в раунд силу Фарта на самого себя вы применяете свободным действием.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [fortune] }
        - { type: powers, rating: d8 }
