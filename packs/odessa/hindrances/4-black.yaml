folder: { en: Black imprints, ru: Отпечатки чёрных }
entries:
  - key: rebelliousness
    type: odessaFeature
    icon: flying-flag
    origin: book
    name: { en: Rebelliousness, ru: Бунтарство }
    description:
      en: An order is reason enough for you to do the opposite, in plain view.
      ru: Приказ для вас — повод у всех на виду сделать наоборот.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }

  - key: egocentrism
    type: odessaFeature
    icon: psychic-waves
    origin: book
    name: { en: Egocentrism, ru: Эгоцентризм }
    description:
      en: Whatever happens, you take it to be about you.
      ru: Что бы ни случилось, вы принимаете это на свой счёт.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }

  - key: honour-among-thieves
    type: odessaFeature
    icon: shaking-hands
    origin: book
    name: { en: Honour Among Thieves, ru: Ворон ворону глаз не выклюет }
    description:
      en: You never sell out one of your own kind, and pull them out of trouble.
      ru: Вольного человека вы не выдадите и из беды вытащите.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }

  - key: thrill-seeking
    type: odessaFeature
    icon: burning-passion
    origin: book
    name: { en: Thrill-Seeking, ru: Азарт }
    description:
      en: Of two ways you take the riskier, just to try your luck.
      ru: Из двух путей вы выберете рисковый, лишь бы испытать удачу.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }

  - key: wilfulness
    type: odessaFeature
    icon: siege-ram
    origin: book
    name: { en: Wilfulness, ru: Своеволие }
    description:
      en: You do it your own way, whatever was agreed.
      ru: О чём бы ни договорились, вы поступите по-своему.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }

  - key: insolence
    type: odessaFeature
    icon: conversation
    origin: book
    name: { en: Insolence, ru: Дерзость }
    description:
      en: You cannot hold back a jeer, least of all before the powerful.
      ru: Вы не удержитесь от насмешки, особенно перед сильными.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }

  - key: quarrelsomeness
    type: odessaFeature
    icon: broken-shield
    origin: book
    name: { en: Quarrelsomeness, ru: Конфликтность }
    description:
      en: You pick fights with friends over shares, plans or nothing at all.
      ru: Вы задираете своих из-за доли, из-за плана и просто так.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }

  - key: recklessness
    type: odessaFeature
    icon: grim-reaper
    origin: book
    name: { en: Recklessness, ru: Безрассудство }
    description:
      en: You play with death as if it could not win.
      ru: Вы играете со смертью так, будто она не умеет выигрывать.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }

  - key: bravado
    type: odessaFeature
    icon: windmill
    origin: book
    name: { en: Bravado, ru: Бахвальство }
    description:
      en: You boast of the impossible, and then have to do it.
      ru: Вы хвалитесь невозможным, а потом приходится отвечать за слова.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [black] }
