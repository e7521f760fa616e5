folder: { en: Serious, ru: Серьёзные }
entries:
  - key: crippling-phobia
    type: amakePsychosis
    icon: screaming
    origin: book
    name: { en: Crippling Phobia, ru: Тяжёлая фобия }
    description:
      en: You cannot bear something that is everywhere, such as darkness, crowds or mirrors, and your life is arranged around it.
      ru: Вы не выносите того, что есть повсюду, — темноты, толпы или зеркал, — и вся жизнь подстроена под это.
    system: { severity: serious }

  - key: megalomania
    type: amakePsychosis
    icon: crown
    origin: book
    name: { en: Megalomania, ru: Мания величия }
    description:
      en: You survived because you were chosen. Advice is insolence, and danger is for other people.
      ru: Вы выжили, потому что избраны. Советы — дерзость, а опасность грозит только другим.
    system: { severity: serious }

  - key: fixation
    type: amakePsychosis
    icon: magnifying-glass
    origin: book
    name: { en: Fixation, ru: Идея фикс }
    description:
      en: One thought explains everything. Every conversation comes back to it, and work and friends come second.
      ru: Одна мысль объясняет всё. К ней сводится любой разговор, а работа и друзья подождут.
    system: { severity: serious }

  - key: denial
    type: amakePsychosis
    icon: blindfold
    origin: book
    name: { en: Denial, ru: Отрицание }
    description:
      en: It did not happen. You explain away each proof, and turn on whoever insists.
      ru: Этого не было. На каждую улику у вас есть объяснение, а кто настаивает, тот враг.
    system: { severity: serious }

  - key: voices
    type: amakePsychosis
    icon: psychic-waves
    origin: book
    name: { en: Voices, ru: Голоса }
    description:
      en: You hear remarks that nobody made, and can no longer tell which thoughts are yours.
      ru: Вы слышите то, чего никто не говорил, и уже не отличаете свои мысли от чужих.
    system: { severity: serious }
