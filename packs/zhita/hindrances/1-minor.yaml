folder: { en: Minor, ru: Мелкие }
entries:
  - from: savage/all-thumbs
  - from: savage/anemic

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

  - from: savage/doubting-thomas
  - from: savage/enemy-minor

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

  - from: savage/hard-of-hearing-minor
  - from: savage/illiterate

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

  - from: savage/mean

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

  - from: savage/pacifist-minor
  - from: savage/phobia-minor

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

  - from: savage/quirk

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

  - from: savage/ugly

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

  - from: savage/wanted-minor
