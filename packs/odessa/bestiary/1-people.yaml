folder: { en: People of 1919, ru: Люди 1919 года }
entries:
  - key: red-soldier
    type: odessaCreature
    icon: round-star
    origin: house
    name: { en: Red Army soldier, ru: Красноармеец }
    description:
      en: Yesterday's ploughman, with a rifle and a star on his cap.
      ru: Вчерашний пахарь с винтовкой и звездой на фуражке.
    system:
      being: human
      money: 10
      attributes: { agility: d6, smarts: d4, spirit: d6, strength: d6, vigor: d6 }
      skills: { fighting: d6, shooting: d6, throwing: d4, notice: d4, stealth: d4 }
    items:
      - use: origins/red
      - use: origins/peasant
      - use: origins/robust
      - use: hindrances/illiterate
      - use: origins/uncouth
      - use: gear/mosin
        system: { carry: twoHands }
      - use: gear/bayonet
      - use: gear/rifle-cartridges

  - key: red-sailor
    type: odessaCreature
    icon: anchor
    origin: house
    name: { en: Revolutionary sailor, ru: Революционный матрос }
    description:
      en: Hung about with cartridge belts, and first into any fight.
      ru: Весь в пулемётных лентах и первым лезет в любую драку.
    system:
      being: human
      money: 20
      attributes: { agility: d6, smarts: d4, spirit: d8, strength: d8, vigor: d8 }
      skills:
        {
          fighting: d8,
          shooting: d6,
          throwing: d6,
          boating: d6,
          swimming: d6,
          intimidation: d6,
          notice: d4,
          repair: d6,
        }
    items:
      - use: origins/red
      - use: origins/proletarian
      - use: origins/working-hands
      - use: origins/trade
      - use: origins/enemy-of-owners
      - use: origins/suspect
      - use: edges/class-hatred
        system: { chosen: "bourgeois,nobleman" }
      - use: gear/mauser
        system: { carry: oneHand }
      - use: gear/pistol-cartridges
      - use: gear/grenade
        system: { quantity: 2 }

  - key: chekist
    type: odessaCreature
    icon: police-officer-head
    origin: house
    name: { en: Chekist, ru: Чекист }
    description:
      en: One look at your hands tells him what you did before the revolution.
      ru: Ему хватит взгляда на ваши руки, чтобы понять, чем вы занимались до революции.
    system:
      being: human
      wildCard: true
      official: true
      money: 100
      attributes: { agility: d8, smarts: d8, spirit: d8, strength: d6, vigor: d6 }
      skills:
        { fighting: d6, shooting: d8, notice: d8, investigation: d8, intimidation: d8, streetwise: d6, repair: d6 }
    items:
      - use: origins/red
      - use: origins/proletarian
      - use: origins/working-hands
      - use: origins/trade
      - use: origins/enemy-of-owners
      - use: origins/suspect
      - use: edges/class-instinct
      - use: edges/command
      - use: gear/mauser
        system: { carry: oneHand }
      - use: gear/pistol-cartridges
      - use: gear/leather-jacket
        system: { carry: worn }

  - key: white-volunteer
    type: odessaCreature
    icon: brodie-helmet
    origin: house
    name: { en: Volunteer Army private, ru: Доброволец }
    description:
      en: A student who left the lecture hall for a trench.
      ru: Студент, сменивший аудиторию на окоп.
    system:
      being: human
      money: 20
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills: { fighting: d8, shooting: d6, classical: d4, notice: d6, investigation: d6 }
    items:
      - use: origins/white
      - use: origins/intellectual
      - use: origins/encyclopaedist
      - use: edges/educated
      - use: origins/unworldly
      - use: edges/bayonet-charge
      - use: gear/mosin
        system: { carry: twoHands }
      - use: gear/bayonet
      - use: gear/rifle-cartridges

  - key: white-officer
    type: odessaCreature
    icon: rank-3
    origin: house
    name: { en: Counter-intelligence captain, ru: Штабс-капитан контрразведки }
    description:
      en: Courteous, sleepless and quite without pity.
      ru: Учтив, давно не спал и никого не жалеет.
    system:
      being: human
      wildCard: true
      official: true
      money: 200
      attributes: { agility: d8, smarts: d8, spirit: d8, strength: d6, vigor: d6 }
      skills: { fighting: d8, shooting: d8, riding: d6, military: d8, notice: d8, intimidation: d6, persuasion: d6 }
    items:
      - use: origins/white
      - use: origins/nobleman
      - use: origins/spirituality
      - use: origins/noble-honour
      - use: origins/persecuted
      - use: edges/educated
      - use: edges/command
      - use: edges/hold-the-line
      - use: gear/nagant
        system: { carry: oneHand }
      - use: gear/revolver-cartridges
      - use: gear/shashka

  - key: cossack-rider
    type: odessaCreature
    icon: cavalry
    origin: house
    name: { en: Cossack horseman, ru: Конный казак }
    description:
      en: Five years at war, and happiest with a sabre.
      ru: Воюет пятый год и больше всего доверяет шашке.
    system:
      being: human
      money: 40
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, shooting: d6, riding: d8, intimidation: d6, notice: d6 }
    items:
      - use: origins/white
      - use: origins/cossack
      - use: origins/cossack-training
      - use: origins/aura-of-danger
      - use: edges/steady-hands
      - use: gear/shashka
        system: { carry: oneHand }
      - use: gear/mosin
      - use: gear/rifle-cartridges

  - key: green-rebel
    type: odessaCreature
    icon: farmer
    origin: house
    name: { en: Village rebel, ru: Повстанец }
    description:
      en: He ploughs by day, and by night meets grain collectors on the road.
      ru: Днём пашет, а ночью встречает на дороге продотряды.
    system:
      being: human
      money: 5
      attributes: { agility: d6, smarts: d4, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d6, shooting: d6, stealth: d6, survival: d6, tracking: d6, notice: d6 }
    items:
      - use: origins/green
      - use: origins/peasant
      - use: origins/robust
      - use: hindrances/illiterate
      - use: origins/uncouth
      - use: gear/sawn-off
        system: { carry: twoHands }
      - use: gear/axe
      - use: gear/rifle-cartridges

  - key: anarchist-gunner
    type: odessaCreature
    icon: machine-gun
    origin: house
    name: { en: Anarchist machine-gunner, ru: Пулемётчик-анархист }
    description:
      en: Fights for whoever lets him keep the gun.
      ru: Воюет за тех, кто не отбирает у него пулемёт.
    system:
      being: human
      money: 30
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d8, vigor: d6 }
      skills: { fighting: d6, shooting: d8, driving: d6, repair: d4, notice: d6 }
    items:
      - use: origins/black
      - use: origins/peasant
      - use: origins/robust
      - use: hindrances/illiterate
      - use: origins/uncouth
      - use: edges/war-chariot-gunner
      - use: edges/rock-and-roll
      - use: gear/lewis
        system: { carry: twoHands }
      - use: gear/rifle-cartridges
        system: { quantity: 94 }

  - key: raider
    type: odessaCreature
    icon: bandit
    origin: house
    name: { en: Moldavanka raider, ru: Налётчик с Молдаванки }
    description:
      en: He apologises for the trouble while he takes your watch.
      ru: Снимая с вас часы, извиняется за беспокойство.
    system:
      being: human
      money: 50
      attributes: { agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills: { fighting: d6, shooting: d6, stealth: d6, streetwise: d6, taunt: d6, lockpicking: d4, notice: d6 }
    items:
      - use: origins/black
      - use: origins/declasse
      - use: origins/street-child
      - use: hindrances/illiterate
      - use: hindrances/habit-minor
      - use: gear/nagant
        system: { carry: oneHand }
      - use: gear/revolver-cartridges
      - use: gear/knife

  - key: gang-boss
    type: odessaCreature
    icon: fedora
    origin: house
    name: { en: King of the raiders, ru: Король налётчиков }
    description:
      en: Dresses like a banker, and is on terms with every government the city has had.
      ru: Одет как банкир и ладит со всеми властями, какие только были в городе.
    system:
      being: human
      wildCard: true
      bearing: disguised
      money: 1000
      attributes: { agility: d8, smarts: d8, spirit: d10, strength: d6, vigor: d8 }
      skills:
        {
          fighting: d8,
          shooting: d10,
          gambling: d8,
          streetwise: d10,
          persuasion: d8,
          intimidation: d8,
          notice: d8,
          stealth: d6,
        }
    items:
      - use: origins/black
      - use: origins/declasse
      - use: origins/street-child
      - use: hindrances/illiterate
      - use: hindrances/habit-minor
      - use: edges/wheeler-dealer
      - use: edges/quick-draw
      - use: edges/command
      - use: gear/mauser
        system: { carry: oneHand }
      - use: gear/pistol-cartridges
      - use: gear/knife

  - key: french-soldier
    type: odessaCreature
    icon: sergeant
    origin: house
    name: { en: French infantryman, ru: Французский пехотинец }
    description:
      en: He won his own war, and cannot see why he was shipped to this one.
      ru: Свою войну он выиграл и не понимает, зачем его привезли на чужую.
    system:
      being: human
      bearing: declared
      money: 60
      attributes: { agility: d6, smarts: d6, spirit: d4, strength: d6, vigor: d6 }
      skills: { fighting: d6, shooting: d8, throwing: d6, notice: d6 }
    items:
      - use: origins/foreigner
      - use: edges/connections
        system: { chosen: { en: compatriots, ru: земляки } }
      - use: hindrances/clueless
      - use: gear/mosin
        system: { carry: twoHands }
      - use: gear/bayonet
      - use: gear/rifle-cartridges
      - use: gear/adrian-helmet
        system: { carry: worn }

  - key: speculator
    type: odessaCreature
    icon: top-hat
    origin: house
    name: { en: Speculator, ru: Спекулянт }
    description:
      en: Deals in sugar, currency and visas, in a workman's jacket just in case.
      ru: Торгует сахаром, валютой и визами, а рабочую тужурку носит на всякий случай.
    system:
      being: human
      bearing: disguised
      money: 600
      attributes: { agility: d4, smarts: d8, spirit: d8, strength: d4, vigor: d6 }
      skills: { persuasion: d8, streetwise: d8, gambling: d6, shooting: d4, notice: d6 }
    items:
      - use: origins/bourgeois
      - use: edges/rich
      - use: edges/educated
      - use: origins/enemy-of-workers
      - use: origins/persecuted
      - use: edges/born-trader
      - use: gear/browning
      - use: gear/forged-papers

  - key: nurse
    type: odessaCreature
    icon: nurse-female
    origin: house
    name: { en: Sister of mercy, ru: Сестра милосердия }
    description:
      en: She bandages whoever is brought in, and does not ask their colour.
      ru: Перевязывает всех, кого принесут, и о цвете не спрашивает.
    system:
      being: human
      bearing: concealed
      money: 15
      attributes: { agility: d6, smarts: d8, spirit: d8, strength: d4, vigor: d6 }
      skills: { healing: d8, persuasion: d6, classical: d4, notice: d6 }
    items:
      - use: origins/nobleman
      - use: origins/spirituality
      - use: edges/educated
      - use: origins/noble-honour
      - use: origins/persecuted
      - use: edges/healer
      - use: gear/medical-bag
      - use: gear/medicine
