folder: { en: Monsters, ru: Чудовища }
entries:
  - key: asp
    type: odessaCreature
    icon: sea-serpent
    origin: house
    name: { en: Asp, ru: Аспид }
    description:
      en: A steppe adder that the Otherworld has stretched to the length of a cart.
      ru: Степная гадюка, которую Иной мир вытянул в длину телеги.
    system:
      being: monster
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/fearless
      - use: abilities/fear
      - key: bite
        type: odessaAttack
        icon: fangs
        origin: house
        name: { en: Bite, ru: Укус }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: great-lizard
    type: odessaCreature
    icon: horned-reptile
    origin: house
    name: { en: Great lizard, ru: Ящер }
    description:
      en: It crawls out of the estuaries, and takes horses at the ford.
      ru: Выползает из лиманов и утаскивает коней на переправе.
    system:
      being: monster
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/fearless
      - use: abilities/fear
      - key: bite
        type: odessaAttack
        icon: fangs
        origin: house
        name: { en: Bite, ru: Укус }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: wisp
    type: odessaCreature
    icon: spark-spirit
    origin: house
    name: { en: Wisp, ru: Сполох }
    description:
      en: Summer lightning that has come alive and learned to hunt.
      ru: Зарница, которая ожила и выучилась охотиться.
    system:
      being: monster
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/fearless
      - use: abilities/fear
      - key: flame
        type: odessaAttack
        icon: flame
        origin: house
        name: { en: Burning touch, ru: Жгучее касание }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: werewolf
    type: odessaCreature
    icon: werewolf
    origin: base
    name: { en: Werewolf, ru: Оборотень }
    description:
      en: A wolf that walks upright. Only silver wounds it.
      ru: Волк на двух ногах. Ранит его только серебро.
    system:
      being: monster
      pace: 8
      attributes: { agility: d8, smarts: d6, spirit: d6, strength: d12+2, vigor: d10 }
      skills: { fighting: d12+2, notice: d12, stealth: d10, tracking: d10, intimidation: d10 }
    items:
      - use: origins/green
      - use: abilities/silver-only
      - use: abilities/night-vision
      - key: claws
        type: odessaAttack
        icon: claw-slashes
        origin: house
        name: { en: Claws, ru: Когти }
        description:
          en: Str+d8.
          ru: Сила+d8.
        system: { damage: d8 }
