folder: { en: Shields, ru: Щиты }
entries:
  - key: buckler
    type: zhitaArms
    icon: round-shield
    origin: book
    name: { en: Buckler, ru: Кулачный щит }
    description:
      en: A small shield that hangs at the belt. It turns blows aside, but is no cover from arrows.
      ru: Маленький щит, который носят на поясе. Отводит удары, но от стрел не укроет.
    system:
      trueName: sturdy tool
      category: shield
      die: 0
      weight: 1
      complexity: [2, 2, 2]
      properties: [sheath]
      words: [sturdy]

  - key: medium-shield
    type: zhitaArms
    icon: tribal-shield
    origin: book
    name: { en: Medium Shield, ru: Средний щит }
    description:
      en: Broad enough to crouch behind when the arrows come.
      ru: Достаточно широк, чтобы присесть за ним под обстрелом.
    system:
      trueName: sturdy coverer
      category: shield
      die: 0
      weight: 3
      complexity: [2, 2, 2]
      words: [sturdy, coverer]

  - key: large-shield
    type: zhitaArms
    icon: roman-shield
    origin: book
    name: { en: Large Shield, ru: Большой щит }
    description:
      en: Very nearly a door, and about as heavy.
      ru: Почти дверь — и по размеру, и по весу.
    system:
      trueName: thick coverer
      category: shield
      die: 0
      weight: 5
      complexity: [3, 2, 3]
      words: [thick, coverer]
