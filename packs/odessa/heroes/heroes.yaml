entries:
  - key: stepan-koval
    type: odessaHero
    icon: gear-hammer
    origin: house
    name: { en: Stepan Koval, ru: Степан Коваль }
    description:
      en: A boilermaker from the Peresyp yards, who votes with his cell and then goes first.
      ru: "Котельщик с Пересыпи: голосует вместе с ячейкой, а потом идёт первым."
    system:
      money: 50
      attributes: { agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills:
        {
          shooting: d8,
          fighting: d6,
          throwing: d6,
          driving: d6,
          notice: d6,
          intimidation: d6,
          streetwise: d4,
          stealth: d4,
          repair: d6,
        }
    items:
      - use: origins/red
      - use: origins/proletarian
      - use: origins/working-hands
      - use: origins/trade
      - use: origins/enemy-of-owners
      - use: origins/suspect
      - use: hindrances/collectivism
      - use: hindrances/quirk
        system: { chosen: { en: quotes pamphlets, ru: сыплет цитатами из брошюр } }
      - use: hindrances/wanted-minor
      - use: edges/class-hatred
        system: { chosen: bourgeois }
      - use: edges/brave
      - use: edges/technical-specialisation
        system: { chosen: { en: Boilers, ru: Котлы } }
      - use: edges/technical-specialisation
        system: { chosen: { en: Engines, ru: Моторы } }
      - use: gear/mosin
        system: { carry: twoHands }
      - use: gear/bayonet
      - use: gear/rifle-cartridges
      - use: gear/grenade
        system: { quantity: 2 }

  - key: andrei-lanskoy
    type: odessaHero
    icon: star-medal
    origin: house
    name: { en: Andrei Lanskoy, ru: Андрей Ланской }
    description:
      en: A lieutenant without a regiment, who has yet to learn how to lie.
      ru: Поручик без полка, так и не выучившийся лгать.
    system:
      money: 96
      attributes: { agility: d8, smarts: d6, spirit: d8, strength: d6, vigor: d6 }
      skills: { shooting: d8, fighting: d8, riding: d6, military: d6, classical: d4, notice: d6, persuasion: d6 }
    items:
      - use: origins/white
      - use: origins/nobleman
      - use: origins/spirituality
      - use: edges/educated
      - use: origins/noble-honour
      - use: origins/persecuted
      - use: hindrances/bluntness
      - use: hindrances/enemy-minor
        system: { chosen: { en: a former orderly, ru: бывший денщик } }
      - use: hindrances/doubting-thomas
      - use: edges/lifelong-soldier
      - use: edges/command
      - use: gear/nagant
        system: { carry: oneHand }
      - use: gear/revolver-cartridges
      - use: gear/shashka
      - use: gear/greatcoat
        system: { carry: worn }

  - key: ganna-lisova
    type: odessaHero
    icon: bandana
    origin: house
    name: { en: Ganna Lisova, ru: Ганна Лисова }
    description:
      en: A forester's daughter, who came to town to find those who burned her village.
      ru: Дочь лесника, пришедшая в город искать тех, кто сжёг её село.
    system:
      money: 235
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d6, vigor: d8 }
      skills: { survival: d8, tracking: d8, shooting: d6, fighting: d6, stealth: d6, notice: d4 }
    items:
      - use: origins/green
      - use: origins/peasant
      - use: origins/robust
      - use: hindrances/illiterate
      - use: origins/uncouth
      - use: hindrances/superstition
      - use: hindrances/mean
      - use: hindrances/wanted-minor
      - use: edges/alertness
      - use: edges/woodsman
      - use: gear/sawn-off
        system: { carry: twoHands }
      - use: gear/axe
      - use: gear/rifle-cartridges
      - use: gear/camping-kit

  - key: senya-valet
    type: odessaHero
    icon: poker-hand
    origin: house
    name: { en: Senya the Knave, ru: Сеня Валет }
    description:
      en: A card sharp from the Moldavanka, who has never left a table while ahead.
      ru: Шулер с Молдаванки, ни разу не вставший из-за стола в выигрыше.
    system:
      money: 105
      chips: 3
      attributes: { agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills:
        {
          shooting: d8,
          fighting: d6,
          gambling: d6,
          lockpicking: d6,
          notice: d6,
          taunt: d6,
          persuasion: d8,
          streetwise: d6,
        }
    items:
      - use: origins/black
      - use: origins/townsman
      - use: origins/old-hand
      - use: origins/city-dweller
      - use: hindrances/thrill-seeking
      - use: hindrances/wanted-minor
      - use: hindrances/quirk
        system: { chosen: { en: tosses a coin to decide, ru: всё решает монеткой } }
      - use: edges/luck
      - use: edges/quick-draw
      - use: gear/mauser
        system: { carry: oneHand }
      - use: gear/pistol-cartridges
      - use: gear/knife
      - use: gear/lockpicks
