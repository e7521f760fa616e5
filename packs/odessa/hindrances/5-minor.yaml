folder: { en: Minor hindrances, ru: Мелкие изъяны }
entries:
  - from: savage/all-thumbs
  - from: savage/anemic
  - from: savage/doubting-thomas
  - from: savage/enemy-minor
  - from: savage/mean
  - from: savage/phobia-minor
  - from: savage/quirk
  - from: savage/ugly
  - from: savage/wanted-minor

  - key: bad-eyes-minor
    type: odessaFeature
    icon: spectacles
    origin: base
    name: { en: Bad Eyes (Minor), ru: Плохое зрение (мелкий изъян) }
    description:
      en: Without spectacles, −2 to attack or notice anything more than 5 cells away.
      ru: Без очков у вас −2, чтобы попасть во что-то или разглядеть что-то дальше 5 клеток.
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [bad-eyes-major, blind] }
      modifiers:
        - {
            stat: rangedAttack,
            value: -2,
            when: { en: "beyond 5 cells, without spectacles", ru: "дальше 5 клеток, без очков" },
          }
        - {
            stat: trait.notice,
            value: -2,
            when: { en: "beyond 5 cells, without spectacles", ru: "дальше 5 клеток, без очков" },
          }

  - key: habit-minor
    type: odessaFeature
    icon: smoking-pipe
    origin: base
    name: { en: Habit (Minor), ru: Дурная привычка (мелкий изъян) }
    description:
      en: "Something you keep doing puts people off: Charisma −1."
      ru: "Есть за вами повадка, которую трудно выносить: Харизма −1."
    system:
      kind: hindrance
      severity: minor
      pick: text
      requirements:
        - { type: without, keys: [habit-major] }
      modifiers:
        - { stat: charisma, value: -1 }

  - key: obese
    type: odessaFeature
    icon: fat
    origin: base
    name: { en: Obese, ru: Толстяк }
    description:
      en: Toughness +1, Pace −1, and your running die is a d4.
      ru: Стойкость +1, Шаг −1, а кость бега — d4.
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [brawny, small] }
      modifiers:
        - { stat: toughness, value: 1 }
        - { stat: pace, value: -1 }
        - { stat: run, value: -2 }

  - key: outsider
    type: odessaFeature
    icon: hooded-figure
    origin: base
    name: { en: Outsider, ru: Чужак }
    description:
      en: Charisma −2 with people of another Origin, once they know yours.
      ru: Для людей иного происхождения ваша Харизма ниже на 2, если они знают, откуда вы.
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: charisma.stranger, value: -2 }

  - key: poverty
    type: odessaFeature
    icon: pay-money
    origin: base
    name: { en: Poverty, ru: Транжира }
    description:
      en: You start with half the usual money, and each week half of what you have slips away.
      ru: На старте денег у вас вдвое меньше, и каждую неделю половина куда-то утекает.
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: fundsPercent, value: -50 }

  - key: shell-shocked-minor
    type: odessaFeature
    icon: knockout
    origin: book
    name: { en: Shell-Shocked (Minor), ru: Контуженный (мелкий изъян) }
    description:
      en: "You cannot keep your mind on fine work: −2 to Investigation, Healing, Lockpicking and the like."
      ru: "Вам трудно сосредоточиться: −2 к Взлому, Лечению, Расследованию и другой кропотливой работе."
    system:
      kind: hindrance
      severity: minor
      requirements:
        - { type: without, keys: [shell-shocked-major] }
      modifiers:
        - { stat: trait.investigation, value: -2 }
        - { stat: trait.healing, value: -2 }
        - { stat: trait.lockpicking, value: -2 }
        - { stat: rolls, value: -2, when: { en: other work that takes concentration, ru: иная кропотливая работа } }

  - key: distinguishing-mark-minor
    type: odessaFeature
    icon: scar-wound
    origin: book
    name: { en: Distinguishing Mark (Minor), ru: Примета (мелкий изъян) }
    description:
      en: "−2 to pass as somebody else before those who know of your mark."
      ru: Перед теми, кто слышал о вашей примете, притворяться другим приходится с −2.
    system:
      kind: hindrance
      severity: minor
      pick: text
      requirements:
        - { type: without, keys: [distinguishing-mark-major] }
      modifiers:
        - {
            stat: for.disguise,
            value: -2,
            when: { en: the onlooker knows of the mark, ru: собеседник знает о примете },
          }
        - {
            stat: trait.persuasion,
            value: -2,
            when:
              { en: "passing as another, to one who knows the mark", ru: выдать себя за другого перед знающим примету },
          }
        - {
            stat: trait.stealth,
            value: -2,
            when:
              { en: "passing as another, to one who knows the mark", ru: выдать себя за другого перед знающим примету },
          }

  - key: weak-willed
    type: odessaFeature
    icon: despair
    origin: book
    name: { en: Weak-Willed, ru: Слабовольный }
    description:
      en: "−2 in a test of will, whichever side of it you are on."
      ru: В поединке воли у вас −2 и в нападении, и в защите.
    system:
      kind: hindrance
      severity: minor
      modifiers:
        - { stat: for.testOfWill, value: -2 }
        - { stat: for.resistWill, value: -2 }

  - from: savage/hard-of-hearing-minor
    name: { en: Hard of Hearing (Minor), ru: Глухота (мелкий изъян) }

  - from: savage/illiterate
    name: { en: Illiterate, ru: Неграмотный }
    system: { requirements: [{ type: without, keys: [educated] }] }

  - from: savage/pacifist-minor
    origin: book
    name: { en: Pacifist (Minor), ru: Пацифизм (мелкий изъян) }
    description:
      en: You fight only when nothing else is left. In times like these that is worth 2 hindrance points.
      ru: Вы дерётесь, лишь когда иного выхода нет. По нынешним временам это приносит 2 очка изъянов.
    system: { modifiers: [{ stat: hindrancePoints, value: 1 }] }
