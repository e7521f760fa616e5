folder: { en: Armour and shields, ru: Доспехи и щиты }
entries:
  - key: hide
    type: oldschoolArmor
    icon: fur-shirt
    origin: book
    name: { en: Hide, ru: Кожаная броня }
    description:
      en: Hides, furs, leather or heavy robes. They hinder no movement.
      ru: Шкуры, мех, кожа или плотная роба. Движений не стесняет.
    system:
      category: armor
      bonus: 1
      heft: light

  - key: bone
    type: oldschoolArmor
    icon: ribcage
    origin: book
    name: { en: Bone, ru: Костяная броня }
    description:
      en: Plates of bone and chitin laced together.
      ru: Пластины из кости и хитина на шнуровке.
    system:
      category: armor
      bonus: 2
      heft: light
      maxDex: 2

  - key: mail
    type: oldschoolArmor
    icon: chain-mail
    origin: book
    name: { en: Mail, ru: Кольчуга }
    description:
      en: Iron rings or scales, from shoulder to knee.
      ru: Железные кольца или чешуя от плеч до колен.
    system:
      category: armor
      bonus: 3
      heft: medium
      maxDex: 1

  - key: breastplate
    type: oldschoolArmor
    icon: breastplate
    origin: book
    name: { en: Breastplate, ru: Стальной нагрудник }
    description:
      en: A steel cuirass or a coat of plates, too stiff to dodge in.
      ru: Кираса или пластинчатый доспех. Уворачиваться в нём не выйдет.
    system:
      category: armor
      bonus: 4
      heft: heavy
      maxDex: 0

  - key: full-plate
    type: oldschoolArmor
    icon: black-knight-helm
    origin: book
    name: { en: Full Plate, ru: Латы }
    description:
      en: Steel from head to foot. No hero starts with it.
      ru: Сталь с головы до пят. В начале пути такого нет ни у кого.
    system:
      category: armor
      bonus: 6
      heft: heavy
      maxDex: 0

  - key: wooden-shield
    type: oldschoolArmor
    icon: round-shield
    origin: book
    name: { en: Wooden Shield, ru: Деревянный щит }
    description:
      en: Of wood, bone, leather or hide. A large one lasts twice as long, and gets in the way of attacks.
      ru: Из дерева, кости, кожи или шкур. Большой служит вдвое дольше, но мешает бить.
    system:
      category: shield
      bonus: 1
      heft: light
      uses: 1

  - key: iron-shield
    type: oldschoolArmor
    icon: viking-shield
    origin: book
    name: { en: Iron Shield, ru: Железный щит }
    description:
      en: Faced with iron. A large one lasts twice as long, and gets in the way of attacks.
      ru: Окован железом. Большой служит вдвое дольше, но мешает бить.
    system:
      category: shield
      bonus: 2
      heft: medium
      uses: 2

  - key: steel-shield
    type: oldschoolArmor
    icon: bordered-shield
    origin: book
    name: { en: Steel Shield, ru: Стальной щит }
    description:
      en: Forged of steel. A large one lasts twice as long, and gets in the way of attacks.
      ru: Выкован из стали. Большой служит вдвое дольше, но мешает бить.
    system:
      category: shield
      bonus: 3
      heft: heavy
      uses: 3
