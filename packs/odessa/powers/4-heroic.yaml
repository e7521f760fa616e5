folder: { en: Heroic, ru: Герой }
entries:
  - key: divination
    type: odessaPower
    icon: crystal-ball
    origin: base
    name: { en: "Divination", ru: "Прорицание" }
    description:
      en: "For a minute you listen to the Otherworld, and get a yes or no to one question. On a raise the answer may run to five words."
      ru: "Минуту вы внимаете Иному миру и получаете «да» или «нет» на один вопрос. С подъёмом в ответе может быть до пяти слов."
    system:
      rank: heroic
      cost: 5
      reach: self
      effects:
        - {
            type: note,
            on: caster,
            text: { en: "One question is answered yes or no.", ru: "На один вопрос ответят «да» или «нет»." },
          }
        - {
            type: note,
            on: caster,
            when: raise,
            text: { en: "The answer may run to five words.", ru: "В ответе может быть до пяти слов." },
          }

  - key: drain-power-points
    type: odessaPower
    icon: life-tap
    origin: base
    name: { en: "Drain Power Points", ru: "Иссушение" }
    description:
      en: "Opposed by the victim's arcane skill; against another Gift you roll at −2. They lose 1d6+1 power points, or 1d8+2 on a raise. These dice do not ace."
      ru: "Жертва сопротивляется навыком дара; против чужого дара ваш бросок идёт с −2. Она теряет 1d6+1 ПС, при подъёме 1d8+2. Эти кости не взрываются."
    system:
      rank: heroic
      cost: 3
      reach: smarts
      resist: arcane
      opposed: true
      effects:
        - { type: special, dice: d6+1, raiseDice: d8+2, key: drain }

  - key: intangibility
    type: odessaPower
    icon: ghost
    origin: base
    name: { en: "Intangibility", ru: "Неосязаемость" }
    description:
      en: "The target passes through solid things, and only magic harms them."
      ru: "Цель проходит сквозь предметы, и вредит ей только магия."
    system:
      rank: heroic
      cost: 5
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 2
      effects:
        - { type: lasting, key: intangible, modifiers: [{ stat: gains.ethereal, value: 1 }] }
