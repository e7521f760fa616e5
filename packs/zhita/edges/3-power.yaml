folder: { en: Power, ru: Мистические }
entries:
  - key: nanotechnology
    type: zhitaFeature
    icon: molecule
    origin: book
    name: { en: Arcane Background (Nanotechnology), ru: Мистический дар (нанотехнологии) }
    description:
      en: You were initiated beneath a king's pyramid. You know three powers of your choice, cast them with the Nanotechnology skill, and pay for them in eggs.
      ru: Вас посвятили под королевской пирамидой. Вы знаете три любые силы, применяете их навыком «Нанотехнологии» и платите за них яйцами.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d8 }
        - { type: without, keys: [cat, princess-blood, ancient-law] }

  - key: princess-blood
    type: zhitaFeature
    icon: drop
    origin: book
    name: { en: Arcane Background (Princess's Blood), ru: Мистический дар (кровь королевны) }
    description:
      en: A few drops of royal blood live in every Cat. You know the power Void, cast with Spirit, and pay in eggs.
      ru: В каждом коте живёт несколько капель монаршей крови. Вы знаете силу «Пустота», колдуете Характером и платите яйцами.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [cat] }
        - { type: without, keys: [nanotechnology, ancient-law] }

  - key: ancient-law
    type: zhitaFeature
    icon: stone-tablet
    origin: book
    name: { en: Arcane Background (Ancient Law), ru: Мистический дар (древний закон) }
    description:
      en: The order has found powers that owe nothing to kings. You know the power Smite, cast with Smarts, and pay in eggs.
      ru: Орден отыскал силы, которые ничем не обязаны королям. Вы знаете «Сокрушение», колдуете Смекалкой и платите яйцами.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [ocelot] }
        - { type: trait, keys: [smarts], rating: d6 }
        - { type: without, keys: [nanotechnology, princess-blood] }

  - key: new-power
    type: zhitaFeature
    icon: magic-swirl
    origin: base
    name: { en: New Power, ru: Новая сила }
    description:
      en: You learn one more power of your rank or lower.
      ru: Вы изучаете ещё одну силу своего ранга или ниже.
    system:
      kind: edge
      repeatable: true
      requirements:
        - { type: feature, keys: [nanotechnology, princess-blood, ancient-law] }

  - key: wizard
    type: zhitaFeature
    icon: wizard-staff
    origin: book
    name: { en: Wizard, ru: Чародей }
    description:
      en: In economy mode you miscast only on a 1 on the skill die, whatever the Wild Die shows.
      ru: "В режиме экономии вам грозит только единица на кости навыка: что бы ни выпало на диком кубике, критического провала оно не вызовет."
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [nanotechnology, princess-blood, ancient-law] }
        - { type: trait, keys: [smarts], rating: d8 }
