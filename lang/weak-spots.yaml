FK:
  condition:
    oneEye: Lost an eye | Потерян глаз
    blinded: Lost both eyes | Потеряны оба глаза
    eyeHurt: Hurt eyes | Повреждены глаза
    eyesOut: Ruined eyes | Выбиты глаза
    dazzled: Half blind | Плохо видит
    disarmed: Dropped an item | Выронил предмет
    limping: Limping | Хромает
    hobbled: Slowed by a wound | Рана мешает двигаться
    winded: Short of breath | Задыхается
    grounded: Cannot fly | Не может летать
    headWound: Skull wound | Рана черепа
    eyeWound: Eye wound | Рана глаза
  refusal:
    noEyeToSave: "{name} has no eye that can still be saved. | {name}: глаза, который ещё можно спасти, нет."
  zhita:
    stat:
      sideEffect: Side effect | Побочный эффект
    sideEffect:
      loseEye: A blow to the eyes | Удар по глазам
      hurtEyes: A blow to the eyes, for all rolls | Удар по глазам (все броски)
      blind: A wound blinds | Рана ослепляет
      dazzle: A wound to the eyes | Рана в глаза
      dropItem: A blow to the arm | Удар по руке
      limp: A hit lames | Попадание калечит ногу
      hobble: A wound lames | Рана калечит ногу
      choke: A wound to the airway | Рана в дыхательные пути
      ground: A wound grounds | Рана лишает полёта
      tearHarness: A wound tears the harness off | Рана срывает сбрую
      doubleWounds: Wounds count double | Раны считаются вдвойне
    spot:
      withstood: No lasting harm | Обошлось
      dropped: "Drops: {name} | Роняет: {name}"
      emptyHanded: Has nothing to drop | Ронять нечего
      eggs:
        name: Egg eyes | Глаза-яйца
        effect: Each wound here counts as two. | Каждая рана сюда идёт за две.
    eye:
      save: Save an eye | Спасти глаз
      saved: "{name} keeps the eye | {name}: глаз спасён"
      lost: "{name} loses the eye for good | {name}: глаз потерян навсегда"
      withinHour: There is one try, within an hour of the fight. | Попытка одна, и не позже часа после боя.
