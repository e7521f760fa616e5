folder: { en: Summoned allies, ru: Призванные союзники }
entries:
  - key: technobiote-gramophone
    type: odessaCreature
    icon: music-spell
    origin: house
    name: { en: "Technobiote: gramophone", ru: Технобиот-граммофон }
    description:
      en: A parlour machine on spring legs. Summon Ally calls it at Novice rank.
      ru: Салонная машинка на пружинных лапах. Ранг для призыва — новичок.
    system:
      being: monster
      hide: 4
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6 }
    items:
      - use: origins/red
      - use: abilities/construct
      - key: ram
        type: odessaAttack
        icon: cogsplosion
        origin: house
        name: { en: Ram, ru: Таран }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: technobiote-motor-car
    type: odessaCreature
    icon: city-car
    origin: house
    name: { en: "Technobiote: motor car", ru: Технобиот-автомобиль }
    description:
      en: It needs neither driver nor petrol. Summon Ally calls it at Seasoned rank.
      ru: Ему не нужны ни шофёр, ни бензин. Ранг для призыва — закалённый.
    system:
      being: monster
      hide: 4
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d10, vigor: d10 }
      skills: { fighting: d10, notice: d6 }
    items:
      - use: origins/red
      - use: abilities/construct
      - key: ram
        type: odessaAttack
        icon: cogsplosion
        origin: house
        name: { en: Ram, ru: Таран }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: technobiote-armoured-car
    type: odessaCreature
    icon: apc
    origin: house
    name: { en: "Technobiote: armoured car", ru: Технобиот-броневик }
    description:
      en: A steel box with a temper. Summon Ally calls it at Veteran rank.
      ru: Стальная коробка с норовом. Ранг для призыва — ветеран.
    system:
      being: monster
      hide: 4
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12, vigor: d12 }
      skills: { fighting: d12, notice: d6 }
    items:
      - use: origins/red
      - use: abilities/construct
      - key: ram
        type: odessaAttack
        icon: cogsplosion
        origin: house
        name: { en: Ram, ru: Таран }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: technobiote-tank
    type: odessaCreature
    icon: great-war-tank
    origin: house
    name: { en: "Technobiote: tank", ru: Технобиот-танк }
    description:
      en: A captured tank that has changed its convictions. Summon Ally calls it at Heroic rank.
      ru: Трофейный танк, переменивший убеждения. Ранг для призыва — герой.
    system:
      being: monster
      hide: 4
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+1, vigor: d12+1 }
      skills: { fighting: d12+1, notice: d6 }
    items:
      - use: origins/red
      - use: abilities/construct
      - key: ram
        type: odessaAttack
        icon: cogsplosion
        origin: house
        name: { en: Ram, ru: Таран }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: technobiote-armoured-train
    type: odessaCreature
    icon: steam-locomotive
    origin: house
    name: { en: "Technobiote: armoured train", ru: Технобиот-бронепоезд }
    description:
      en: It has left the rails behind. Summon Ally calls it at Legendary rank.
      ru: Рельсы ему больше не указ. Ранг для призыва — легенда.
    system:
      being: monster
      hide: 4
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+2, vigor: d12+2 }
      skills: { fighting: d12+2, notice: d6 }
    items:
      - use: origins/red
      - use: abilities/construct
      - key: ram
        type: odessaAttack
        icon: cogsplosion
        origin: house
        name: { en: Ram, ru: Таран }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: guardian-spirit
    type: odessaCreature
    icon: aura
    origin: house
    name: { en: Guardian spirit, ru: Дух-хранитель }
    description:
      en: A pale figure at your shoulder. Summon Ally calls it at Novice rank.
      ru: Бледная фигура за вашим плечом. Ранг для призыва — новичок.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6 }
    items:
      - use: origins/white
      - use: abilities/otherworldly
      - key: blade
        type: odessaAttack
        icon: shining-sword
        origin: house
        name: { en: Shining blade, ru: Сияющий клинок }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: lesser-eidolon
    type: odessaCreature
    icon: ghost
    origin: house
    name: { en: Lesser eidolon, ru: Младший эйдолон }
    description:
      en: The shade of an old soldier. Summon Ally calls it at Seasoned rank.
      ru: Тень старого солдата. Ранг для призыва — закалённый.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d10, vigor: d10 }
      skills: { fighting: d10, notice: d6 }
    items:
      - use: origins/white
      - use: abilities/otherworldly
      - key: blade
        type: odessaAttack
        icon: shining-sword
        origin: house
        name: { en: Shining blade, ru: Сияющий клинок }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: greater-eidolon
    type: odessaCreature
    icon: floating-ghost
    origin: house
    name: { en: Greater eidolon, ru: Старший эйдолон }
    description:
      en: The shade of a hero. Summon Ally calls it at Veteran rank.
      ru: Тень героя. Ранг для призыва — ветеран.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12, vigor: d12 }
      skills: { fighting: d12, notice: d6 }
    items:
      - use: origins/white
      - use: abilities/otherworldly
      - key: blade
        type: odessaAttack
        icon: shining-sword
        origin: house
        name: { en: Shining blade, ru: Сияющий клинок }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: archon
    type: odessaCreature
    icon: angel-outfit
    origin: house
    name: { en: Archon, ru: Архонт }
    description:
      en: An officer of the heavenly host. Summon Ally calls it at Heroic rank.
      ru: Офицер небесного воинства. Ранг для призыва — герой.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+1, vigor: d12+1 }
      skills: { fighting: d12+1, notice: d6 }
    items:
      - use: origins/white
      - use: abilities/otherworldly
      - key: blade
        type: odessaAttack
        icon: shining-sword
        origin: house
        name: { en: Shining blade, ru: Сияющий клинок }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: astral-double
    type: odessaCreature
    icon: two-shadows
    origin: house
    name: { en: Astral double, ru: Астральный двойник }
    description:
      en: Yourself, as you ought to have been. Summon Ally calls it at Legendary rank.
      ru: Вы сами, каким вам следовало быть. Ранг для призыва — легенда.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+2, vigor: d12+2 }
      skills: { fighting: d12+2, notice: d6 }
    items:
      - use: origins/white
      - use: abilities/otherworldly
      - key: blade
        type: odessaAttack
        icon: shining-sword
        origin: house
        name: { en: Shining blade, ru: Сияющий клинок }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: house-spirit
    type: odessaCreature
    icon: bad-gnome
    origin: house
    name: { en: House spirit, ru: Домовой }
    description:
      en: Small, shaggy and jealous of its own. Summon Ally calls it at Novice rank.
      ru: Мал, космат и за своих стоит горой. Ранг для призыва — новичок.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/otherworldly
      - key: roots
        type: odessaAttack
        icon: root-tip
        origin: house
        name: { en: Roots and boughs, ru: Корни и сучья }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: field-spirit
    type: odessaCreature
    icon: scarecrow
    origin: house
    name: { en: Field spirit, ru: Полевик }
    description:
      en: It rises from the rye at noon. Summon Ally calls it at Seasoned rank.
      ru: Встаёт из ржи в полдень. Ранг для призыва — закалённый.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d10, vigor: d10 }
      skills: { fighting: d10, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/otherworldly
      - key: roots
        type: odessaAttack
        icon: root-tip
        origin: house
        name: { en: Roots and boughs, ru: Корни и сучья }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: water-spirit
    type: odessaCreature
    icon: triton-head
    origin: house
    name: { en: Water spirit, ru: Водяной }
    description:
      en: It smells of silt, and drags people under. Summon Ally calls it at Veteran rank.
      ru: Пахнет илом и тянет на дно. Ранг для призыва — ветеран.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12, vigor: d12 }
      skills: { fighting: d12, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/otherworldly
      - key: roots
        type: odessaAttack
        icon: root-tip
        origin: house
        name: { en: Roots and boughs, ru: Корни и сучья }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: forest-spirit
    type: odessaCreature
    icon: tree-face
    origin: house
    name: { en: Forest spirit, ru: Леший }
    description:
      en: As tall as whatever tree it stands by. Summon Ally calls it at Heroic rank.
      ru: Ростом с то дерево, у которого стоит. Ранг для призыва — герой.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+1, vigor: d12+1 }
      skills: { fighting: d12+1, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/otherworldly
      - key: roots
        type: odessaAttack
        icon: root-tip
        origin: house
        name: { en: Roots and boughs, ru: Корни и сучья }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: barrow-lord
    type: odessaCreature
    icon: rock-golem
    origin: house
    name: { en: Lord of the barrow, ru: Хозяин кургана }
    description:
      en: It slept under the steppe before there were villages. Summon Ally calls it at Legendary rank.
      ru: Спал под степью, когда и сёл ещё не было. Ранг для призыва — легенда.
    system:
      being: otherworld
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+2, vigor: d12+2 }
      skills: { fighting: d12+2, notice: d6 }
    items:
      - use: origins/green
      - use: abilities/otherworldly
      - key: roots
        type: odessaAttack
        icon: root-tip
        origin: house
        name: { en: Roots and boughs, ru: Корни и сучья }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: passing-soldier
    type: odessaCreature
    icon: brodie-helmet
    origin: house
    name: { en: Passing soldier, ru: Прохожий солдат }
    description:
      en: A deserter who happened to be near. Summon Ally calls it at Novice rank.
      ru: Дезертир, который как раз шёл мимо. Ранг для призыва — новичок.
    system:
      being: human
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6, shooting: d6 }
    items:
      - use: origins/black
      - use: origins/peasant
      - use: origins/robust
      - use: hindrances/illiterate
      - use: origins/uncouth
      - use: gear/mosin
        system: { carry: twoHands }
      - use: gear/bayonet
      - use: gear/rifle-cartridges

  - key: passing-sailor
    type: odessaCreature
    icon: anchor
    origin: house
    name: { en: Passing sailor, ru: Прохожий матрос }
    description:
      en: On shore leave, and spoiling for a fight. Summon Ally calls it at Seasoned rank.
      ru: Сошёл на берег и ищет, с кем бы подраться. Ранг для призыва — закалённый.
    system:
      being: human
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d10, vigor: d10 }
      skills: { fighting: d10, notice: d6, shooting: d6, repair: d6 }
    items:
      - use: origins/black
      - use: origins/proletarian
      - use: origins/working-hands
      - use: origins/trade
      - use: origins/enemy-of-owners
      - use: origins/suspect
      - use: gear/nagant
        system: { carry: oneHand }
      - use: gear/revolver-cartridges
      - use: gear/knife

  - key: passing-swordsman
    type: odessaCreature
    icon: sparkling-sabre
    origin: house
    name: { en: Passing swordsman, ru: Прохожий рубака }
    description:
      en: He never asks what the quarrel is about. Summon Ally calls it at Veteran rank.
      ru: Из-за чего ссора, он не спрашивает. Ранг для призыва — ветеран.
    system:
      being: human
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12, vigor: d12 }
      skills: { fighting: d12, notice: d6, shooting: d6, riding: d6 }
    items:
      - use: origins/black
      - use: origins/cossack
      - use: origins/cossack-training
      - use: origins/aura-of-danger
      - use: gear/shashka
        system: { carry: oneHand }

  - key: passing-gangster
    type: odessaCreature
    icon: fedora
    origin: house
    name: { en: Passing gangster, ru: Прохожий налётчик }
    description:
      en: He owed somebody a favour, and it may as well be you. Summon Ally calls it at Heroic rank.
      ru: Он кому-то задолжал услугу, так почему бы не вам. Ранг для призыва — герой.
    system:
      being: human
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+1, vigor: d12+1 }
      skills: { fighting: d12+1, notice: d6, shooting: d6, streetwise: d6, stealth: d6 }
    items:
      - use: origins/black
      - use: origins/declasse
      - use: origins/street-child
      - use: hindrances/illiterate
      - use: hindrances/habit-minor
      - use: gear/mauser
        system: { carry: oneHand }
      - use: gear/pistol-cartridges
      - use: gear/knife

  - key: passing-terrorist
    type: odessaCreature
    icon: unlit-bomb
    origin: house
    name: { en: Passing terrorist, ru: Прохожий бомбист }
    description:
      en: He was carrying that parcel somewhere else. Summon Ally calls it at Legendary rank.
      ru: Этот свёрток он нёс совсем в другое место. Ранг для призыва — легенда.
    system:
      being: human
      attributes: { agility: d6, smarts: d6, spirit: d6, strength: d12+2, vigor: d12+2 }
      skills: { fighting: d12+2, notice: d6, shooting: d6, investigation: d6 }
    items:
      - use: origins/black
      - use: origins/intellectual
      - use: origins/encyclopaedist
      - use: edges/educated
      - use: origins/unworldly
      - use: gear/mauser
        system: { carry: oneHand }
      - use: gear/pistol-cartridges
      - use: gear/grenade
        system: { quantity: 2 }
