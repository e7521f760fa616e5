folder: { en: For the Gifted, ru: Для одарённых }
entries:
  - key: mandate
    type: odessaGoods
    icon: scroll-unfurled
    origin: house
    name: { en: Special mandate, ru: Спецмандат }
    description:
      en: A paper made by New Science, which gives a shouted slogan its force. It comes with the Gift.
      ru: Бумага, созданная Новой наукой; без неё лозунг остаётся просто криком. Выдаётся вместе с даром.
    system: { weight: 0, price: 0 }

  - key: holy-amulet
    type: odessaGoods
    icon: prayer-beads
    origin: house
    name: { en: Holy amulet, ru: Священный амулет }
    description:
      en: A cross or a string of beads, through which your guardian angel hears you. It comes with Occultism.
      ru: Нательный крест или чётки, через которые вас слышит ангел-хранитель. Достаётся вместе с Оккультизмом.
    system: { weight: 0, price: 0 }

  - key: soil-pouch
    type: odessaGoods
    icon: swap-bag
    origin: house
    name: { en: Pouch of soil, ru: Мешочек с землёй }
    description:
      en: Worn over the heart, it carries your charms to Mother Earth. It comes with Witchcraft.
      ru: Висит у сердца и доносит ваши наговоры до Матери-земли. Достаётся вместе с Колдовством.
    system: { weight: 0, price: 0 }

  - key: talisman
    type: odessaGoods
    icon: two-coins
    origin: house
    name: { en: Talisman, ru: Талисман }
    description:
      en: A lucky trifle that wakes the Flame in you. It comes with Fortune.
      ru: Счастливая безделица, которая будит в вас Пламя. Достаётся вместе с Фартом.
    system: { weight: 0, price: 0 }

  - key: potion-herbs
    type: odessaGoods
    icon: herbs-bundle
    origin: house
    name: { en: Potion herbs, ru: Травы для зелий }
    description:
      en: A bunch goes into each brew of [Herbalism](edges/herbalism).
      ru: На каждую варку [травника](edges/herbalism) уходит один пучок.
    system: { quantity: 5, weight: 0.1, price: 10 }
