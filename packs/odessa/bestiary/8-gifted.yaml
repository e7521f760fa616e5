folder: { en: The Gifted, ru: Одарённые }
entries:
  - key: red-engineer
    type: odessaCreature
    icon: tesla-coil
    origin: house
    name: { en: Engineer of New Science, ru: Инженер Новой науки }
    description:
      en: He has a mandate, a loud voice and no doubts.
      ru: У него мандат, громкий голос и никаких сомнений.
    system:
      being: human
      wildCard: true
      attributes: { agility: d6, smarts: d8, spirit: d6, strength: d6, vigor: d6 }
      skills: { newScience: d8, technical: d8, repair: d8, shooting: d6, fighting: d4, notice: d6, investigation: d6 }
    items:
      - use: origins/red
      - use: origins/intellectual
      - use: origins/encyclopaedist
      - use: edges/educated
      - use: origins/unworldly
      - use: edges/new-science
      - use: gear/mandate
      - use: gear/nagant
        system: { carry: oneHand }
      - use: gear/revolver-cartridges
      - use: powers/bolt
      - use: powers/armor
      - use: powers/summon-ally

  - key: white-occultist
    type: odessaCreature
    icon: pentacle
    origin: house
    name: { en: Occultist, ru: Оккультист }
    description:
      en: A Petersburg mystic, now attached to counter-intelligence.
      ru: Петербургский мистик, ныне при контрразведке.
    system:
      being: human
      wildCard: true
      attributes: { agility: d6, smarts: d8, spirit: d8, strength: d4, vigor: d6 }
      skills: { occultism: d8, classical: d8, fighting: d4, notice: d8, persuasion: d6 }
    items:
      - use: origins/white
      - use: origins/nobleman
      - use: origins/spirituality
      - use: edges/educated
      - use: origins/noble-honour
      - use: origins/persecuted
      - use: edges/occultism
      - use: gear/holy-amulet
      - use: powers/deflection
      - use: powers/mind-reading
      - use: powers/fear
      - use: powers/dispel

  - key: village-witch
    type: odessaCreature
    icon: cauldron
    origin: house
    name: { en: Village witch, ru: Сельская ведьма }
    description:
      en: Three districts fear her, and all three come to her for cures.
      ru: Её боятся три уезда, и все три ходят к ней лечиться.
    system:
      being: human
      wildCard: true
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d4, vigor: d6 }
      skills: { witchcraft: d10, healing: d8, survival: d8, fighting: d4, notice: d6 }
    items:
      - use: origins/green
      - use: origins/peasant
      - use: origins/robust
      - use: hindrances/illiterate
      - use: origins/uncouth
      - use: edges/witchcraft
      - use: edges/herbalism
      - use: gear/soil-pouch
      - use: gear/potion-herbs
      - use: powers/healing
      - use: powers/entangle
      - use: powers/shape-change
      - use: powers/create-undead

  - key: lucky-man
    type: odessaCreature
    icon: card-ace-spades
    origin: house
    name: { en: Lucky man, ru: Фартовый }
    description:
      en: Bullets miss him, and the cards never do.
      ru: Пули летят мимо него, а карта всегда идёт.
    system:
      being: human
      wildCard: true
      attributes: { agility: d8, smarts: d6, spirit: d8, strength: d6, vigor: d6 }
      skills: { gambling: d10, shooting: d8, fighting: d6, streetwise: d8, notice: d6, stealth: d6 }
    items:
      - use: origins/black
      - use: origins/declasse
      - use: origins/street-child
      - use: hindrances/illiterate
      - use: hindrances/habit-minor
      - use: edges/fortune
      - use: gear/talisman
      - use: gear/mauser
        system: { carry: oneHand }
      - use: gear/pistol-cartridges
      - use: powers/deflection
        system: { rating: d8 }
      - use: powers/boost-trait
        system: { rating: d8 }
