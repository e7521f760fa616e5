folder: { en: Major hindrances, ru: Крупные изъяны }
entries:
  - from: savage/clueless
  - from: savage/enemy-major
  - from: savage/lame
  - from: savage/one-arm
  - from: savage/one-leg
  - from: savage/phobia-major
  - from: savage/wanted-major
  - from: savage/yellow

  - key: bad-eyes-major
    type: odessaFeature
    icon: spectacles
    origin: base
    name: { en: Bad Eyes (Major), ru: Плохое зрение (крупный изъян) }
    description:
      en: Spectacles or not, −2 to attack or notice anything more than 5 cells away.
      ru: "Очки вам не помогают: −2, чтобы попасть во что-то или разглядеть что-то дальше 5 клеток."
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [bad-eyes-minor, blind] }
      modifiers:
        - { stat: rangedAttack, value: -2, when: { en: beyond 5 cells, ru: дальше 5 клеток } }
        - { stat: trait.notice, value: -2, when: { en: beyond 5 cells, ru: дальше 5 клеток } }

  - key: bad-luck
    type: odessaFeature
    icon: broken-heart
    origin: base
    name: { en: Bad Luck, ru: Неудачник }
    description:
      en: You start each game with one chip fewer.
      ru: Каждую игру вы начинаете, имея на одну фишку меньше.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [luck] }
      modifiers:
        - { stat: chips, value: -1 }

  - key: habit-major
    type: odessaFeature
    icon: smoking-pipe
    origin: base
    name: { en: Habit (Major), ru: Дурная привычка (крупный изъян) }
    description:
      en: You are an addict. For each day without it, roll Vigor or take a level of Fatigue.
      ru: У вас зависимость. За каждый день воздержания — проверка Выносливости, при провале уровень усталости.
    system:
      kind: hindrance
      severity: major
      pick: text
      requirements:
        - { type: without, keys: [habit-minor] }

  - key: one-eye
    type: odessaFeature
    icon: eyepatch
    origin: base
    name: { en: One Eye, ru: Одноглазый }
    description:
      en: "−2 to Shooting, Throwing and judging depth, and Charisma −1 unless you cover the socket."
      ru: "−2 к Стрельбе, Метанию и глазомеру, а пока глазница не прикрыта — Харизма −1."
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [blind] }
      modifiers:
        - { stat: trait.shooting, value: -2 }
        - { stat: trait.throwing, value: -2 }
        - { stat: charisma, value: -1 }
        - { stat: trait.notice, value: -2, when: { en: judging depth, ru: глазомер } }
        - { stat: trait.persuasion, value: 1, when: { en: with an eyepatch, ru: с повязкой } }
        - { stat: trait.streetwise, value: 1, when: { en: with an eyepatch, ru: с повязкой } }

  - key: small
    type: odessaFeature
    icon: body-height
    origin: base
    name: { en: Small, ru: Коротышка }
    description:
      en: "There is not much of you: Toughness −1."
      ru: "Ростом вы не вышли: Стойкость −1."
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [brawny, obese] }
      modifiers:
        - { stat: toughness, value: -1 }

  - key: young
    type: odessaFeature
    icon: kite
    origin: base
    name: { en: Young, ru: Юность }
    description:
      en: "You are still a child: 3 attribute points and 10 skill points, but one more chip each game."
      ru: "Вы ещё ребёнок: всего 3 очка характеристик и 10 очков навыков, зато каждую игру на фишку больше."
    system:
      kind: hindrance
      severity: major
      modifiers:
        - { stat: attributePoints, value: -2 }
        - { stat: skillPoints, value: -5 }
        - { stat: chips, value: 1 }

  - key: sick
    type: odessaFeature
    icon: lungs
    origin: book
    name: { en: Sick, ru: Больной }
    description:
      en: "Consumption, typhus or the like keeps a level of Fatigue on you. A dose of [medicine](gear/medicine) lifts it for as many hours as your Vigor die has sides."
      ru: "Чахотка, тиф или иная хворь держат на вас уровень усталости. Доза [лекарства](gear/medicine) убирает его на столько часов, сколько граней у кости Выносливости."
    system:
      kind: hindrance
      severity: major

  - key: shell-shocked-major
    type: odessaFeature
    icon: knockout
    origin: book
    name: { en: Shell-Shocked (Major), ru: Контуженный (крупный изъян) }
    description:
      en: Under stress, as when a fight starts, roll Spirit or spend 1d6 rounds screaming and lashing out.
      ru: Когда нервы на пределе, например в начале боя, пройдите проверку Характера, иначе 1d6 раундов не будете собой владеть.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [shell-shocked-minor] }

  - key: distinguishing-mark-major
    type: odessaFeature
    icon: scar-wound
    origin: book
    name: { en: Distinguishing Mark (Major), ru: Примета (крупный изъян) }
    description:
      en: "−2 to pass as somebody else before anybody at all, with forged papers too."
      ru: Притворяться другим вам приходится с −2 перед кем угодно, и чужой паспорт не спасает.
    system:
      kind: hindrance
      severity: major
      pick: text
      requirements:
        - { type: without, keys: [distinguishing-mark-minor] }
      modifiers:
        - { stat: for.disguise, value: -2 }
        - { stat: trait.persuasion, value: -2, when: { en: passing as another, ru: выдать себя за другого } }
        - { stat: trait.stealth, value: -2, when: { en: passing as another, ru: выдать себя за другого } }

  - key: weakling
    type: odessaFeature
    icon: cracked-glass
    origin: book
    name: { en: Weakling, ru: Слабак }
    description:
      en: "You take a blow badly: −2 to soak wounds."
      ru: "Вы плохо держите удар: −2 к поглощению ран."
    system:
      kind: hindrance
      severity: major
      modifiers:
        - { stat: for.soak, value: -2 }

  - from: savage/blind
    system: { requirements: [{ type: without, keys: [one-eye, bad-eyes-minor, bad-eyes-major] }] }

  - from: savage/hard-of-hearing-major
    name: { en: Hard of Hearing (Major), ru: Глухота (крупный изъян) }

  - from: savage/pacifist-major
    origin: book
    name: { en: Pacifist (Major), ru: Пацифизм (крупный изъян) }
    description:
      en: You never harm a living creature. In times like these that is worth 4 hindrance points.
      ru: Вы не причините вреда ничему живому. По нынешним временам это приносит 4 очка изъянов.
    system: { modifiers: [{ stat: hindrancePoints, value: 2 }] }
