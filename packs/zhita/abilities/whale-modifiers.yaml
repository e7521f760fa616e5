folder: { en: Whale modifiers, ru: Китомодификаторы }
entries:
  - key: whale-glow
    type: zhitaAbility
    icon: beams-aura
    origin: book
    name: { en: Mystic Glow, ru: Мистическое сияние }
    description:
      en: This part has Armour +2. The head also casts Suggestion, Invisibility, Foresight and Damage Field.
      ru: У этой части Броня +2. Голова получает силы «Внушение», «Невидимость», «Предсказание» и «Разрушительное поле».
    system:
      modifiers:
        - { stat: armor, value: 2 }

  - key: whale-choir
    type: zhitaAbility
    icon: duck
    origin: book
    name: { en: Duck Choir, ru: Хор морских уточек }
    description:
      en: The head casts its powers, though not Resonance, as a free action, with its own wound penalty or this part's, whichever is less. The choir is a weak spot.
      ru: "Голова применяет силы (кроме резонанса) свободным действием, а штраф за раны берёт меньший из двух: свой или этой части. Хор — уязвимое место."

  - key: whale-tentacles
    type: zhitaAbility
    icon: interlaced-tentacles
    origin: book
    name: { en: Tentacles, ru: Тентакли }
    description:
      en: This part has Armour +2 against ranged attacks, and seizes and crushes up to four victims. The tentacles are a weak spot.
      ru: У этой части Броня +2 против дистанционных атак; она хватает и душит до четырёх жертв. Тентакли — уязвимое место.
    system:
      modifiers:
        - { stat: rangedArmor, value: 2 }

  - key: whale-bone
    type: zhitaAbility
    icon: ribcage
    origin: book
    name: { en: Bone Armour, ru: Костяная броня }
    description:
      en: This part has Armour +2. The head's Intimidation rises a step, or two if it wears the bone itself.
      ru: У этой части Броня +2. Запугивание головы растёт на ступень, а если кость на ней самой — на две.
    system:
      modifiers:
        - { stat: armor, value: 2 }

  - key: whale-shell
    type: zhitaAbility
    icon: armoured-shell
    origin: book
    name: { en: Shell, ru: Панцирь }
    description:
      en: This part has Armour +4.
      ru: У этой части Броня +4.
    system:
      modifiers:
        - { stat: armor, value: 4 }

  - key: whale-fins
    type: zhitaAbility
    icon: dorsal-scales
    origin: book
    name: { en: Steering Fins, ru: Курсовые плавники }
    description:
      en: Every part has Swim +2.
      ru: Гребок всех частей выше на 2.

  - key: whale-grace
    type: zhitaAbility
    icon: swan
    origin: book
    name: { en: Grace, ru: Грация }
    description:
      en: This part's Fighting rises two steps, and its Parry by 2 in all.
      ru: Драка этой части растёт на две ступени, а Защита — в сумме на 2.
    system:
      modifiers:
        - { stat: step.fighting, value: 2 }

  - key: whale-mane
    type: zhitaAbility
    icon: fire-wave
    origin: book
    name: { en: Fiery Mane, ru: Огненная грива }
    description:
      en: This part can scorch everyone next to it. The head also casts Breeze, Bolt and Blast.
      ru: Эта часть может опалить всех рядом с собой. Голова получает силы «Бриз», «Стрела» и «Взрыв».

  - key: whale-turtles
    type: zhitaAbility
    icon: triple-shells
    origin: book
    name: { en: Turtle Colony, ru: Черепашья колония }
    description:
      en: This part has Armour +4, and can send up turtles. Whenever it is Shaken or wounded, a 1 on a d4 sends one up by itself.
      ru: У этой части Броня +4, и она поднимает в воздух черепах. При каждом её шоке или ране единица на d4 поднимает ещё одну.
    system:
      modifiers:
        - { stat: armor, value: 4 }

  - key: whale-arms
    type: zhitaAbility
    icon: monster-grasp
    origin: book
    name: { en: Arms, ru: Руки }
    description:
      en: This part claws and grabs at 4 cells. The arms are a weak spot.
      ru: Эта часть бьёт когтями и хватает на 4 клетки. Руки — уязвимое место.

  - key: whale-legs
    type: zhitaAbility
    icon: hieroglyph-legs
    origin: book
    name: { en: Legs, ru: Ноги }
    description:
      en: The whale has Pace 8, and on land the head also casts Burst and Meld. The legs are a weak spot of the rear body.
      ru: У кита Шаг 8, а на суше голова получает силы «Поток» и «Растворение». Ноги — уязвимое место заднего тела.

  - key: whale-heart
    type: zhitaAbility
    icon: heart-organ
    origin: book
    name: { en: Heart, ru: Сердце }
    description:
      en: When this part goes down, so does the whole whale; hunters learn of it by a Husbandry roll. It takes a second modifier too. The head also casts Fear, Dispel, Telekinesis and Blind.
      ru: Когда повержена эта часть, повержен весь кит; охотники узнают об этом проверкой Животноводства. Ей достаётся ещё один модификатор. Голова получает силы «Ужас», «Рассеивание», «Телекинез» и «Ослепление».

  - key: whale-wings
    type: zhitaAbility
    icon: angel-wings
    origin: book
    name: { en: Wings, ru: Крылья }
    description:
      en: The whale has Fly 8. The wings are a weak spot of both bodies.
      ru: У кита Полёт 8. Крылья — уязвимое место обоих тел.

  - key: whale-metal
    type: zhitaAbility
    icon: metal-scales
    origin: book
    name: { en: Metal Shell, ru: Металлический панцирь }
    description:
      en: This part has Armour +4 in melee, and +6 against ranged attacks.
      ru: У этой части Броня +4 в ближнем бою и +6 против дистанционных атак.
    system:
      modifiers:
        - { stat: armor, value: 4 }
        - { stat: rangedArmor, value: 2 }

  - key: whale-needles
    type: zhitaAbility
    icon: spiked-shell
    origin: book
    name: { en: Needles, ru: Иглы }
    description:
      en: "This part has Armour +2 and a Damage Field that never ends: 2d8 to whoever hits it from the next cell, and each turn to whoever it holds."
      ru: "У этой части Броня +2 и вечное «Разрушительное поле»: 2d8 урона тому, кто попал по ней с соседней клетки, и каждый ход — тому, кого она держит."
    system:
      modifiers:
        - { stat: armor, value: 2 }
      effect: { trigger: field, damage: "2d8" }

  - key: whale-eyes
    type: zhitaAbility
    icon: surrounded-eye
    origin: book
    name: { en: Eyes, ru: Глаза }
    description:
      en: On the head, Smarts, Spirit and Magic become d12. A body stops being mindless, has Smarts d8, Spirit d10 and Magic d10, and casts the head's powers; its eyes are a weak spot.
      ru: "На голове: Смекалка, Характер и Магия становятся d12. Тело обретает мозги, Смекалку d8, Характер d10 и Магию d10 и применяет силы головы; его глаза — уязвимое место."

  - key: whale-muscles
    type: zhitaAbility
    icon: biceps
    origin: book
    name: { en: Muscles, ru: Мускулы }
    description:
      en: This part's Agility, Strength and Vigor rise a step, and its Toughness by 1.
      ru: Ловкость, Сила и Выносливость этой части растут на ступень, а Стойкость — на 1.
    system:
      modifiers:
        - { stat: step.agility, value: 1 }
        - { stat: step.strength, value: 1 }
        - { stat: step.vigor, value: 1 }
