folder: { en: Armour, ru: Доспехи }
entries:
  - key: leather-cuirass
    type: zhitaArmor
    icon: leather-armor
    origin: book
    name: { en: Leather Cuirass, ru: Кожаная кираса }
    description:
      en: Stiff hide over the body and thighs, light enough for anyone.
      ru: Жёсткая кожа на корпусе и бёдрах; по силам любому.
    system:
      trueName: leather armour for the legs
      category: armor
      armor: 1
      covers: [torso, legs]
      weight: 2
      complexity: [2, 3, 3]

  - key: wooden-shell
    type: zhitaArmor
    icon: layered-armor
    origin: book
    name: { en: Wooden Shell, ru: Деревянный панцирь }
    description:
      en: "Hardwood plates from shoulder to knee: the armour to wear in a boat."
      ru: Пластины твёрдого дерева от плеч до колен — лучший доспех для лодки.
    system:
      trueName: wooden armour for the legs, safe for the arms
      category: armor
      armor: 2
      covers: [torso, legs, arms]
      weight: 6
      complexity: [3, 3, 3]
      words: [wooden]

  - key: copper-cuirass
    type: zhitaArmor
    icon: breastplate
    origin: book
    name: { en: Copper Cuirass, ru: Медная кираса }
    description:
      en: A beaten breastplate with a skirt. It leaves the arms bare, so it does not hinder powers.
      ru: Кованый нагрудник с юбкой. Руки остаются открыты, поэтому колдовать он не мешает.
    system:
      trueName: copper armour for the legs
      category: armor
      armor: 3
      covers: [torso, legs]
      weight: 8
      complexity: [3, 2, 3]
      words: [copper]

  - key: copper-mail
    type: zhitaArmor
    icon: chain-mail
    origin: book
    name: { en: Copper Mail, ru: Медная кольчуга }
    description:
      en: A long-sleeved shirt of rings. It jingles, and its sleeves smother powers.
      ru: Рубаха из колец с длинными рукавами. Звенит на ходу, а рукава глушат колдовство.
    system:
      trueName: composite copper armour for the legs, safe for the arms
      category: armor
      armor: 3
      covers: [torso, legs, arms]
      weight: 8
      complexity: [6, 5, 6]
      words: [copper, composite]

  - key: stone-mail
    type: zhitaArmor
    icon: scale-mail
    origin: book
    name: { en: Stone Mail, ru: Каменная кольчуга }
    description:
      en: Overlapping stone scales. There is no better protection, for those who can stand up in it.
      ru: Каменные чешуйки внахлёст. Лучшей защиты нет — если сумеете в ней встать.
    system:
      trueName: composite stone armour for the legs, safe for the arms
      category: armor
      armor: 4
      covers: [torso, legs, arms]
      weight: 12
      complexity: [6, 5, 6]
      words: [composite]

  - key: stone-bracers
    type: zhitaArmor
    icon: bracers
    origin: book
    name: { en: Stone Bracers, ru: Каменные наручи }
    description:
      en: Stone slats strung around the forearms. They clack at every step.
      ru: Каменные плашки, нанизанные вокруг предплечий. Стучат при каждом шаге.
    system:
      trueName: composite stone guard for the arms
      category: armor
      armor: 4
      covers: [arms]
      weight: 4
      complexity: [5, 4, 5]
      words: [composite]
