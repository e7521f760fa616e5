folder: { en: Minor, ru: Лёгкие }
entries:
  - key: rare-phobia
    type: amakePsychosis
    icon: spider-alt
    origin: book
    name: { en: Rare Phobia, ru: Редкая фобия }
    description:
      en: Something you seldom meet now terrifies you. Pick a detail of what happened, and go out of your way to avoid it.
      ru: Вас ужасает то, что встречается нечасто. Выберите деталь случившегося и обходите её стороной.
    system: { severity: minor }

  - key: compulsion
    type: amakePsychosis
    icon: padlock
    origin: book
    name: { en: Compulsion, ru: Навязчивый ритуал }
    description:
      en: You count, wash or check the lock until it feels right, and cannot settle if you are stopped.
      ru: Вы считаете, моете руки или проверяете замок, пока не отпустит, и не находите себе места, если помешали.
    system: { severity: minor }

  - key: mood-swings
    type: amakePsychosis
    icon: drama-masks
    origin: book
    name: { en: Mood Swings, ru: Перепады настроения }
    description:
      en: Days of feverish plans give way to days when you barely get up. People put it down to overwork.
      ru: Дни лихорадочных планов сменяются днями, когда не встать с постели. Окружающие списывают это на усталость.
    system: { severity: minor }

  - key: night-terrors
    type: amakePsychosis
    icon: night-sleep
    origin: house
    name: { en: Night Terrors, ru: Ночные кошмары }
    description:
      en: You sleep with the light on, when you sleep, and wake the house with your shouting.
      ru: Вы спите при свете, если вообще спите, и будите криком весь дом.
    system: { severity: minor }
