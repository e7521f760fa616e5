entries:
  - key: all-thumbs
    type: Feature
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
    type: Feature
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

  - key: doubting-thomas
    type: Feature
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
    type: Feature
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

  - key: hard-of-hearing-minor
    type: Feature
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
    type: Feature
    icon: book-cover
    origin: base
    name: { en: Illiterate, ru: Неграмотность }
    description:
      en: You can neither read nor write.
      ru: Вы не умеете ни читать, ни писать.
    system:
      kind: hindrance
      severity: minor

  - key: mean
    type: Feature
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

  - key: pacifist-minor
    type: Feature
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
    type: Feature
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

  - key: quirk
    type: Feature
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

  - key: ugly
    type: Feature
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

  - key: wanted-minor
    type: Feature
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

  - key: blind
    type: Feature
    icon: blindfold
    origin: base
    name: { en: Blind, ru: Слепота }
    description:
      en: |-
        −6 to attacks and to any other roll that needs sight, and −2 to Intimidation, Persuasion, Streetwise and Taunt.
        A hero who starts blind takes one more edge.
      ru: |-
        −6 к атакам и любым другим проверкам, где нужно зрение, и −2 к Запугиванию, Провокации, Убеждению и Уличному чутью.
        Герой, слепой с самого начала, берёт ещё одну черту.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [one-eye, bad-eyes] }
      modifiers:
        - { stat: attack, value: -6 }
        - { stat: trait.intimidation, value: -2 }
        - { stat: trait.persuasion, value: -2 }
        - { stat: trait.streetwise, value: -2 }
        - { stat: trait.taunt, value: -2 }
        - { stat: freeEdges, value: 1 }
        - stat: rolls
          value: -6
          when: { en: "needs sight, and is no attack", ru: "нужно зрение, кроме атак" }

  - key: clueless
    type: Feature
    icon: dunce-cap
    origin: base
    name: { en: Clueless, ru: Невежда }
    description:
      en: "What everybody knows is news to you: −2 to general knowledge."
      ru: "То, что известно всем, для вас новость: −2 к общедоступным знаниям."
    system:
      kind: hindrance
      severity: major
      modifiers:
        - stat: trait.smarts
          value: -2
          when: { en: general knowledge, ru: общедоступные знания }

  - key: enemy-major
    type: Feature
    icon: hooded-assassin
    origin: base
    name: { en: Enemy (Major), ru: Враг (крупный изъян) }
    description:
      en: Somebody powerful wants you dead, and does not let up.
      ru: Кто-то могущественный хочет вашей смерти и не отступится.
    system:
      kind: hindrance
      severity: major
      pick: text
      requirements:
        - { type: without, keys: [enemy-minor] }

  - key: hard-of-hearing-major
    type: Feature
    icon: hearing-disabled
    origin: base
    name: { en: Hard of Hearing (Major), ru: Тугой на ухо (крупный изъян) }
    description:
      en: You are deaf, and fail any Notice roll that depends on hearing.
      ru: "Вы глухи: всё, что можно только услышать, проходит мимо вас."
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [hard-of-hearing-minor] }

  - key: lame
    type: Feature
    icon: broken-bone
    origin: base
    name: { en: Lame, ru: Хромота }
    description:
      en: "Pace −2, and your running die is a d4."
      ru: "Шаг −2, а кость бега — d4."
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [one-leg] }
      modifiers:
        - { stat: pace, value: -2 }
        - { stat: run, value: -2 }

  - key: one-arm
    type: Feature
    icon: arm-sling
    origin: base
    name: { en: One Arm, ru: Однорукий }
    description:
      en: "−4 to any task that takes two hands."
      ru: "−4 ко всему, для чего нужны обе руки."
    system:
      kind: hindrance
      severity: major
      modifiers:
        - stat: rolls
          value: -4
          when: { en: takes two hands, ru: нужны обе руки }

  - key: one-leg
    type: Feature
    icon: leg
    origin: base
    name: { en: One Leg, ru: Одноногий }
    description:
      en: Your Pace is 2, you cannot run, and you have −2 to Climbing, Fighting and Swimming. With a wooden leg, take [Lame](hindrances/lame) in its place.
      ru: Ваш Шаг — 2, бегать вы не можете, а к Драке, Лазанию и Плаванию у вас −2. С протезом замените этот изъян [Хромотой](hindrances/lame).
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [lame] }
      modifiers:
        - { stat: pace, value: -4 }
        - { stat: run, value: -6 }
        - { stat: trait.climbing, value: -2 }
        - { stat: trait.fighting, value: -2 }
        - { stat: trait.swimming, value: -2 }

  - key: pacifist-major
    type: Feature
    icon: peace-dove
    origin: base
    name: { en: Pacifist (Major), ru: Пацифист (крупный изъян) }
    description:
      en: You never harm a living creature, whatever it costs you.
      ru: Вы не причините вреда живому существу, чего бы это ни стоило.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [pacifist-minor] }

  - key: phobia-major
    type: Feature
    icon: screaming
    origin: base
    name: { en: Phobia (Major), ru: Боязнь (крупный изъян) }
    description:
      en: "−4 to all trait rolls while the thing you fear is near."
      ru: Пока то, чего вы боитесь, рядом, у вас −4 ко всем проверкам.
    system:
      kind: hindrance
      severity: major
      repeatable: true
      pick: text
      modifiers:
        - stat: rolls
          value: -4
          when: { en: near the thing feared, ru: рядом с источником страха }

  - key: wanted-major
    type: Feature
    icon: wanted-reward
    origin: base
    name: { en: Wanted (Major), ru: В розыске (крупный изъян) }
    description:
      en: You are hunted for a grave crime, and capture may mean death.
      ru: За вами охотятся из-за тяжкого преступления, и поимка может стоить жизни.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [wanted-minor] }

  - key: yellow
    type: Feature
    icon: chicken
    origin: base
    name: { en: Yellow, ru: Трусость }
    description:
      en: "Blood and danger turn your stomach: −2 to fear rolls."
      ru: "От крови и опасности у вас подкашиваются ноги: −2 к проверкам храбрости."
    system:
      kind: hindrance
      severity: major
      modifiers:
        - { stat: for.fear, value: -2 }
