folder: { en: Familiars, ru: Фамильяры }
entries:
  - key: raven
    type: oldschoolCreature
    icon: raven
    origin: house
    name: { en: Raven, ru: Ворон }
    description:
      en: Sees the road from above.
      ru: Видит дорогу сверху.
    system:
      tier: weak
      role: familiar
      pace: 3
      known: true

  - key: spider
    type: oldschoolCreature
    icon: spider-alt
    origin: house
    name: { en: Spider, ru: Паук }
    description:
      en: Goes unnoticed in any corner.
      ru: В любом углу его никто не заметит.
    system:
      tier: weak
      role: familiar
      pace: 1
      known: true

  - key: rat
    type: oldschoolCreature
    icon: mouse
    origin: house
    name: { en: Rat, ru: Крыса }
    description:
      en: Finds a way under every door.
      ru: Пролезет под любую дверь.
    system:
      tier: weak
      role: familiar
      pace: 1
      known: true

  - key: cat
    type: oldschoolCreature
    icon: cat
    origin: house
    name: { en: Cat, ru: Кошка }
    description:
      en: Sees in the dark, when it cares to look.
      ru: Видит в темноте, когда изволит смотреть.
    system:
      tier: weak
      role: familiar
      pace: 2
      known: true
