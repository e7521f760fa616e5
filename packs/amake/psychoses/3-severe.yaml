folder: { en: Severe, ru: Тяжёлые }
entries:
  - key: persecution
    type: amakePsychosis
    icon: paranoia
    origin: book
    name: { en: Delusions of Persecution, ru: Бред преследования }
    description:
      en: They are watching, they have got to your friends, and you see and hear the proof every day.
      ru: За вами следят, до ваших друзей уже добрались, и доказательства вы видите и слышите каждый день.
    system: { severity: severe }

  - key: mania
    type: amakePsychosis
    icon: delighted
    origin: book
    name: { en: Mania, ru: Мания }
    description:
      en: You hardly sleep, spend all you have, and act on each idea the moment it comes.
      ru: Вы почти не спите, тратите всё до копейки и бросаетесь исполнять каждую мысль, едва она придёт.
    system: { severity: severe }

  - key: divided-self
    type: amakePsychosis
    icon: duality
    origin: book
    name: { en: Divided Self, ru: Раздвоение личности }
    description:
      en: Somebody else takes over when it gets too hard, and you learn what they did from others.
      ru: Когда становится невмоготу, ваше место занимает кто-то другой, и о его делах вы узнаёте от людей.
    system: { severity: severe }
