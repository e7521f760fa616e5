folder: { en: Firearms, ru: Огнестрельное оружие }
entries:
  - key: light-pistol
    type: amakeWeapon
    icon: pistol-gun
    origin: house
    name: { en: Light Pistol, ru: Лёгкий пистолет }
    description:
      en: Fits a coat pocket.
      ru: Помещается в карман пальто.
    system: { ability: firearms, cap: 40, delay: 0, shots: 8, loaded: 8, spare: 16 }

  - key: heavy-revolver
    type: amakeWeapon
    icon: revolver
    origin: house
    name: { en: Heavy Revolver, ru: Тяжёлый револьвер }
    description:
      en: Six loud arguments.
      ru: Шесть громких доводов.
    system: { ability: firearms, cap: 60, delay: 1, shots: 6, loaded: 6, spare: 12 }

  - key: submachine-gun
    type: amakeWeapon
    icon: mp5
    origin: house
    name: { en: Submachine Gun, ru: Пистолет-пулемёт }
    description:
      en: A long magazine, and no legal way to own it.
      ru: Длинный магазин и ни одного законного способа им владеть.
    system: { ability: firearms, cap: 50, delay: 0, shots: 30, loaded: 30, spare: 60 }

  - key: shotgun
    type: amakeWeapon
    icon: sawed-off-shotgun
    origin: house
    name: { en: Shotgun, ru: Дробовик }
    description:
      en: Slow to bring round, and final in a corridor.
      ru: Разворачивать долго, зато в коридоре спорить с ним некому.
    system: { ability: firearms, cap: 80, delay: 2, shots: 5, loaded: 5, spare: 10 }

  - key: rifle
    type: amakeWeapon
    icon: lee-enfield
    origin: house
    name: { en: Rifle, ru: Винтовка }
    description:
      en: A hunter's gun, for those with time to aim.
      ru: Оружие охотника, для тех, у кого есть время прицелиться.
    system: { ability: firearms, cap: 80, delay: 2, shots: 5, loaded: 5, spare: 10 }
