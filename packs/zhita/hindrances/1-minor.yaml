folder: { en: Minor, ru: Мелкие }
entries:
  - key: all-thumbs
    type: zhitaFeature
    icon: broken-pottery
    origin: base
    name: { en: All Thumbs, ru: Кривые руки }
    description:
      en: Repair −2. When you use a device, a 1 on the skill die breaks it.
      ru: Ремонт −2. Если вы пользуетесь механизмом, единица на кости навыка его ломает.
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: trait.repair, value: -2 }

  - key: anemic
    type: zhitaFeature
    icon: tired-eye
    origin: base
    name: { en: Anemic, ru: Болезненность }
    description:
      en: "−2 to Vigor rolls against fatigue, disease and poison."
      ru: "−2 к проверкам Выносливости против усталости, болезней и ядов."
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: for.fatigue, value: -2 }
        - stat: trait.vigor
          value: -2
          when: { en: against disease or poison, ru: против болезни или яда }

  - key: big-mouth
    type: zhitaFeature
    icon: shouting
    origin: base
    name: { en: Big Mouth, ru: Длинный язык }
    description:
      en: You cannot keep a secret, and let it slip at the worst moment.
      ru: Тайны в вас не держатся и вылетают в самый неподходящий миг.
    system:
      kind: hindrance
      severity: minor

  - key: cautious
    type: zhitaFeature
    icon: watchtower
    origin: base
    name: { en: Cautious, ru: Перестраховщик }
    description:
      en: You take no step without a plan, and another in case it fails.
      ru: Вы шагу не ступите без плана и ещё одного, запасного.
    system:
      kind: hindrance
      severity: minor

  - key: death-wish
    type: zhitaFeature
    icon: tombstone
    origin: base
    name: { en: Death Wish, ru: Последнее желание }
    description:
      en: You have one goal left, and would gladly die reaching it.
      ru: У вас осталась одна цель, и ради неё вы охотно умрёте.
    system:
      kind: hindrance
      severity: minor
      pick: text

  - key: delusional-minor
    type: zhitaFeature
    icon: thought-bubble
    origin: base
    name: { en: Delusional (Minor), ru: Заблуждения (мелкий изъян) }
    description:
      en: You hold an odd belief, which is harmless or which you keep to yourself.
      ru: Вы верите в какую-то нелепость, но она безобидна или вы о ней помалкиваете.
    system:
      kind: hindrance
      severity: minor
      pick: text
      requirements:
        - { type: without, keys: [delusional-major] }

  - key: doubting-thomas
    type: zhitaFeature
    icon: uncertainty
    origin: base
    name: { en: Doubting Thomas, ru: Фома неверующий }
    description:
      en: "You explain the uncanny away until it stares at you: −2 to fear rolls against the supernatural."
      ru: "Вы отрицаете чудеса, пока не столкнётесь с ними нос к носу: −2 к проверкам храбрости перед сверхъестественным."
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - stat: for.fear
          value: -2
          when: { en: the supernatural, ru: сверхъестественное }

  - key: enemy-minor
    type: zhitaFeature
    icon: hooded-assassin
    origin: base
    name: { en: Enemy (Minor), ru: Враг (мелкий изъян) }
    description:
      en: Somebody bears you a grudge, and turns up now and then to settle it.
      ru: Кто-то затаил на вас зло и время от времени является свести счёты.
    system:
      kind: hindrance
      severity: minor
      pick: text
      requirements:
        - { type: without, keys: [enemy-major] }

  - key: greedy-minor
    type: zhitaFeature
    icon: coins
    origin: base
    name: { en: Greedy (Minor), ru: Жадность (мелкий изъян) }
    description:
      en: You haggle over every egg of your share.
      ru: При дележе вы торгуетесь за каждое яйцо.
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [greedy-major] }

  - key: habit-minor
    type: zhitaFeature
    icon: smoking-pipe
    origin: book
    name: { en: Habit (Minor), ru: Дурная привычка (мелкий изъян) }
    description:
      en: "You keep doing something that grates on people: Charisma −1."
      ru: "Вы то и дело раздражаете окружающих одним и тем же: Харизма −1."
    system:
      kind: hindrance
      severity: minor
      pick: text
      requirements:
        - { type: without, keys: [habit-major] }
      modifiers:
        - { stat: charisma, value: -1 }

  - key: hard-of-hearing-minor
    type: zhitaFeature
    icon: hearing-disabled
    origin: base
    name: { en: Hard of Hearing (Minor), ru: Тугой на ухо (мелкий изъян) }
    description:
      en: "−2 to Notice anything by ear."
      ru: "−2 к Вниманию, когда нужно что-то расслышать."
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [hard-of-hearing-major] }
      modifiers:
        - stat: trait.notice
          value: -2
          when: { en: by ear, ru: на слух }

  - key: illiterate
    type: zhitaFeature
    icon: book-cover
    origin: base
    name: { en: Illiterate, ru: Неграмотность }
    description:
      en: You can neither read nor write.
      ru: Вы не умеете ни читать, ни писать.
    system:
      kind: hindrance
      severity: minor

  - key: loyal
    type: zhitaFeature
    icon: three-friends
    origin: base
    name: { en: Loyal, ru: Верный друг }
    description:
      en: You never leave a friend behind while there is any hope.
      ru: Пока есть хоть какая-то надежда, друга вы не бросите.
    system:
      kind: hindrance
      severity: minor

  - key: mean
    type: zhitaFeature
    icon: angry-eyes
    origin: base
    name: { en: Mean, ru: Дурной характер }
    description:
      en: "Nobody has had a kind word from you: Charisma −2."
      ru: "Доброго слова от вас не дождёшься: Харизма −2."
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: charisma, value: -2 }

  - key: obese
    type: zhitaFeature
    icon: fat
    origin: book
    name: { en: Obese, ru: Толстяк }
    description:
      en: Toughness +1, Pace −1 and a Run of 4. You weigh 30 hens.
      ru: Стойкость +1, Шаг −1, Пробежка 4. Весите вы 30 кур.
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [brawny, small] }
      modifiers:
        - { stat: toughness, value: 1 }
        - { stat: pace, value: -1 }
        - { stat: run, value: -2 }
        - { stat: mass, value: 10 }

  - key: outsider
    type: zhitaFeature
    icon: hooded-figure
    origin: book
    name: { en: Outsider, ru: Чужак }
    description:
      en: |-
        Charisma −2, except among your own people.
        Mind how penalties add up: at Charisma −4 islanders may turn on you, and at −6 they will probably hang you.
      ru: |-
        Харизма −2 везде, кроме как среди своих.
        Следите за суммой штрафов: при Харизме −4 островитяне могут на вас ополчиться, а при −6, пожалуй, вздёрнут.
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: charisma, value: -2 }
        - stat: trait.persuasion
          value: 2
          when: { en: among your own people, ru: среди своих }
        - stat: trait.streetwise
          value: 2
          when: { en: among your own people, ru: среди своих }

  - key: pacifist-minor
    type: zhitaFeature
    icon: peace-dove
    origin: base
    name: { en: Pacifist (Minor), ru: Пацифист (мелкий изъян) }
    description:
      en: You fight only when nothing else is left.
      ru: Вы дерётесь, лишь когда другого выхода не осталось.
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [pacifist-major] }

  - key: phobia-minor
    type: zhitaFeature
    icon: screaming
    origin: base
    name: { en: Phobia (Minor), ru: Боязнь (мелкий изъян) }
    description:
      en: "−2 to all trait rolls while the thing you fear is near."
      ru: Пока то, чего вы боитесь, рядом, у вас −2 ко всем проверкам.
    system:
      kind: hindrance
      severity: minor
      repeatable: true
      pick: text
      modifiers:
        - stat: rolls
          value: -2
          when: { en: near the thing feared, ru: рядом с источником страха }

  - key: poverty
    type: zhitaFeature
    icon: pay-money
    origin: base
    name: { en: Poverty, ru: Транжира }
    description:
      en: You start with half the usual eggs, and each week half of what you have slips away.
      ru: На старте у вас вдвое меньше яиц, и каждую неделю половина запаса куда-то утекает.
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: startingEggsPercent, value: -50 }

  - key: quirk
    type: zhitaFeature
    icon: jester-hat
    origin: base
    name: { en: Quirk, ru: Причуда }
    description:
      en: You have a small oddity, which is funny until it gets you into trouble.
      ru: За вами водится странность — забавная, пока не доведёт до беды.
    system:
      kind: hindrance
      severity: minor
      pick: text

  - key: stubborn
    type: zhitaFeature
    icon: bull
    origin: base
    name: { en: Stubborn, ru: Упрямство }
    description:
      en: You must have your own way, and never admit a mistake.
      ru: Всё должно быть по-вашему, а ошибок вы не признаёте.
    system:
      kind: hindrance
      severity: minor

  - key: ugly
    type: zhitaFeature
    icon: troll
    origin: base
    name: { en: Ugly, ru: Уродство }
    description:
      en: "People would rather not look at you: Charisma −2."
      ru: "На вас стараются не смотреть: Харизма −2."
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: charisma, value: -2 }

  - key: vengeful-minor
    type: zhitaFeature
    icon: dripping-blade
    origin: base
    name: { en: Vengeful (Minor), ru: Мстительность (мелкий изъян) }
    description:
      en: You repay every slight, though short of bloodshed.
      ru: Вы не спускаете ни одной обиды, но до крови не доводите.
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [vengeful-major] }

  - key: vow-minor
    type: zhitaFeature
    icon: prayer
    origin: base
    name: { en: Vow (Minor), ru: Клятва (мелкий изъян) }
    description:
      en: You have sworn an oath that sometimes gets in your way.
      ru: Вы дали обет, который порой связывает вам руки.
    system:
      kind: hindrance
      severity: minor
      pick: text
      requirements:
        - { type: without, keys: [vow-major] }

  - key: wanted-minor
    type: zhitaFeature
    icon: wanted-reward
    origin: base
    name: { en: Wanted (Minor), ru: В розыске (мелкий изъян) }
    description:
      en: You are sought for a petty crime, or somewhere far away.
      ru: Вас ищут за мелкий проступок или где-то далеко отсюда.
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [wanted-major] }
