folder: { en: Undead, ru: Нежить }
entries:
  - key: necrobiote
    type: odessaCreature
    icon: frankenstein-creature
    origin: house
    name: { en: Necrobiote, ru: Некробиот }
    description:
      en: A fallen Red, riveted together and set going again by New Science.
      ru: Павший красноармеец, которого Новая наука склепала и запустила заново.
    system:
      being: undead
      pace: 4
      hide: 1
      attributes: { agility: d6, smarts: d4, spirit: d4, strength: d6, vigor: d6 }
      skills: { fighting: d6, notice: d6 }
    items:
      - use: origins/red
      - use: abilities/undead
      - use: abilities/fearless

  - key: necrobiote-soldier
    type: odessaCreature
    icon: cyborg-face
    origin: house
    name: { en: Necrobiote soldier, ru: Некробиот-солдат }
    description:
      en: A greater necrobiote, who remembers his name and the drill.
      ru: Высший некробиот, который помнит своё имя и строевой устав.
    system:
      being: undead
      wildCard: true
      hide: 1
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6, shooting: d6 }
    items:
      - use: origins/red
      - use: abilities/undead
      - use: abilities/fearless
      - use: gear/mosin
        system: { carry: twoHands }
      - use: gear/bayonet
      - use: gear/rifle-cartridges

  - key: immortal
    type: odessaCreature
    icon: skeleton
    origin: house
    name: { en: Immortal, ru: Бессмертный }
    description:
      en: A fallen White whom death has not released from his oath.
      ru: Павший белогвардеец, которого и смерть не освободила от присяги.
    system:
      being: undead
      pace: 4
      attributes: { agility: d6, smarts: d4, spirit: d4, strength: d6, vigor: d6 }
      skills: { fighting: d6, notice: d6, shooting: d6 }
    items:
      - use: origins/white
      - use: abilities/undead
      - use: abilities/fearless
      - use: gear/mosin
        system: { carry: twoHands }
      - use: gear/bayonet
      - use: gear/rifle-cartridges

  - key: immortal-warrior
    type: odessaCreature
    icon: crowned-skull
    origin: house
    name: { en: Immortal warrior, ru: Бессмертный воин }
    description:
      en: A greater immortal, who still knows his regiment and his honour.
      ru: Высший бессмертный, не забывший ни полка, ни чести.
    system:
      being: undead
      wildCard: true
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6, shooting: d6 }
    items:
      - use: origins/white
      - use: abilities/undead
      - use: abilities/fearless
      - use: gear/shashka
        system: { carry: oneHand }
      - use: gear/nagant
        system: { carry: oneHand }
      - use: gear/revolver-cartridges

  - key: ghoul
    type: odessaCreature
    icon: shambling-zombie
    origin: house
    name: { en: Ghoul, ru: Упырь }
    description:
      en: A dead villager whom the earth has given back. They walk the roads in crowds.
      ru: Мертвец, которого земля отпустила обратно. По дорогам они бредут толпами.
    system:
      being: undead
      pace: 4
      attributes: { agility: d6, smarts: d4, spirit: d4, strength: d6, vigor: d6 }
      skills: { fighting: d6, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/undead
      - use: abilities/fearless
      - key: claws
        type: odessaAttack
        icon: claw-slashes
        origin: house
        name: { en: Claws, ru: Когти }
        description:
          en: Str+d4.
          ru: Сила+d4.
        system: { damage: d4 }

  - key: ghoul-king
    type: odessaCreature
    icon: vampire-dracula
    origin: house
    name: { en: Ghoul king, ru: Упыриный царь }
    description:
      en: A greater ghoul, cunning enough to lead the rest.
      ru: Высший упырь, которому хватает ума вести за собой остальных.
    system:
      being: undead
      wildCard: true
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/undead
      - use: abilities/fearless
      - key: claws
        type: odessaAttack
        icon: claw-slashes
        origin: house
        name: { en: Claws, ru: Когти }
        description:
          en: Str+d4.
          ru: Сила+d4.
        system: { damage: d4 }

  - key: flamer
    type: odessaCreature
    icon: burning-skull
    origin: house
    name: { en: Flamer, ru: Пламенник }
    description:
      en: A gangster who was shot dead and turned up again next day, a little wilder than before. Shoot him again, and he will do it again.
      ru: Налётчик, которого вчера застрелили, а сегодня он опять гуляет, только ещё шальнее. Застрелите снова — снова вернётся.
    system:
      being: undead
      wildCard: true
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6, shooting: d6, streetwise: d6, stealth: d6 }
    items:
      - use: origins/black
      - use: origins/declasse
      - use: origins/street-child
      - use: hindrances/illiterate
      - use: hindrances/habit-minor
      - use: abilities/rekindling
      - use: abilities/undead
      - use: abilities/fearless
      - use: gear/nagant
        system: { carry: oneHand }
      - use: gear/revolver-cartridges
      - use: gear/knife
