folder: { en: Professional, ru: Профессиональные }
entries:
  - key: ace
    type: zhitaFeature
    icon: ship-wheel
    origin: book
    name: { en: Ace, ru: Ас }
    description:
      en: "+2 to Boating and Riding. You may spend a head to soak a hit on the vessel that you steer."
      ru: "+2 к Судовождению и Верховой езде. Отдав голову, вы можете поглотить повреждения судна, которым правите."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
      modifiers:
        - { stat: trait.boating, value: 2 }
        - { stat: trait.riding, value: 2 }

  - from: savage/acrobat
  - from: savage/assassin
  - from: savage/investigator
  - from: savage/jack-of-all-trades
  - from: savage/mcgyver

  - key: scholar
    type: zhitaFeature
    icon: scroll-unfurled
    origin: base
    name: { en: Scholar, ru: Учёный }
    description:
      en: Name two fields of Knowledge that you have at d8 or better. You have +2 in both.
      ru: Назовите две области Знания, где у вас не меньше d8. В обеих вы получаете +2.
    system:
      kind: edge
      pick: text
      requirements:
        - { type: knowledges, rating: d8 }
      modifiers:
        - stat: trait.knowledge
          value: 2
          when: { en: one of your two fields, ru: одна из двух ваших областей }

  - from: savage/thief
  - from: savage/woodsman
