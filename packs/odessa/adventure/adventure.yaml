scene: { en: The Quarantine Quay, ru: Карантинная гавань }
color: "#11151f"
tokens:
  - { hero: stepan-koval, at: [6, 7] }
  - { hero: andrei-lanskoy, at: [6, 6] }
  - { hero: ganna-lisova, at: [7, 10] }
  - { hero: senya-valet, at: [5, 9] }
  - { creature: raider, at: [16, 6] }
  - { creature: raider, at: [15, 8] }
  - { creature: raider, at: [18, 9] }
  - { creature: gang-boss, at: [14, 12] }
  - { creature: necrobiote, at: [13, 8], hidden: true }
