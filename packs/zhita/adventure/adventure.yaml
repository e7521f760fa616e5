scene: { en: Off the Fern Peninsula, ru: У Папоротникового полуострова }
color: "#0f3a40"
tokens:
  - { creature: ship, at: [4, 9] }
  - hero: ila-tavi
    at: [8, 9]
    given:
      - { use: gear/spear, system: { carry: oneHand } }
  - { hero: soa-makki, at: [10, 9] }
  - { hero: kesh-aria, at: [11, 11] }
  - { hero: tumo-hodor, at: [7, 11] }
  - { formation: whale, at: [14, 6] }
