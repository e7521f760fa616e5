folder: { en: Red imprints, ru: Отпечатки красных }
entries:
  - key: renounce-the-old-world
    type: odessaFeature
    icon: flying-flag
    origin: book
    name: { en: Renounce the Old World!, ru: Отречёмся от старого мира! }
    description:
      en: You mock old ranks, rites and manners to their holders' faces.
      ru: Над прежними чинами, обрядами и приличиями вы смеётесь людям в лицо.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }

  - key: earthbound
    type: odessaFeature
    icon: psychic-waves
    origin: book
    name: { en: Earthbound, ru: Приземлённость }
    description:
      en: You explain everything by bread and class, even a miracle before your eyes.
      ru: Вы всё объясняете хлебом и классами, даже чудо у себя под носом.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }

  - key: collectivism
    type: odessaFeature
    icon: shaking-hands
    origin: book
    name: { en: Collectivism, ru: Коллективизм }
    description:
      en: What the comrades vote for, you do, whatever it costs you.
      ru: Что товарищи постановили, то вы и сделаете, чего бы это ни стоило.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }

  - key: fanaticism
    type: odessaFeature
    icon: burning-passion
    origin: book
    name: { en: Fanaticism, ru: Фанатизм }
    description:
      en: You rise under fire for the cause even when crawling would do.
      ru: Ради идеи вы встаёте под пули даже там, где можно проползти.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }

  - key: drive
    type: odessaFeature
    icon: siege-ram
    origin: book
    name: { en: Drive, ru: Напор }
    description:
      en: You go through an obstacle, and never round it.
      ru: Преграду вы ломаете лбом, а обхода не ищете.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }

  - key: suspicion
    type: odessaFeature
    icon: conversation
    origin: book
    name: { en: Suspicion, ru: Подозрительность }
    description:
      en: You see a hidden enemy in whoever offers you a deal.
      ru: В каждом, кто предлагает сделку, вам чудится затаившийся враг.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }

  - key: exactingness
    type: odessaFeature
    icon: broken-shield
    origin: book
    name: { en: Exactingness, ru: Требовательность }
    description:
      en: You ask the impossible of your comrades, and forgive no weakness.
      ru: Вы ждёте от товарищей невозможного и слабостей не прощаете.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }

  - key: end-justifies-the-means
    type: odessaFeature
    icon: grim-reaper
    origin: book
    name: { en: The End Justifies the Means, ru: Цель оправдывает средства }
    description:
      en: You will spend any life on the goal, starting with your own.
      ru: Ради цели вы не пожалеете ничьей жизни, и своей в первую очередь.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }

  - key: revolutionary-duty
    type: odessaFeature
    icon: windmill
    origin: book
    name: { en: Revolutionary Duty, ru: Революционный долг }
    description:
      en: If the revolution needs it, you volunteer, hopeless or not.
      ru: Если нужно революции, вы вызоветесь и на гиблое дело.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [red] }
