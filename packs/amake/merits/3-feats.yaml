folder: { en: Feats, ru: Приёмы }
entries:
  - key: lock-and-block
    type: amakeMerit
    icon: grab
    origin: house
    name: { en: Lock and Block, ru: Захват и блок }
    description:
      en: "+10 Defence against unarmed attacks, added after the halving."
      ru: "+10 к Защите от безоружных атак, уже после деления пополам."
    system:
      kind: feat
      points: 20
      requirements: [{ trait: brawl, rating: 30 }]
      modifiers:
        - { stat: defenceUnarmed, value: 10 }

  - key: iaijutsu
    type: amakeMerit
    icon: quick-slash
    origin: house
    name: { en: Iaijutsu, ru: Иайдзюцу }
    description:
      en: Drawing and cutting are one movement. A blade comes to your hand in no ticks.
      ru: Выхватить и ударить — одно движение. Клинок оказывается в руке, не отнимая тиков.
    system:
      kind: feat
      points: 20
      requirements: [{ trait: weaponry, rating: 30 }]
      modifiers:
        - { stat: quickDraw, value: 1 }

  - key: thunder-kick
    type: amakeMerit
    icon: high-kick
    origin: house
    name: { en: Thunder Kick, ru: Громовой пинок }
    description:
      en: An unarmed attack with your whole weight behind it. It deals 6 more damage and takes 2 more ticks. It leads to [Nutcracker](merits/nutcracker).
      ru: Безоружная атака, в которую вложен весь вес. Урон больше на 6, времени уходит на 2 тика больше. Открывает приём [«Щелкунчик»](merits/nutcracker).
    system:
      kind: feat
      points: 20
      requirements: [{ trait: brawl, rating: 30 }]
      modifiers:
        - { stat: strikeDamage, value: 6 }
        - { stat: strikeTicks, value: 2 }

  - key: nutcracker
    type: amakeMerit
    icon: boot-kick
    origin: house
    name: { en: Nutcracker, ru: Щелкунчик }
    description:
      en: An unarmed attack where it hurts most, at −20. A hit also sets the victim back 3 ticks.
      ru: Безоружная атака в самое больное место, со сдвигом −20. Попадание вдобавок задерживает жертву на 3 тика.
    system:
      kind: feat
      points: 20
      requirements: [{ merit: thunder-kick }]
      modifiers:
        - { stat: strikeRoll, value: -20 }
        - { stat: strikeDelay, value: 3 }

  - key: feint
    type: amakeMerit
    icon: divergence
    origin: house
    name: { en: Feint, ru: Финт }
    description:
      en: Spend 3 ticks and roll Manipulation + Subterfuge against a foe's Wits + Alertness. If you win, their Defence is 0 against the next attack.
      ru: Потратьте 3 тика и бросьте Манипуляцию + Обман против Смекалки + Бдительности противника. При победе его Защита от следующей атаки равна 0.
    system:
      kind: feat
      points: 20
      requirements: [{ trait: subterfuge, rating: 20 }]

  - key: doublethink
    type: amakeMerit
    icon: duality-mask
    origin: house
    name: { en: Doublethink, ru: Двоемыслие }
    description:
      en: You believe your story for as long as you are telling it. +10 to lie or to resist questioning.
      ru: Вы верите в свою легенду, пока её рассказываете. +10, чтобы солгать или выдержать допрос.
    system:
      kind: feat
      points: 30
      requirements: [{ trait: resolve, rating: 30 }]
      modifiers:
        - { stat: roll, value: 10, when: { en: to lie or resist questioning, ru: чтобы солгать или выдержать допрос } }
