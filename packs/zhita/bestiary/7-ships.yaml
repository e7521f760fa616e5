folder: { en: Ships, ru: Корабли }
entries:
  - key: ship
    type: zhitaCreature
    icon: sailboat
    origin: house
    name: { en: Ship, ru: Корабль }
    description:
      en: |-
        A trading ship with a hired crew who have never seen a fight. A party with no mammoth or kestral is lent one.
        Whoever stands on its deck is out of the water and moves with it. Shooting and throwing from the deck of a moving ship take −2.
      ru: |-
        Торговое судно с наёмной командой, которая никогда не бывала в бою. Такое дают отряду, у которого нет ни мамонта, ни кестрала.
        Кто стоит на палубе, тот не в воде и движется вместе с кораблём. На ходу стрельба и метание с палубы идут с −2.
    system:
      kingdom: grasses
      known: true
      size: 4
      hide: 2
      woundLimit: 3
      parry: 2
      toughness: 14
      pace: 0
      swim: 6
      limits: [600, 1200, 2400]
      mass: 900
      attributes: { agility: d4, smarts: d4, spirit: d4, strength: d12, vigor: d12 }
      skills: { boating: d6, notice: d6 }
      weakSpots:
        - name: { en: Rudder, ru: Руль }
          size: 0
          parry: 6
          toughness: 14
          sideEffect: hobble
          effect:
            en: A wound gives −2 to Pace and Swim for the rest of the fight.
            ru: Рана снижает Шаг и Гребок на 2, пока идёт бой.
    items:
      - key: deck
        type: zhitaAbility
        icon: ship-wheel
        origin: house
        name: { en: Deck, ru: Палуба }
        description:
          en: Tokens that stand on it travel with it. It is hit only by a blow aimed at it.
          ru: Фишки, стоящие на нём, плывут вместе с ним. Задевает его только удар, нацеленный в него самого.
      - use: abilities/swimmer
      - use: abilities/construct
      - use: abilities/mindless
      - use: abilities/hardy
      - use: abilities/fearless
