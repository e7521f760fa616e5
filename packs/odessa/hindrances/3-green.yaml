folder: { en: Green imprints, ru: Отпечатки зелёных }
entries:
  - key: bitterness
    type: odessaFeature
    icon: flying-flag
    origin: book
    name: { en: Bitterness, ru: Озлобленность }
    description:
      en: You snarl at any stranger, and the better dressed, the louder.
      ru: Вы огрызаетесь на всякого чужого, и чем чище он одет, тем злее.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [green] }

  - key: superstition
    type: odessaFeature
    icon: psychic-waves
    origin: book
    name: { en: Superstition, ru: Суеверность }
    description:
      en: You trust an omen over any fact, and will turn back for a black cat.
      ru: Примете вы верите больше, чем глазам, и из-за чёрной кошки повернёте назад.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [green] }

  - key: one-hand-washes-the-other
    type: odessaFeature
    icon: shaking-hands
    origin: book
    name: { en: One Hand Washes the Other, ru: Рука руку моет }
    description:
      en: You hide, feed and cover for your own, right or wrong.
      ru: Своего вы спрячете, накормите и покроете, прав он или нет.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [green] }

  - key: slow-to-harness
    type: odessaFeature
    icon: siege-ram
    origin: book
    name: { en: "Slow to Harness, Fast to Ride", ru: Долго запрягает — быстро едет }
    description:
      en: You are hard to get moving, and then impossible to stop.
      ru: Вас трудно сдвинуть с места, а потом уже не остановить.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [green] }

  - key: none-of-my-business
    type: odessaFeature
    icon: conversation
    origin: book
    name: { en: None of My Business, ru: Моя хата с краю }
    description:
      en: You will promise nothing and take on nobody's troubles.
      ru: Вы ничего не обещаете и в чужие заботы не входите.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [green] }

  - key: hidden-axe
    type: odessaFeature
    icon: broken-shield
    origin: book
    name: { en: Hidden Axe, ru: Топор за пазухой }
    description:
      en: You nurse each slight from an ally, and repay it when you can.
      ru: Вы копите обиды на союзников и при случае отплатите.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [green] }

  - key: self-neglect
    type: odessaFeature
    icon: grim-reaper
    origin: book
    name: { en: Self-Neglect, ru: Пренебрежение к себе }
    description:
      en: "You neither take cover nor tend your wounds: what will be, will be."
      ru: "Вы не бережётесь и не лечитесь: чему быть, того не миновать."
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [green] }

  - key: herd-instinct
    type: odessaFeature
    icon: windmill
    origin: book
    name: { en: Herd Instinct, ru: Стадность }
    description:
      en: Where the crowd goes you go, even over a cliff.
      ru: Куда все, туда и вы, хоть с обрыва.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [green] }
