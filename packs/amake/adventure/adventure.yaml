scene: { en: "The Yard at 9 Builders' Street", ru: "Двор на улице Строителей, 9" }
color: "#0e1320"
tokens:
  - { hero: vera-lanskaya, at: [10, 4] }
  - { hero: timur-askerov, at: [12, 4] }
  - { hero: ilya-gromov, at: [9, 3] }
  - { hero: nina-weiss, at: [13, 3] }
  - { creature: unclaimed, at: [11, 7] }
  - { creature: cultist, at: [13, 11] }
  - { creature: cultist, at: [9, 10] }
  - { creature: street-thug, at: [17, 6] }
