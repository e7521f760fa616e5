folder: { en: Flaws, ru: Недостатки }
entries:
  - key: deficient-attribute
    type: amakeMerit
    icon: despair
    origin: house
    name: { en: Deficient Attribute, ru: Слабый Атрибут }
    description:
      en: One Attribute of your choice starts at 10 and not at 20.
      ru: Один Атрибут на ваш выбор начинается с 10, а не с 20.
    system:
      kind: flaw
      points: 30
      modifiers:
        - { stat: chosenAttribute, value: -10 }

  - key: frail
    type: amakeMerit
    icon: hand-bandage
    origin: house
    name: { en: Frail, ru: Хилость }
    description:
      en: Your maximum Health is 10 lower. If that takes it under 50, you carry a wound shift even at your best.
      ru: Максимум Здоровья меньше на 10. Если он опустился ниже 50, сдвиг за раны действует даже в лучшие дни.
    system:
      kind: flaw
      points: 30
      modifiers:
        - { stat: maxHealth, value: -10 }

  - key: lame
    type: amakeMerit
    icon: walking-boot
    origin: house
    name: { en: Lame, ru: Хромота }
    description:
      en: Your Speed is halved, rounded down.
      ru: Скорость вдвое меньше, с округлением вниз.
    system:
      kind: flaw
      points: 20
      modifiers:
        - { stat: halfSpeed, value: 1 }

  - key: poor-sight
    type: amakeMerit
    icon: spectacles
    origin: house
    name: { en: Poor Sight, ru: Слабое зрение }
    description:
      en: Without your glasses, whatever depends on sight is at −20.
      ru: Без очков всё, что зависит от зрения, идёт со сдвигом −20.
    system:
      kind: flaw
      points: 10
      modifiers:
        - { stat: roll, value: -20, when: { en: "sight, without glasses", ru: "зрение, без очков" } }

  - key: addiction
    type: amakeMerit
    icon: pill
    origin: house
    name: { en: Addiction, ru: Зависимость }
    description:
      en: After a day without your habit, every roll is at −10. Willpower can override this.
      ru: После суток воздержания все броски идут со сдвигом −10. Его можно превозмочь Силой Воли.
    system:
      kind: flaw
      points: 20
      modifiers:
        - { stat: strain, value: -10, when: { en: a day without, ru: сутки воздержания } }

  - key: enemy
    type: amakeMerit
    icon: evil-eyes
    origin: house
    name: { en: Enemy, ru: Враг }
    description:
      en: Somebody with time and means wants you ruined. The GM decides when they show up.
      ru: Кто-то, у кого есть время и средства, хочет вас погубить. Когда он объявится, решает ведущий.
    system:
      kind: flaw
      points: 20

  - key: debts
    type: amakeMerit
    icon: pay-money
    origin: house
    name: { en: Debts, ru: Долги }
    description:
      en: You owe more than you can pay, and the lenders have your address. The GM decides when they call.
      ru: Вы должны больше, чем можете отдать, и кредиторы знают ваш адрес. Когда они придут, решает ведущий.
    system:
      kind: flaw
      points: 10
