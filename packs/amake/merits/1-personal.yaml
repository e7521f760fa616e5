folder: { en: Personal Merits, ru: Личные Мериты }
entries:
  - key: natural-leader
    type: amakeMerit
    icon: public-speaker
    origin: house
    name: { en: Natural Leader, ru: Прирождённый лидер }
    description:
      en: When things go wrong, heads turn to you. +10 to lead or rally others.
      ru: Когда всё идёт не так, смотрят на вас. +10, чтобы повести людей за собой или ободрить их.
    system:
      kind: personal
      points: 20
      creationOnly: true
      modifiers:
        - { stat: roll.social, value: 10, when: { en: to lead or rally, ru: чтобы повести за собой или ободрить } }

  - key: huge
    type: amakeMerit
    icon: giant
    origin: house
    name: { en: Huge, ru: Громила }
    description:
      en: You duck through doorways. +10 maximum Health.
      ru: В дверях вам приходится пригибаться. +10 к максимуму Здоровья.
    system:
      kind: personal
      points: 40
      creationOnly: true
      modifiers:
        - { stat: maxHealth, value: 10 }

  - key: lucky
    type: amakeMerit
    icon: clover
    origin: house
    name: { en: Lucky, ru: Везунчик }
    description:
      en: Once an episode, reroll one of your rolls after seeing it, for free. The second roll stands.
      ru: Раз за эпизод можно даром перебросить свой бросок, уже увидев его. Второй результат окончателен.
    system:
      kind: personal
      points: 30
      creationOnly: true
      modifiers:
        - { stat: rerolls, value: 1 }
