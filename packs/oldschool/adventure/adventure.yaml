scene: { en: The Barrow, ru: Курган }
color: "#4a4033"
tokens:
  - { hero: borislav, at: [7, 9] }
  - { hero: soroka, at: [7, 8] }
  - { hero: yara, at: [6, 8] }
  - { hero: miron, at: [6, 9] }
  - { creature: goblin, at: [10, 8] }
  - { creature: goblin, at: [11, 10] }
  - { creature: goblin, at: [12, 11] }
  - { creature: goblin-slinger, at: [12, 5] }
  - { creature: orc, at: [14, 10] }
  - { creature: skeleton, at: [20, 7], hidden: true }
  - { creature: skeleton, at: [19, 8], hidden: true }
  - { creature: skeleton, at: [20, 10], hidden: true }
