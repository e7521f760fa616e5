folder: { en: Clothing, ru: Одежда }
entries:
  - key: loincloth
    type: zhitaArmor
    icon: loincloth
    origin: book
    name: { en: Loincloth, ru: Набедренная повязка }
    description:
      en: It stops nothing, and gets in the way of nothing.
      ru: Ничего не останавливает, зато ничему и не мешает.
    system:
      trueName: cloth guard for the legs
      category: clothing
      armor: 0
      covers: [legs]
      weight: 1
      complexity: [2, 2, 2]
      words: [cloth]

  - key: sarong
    type: zhitaArmor
    icon: robe
    origin: book
    name: { en: Sarong, ru: Саронг }
    description:
      en: A loose wrap with folds deep enough to lose a dagger in.
      ru: Свободное полотнище, в складках которого легко затеряется кинжал.
    system:
      trueName: roomy cloth clothing
      category: clothing
      armor: 0
      covers: [torso, arms, legs]
      weight: 1
      complexity: [3, 3, 3]
      words: [cloth, roomy]

  - key: hanfu
    type: zhitaArmor
    icon: kimono
    origin: book
    name: { en: Hanfu, ru: Ханьфу }
    description:
      en: A wide-sleeved robe fit for a palace audience.
      ru: Халат с широкими рукавами, в котором не стыдно явиться во дворец.
    system:
      trueName: fancy roomy cloth clothing
      category: clothing
      armor: 0
      covers: [torso, arms, legs]
      weight: 1
      complexity: [4, 4, 4]
      words: [cloth, roomy, fancy]
