folder: { en: Clothes and goods, ru: Одежда и разное }
entries:
  - key: leather-jacket
    type: odessaGoods
    icon: sleeveless-jacket
    origin: house
    name: { en: Leather jacket, ru: Кожанка }
    description:
      en: The uniform of drivers and the Cheka. It turns a knife, a little.
      ru: Форма шофёров и чекистов. От ножа кое-как спасает.
    system:
      armor: 1
      covers: [torso, arms]
      weight: 3
      price: 120

  - key: greatcoat
    type: odessaGoods
    icon: lab-coat
    origin: house
    name: { en: Greatcoat, ru: Шинель }
    description:
      en: "A coat by day and a blanket by night: +1 to Vigor against cold."
      ru: "Днём пальто, ночью одеяло: +1 к Выносливости против холода."
    system:
      covers: [torso, arms]
      weight: 3
      price: 40
      modifiers:
        - { stat: trait.vigor, value: 1, when: { en: against cold, ru: против холода } }

  - key: adrian-helmet
    type: odessaGoods
    icon: brodie-helmet
    origin: house
    name: { en: Adrian helmet, ru: Каска Адриана }
    description:
      en: French steel, left over from the Great War.
      ru: Французская сталь, оставшаяся с германской войны.
    system:
      armor: 2
      covers: [head]
      weight: 1
      price: 60

  - key: binoculars
    type: odessaGoods
    icon: binoculars
    origin: house
    name: { en: Field glasses, ru: Бинокль }
    description:
      en: In hand, +2 to Notice at a distance.
      ru: Если он в руках, +2 к Вниманию, когда смотрят вдаль.
    system:
      weight: 1
      price: 100
      modifiers:
        - { stat: trait.notice, value: 2, when: { en: at a distance, ru: вдаль } }

  - key: medicine
    type: odessaGoods
    icon: medicine-pills
    origin: house
    name: { en: Medicine, ru: Лекарство }
    description:
      en: "One dose eases the [Sick](hindrances/sick) for some hours."
      ru: "Одна доза на несколько часов ставит на ноги [больного](hindrances/sick)."
    system:
      quantity: 5
      weight: 0
      price: 5

  - key: forged-papers
    type: odessaGoods
    icon: passport
    origin: house
    name: { en: Forged papers, ru: Липовые документы }
    description:
      en: A name, a stamp and a photograph, none of them quite yours.
      ru: Имя, печать и карточка, и всё не совсем ваше.
    system:
      weight: 0
      price: 100

  - key: lantern
    type: odessaGoods
    icon: old-lantern
    origin: house
    name: { en: Kerosene lantern, ru: Керосиновый фонарь }
    description:
      en: Lights 4 cells around, even in the catacombs.
      ru: Освещает 4 клетки вокруг, даже в катакомбах.
    system:
      weight: 1.5
      price: 25

  - key: moonshine
    type: odessaGoods
    icon: square-bottle
    origin: house
    name: { en: Moonshine, ru: Самогон }
    description:
      en: A drink, a disinfectant and a currency.
      ru: И выпивка, и лекарство, и твёрдая валюта.
    system:
      weight: 1
      price: 10

  - key: rations
    type: odessaGoods
    icon: bread
    origin: house
    name: { en: A day's food, ru: Паёк на день }
    description:
      en: Bread and a dried fish.
      ru: Хлеб да тарань.
    system:
      weight: 0.5
      price: 5

  - key: spectacles
    type: odessaGoods
    icon: spectacles
    origin: house
    name: { en: Spectacles, ru: Очки }
    description:
      en: They make up for Minor Bad Eyes.
      ru: Исправляют плохое зрение, если изъян мелкий.
    system:
      weight: 0
      price: 30
