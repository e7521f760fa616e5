folder: { en: Specialisations, ru: Специализации }
entries:
  - key: classical-specialisation
    type: odessaFeature
    icon: quill-ink
    origin: book
    name: { en: Specialisation (Classical Education), ru: Специализация (классическое образование) }
    description:
      en: "Name one field of Classical Education, such as law or French. You roll it at +2. House rule: it costs half an advance."
      ru: "Назовите одну область, например право или французский. В ней у вас +2. Домашнее правило: стоит половину развития."
    system:
      kind: edge
      repeatable: true
      pick: text

  - key: technical-specialisation
    type: odessaFeature
    icon: cog
    origin: book
    name: { en: Specialisation (Technical Education), ru: Специализация (реальное образование) }
    description:
      en: "Name one field of Technical Education, such as engines or chemistry. You roll it at +2. House rule: it costs half an advance."
      ru: "Назовите одну область, например моторы или химию. В ней у вас +2. Домашнее правило: стоит половину развития."
    system:
      kind: edge
      repeatable: true
      pick: text

  - key: military-specialisation
    type: odessaFeature
    icon: field-gun
    origin: book
    name: { en: Specialisation (Military Science), ru: Специализация (военное дело) }
    description:
      en: "Name one field of Military Science, such as artillery or fortification. You roll it at +2. House rule: it costs half an advance."
      ru: "Назовите одну область, например артиллерию или фортификацию. В ней у вас +2. Домашнее правило: стоит половину развития."
    system:
      kind: edge
      repeatable: true
      pick: text
