folder: { en: Cartridges, ru: Патроны }
entries:
  - key: revolver-cartridges
    type: odessaGoods
    icon: bullets
    origin: house
    name: { en: Revolver cartridges, ru: Револьверные патроны }
    description:
      en: For the Nagant.
      ru: Для нагана.
    system:
      calibre: revolver
      quantity: 14
      weight: 0.01
      price: 1

  - key: pistol-cartridges
    type: odessaGoods
    icon: bullets
    origin: house
    name: { en: Pistol cartridges, ru: Пистолетные патроны }
    description:
      en: For the Mauser and the Browning.
      ru: Для маузера и браунинга.
    system:
      calibre: pistol
      quantity: 20
      weight: 0.01
      price: 1

  - key: rifle-cartridges
    type: odessaGoods
    icon: heavy-bullets
    origin: house
    name: { en: Rifle cartridges, ru: Винтовочные патроны }
    description:
      en: For rifles and machine guns.
      ru: Для винтовок, обрезов и пулемётов.
    system:
      calibre: rifle
      quantity: 25
      weight: 0.02
      price: 1

  - key: buckshot
    type: odessaGoods
    icon: shotgun-rounds
    origin: house
    name: { en: Buckshot, ru: Патроны с картечью }
    description:
      en: For the hunting gun.
      ru: Для двустволки.
    system:
      calibre: shotgun
      quantity: 10
      weight: 0.05
      price: 1
