folder: { en: Blades and bombs, ru: Клинки и бомбы }
entries:
  - key: shashka
    type: odessaWeapon
    icon: sparkling-sabre
    origin: house
    name: { en: Shashka, ru: Шашка }
    description:
      en: A cavalry sabre with no guard.
      ru: Кавалерийский клинок без гарды.
    system:
      category: melee
      damage: d6
      weight: 1.5
      price: 200

  - key: bayonet
    type: odessaWeapon
    icon: bayonet
    origin: house
    name: { en: Bayonet, ru: Штык }
    description:
      en: A four-sided spike. With a rifle in both hands it deals Str+d6, reaches 2 cells and gives Parry +1.
      ru: Четырёхгранная игла. На винтовке в обеих руках наносит Сила+d6, достаёт на 2 клетки и даёт +1 к Защите.
    system:
      category: melee
      damage: d4
      weight: 0.5
      price: 25
      properties: [bayonet]

  - key: knife
    type: odessaWeapon
    icon: bowie-knife
    origin: house
    name: { en: Finnish knife, ru: Финка }
    description:
      en: It lives in a boot, and can be thrown.
      ru: Живёт за голенищем, годится и для броска.
    system:
      category: melee
      damage: d4
      range: 3
      weight: 0.5
      price: 25

  - key: silver-knife
    type: odessaWeapon
    icon: plain-dagger
    origin: house
    name: { en: Silver knife, ru: Серебряный нож }
    description:
      en: From a good dinner service, and the very thing for a werewolf.
      ru: Из хорошего сервиза, и против оборотня в самый раз.
    system:
      category: melee
      damage: d4
      weight: 0.5
      price: 120
      properties: [silver]

  - key: axe
    type: odessaWeapon
    icon: wood-axe
    origin: house
    name: { en: Axe, ru: Топор }
    description:
      en: Every farm has one.
      ru: Найдётся в любом хозяйстве.
    system:
      category: melee
      damage: d6
      weight: 1
      price: 50

  - key: lance
    type: odessaWeapon
    icon: spear-hook
    origin: house
    name: { en: Pike, ru: Пика }
    description:
      en: A Cossack's long spear.
      ru: Длинное казачье копьё.
    system:
      category: melee
      damage: d6
      reach: 2
      parry: 1
      weight: 3
      price: 100
      properties: [twoHanded]

  - key: crowbar
    type: odessaWeapon
    icon: crowbar
    origin: house
    name: { en: Crowbar, ru: Фомка }
    description:
      en: Made for doors, and awkward on people.
      ru: Сделана для дверей, драться ею несподручно.
    system:
      category: melee
      damage: d6
      weight: 1
      price: 10
      properties: [improvised]

  - key: grenade
    type: odessaWeapon
    icon: stick-grenade
    origin: house
    name: { en: Grenade, ru: Граната }
    description:
      en: A bottle-shaped hand bomb. A Wild Card whom it leaves Shaken rolls Vigor against shell shock.
      ru: Ручная бомба, похожая на бутылку. Дикая карта, которую взрыв вогнал в шок, проверяет Выносливость против контузии.
    system:
      category: grenade
      damage: 3d6-2
      range: 5
      blast: 2
      weight: 1
      price: 50
