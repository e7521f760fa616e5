entries:
  - key: ila-tavi
    type: zhitaHero
    icon: tribal-mask
    origin: house
    name: { en: Ila Tavi, ru: Ила Тави }
    description:
      en: A Pchits and a keen hunter from the fishing village of Tavi, who entered the princess's tournament on a bet and has somehow reached the final. Three of her starting advances went on Tracking and Survival. She has a dagger, and eggs to spare for a proper weapon.
      ru: Пчиц и заядлая охотница из рыбацкого посёлка Тави. На турнир королевны попала на спор и сама не заметила, как вышла в финал. Три стартовых развития вложила в Выслеживание и Выживание. При ней кинжал и немного яиц на оружие посерьёзнее.
    system:
      kingdom: birds
      attributes: { agility: d8, smarts: d4, spirit: d4, strength: d8, vigor: d6 }
      skills:
        {
          fighting: d8,
          throwing: d6,
          shooting: d4,
          stealth: d4,
          boating: d4,
          notice: d4,
          survival: d4,
          tracking: d8,
          intelligentsia: d4,
          climbing: d6,
          swimming: d6,
        }
    items:
      - use: origins/human
      - use: origins/pchits
      - use: edges/danger-sense
      - use: edges/connections
        system: { chosen: { en: the fishers of Tavi, ru: рыбаки Тави } }
      - use: hindrances/overconfident
      - use: hindrances/loyal
      - use: hindrances/stubborn
      - use: gear/dagger
      - use: gear/loincloth
        system: { carry: worn }
      - use: gear/sack
      - use: gear/head-sling
      - use: gear/dried-head
        system: { quantity: 2 }
      - use: gear/egg
        system: { quantity: 8 }
