folder: { en: Social and weird, ru: Социальные и особые }
entries:
  - from: savage/charismatic
  - from: savage/connections
  - from: savage/strong-willed
  - from: savage/danger-sense
  - from: savage/healer
  - from: savage/liquid-courage

  - key: common-bond
    type: odessaFeature
    icon: linked-rings
    origin: base
    name: { en: Common Bond, ru: Мы команда }
    description:
      en: You may give your chips to other Wild Cards.
      ru: Вы можете отдавать фишки другим диким картам.
    system:
      kind: edge
      requirements:
        - { type: wildCard }
        - { type: trait, keys: [spirit], rating: d8 }

  - key: beast-bond
    type: odessaFeature
    icon: paw-heart
    origin: base
    name: { en: Beast Bond, ru: Верный зверь }
    description:
      en: You may give your chips to your animals.
      ru: Вы можете отдавать фишки своим животным.
    system:
      kind: edge

  - key: beast-master
    type: odessaFeature
    icon: sitting-dog
    origin: base
    name: { en: Beast Master, ru: Укротитель }
    description:
      en: An animal keeps you company, and beasts never attack you first. Pick it on the Actions tab, and another if it dies.
      ru: При вас живёт зверь-спутник, а прочие звери не нападают на вас первыми. Выберите его на вкладке «Действия»; погибшему найдётся замена.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }

  - key: scavenger
    type: odessaFeature
    icon: swap-bag
    origin: base
    name: { en: Scavenger, ru: Запасливый }
    description:
      en: Once a game, a small thing that you badly need turns up in your pockets.
      ru: Раз за игру у вас в карманах находится позарез нужная мелочь.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [luck] }

  - key: femme-fatale
    type: odessaFeature
    icon: lips
    origin: book
    name: { en: Femme Fatale / Ladies' Man, ru: Роковая женщина / Фат }
    description:
      en: Against the opposite sex you may make a test of will with Persuasion and Charisma, resisted by Spirit.
      ru: "С человеком другого пола вы можете вести поединок воли обаянием: Убеждение с Харизмой против Характера."
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [attractive] }
        - { type: trait, keys: [persuasion], rating: d6 }
