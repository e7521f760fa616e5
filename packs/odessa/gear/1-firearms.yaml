folder: { en: Firearms, ru: Огнестрельное оружие }
entries:
  - key: nagant
    type: odessaWeapon
    icon: revolver
    origin: house
    name: { en: Nagant, ru: Наган }
    description:
      en: The seven-shot revolver of officers and commissars alike.
      ru: Семизарядный револьвер, одинаково любимый офицерами и комиссарами.
    system:
      category: firearm
      damage: 2d6
      range: 12
      ap: 1
      shots: 7
      calibre: revolver
      weight: 1
      price: 150
      properties: [pistol]

  - key: mauser
    type: odessaWeapon
    icon: luger
    origin: house
    name: { en: Mauser C96, ru: Маузер }
    description:
      en: A long self-loading pistol in a wooden holster.
      ru: Длинный самозарядный пистолет в деревянной кобуре.
    system:
      category: firearm
      damage: 2d6
      range: 15
      ap: 1
      shots: 10
      calibre: pistol
      weight: 1.5
      price: 250
      properties: [pistol, semiAuto]

  - key: browning
    type: odessaWeapon
    icon: colt-m1911
    origin: house
    name: { en: Pocket Browning, ru: Карманный браунинг }
    description:
      en: Small enough for a muff or a waistcoat.
      ru: Помещается в муфту или жилетный карман.
    system:
      category: firearm
      damage: 2d6-1
      range: 10
      shots: 6
      calibre: pistol
      weight: 0.5
      price: 150
      properties: [pistol, semiAuto]

  - key: mosin
    type: odessaWeapon
    icon: lee-enfield
    origin: house
    name: { en: Mosin rifle, ru: Винтовка Мосина }
    description:
      en: The three-line rifle that every army of this war carries.
      ru: Трёхлинейка, с которой воюют все армии этой войны.
    system:
      category: firearm
      damage: 2d8
      range: 24
      ap: 2
      shots: 5
      calibre: rifle
      minStrength: 6
      weight: 4
      price: 300
      properties: [takesBayonet]

  - key: sawn-off
    type: odessaWeapon
    icon: sawed-off-shotgun
    origin: house
    name: { en: Sawn-off rifle, ru: Обрез }
    description:
      en: A rifle cut short enough to hide under a coat.
      ru: Винтовка, укороченная так, чтобы уместиться под полой.
    system:
      category: firearm
      damage: 2d8
      range: 5
      ap: 1
      shots: 5
      calibre: rifle
      weight: 2
      price: 150

  - key: shotgun
    type: odessaWeapon
    icon: winchester-rifle
    origin: house
    name: { en: Hunting gun, ru: Двустволка }
    description:
      en: Two barrels of buckshot, deadly up close.
      ru: Два ствола картечи, страшных вблизи.
    system:
      category: firearm
      damage: 3d6
      range: 12
      shots: 2
      calibre: shotgun
      weight: 3.5
      price: 150
      properties: [shotgun]

  - key: lewis
    type: odessaWeapon
    icon: machine-gun
    origin: house
    name: { en: Lewis gun, ru: Льюис }
    description:
      en: A light machine gun with a pan magazine and a barrel like a stovepipe.
      ru: Ручной пулемёт с диском сверху и стволом, похожим на самоварную трубу.
    system:
      category: firearm
      damage: 2d8
      range: 24
      ap: 2
      rof: 3
      shots: 47
      calibre: rifle
      minStrength: 8
      weight: 13
      price: 750
      properties: [snapfire]

  - key: maxim
    type: odessaWeapon
    icon: minigun
    origin: house
    name: { en: Maxim gun, ru: Максим }
    description:
      en: A water-cooled machine gun on wheels. It belongs on the ground or on a tachanka, and not on anybody's back.
      ru: Станковый пулемёт с водяным кожухом. Его место на земле или на тачанке, а не за плечами.
    system:
      category: firearm
      damage: 2d8
      range: 30
      ap: 2
      rof: 3
      shots: 250
      calibre: rifle
      weight: 64
      price: 1000
      properties: [emplaced]
