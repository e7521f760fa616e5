entries:
  - key: open
    type: oldschoolSpell
    icon: padlock-open
    origin: house
    name: { en: Open, ru: Отпирание }
    description:
      en: One ordinary lock within 6 hexes springs open.
      ru: Один обычный замок не дальше 6 гексов отпирается сам.
    system:
      rounds: 1
      aim: nobody
      defence: none
      words: { en: Open, ru: Откройся }
      gesture: { en: Both arms swept apart, ru: Руки расходятся в стороны }
      language: { en: Common, ru: всеобщий }

  - key: heal
    type: oldschoolSpell
    icon: healing
    origin: house
    name: { en: Heal, ru: Лечение }
    description:
      en: Restores 1d4 hit points and stops bleeding. It helps each patient once for each fight or accident.
      ru: Возвращает 1d4 HP и останавливает кровь. Каждому помогает один раз на бой или несчастный случай.
    system:
      rounds: 1
      aim: selfOrTarget
      defence: none
      healing: d4
      words: { en: Be healed, ru: Исцелись }
      gesture: { en: A palm held above the wound, ru: Ладонь замирает над раной }
      language: { en: Common, ru: всеобщий }

  - key: fireball
    type: oldschoolSpell
    icon: fireball
    origin: house
    name: { en: Fireball, ru: Огненный шар }
    description:
      en: Takes 2 rounds. Deals 2d6 fire to everyone in a hex and its neighbours whose Reflexes the roll meets, friends included.
      ru: Творится 2 раунда. Наносит 2d6 урона огнём в гексе и вокруг него всем, чьи Рефлексы пробил бросок, — и своим тоже.
    system:
      rounds: 2
      aim: target
      defence: ref
      radius: 1
      damage: "2d6"
      damageType: fire
      words: { en: Fire, ru: Огонь }
      gesture: { en: Thumbs and forefingers make a triangle, ru: Пальцы складываются треугольником }
      language: { en: Common, ru: всеобщий }

  - key: frost-dart
    type: oldschoolSpell
    icon: ice-bolt
    origin: house
    name: { en: Frost Dart, ru: Ледяная игла }
    description:
      en: "Against Reflexes: 1d6 cold."
      ru: "Против Рефлексов: 1d6 урона холодом."
    system:
      rounds: 1
      aim: target
      defence: ref
      damage: d6
      damageType: cold
      words: { en: "Winter, bite", ru: "Ужаль, зима" }
      gesture: { en: A breath blown along one finger, ru: Выдох вдоль вытянутого пальца }
      language: { en: Old Tongue, ru: древний }

  - key: entangle
    type: oldschoolSpell
    icon: vine-whip
    origin: house
    name: { en: Entangle, ru: Путы }
    description:
      en: "Against Reflexes: roots hold the target fast for a round."
      ru: "Против Рефлексов: корни держат цель один раунд."
    system:
      rounds: 1
      aim: target
      defence: ref
      condition: osRestrained
      duration: 1
      words: { en: Root and hold, ru: Врасти и держи }
      gesture: { en: Fingers laced and clenched, ru: Пальцы сплетаются в замок }
      language: { en: Forest Speech, ru: лесной }

  - key: fright
    type: oldschoolSpell
    icon: screaming
    origin: house
    name: { en: Fright, ru: Испуг }
    description:
      en: "Against Will: the target runs from you for a round."
      ru: "Против Воли: цель один раунд бежит от вас."
    system:
      rounds: 1
      aim: target
      defence: will
      condition: osFleeing
      duration: 1
      words: { en: It is behind you, ru: Оно у тебя за спиной }
      gesture: { en: A hand drawn down over the face, ru: Ладонь проходит по лицу сверху вниз }
      language: { en: Old Tongue, ru: древний }

  - key: slumber
    type: oldschoolSpell
    icon: night-sleep
    origin: house
    name: { en: Slumber, ru: Дрёма }
    description:
      en: "Takes 2 rounds. Against Will: the target sleeps for 10 rounds, or until it is hurt."
      ru: "Творится 2 раунда. Против Воли: цель спит 10 раундов или пока её не ранят."
    system:
      rounds: 2
      aim: target
      defence: will
      condition: osAsleep
      duration: 10
      words: { en: "Hush, the day is done", ru: "Тише, день окончен" }
      gesture: { en: Two fingers close unseen eyelids, ru: Два пальца смыкают невидимые веки }
      language: { en: Forest Speech, ru: лесной }

  - key: charm
    type: oldschoolSpell
    icon: charm
    origin: house
    name: { en: Charm, ru: Очарование }
    description:
      en: "Takes 2 rounds. Against Will: the target takes you for a friend until it has slept, or the GM finds that you have betrayed it."
      ru: "Творится 2 раунда. Против Воли: цель считает вас другом, пока не проспится или пока ведущий не решит, что вы её предали."
    system:
      rounds: 2
      aim: target
      defence: will
      condition: osCharmed
      words: { en: We have met before, ru: Мы ведь знакомы }
      gesture: { en: "A hand on the heart, then held out", ru: Рука ложится на сердце и тянется к цели }
      language: { en: Common, ru: всеобщий }

  - key: ward
    type: oldschoolSpell
    icon: magic-shield
    origin: house
    name: { en: Ward, ru: Оберег }
    description:
      en: "+2 to armour class for 3 rounds."
      ru: "+2 к AC на 3 раунда."
    system:
      rounds: 1
      aim: selfOrTarget
      defence: none
      condition: osEnchanted
      duration: 3
      modifiers: [{ stat: ac, value: 2 }]
      words: { en: Turn aside, ru: Отведи }
      gesture: { en: A circle drawn in the air, ru: "Круг, очерченный в воздухе" }
      language: { en: Old Tongue, ru: древний }

  - key: light
    type: oldschoolSpell
    icon: candle-light
    origin: house
    name: { en: Light, ru: Свет }
    description:
      en: A glow as bright as a torch follows the target until it is put out, or until the night's rest.
      ru: За целью плывёт огонёк не тусклее факела, пока его не погасят или не лягут спать.
    system:
      rounds: 1
      aim: selfOrTarget
      defence: none
      condition: osEnchanted
      words: { en: Shine, ru: Свети }
      gesture: { en: A snap of the fingers, ru: Щелчок пальцами }
      language: { en: Common, ru: всеобщий }

  - key: sense-magic
    type: oldschoolSpell
    icon: third-eye
    origin: house
    name: { en: Sense Magic, ru: Чутьё на магию }
    description:
      en: For 10 rounds you feel every enchanted thing and place within 6 hexes.
      ru: 10 раундов вы ощущаете все зачарованные вещи и места в 6 гексах вокруг.
    system:
      rounds: 1
      aim: nobody
      defence: none
      condition: osEnchanted
      duration: 10
      words: { en: Show the seam, ru: Покажи шов }
      gesture: { en: A look through a ring of fingers, ru: Взгляд сквозь кольцо из пальцев }
      language: { en: Old Tongue, ru: древний }

  - key: slow-fall
    type: oldschoolSpell
    icon: feather
    origin: house
    name: { en: Slow Fall, ru: Плавное падение }
    description:
      en: For 3 rounds the target falls like a leaf, and lands unhurt.
      ru: 3 раунда цель падает как лист и приземляется невредимой.
    system:
      rounds: 1
      aim: selfOrTarget
      defence: none
      condition: osEnchanted
      duration: 3
      words: { en: Light as down, ru: Легче пуха }
      gesture: { en: A palm rocked gently downward, ru: "Ладонь, покачиваясь, опускается" }
      language: { en: Forest Speech, ru: лесной }

  - key: familiar-senses
    type: oldschoolSpell
    icon: beast-eye
    origin: house
    name: { en: Familiar's Senses, ru: Чувства фамильяра }
    description:
      en: Your familiar's sight, hearing and touch are yours too, however far it goes, until you end the spell. It comes with the Familiar feat.
      ru: Зрение, слух и осязание фамильяра становятся и вашими, как бы далеко он ни ушёл, пока вы не прервёте чары. Даётся с чертой «Фамильяр».
    system:
      rounds: 1
      aim: nobody
      defence: none
      source: ownSlot
      condition: osEnchanted
      words: { en: Lend me your eyes, ru: Одолжи мне глаза }
      gesture: { en: One eye covered, ru: Ладонь закрывает один глаз }
      language: { en: Forest Speech, ru: лесной }
