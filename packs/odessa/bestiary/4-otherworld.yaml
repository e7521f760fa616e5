folder: { en: The Otherworld, ru: Иной мир }
entries:
  - key: angel
    type: odessaCreature
    icon: angel-wings
    origin: house
    name: { en: Angel, ru: Ангел }
    description:
      en: A soldier of heaven, and no comfort to look at.
      ru: Воин небесного строя, и смотреть на него страшно.
    system:
      being: otherworld
      wildCard: true
      attributes: { agility: d10, smarts: d10, spirit: d10, strength: d10, vigor: d10 }
      skills: { fighting: d10, notice: d10 }
    items:
      - use: origins/white
      - use: abilities/otherworldly
      - use: abilities/dire-fear
      - key: blade
        type: odessaAttack
        icon: shining-sword
        origin: house
        name: { en: Shining blade, ru: Сияющий клинок }
        description:
          en: Str+d8.
          ru: Сила+d8.
        system: { damage: d8 }

  - key: demon
    type: odessaCreature
    icon: devil-mask
    origin: house
    name: { en: Demon, ru: Демон }
    description:
      en: It came for the smell of blood, and liked the place.
      ru: Явился на запах крови и решил задержаться.
    system:
      being: otherworld
      wildCard: true
      attributes: { agility: d10, smarts: d10, spirit: d10, strength: d10, vigor: d10 }
      skills: { fighting: d10, notice: d10 }
    items:
      - use: abilities/otherworldly
      - use: abilities/dire-fear
      - key: claws
        type: odessaAttack
        icon: claw-slashes
        origin: house
        name: { en: Claws, ru: Когти }
        description:
          en: Str+d8.
          ru: Сила+d8.
        system: { damage: d8 }

  - key: spirit
    type: odessaCreature
    icon: spectre
    origin: house
    name: { en: Spirit, ru: Дух }
    description:
      en: The master of a river, a barrow or a crossroads.
      ru: Хозяин реки, кургана или перекрёстка.
    system:
      being: otherworld
      wildCard: true
      attributes: { agility: d10, smarts: d10, spirit: d10, strength: d10, vigor: d10 }
      skills: { fighting: d10, notice: d10 }
    items:
      - use: origins/green
      - use: abilities/otherworldly
      - use: abilities/dire-fear
      - key: roots
        type: odessaAttack
        icon: root-tip
        origin: house
        name: { en: Roots and boughs, ru: Корни и сучья }
        description:
          en: Str+d8.
          ru: Сила+d8.
        system: { damage: d8 }
