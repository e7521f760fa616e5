folder: { en: Oddments, ru: Разное }
entries:
  - key: head-sling
    type: zhitaArmor
    icon: fishing-hook
    origin: book
    name: { en: Head Sling, ru: Перевязь для голов }
    description:
      en: A strap with hooks for six [dried heads](gear/dried-head). Every hero is given one.
      ru: Ремень с крючьями на шесть [сушёных голов](gear/dried-head). Полагается каждому герою.
    system:
      category: tool
      weight: 0
      complexity: [0, 0, 0]

  - key: harness
    type: zhitaArmor
    icon: saddle
    origin: book
    name: { en: Harness, ru: Сбруя }
    description:
      en: Straps for a kestral. It takes any amount of cargo, and riders tied into it have their hands free and no penalty for the rough ride.
      ru: Ремни для кестрала. Держат любой груз, а привязанным седокам освобождают руки и снимают штраф за тряску.
    system:
      category: tool
      weight: 4
      complexity: [3, 3, 3]
      trueName: giant clothing

  - key: spectacles
    type: zhitaArmor
    icon: spectacles
    origin: book
    name: { en: Spectacles, ru: Очки }
    description:
      en: Ground lenses that make up for Bad Eyes.
      ru: Шлифованные линзы, которые исправляют плохое зрение.
    system:
      category: tool
      weight: 0
      complexity: [5, 5, 5]

  - key: ocelots-die
    type: zhitaArmor
    icon: perspective-dice-six-faces-random
    origin: book
    name: { en: Ocelot's Die, ru: Оцелотов кубик }
    description:
      en: A die with six short answers on its faces. It never lies, but it tires of questions.
      ru: Кубик с шестью короткими ответами на гранях. Врать не умеет, зато от вопросов устаёт.
    system:
      category: tool
      weight: 0
      complexity: [0, 0, 0]
