TYPES:
  Combat:
    sides: Fight by sides | Бой по сторонам
FK:
  condition:
    shaken: Shaken | В шоке
    knockedOut: Knocked out | Без сознания
    prone: Prone | Лежит
    incapacitated: Incapacitated | При смерти
  modifier:
    die: Trait {die} | Параметр {die}
    unskilled: Unskilled | Без навыка
    wounds: Wounds | Раны
    fatigue: Fatigue | Усталость
    charisma: Charisma | Харизма
    running: Ran this turn | Пробежка в этот ход
    secondAction: Two actions this turn | Два действия за ход
    thirdAction: And a third | И ещё третье
    unarmedDefender: Unarmed defender | Противник безоружен
    calledShot: Weak spot | Уязвимое место
    touch: Only a touch | Только касание
    subdue: Nonlethal blow | Нелетальный удар
    evade: Diving clear | Прыжок от взрыва
  refusal:
    noTrait: "{name} has no such trait. | {name}: такого параметра нет."
    notShaken: "{name} is not Shaken. | {name} не в шоке."
    fightOver: That fight is over. | Этот бой уже закончен.
    turnPassed: The turn has moved on since you clicked. | Пока шёл запрос, ход уже перешёл.
    notYourTurn: "{name} cannot act now. | {name} сейчас не ходит."
  turns:
    foreign: This encounter was made without sides. End it in the combat tracker and start a new one here. | Это столкновение создано без сторон. Завершите его в трекере боя и начните новое здесь.
    now: acting now | ходят сейчас
    changeSide: Move to another side | Перевести на другую сторону
    ambushHint: The enemies act first, and the party last. | Первыми ходят противники, отряд — последним.
    side:
      party: Party | Отряд
      hazards: Hazards | Опасности
      enemies: Enemies | Противники
    state:
      waiting: Yet to act | Ждёт хода
      acting: Acting | Ходит
      held: On hold | Наготове
      done: Done | Ход сделан
      defeated: Down | Вне боя
    step:
      take: Take turn | Ходить
      end: End | Готово
      hold: Hold | Ждать
      takeAll: Whole side acts | Ходит вся сторона
      nextSide: Next side | Следующая сторона
      previousSide: Step back | Шаг назад
      swap: Ambush | Засада
  savage:
    wildCard: Wild Card | Дикая карта
    extra: Extra | Статист
    attribute: Attribute | Характеристика
    attributes: Attributes | Характеристики
    skills: Skills | Навыки
    untrainedSkills: Untrained skills | Неизученные навыки
    addSkill: Field of Knowledge or other skill | Область знания или иной навык
    dieLabel: Die | Кость
    half: "{trait}, halved | {trait}, половина"
    woundNumber: Wound {number} | Рана {number}
    reroll: Reroll | Перебросить
    resist: "Resist: {trait} | Сопротивляться: {trait}"
    damage: Damage | Урон
    damageAp: Damage, AP {ap} | Урон, ББ {ap}
    strengthBonus: Strength {die} | Сила {die}
    trait:
      agility: Agility | Ловкость
      smarts: Smarts | Смекалка
      spirit: Spirit | Характер
      strength: Strength | Сила
      vigor: Vigor | Выносливость
      boating: Boating | Судовождение
      climbing: Climbing | Лазание
      driving: Driving | Вождение
      fighting: Fighting | Драка
      healing: Healing | Лечение
      piloting: Piloting | Пилотирование
      gambling: Gambling | Азартные игры
      intimidation: Intimidation | Запугивание
      investigation: Investigation | Расследование
      knowledge: Knowledge | Знание
      lockpicking: Lockpicking | Взлом
      notice: Notice | Внимание
      persuasion: Persuasion | Убеждение
      repair: Repair | Ремонт
      riding: Riding | Верховая езда
      shooting: Shooting | Стрельба
      stealth: Stealth | Маскировка
      streetwise: Streetwise | Уличное чутьё
      survival: Survival | Выживание
      swimming: Swimming | Плавание
      taunt: Taunt | Провокация
      throwing: Throwing | Метание
      tracking: Tracking | Выслеживание
    die:
      trait: Trait die | Кость параметра
      wild: Wild die | Дикий кубик
      weapon: Weapon die | Кость оружия
      raise: For the raise | За подъём
    rank:
      novice: Novice | Новичок
      seasoned: Seasoned | Закалённый
      veteran: Veteran | Ветеран
      heroic: Heroic | Герой
      legendary: Legendary | Легенда
    requirement:
      or: "{first} or {rest} | {first} или {rest}"
      trait: "{names} {die} | {names} {die}"
      anyTrait: any trait at {die} | любой параметр {die}
      knowledges: two fields of Knowledge at {die} | две области Знания {die}
      feature: "{names} | {names}"
      without: "not with: {names} | несовместимо: {names}"
      wildCard: Wild Card | дикая карта
      leave: the GM's leave | с разрешения ведущего
      once: already taken | уже взято
      creation: only at creation | только при создании
    odds:
      success: success | успех
      raise: raise | подъём
      hit: to hit | попадание
      win: to win | победа
    option:
      difficulty: Difficulty | Сложность
      against: The target resists with | Цель сопротивляется
      unopposed: Nothing | Нет
      spot: Aim at | Куда целиться
      torso: The body | В тело
      range: Range | Дистанция
      fromMap: From the map | По карте
      purpose: Purpose | Намерение
    purpose:
      harm: To harm | Ранить
      subdue: To knock out (−2) | Лишить сознания (−2)
      touch: Only to touch (+2) | Лишь коснуться (+2)
    range:
      short: Short range | Ближняя дистанция
      medium: Medium range | Средняя дистанция
      long: Long range | Дальняя дистанция
    verdict:
      success: Success | Успех
      failure: Failure | Провал
      critical: Critical failure | Критический провал
      raises:
        en: { one: Success with a raise, other: "Success with {count} raises" }
        ru:
          {
            one: "Успех и {count} подъём",
            few: "Успех и {count} подъёма",
            many: "Успех и {count} подъёмов",
            other: "Успех и {count} подъёма",
          }
    opposed:
      won: "{name} wins | Побеждает {name}"
      held: "{name} holds firm | {name} не поддаётся"
      raises:
        en: { one: "{name} wins with a raise", other: "{name} wins with {count} raises" }
        ru:
          {
            one: "Побеждает {name}: {count} подъём",
            few: "Побеждает {name}: {count} подъёма",
            many: "Побеждает {name}: {count} подъёмов",
            other: "Побеждает {name}: {count} подъёма",
          }
    against:
      difficulty: against {number} | против {number}
      parry: "{total} against Parry {number} | {total} против Защиты {number}"
      range: "{total} against {number} | {total} против {number}"
      toughness: "{damage} against Toughness {toughness} | {damage} против Стойкости {toughness}"
      armored: "{damage} against Toughness {toughness}+{armor} | {damage} против Стойкости {toughness}+{armor}"
      pierced: "{damage} against Toughness {toughness}+{armor} ({ap} pierced) | {damage} против Стойкости {toughness}+{armor} (пробито {ap})"
      heavyArmor: only heavy weapons harm heavy armour | тяжёлую броню берёт лишь тяжёлое оружие
    attack:
      hit: Hit | Попадание
      raise: Hit with a raise | Попадание с подъёмом
      miss: Miss | Промах
      spot: "Aimed at: {spot} | Уязвимое место: {spot}"
    amount:
      damage: Damage | Урон
      wounds: Wounds before soaking | Раны до поглощения
    harm:
      none: Unharmed | Без вреда
      shaken: Shaken | Шок
      wounds:
        en: { one: Shaken and 1 wound, other: "Shaken and {count} wounds" }
        ru:
          {
            one: "Шок и {count} рана",
            few: "Шок и {count} раны",
            many: "Шок и {count} ран",
            other: "Шок и {count} раны",
          }
      threat:
        en: { one: 1 wound coming, other: "{count} wounds coming" }
        ru:
          {
            one: "Грозит {count} рана",
            few: "Грозят {count} раны",
            many: "Грозят {count} ран",
            other: "Грозит {count} раны",
          }
      down:
        en: { one: "1 wound: incapacitated", other: "{count} wounds: incapacitated" }
        ru:
          {
            one: "{count} рана: при смерти",
            few: "{count} раны: при смерти",
            many: "{count} ран: при смерти",
            other: "{count} раны: при смерти",
          }
      knockedOut:
        en: { one: "1 wound: knocked out", other: "{count} wounds: knocked out" }
        ru:
          {
            one: "{count} рана: без сознания",
            few: "{count} раны: без сознания",
            many: "{count} ран: без сознания",
            other: "{count} раны: без сознания",
          }
    soak:
      offer: Soak | Поглотить
      accept: Take the hit | Принять удар
      roll: Soak (Vigor) | Поглощение (Выносливость)
      reroll: Reroll the soak | Перебросить поглощение
      all: All wounds soaked | Все раны поглощены
    blast:
      evaded: Dives clear | Успевает отпрыгнуть
      reroll: Reroll the dive | Перебросить прыжок
      inHand: It goes off in the hand | Взрывается в руке
      astray: It lands wide. The GM decides whom it catches. | Снаряд падает в стороне. Кого он задел, решает ведущий.
    recovery:
      title: Recover from Shaken | Выход из шока
      button: Recover | Оправиться
      prompt: The turn begins Shaken. A Spirit success ends that and leaves the turn free. | Ход начинается в шоке. Успешная проверка Характера снимает шок и позволяет действовать.
      roll: Roll Spirit | Бросить Характер
      pay: Recover at once | Оправиться сразу
      recovered: No longer Shaken, and free to act | Шок снят, можно действовать
      bought: No longer Shaken, with no roll needed | Шок снят без броска, можно действовать
      still: "Still Shaken: only moves and free actions | Шок не снят: только движение и свободные действия"
    warning:
      shaken: "{name} is Shaken, and may only move and take free actions. | {name} в шоке: доступны только движение и свободные действия."
      down: "{name} is down, and cannot act. | {name} вне боя и не может действовать."
      reach: "Out of reach: distance {cells}, reach {reach}. | Не дотянуться: расстояние {cells}, досягаемость {reach}."
      range: "Out of range: distance {cells}, long range {range}. | Слишком далеко: расстояние {cells}, предел {range}."
      shootingInMelee: Only a one-handed weapon can be fired at an adjacent foe. | В упор можно стрелять только из одноручного оружия.
      tooDark:
        en:
          one: "In the dark, nothing can be seen past {count} cell."
          other: "In the dark, nothing can be seen past {count} cells."
        ru:
          one: "В темноте не видно дальше {count} клетки."
          few: "В темноте не видно дальше {count} клеток."
          many: "В темноте не видно дальше {count} клеток."
          other: "В темноте не видно дальше {count} клетки."
      oneTarget: This attack strikes one foe at a time, but several are targeted. | Эта атака бьёт одного противника, а целей выбрано несколько.
