folder: { en: Animals, ru: Животные }
entries:
  - key: hawk
    type: odessaCreature
    icon: hawk-emblem
    origin: house
    name: { en: Hawk, ru: Ястреб }
    description:
      en: A small hunter with the sharpest eyes in the steppe.
      ru: Мелкий хищник, зорче которого в степи нет.
    system:
      being: animal
      size: -2
      fly: 8
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d4, vigor: d6 }
      skills: { fighting: d6, notice: d6, stealth: d8 }
    items:
      - key: claws
        type: odessaAttack
        icon: claw-slashes
        origin: base
        name: { en: Claws, ru: Когти }
        description:
          en: Strength alone.
          ru: Только Сила.
        system: { damage: "" }

  - key: rabbit
    type: odessaCreature
    icon: rabbit
    origin: house
    name: { en: Rabbit, ru: Кролик }
    description:
      en: Quick, small and beneath suspicion.
      ru: Быстрый, маленький и вне подозрений.
    system:
      being: animal
      size: -2
      pace: 8
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d4, vigor: d6 }
      skills: { notice: d6, stealth: d8 }
    items:
      - key: kick
        type: odessaAttack
        icon: rabbit
        origin: base
        name: { en: Hind legs, ru: Задние лапы }
        description:
          en: Strength alone.
          ru: Только Сила.
        system: { damage: "" }

  - key: cat
    type: odessaCreature
    icon: cat
    origin: base
    name: { en: Cat, ru: Кот }
    description:
      en: It gets into any yard in the city.
      ru: Вхож в любой одесский двор.
    system:
      being: animal
      size: -2
      attributes: { agility: d8, smarts: d6, spirit: d10, strength: d4, vigor: d6 }
      skills: { climbing: d6, notice: d6, stealth: d8 }
    items:
      - key: claws
        type: odessaAttack
        icon: claw-slashes
        origin: base
        name: { en: Claws, ru: Когти }
        description:
          en: Strength alone.
          ru: Только Сила.
        system: { damage: "" }
      - use: abilities/night-vision

  - key: dog
    type: odessaCreature
    icon: sitting-dog
    origin: base
    name: { en: Dog, ru: Пёс }
    description:
      en: A yard dog with a good nose.
      ru: Дворовый сторож с хорошим нюхом.
    system:
      being: animal
      size: -1
      pace: 8
      attributes: { agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills: { fighting: d6, notice: d10, tracking: d6 }
    items:
      - key: bite
        type: odessaAttack
        icon: fangs
        origin: base
        name: { en: Bite, ru: Укус }
        description:
          en: Str+d4.
          ru: Сила+d4.
        system: { damage: d4 }

  - key: wolf
    type: odessaCreature
    icon: wolf-head
    origin: base
    name: { en: Wolf, ru: Волк }
    description:
      en: The war has fed them well.
      ru: Война их хорошо откормила.
    system:
      being: animal
      size: -1
      pace: 8
      attributes: { agility: d8, smarts: d6, spirit: d6, strength: d6, vigor: d6 }
      skills: { fighting: d6, notice: d10, tracking: d6 }
    items:
      - key: bite
        type: odessaAttack
        icon: fangs
        origin: base
        name: { en: Bite, ru: Укус }
        description:
          en: Str+d4.
          ru: Сила+d4.
        system: { damage: d4 }

  - key: horse
    type: odessaCreature
    icon: horse-head
    origin: base
    name: { en: Horse, ru: Конь }
    description:
      en: It carries one rider, who shoots from the saddle at −2.
      ru: Несёт одного седока; стрелять с седла приходится с −2.
    system:
      being: animal
      size: 2
      pace: 10
      seats: 1
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d12, vigor: d8 }
      skills: { fighting: d4, notice: d6 }
    items:
      - key: hooves
        type: odessaAttack
        icon: hoof
        origin: base
        name: { en: Hooves, ru: Копыта }
        description:
          en: Strength alone.
          ru: Только Сила.
        system: { damage: "" }

  - key: snake
    type: odessaCreature
    icon: snake
    origin: base
    name: { en: Snake, ru: Змея }
    description:
      en: A steppe viper.
      ru: Степная гадюка.
    system:
      being: animal
      size: -2
      pace: 4
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d4, vigor: d4 }
      skills: { fighting: d8, notice: d12 }
    items:
      - key: bite
        type: odessaAttack
        icon: fangs
        origin: base
        name: { en: Bite, ru: Укус }
        description:
          en: Strength alone.
          ru: Только Сила.
        system: { damage: "" }
      - use: abilities/venom

  - key: dire-wolf
    type: odessaCreature
    icon: wolf-howl
    origin: base
    name: { en: Dire wolf, ru: Матёрый волк }
    description:
      en: The leader of a pack, as big as a calf.
      ru: Вожак стаи ростом с телёнка.
    system:
      being: animal
      pace: 10
      attributes: { agility: d8, smarts: d4, spirit: d6, strength: d8, vigor: d8 }
      skills: { fighting: d8, notice: d6, intimidation: d8 }
    items:
      - key: bite
        type: odessaAttack
        icon: fangs
        origin: base
        name: { en: Bite, ru: Укус }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: bull
    type: odessaCreature
    icon: charging-bull
    origin: base
    name: { en: Bull, ru: Бык }
    description:
      en: It goes through a fence without noticing.
      ru: Проходит сквозь плетень, не заметив.
    system:
      being: animal
      size: 2
      pace: 7
      attributes: { agility: d6, smarts: d4, spirit: d8, strength: d12+2, vigor: d12 }
      skills: { fighting: d4, notice: d6 }
    items:
      - key: horns
        type: odessaAttack
        icon: bull-horns
        origin: base
        name: { en: Horns, ru: Рога }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: crocodile
    type: odessaCreature
    icon: croc-jaws
    origin: base
    name: { en: Crocodile, ru: Крокодил }
    description:
      en: Slow on land, and thick-skinned anywhere.
      ru: На суше медлителен, зато шкуру не всякий нож возьмёт.
    system:
      being: animal
      pace: 3
      swim: 5
      hide: 2
      attributes: { agility: d4, smarts: d4, spirit: d6, strength: d10, vigor: d10 }
      skills: { fighting: d8, notice: d6, swimming: d8 }
    items:
      - key: bite
        type: odessaAttack
        icon: fangs
        origin: base
        name: { en: Bite, ru: Укус }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }

  - key: great-bear
    type: odessaCreature
    icon: bear-head
    origin: base
    name: { en: Great bear, ru: Большой медведь }
    description:
      en: Even a rifle mostly annoys it.
      ru: Винтовка его по большей части только злит.
    system:
      being: animal
      size: 2
      pace: 8
      attributes: { agility: d6, smarts: d6, spirit: d8, strength: d12+4, vigor: d12 }
      skills: { fighting: d8, notice: d8, swimming: d6 }
    items:
      - key: claws
        type: odessaAttack
        icon: claw-slashes
        origin: base
        name: { en: Claws, ru: Когти }
        description:
          en: Str+d6.
          ru: Сила+d6.
        system: { damage: d6 }
