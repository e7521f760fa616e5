folder: { en: Leadership, ru: Лидерские }
entries:
  - key: command
    type: odessaFeature
    icon: megaphone
    origin: base
    name: { en: Command, ru: Командный голос }
    description:
      en: Extras on your side within 5 cells have +1 to recover from Shaken.
      ru: Ваши статисты в пределах 5 клеток выходят из шока с +1.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d6 }

  - key: inspire
    type: odessaFeature
    icon: flying-flag
    origin: base
    name: { en: Inspire, ru: Воодушевление }
    description:
      en: Your troops have +2 in all to recover from Shaken.
      ru: Ваши бойцы выходят из шока уже с +2.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: feature, keys: [command] }

  - key: command-presence
    type: odessaFeature
    icon: podium-winner
    origin: base
    name: { en: Command Presence, ru: Сила личности }
    description:
      en: Your leadership reaches 10 cells.
      ru: Ваши лидерские черты действуют на 10 клеток.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [command] }

  - key: fervor
    type: odessaFeature
    icon: burning-passion
    origin: base
    name: { en: Fervor, ru: Боевой пыл }
    description:
      en: Your troops have +1 to melee damage.
      ru: В ближнем бою ваши бойцы наносят на 1 больше урона.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
        - { type: feature, keys: [command] }

  - key: hold-the-line
    type: odessaFeature
    icon: barricade
    origin: base
    name: { en: Hold the Line!, ru: Держать строй! }
    description:
      en: Your troops have Toughness +1.
      ru: У ваших бойцов Стойкость +1.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [smarts], rating: d8 }
        - { type: feature, keys: [command] }

  - key: leader-of-men
    type: odessaFeature
    icon: rally-the-troops
    origin: base
    name: { en: Leader of Men, ru: Предводитель }
    description:
      en: Your troops make group rolls with a d10 for a Wild Die.
      ru: В групповых проверках дикий кубик ваших бойцов — d10.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [command] }

  - key: natural-leader
    type: odessaFeature
    icon: laurels
    origin: base
    name: { en: Natural Leader, ru: Прирождённый лидер }
    description:
      en: You may give your chips to your troops.
      ru: Вы можете отдавать фишки своим бойцам.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
        - { type: feature, keys: [command] }
