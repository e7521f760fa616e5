folder: { en: Explosives, ru: Взрывчатка }
entries:
  - key: firecracker
    type: zhitaArms
    icon: firework-rocket
    origin: book
    name: { en: Firecracker, ru: Петарда }
    description:
      en: A small charge that bursts where it lands. Used up when thrown.
      ru: Небольшой заряд, который рвётся там, где упал. После броска пропадает.
    system:
      trueName: throwing bomber
      category: explosive
      die: 4
      range: 6
      weight: 1
      complexity: [4, 3, 3]
      properties: [smallBlast]

  - key: grenade
    type: zhitaArms
    icon: stick-grenade
    origin: book
    name: { en: Grenade, ru: Граната }
    description:
      en: A charge packed with stone splinters. Used up when thrown.
      ru: Заряд, набитый каменной крошкой. После броска пропадает.
    system:
      trueName: sharp heavy throwing bomber
      category: explosive
      die: 6
      range: 6
      weight: 1
      complexity: [6, 5, 5]
      properties: [mediumBlast]

  - key: antivermin
    type: zhitaArms
    icon: bundle-grenade
    origin: book
    name: { en: Antivermin, ru: Антигад }
    description:
      en: A grenade made to crack shells and carapaces. Used up when thrown.
      ru: Граната, рассчитанная на раковины и панцири. После броска пропадает.
    system:
      trueName: sharp heavy reinforced throwing bomber
      category: explosive
      die: 6
      range: 6
      ap: 2
      weight: 1
      complexity: [8, 6, 7]
      properties: [mediumBlast]

  - key: bomb
    type: zhitaArms
    icon: sparky-bomb
    origin: book
    name: { en: Bomb, ru: Бомба }
    description:
      en: The biggest bang to be had, and half the time the thrower gets it. Keep a head ready for the reroll.
      ru: Громче не бывает, но в половине случаев достаётся самому метателю. Держите наготове голову для переброса.
    system:
      trueName: sharp long bomber
      category: explosive
      die: 8
      range: 3
      weight: 2
      complexity: [5, 3, 5]
      properties: [mediumBlast, unstable]
