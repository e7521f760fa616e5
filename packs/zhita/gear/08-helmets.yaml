folder: { en: Helmets, ru: Шлемы }
entries:
  - key: amigasa
    type: zhitaArmor
    icon: skimmer-hat
    origin: book
    name: { en: Amigasa, ru: Амигаса }
    description:
      en: A broad woven hat that keeps off the sun and hides where you are looking.
      ru: "Широкая плетёная шляпа: укрывает от солнца и прячет взгляд."
    system:
      trueName: cloth hat
      category: helmet
      armor: 0
      covers: [head]
      weight: 1
      complexity: [2, 2, 2]
      words: [cloth]

  - key: wooden-mask
    type: zhitaArmor
    icon: totem-mask
    origin: book
    name: { en: Wooden Mask, ru: Деревянная маска }
    description:
      en: A carved face with narrow slits, and the only ready-made guard for the eyes.
      ru: Резная личина с узкими прорезями — единственная готовая защита для глаз.
    system:
      trueName: wooden hat, safe for the eyes
      category: helmet
      armor: 2
      covers: [head, eyes]
      weight: 1
      complexity: [3, 3, 3]
      words: [wooden]

  - key: copper-helmet
    type: zhitaArmor
    icon: crested-helmet
    origin: book
    name: { en: Copper Helmet, ru: Медный шлем }
    description:
      en: An open-faced cap of beaten metal.
      ru: Кованый колпак, оставляющий лицо открытым.
    system:
      trueName: copper hat
      category: helmet
      armor: 3
      covers: [head]
      weight: 1
      complexity: [3, 2, 3]
      words: [copper]
