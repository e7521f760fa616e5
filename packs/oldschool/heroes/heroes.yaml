entries:
  - key: borislav
    type: oldschoolHero
    icon: visored-helm
    origin: house
    name: { en: Borislav, ru: Борислав }
    description:
      en: A militia sergeant whose militia went home for the harvest. He stands in front, and his shield will take one bad blow for him.
      ru: Сержант, чьё ополчение разошлось по домам на жатву. Стоит впереди, и один опасный удар за него примет щит.
    system:
      abilities: { str: 15, dex: 12, con: 14, int: 9, ref: 11, will: 10 }
      background: { en: Militia Sergeant, ru: Сержант ополчения }
      backgroundSkill: leadership
      extraSkills: []
      languages: { en: Common, ru: всеобщий }
      frontLiner: true
    items:
      - use: feats/defender
      - use: gear/longsword
        system: { carry: oneHand }
      - use: gear/wooden-shield
        system: { carry: oneHand }
      - use: gear/bone
        system: { carry: worn }
      - use: gear/backpack
      - use: gear/purse
      - use: gear/bedroll
      - use: gear/rations
        system: { quantity: 7 }
      - use: gear/waterskin
      - use: gear/flint
      - use: gear/torches
      - use: gear/rope
      - use: gear/whetstone

  - key: miron
    type: oldschoolHero
    icon: wizard-face
    origin: house
    name: { en: Miron, ru: Мирон }
    description:
      en: A librarian who read too far. He has three spells ready and a fourth in his book.
      ru: Библиотекарь, который зачитался. Три заклинания у него наготове, четвёртое — в книге.
    system:
      abilities: { str: 8, dex: 11, con: 12, int: 15, ref: 10, will: 13 }
      background: { en: Librarian, ru: Библиотекарь }
      backgroundSkill: arcaneLore
      extraSkills: [generalLore, apothecary]
      languages: { en: "Common, Old Tongue, Forest Speech", ru: "всеобщий, древний, лесной" }
    items:
      - use: feats/ancient-blood
      - use: gear/staff
        system: { carry: oneHand }
      - use: gear/hide
        system: { carry: worn }
      - use: spells/frost-dart
        system: { prepared: true }
      - use: spells/fireball
        system: { prepared: true }
      - use: spells/heal
        system: { prepared: true }
      - use: spells/light
      - use: gear/backpack
      - use: gear/purse
      - use: gear/bedroll
      - use: gear/rations
        system: { quantity: 7 }
      - use: gear/waterskin
      - use: gear/flint
      - use: gear/spellbook
      - use: gear/ingredients
      - use: gear/academic-book
        system: { detail: { en: astronomy, ru: астрономия } }

  - key: yara
    type: oldschoolHero
    icon: woman-elf-face
    origin: house
    name: { en: Yara, ru: Яра }
    description:
      en: A poacher who left her forest a step ahead of the foresters. She shoots as well in a scrum as from a tree.
      ru: Браконьерша, ушедшая из своего леса на шаг впереди лесничих. В свалке стреляет не хуже, чем с дерева.
    system:
      abilities: { str: 12, dex: 16, con: 10, int: 12, ref: 13, will: 8 }
      background: { en: Poacher, ru: Браконьер }
      backgroundSkill: wildernessLore
      extraSkills: [stealth]
      languages: { en: "Common, Forest Speech", ru: "всеобщий, лесной" }
    items:
      - use: feats/eagle-eye
      - use: gear/shortbow
        system: { carry: twoHands }
      - use: gear/dagger
      - use: gear/hide
        system: { carry: worn }
      - use: gear/backpack
      - use: gear/purse
      - use: gear/bedroll
      - use: gear/rations
        system: { quantity: 7 }
      - use: gear/waterskin
      - use: gear/flint
      - use: gear/tent
      - use: gear/bear-trap
      - use: gear/snare
        system: { quantity: 2 }

  - key: soroka
    type: oldschoolHero
    icon: cowled
    origin: house
    name: { en: Soroka, ru: Сорока }
    description:
      en: A burglar with a fondness for bright things. She strikes hardest at a foe who is looking elsewhere.
      ru: Домушница, падкая на всё блестящее. Больнее всего бьёт врага, который смотрит в другую сторону.
    system:
      abilities: { str: 10, dex: 15, con: 11, int: 13, ref: 14, will: 9 }
      background: { en: Burglar, ru: Домушник }
      backgroundSkill: stealth
      extraSkills: [trapsAndLocks]
      languages: { en: "Common, thieves' cant", ru: "всеобщий, воровской" }
    items:
      - use: feats/sneak-attack
      - use: gear/short-sword
        system: { carry: oneHand }
      - use: gear/sling
      - use: gear/bone
        system: { carry: worn }
      - use: gear/backpack
      - use: gear/purse
      - use: gear/bedroll
      - use: gear/rations
        system: { quantity: 7 }
      - use: gear/waterskin
      - use: gear/flint
      - use: gear/rope
      - use: gear/grappling-hook
      - use: gear/lockpicks
      - use: gear/poison
        system: { quantity: 2 }
