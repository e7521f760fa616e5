folder: { en: White imprints, ru: Отпечатки белых }
entries:
  - key: hauteur
    type: odessaFeature
    icon: flying-flag
    origin: book
    name: { en: Hauteur, ru: Гонор }
    description:
      en: You let everybody feel how far beneath you they are.
      ru: Вы каждому даёте понять, насколько он вам не ровня.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }

  - key: messianism
    type: odessaFeature
    icon: psychic-waves
    origin: book
    name: { en: Messianism, ru: Мессианство }
    description:
      en: You are sure that you were chosen to save the country, and act on it.
      ru: Вы уверены, что избраны спасти Россию, и ведёте себя соответственно.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }

  - key: noblesse-oblige
    type: odessaFeature
    icon: shaking-hands
    origin: book
    name: { en: Noblesse Oblige, ru: Благородство обязывает }
    description:
      en: You cannot refuse help to the White cause or to any who serve it.
      ru: Вы не вправе отказать ни Белому делу, ни тем, кто ему служит.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }

  - key: posturing
    type: odessaFeature
    icon: burning-passion
    origin: book
    name: { en: Posturing, ru: Позёрство }
    description:
      en: You walk upright under fire, because somebody may be watching.
      ru: "Вы идёте под огнём в полный рост: вдруг кто-нибудь смотрит."
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }

  - key: dogmatism
    type: odessaFeature
    icon: siege-ram
    origin: book
    name: { en: Dogmatism, ru: Догматизм }
    description:
      en: You hold to the regulations when they have long stopped making sense.
      ru: Вы держитесь устава, даже когда он давно потерял смысл.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }

  - key: bluntness
    type: odessaFeature
    icon: conversation
    origin: book
    name: { en: Bluntness, ru: Прямолинейность }
    description:
      en: You say what is true, though it ruins everything.
      ru: Вы режете правду в глаза, даже себе во вред.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }

  - key: sanctimony
    type: odessaFeature
    icon: broken-shield
    origin: book
    name: { en: Sanctimony, ru: Ханжество }
    description:
      en: You lecture your allies on their morals at the worst moments.
      ru: Вы читаете союзникам мораль в самое неподходящее время.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }

  - key: self-sacrifice
    type: odessaFeature
    icon: grim-reaper
    origin: book
    name: { en: Self-Sacrifice, ru: Самопожертвование }
    description:
      en: You look for the chance to die in somebody else's place.
      ru: Вы ищете случая погибнуть вместо другого.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }

  - key: pride
    type: odessaFeature
    icon: windmill
    origin: book
    name: { en: Pride, ru: Гордыня }
    description:
      en: You cannot admit that a task is beyond you.
      ru: Вы не способны признать, что дело вам не по силам.
    system:
      kind: imprint
      requirements:
        - { type: feature, keys: [white] }
