TYPES:
  Actor:
    amakeHero: Hero (AMAKE) | Герой (AMAKE)
    amakeExtra: Person or horror (AMAKE) | Человек или ужас (AMAKE)
  Item:
    amakeWeapon: Weapon | Оружие
    amakeKit: Armour or kit | Броня или вещь
    amakeAttack: Natural attack | Природная атака
    amakeMerit: Merit or Flaw | Мерит или Недостаток
    amakeAbility: New Ability | Новая Способность
    amakeArt: Art | Умение
    amakePsychosis: Psychosis | Психоз
  Combat:
    ticks: Tick clock | Счёт тиков
FK:
  condition:
    amakeDead: Dead | Смерть
    amakeUnconscious: Unconscious | Без сознания
    amakeExhausted: Exhausted | Изнеможение
    amakeSociopath: Sociopathy | Социопатия
    amakePanic: Panic | Паника
    amakeParalysis: Paralysis | Ступор
    amakeFrenzy: Frenzy | Ярость
    amakeSteeled: Ignoring penalties | Превозмогает
    amakeDetermined: May flip or reroll | Может переставить или перебросить
    amakeAiming: Aiming | Целится
    amakeGuarding: Guarding | В обороне
    amakeCover: Partial cover | Частичное укрытие
    amakeFullCover: Solid cover | Надёжное укрытие
    amakeUnaware: Unaware | Врасплох
    amakeFeinted: Taken in by a feint | Попался на финт
    amakeProne: On the ground | На земле
  refusal:
    amakeSociopath: "{name} is a sociopath, and can neither spend nor regain Willpower. | {name}: социопат не может ни тратить, ни восстанавливать Силу Воли."
    amakePaidAlready: "{name} has already paid for that, and has not used it yet. | {name}: за это уже заплачено, и оно ещё не использовано."
    amakeNoGift: "{name} has not gained that gift. | {name}: этот дар ещё не открыт."
    amakeNoEnergy: "{name} has too little Energy. | {name}: не хватает Энергии."
    amakeOneTarget: This takes exactly one target. | Для этого нужна ровно одна цель.
    amakeDead: "{name} is dead, and past healing. | {name}: мёртвых не лечат."
    amakeNoMarks: "{name} has no marks on that track. | {name}: на этой шкале нет меток."
    amakeNoPsychosis: "{name} is due no Psychosis. | {name}: новый Психоз не положен."
    amakeEmpty: "{name} is empty. Reload it first. | «{name}»: патроны кончились, сначала перезарядите."
    amakeFull: "{name} is fully loaded. | «{name}»: перезарядка не нужна."
    amakeNoSpare: "{name} has no spare rounds. Add some on its own sheet. | «{name}»: запасных патронов нет. Добавьте их на листе оружия."
    amakeCannotLearn: "{name} cannot be bought: {reason}. | «{name}» купить нельзя: {reason}."
    amakeHasMerit: “{name}” is on the sheet already. | «{name}» уже есть на листе.
    amakeMortal: "{name} is a mortal. Only the GM can give them an Art. | {name} — из смертных, и дать Умение может только ведущий."
    amakeNoHeroes: This world has no heroes yet. | В этом мире пока нет героев.
    amakeNoRounds: The tick clock has no rounds. Each action moves its actor along it. | В счёте тиков нет раундов. Каждое действие само сдвигает того, кто его совершил.
    amakeNothingToUndo: No card in the chat has moved the clock. | В чате нет карточки, которая сдвинула бы счёт тиков.
  amake:
    name: AMAKE | AMAKE
    pitch: Ordinary people, a modern city and things that should not be in it. Percentile dice, passions, fraying sanity, and gunfights counted in seconds. | Обычные люди, современный город и то, чего в нём быть не должно. Процентные кости, страсти, трещащий рассудок и перестрелки, где счёт идёт на секунды.
    tab:
      main: Traits | Параметры
      mind: Mind | Психика
      merits: Merits and experience | Мериты и опыт
      powers: Supernatural | Сверхъестественное
      gear: Gear | Снаряжение
      notes: Notes | Заметки
    attributes: Attributes | Атрибуты
    arts: Arts | Умения
    attacks: Attacks | Атаки
    health: Health | Здоровье
    state: Other | Прочее
    mortal: This character has no supernatural traits. | У этого персонажа нет сверхъестественных параметров.
    pair: "{first} + {second} | {first} + {second}"
    rated: "{name} {rating} | {name} {rating}"
    link: "Pair the next roll with: {name} | В пару к следующему броску: {name}"
    linked: Now click an Ability or Attribute to roll it with {name}. | Теперь щёлкните Способность или Атрибут, и в пару пойдёт {name}.
    rollHint: Click a trait to roll it, or first the paperclip beside an Attribute to pair it with that one. Shift-click for difficulty, Willpower and opposed rolls. | Щелчок по строке — бросок. Скрепка у Атрибута ставит в пару именно его. Щелчок с Shift — сложность, Сила Воли и встречный бросок.
    dotsHint: Click the left half of a dot for 5 and the right half for 10, or just before the dots for 0. The arrow keys work too. | Левая половина точки даёт 5, правая — 10, щелчок перед точками — 0. Стрелки на клавиатуре тоже работают.
    gearHint: Drag weapons and armour here from the compendium. Armour counts while it is worn. | Перетащите сюда оружие и броню из библиотеки. Броня действует, пока надета.
    armorLine: "Armour: {melee} in melee, {firearms} against firearms | Броня: {melee} в ближнем бою, {firearms} от пуль"
    ticks:
      en: { one: "{count} tick", other: "{count} ticks" }
      ru: { one: "{count} тик", few: "{count} тика", many: "{count} тиков", other: "{count} тика" }
    points:
      en: { one: "{count} point", other: "{count} points" }
      ru: { one: "{count} пункт", few: "{count} пункта", many: "{count} пунктов", other: "{count} пункта" }
    trait:
      intelligence: Intelligence | Интеллект
      wits: Wits | Смекалка
      resolve: Resolve | Решимость
      strength: Strength | Сила
      dexterity: Dexterity | Ловкость
      stamina: Stamina | Выносливость
      charisma: Charisma | Харизма
      manipulation: Manipulation | Манипуляция
      conviction: Conviction | Убеждённость
      empathy: Empathy | Эмпатия
      intimidation: Intimidation | Запугивание
      persuasion: Persuasion | Уговоры
      streetwise: Streetwise | Знание улиц
      subterfuge: Subterfuge | Обман
      dodge: Dodge | Уворот
      brawl: Brawl | Драка
      athletics: Athletics | Атлетика
      alertness: Alertness | Бдительность
      awareness: Awareness | Чутьё
      animalKen: Animal Ken | Дрессировка
      crafts: Crafts | Ремесло
      drive: Drive | Вождение
      firearms: Firearms | Стрельба
      larceny: Larceny | Криминал
      stealth: Stealth | Скрытность
      survival: Survival | Выживание
      weaponry: Weaponry | Фехтование
      performance: Performance | Выступление
      socialize: Socialize | Общение
      academics: Academics | Эрудиция
      computer: Computer | Компьютеры
      investigation: Investigation | Расследование
      medicine: Medicine | Медицина
      occult: Occult | Оккультизм
      politics: Politics | Политика
      science: Science | Наука
      law: Law | Право
      linguistics: Linguistics | Языки
      hearthWisdom: Hearth Wisdom | Поверья
      power: Power | Мощь
      willpower: Willpower | Сила Воли
      arts: Arts | Умения
      merits: Merits | Мериты
    traitText:
      empathy: Telling what somebody feels, and meeting it. | Понять, что человек чувствует, и откликнуться.
      intimidation: Getting your way by frightening people. | Добиться своего страхом.
      persuasion: Talking people round. | Склонить человека на свою сторону.
      streetwise: Knowing who runs the block, and how to get by there. | Знать, кто держит район и как там не пропасть.
      subterfuge: Lies, cover stories and false signals. | Ложь, легенды и обманные движения.
      dodge: Not being where the blow lands. | Не оказаться там, куда пришёлся удар.
      brawl: Fighting with empty hands. | Бой голыми руками.
      athletics: Running, climbing, swimming and throwing. | Бегать, лазать, плавать и метать.
      alertness: Spotting what is there to be seen or heard. | Заметить то, что можно увидеть или услышать.
      awareness: The prickle that warns of danger or the uncanny. | Холодок, который предупреждает об опасности или нечисти.
      animalKen: Reading, keeping and teaching animals. | Понимать, содержать и обучать животных.
      crafts: Making and mending things. | Мастерить и чинить.
      drive: Keeping a vehicle on the road when it matters. | Удержать машину на дороге, когда это непросто.
      firearms: Anything that shoots. | Всё, что стреляет.
      larceny: Locks, pockets and rackets, from either side. | Замки, карманы и аферы — с любой стороны закона.
      stealth: Going unseen and unheard. | Остаться незамеченным.
      survival: Staying alive far from a warm room. | Уцелеть вдали от тепла и крыши.
      weaponry: Fighting with a blade, a club or whatever is at hand. | Бой клинком, дубиной и всем, что попалось под руку.
      performance: Holding an audience. | Удержать внимание публики.
      socialize: Fitting in with any company. | Стать своим в любой компании.
      academics: History, letters and the rest of a good schooling. | История, словесность и прочее хорошее образование.
      computer: Making software do what you want. | Заставить программы делать то, что нужно.
      investigation: Turning clues into an answer. | Сложить из улик ответ.
      medicine: How bodies fail, and what to do about it. | Как отказывает тело и что с этим делать.
      occult: What has been written about the things that should not exist. | Что написано о том, чего не должно быть.
      politics: Who decides, and which desk the paper must cross. | Кто решает и через какой стол должна пройти бумага.
      science: Physics, chemistry, biology and their methods. | Физика, химия, биология и их методы.
      law: Courts, statutes and loopholes. | Суды, статьи и лазейки.
      linguistics: Foreign tongues, and how languages work. | Чужие языки и то, как они устроены.
      hearthWisdom: Omens, herbs and what grandmothers knew. | Приметы, травы и то, что знали бабушки.
    personal:
      title: Renamed Abilities and penumbra | Переименованные Способности и пенумбра
      hint: A renamed Ability keeps its group and its place in formulas, and may get ±10 by how well it suits a task. Its penumbra is the side knowledge that comes with it. | Переименованная Способность остаётся в своей группе и в формулах и может получить ±10, смотря по тому, подходит ли она к делу. Пенумбра — побочные знания, которые она даёт.
      own: New Abilities and natural attacks | Новые Способности и природные атаки
      standsFor: Stands for {name}. | Заменяет Способность «{name}».
      penumbraIs: "Penumbra: {text} | Пенумбра: {text}"
    add:
      personal: Rename an Ability | Переименовать Способность
      gifts: Gift | Дар
      requirements: Prerequisite | Требование
    figure:
      maxHealth: Maximum Health | Максимум Здоровья
      maxWillpower: Maximum Willpower | Максимум Силы Воли
      shift: Shift | Сдвиг
      defence: Defence | Защита
      initiative: Initiative | Инициатива
      speed: Speed | Скорость
      tempo: Tempo | Темп
    part:
      base: Base | Основа
      halfStamina: Half of Stamina | Половина Выносливости
      downToTens: Rounded down to tens | Округление вниз до десятков
      freebiePoints: Of those, bought with freebies | Из них куплено за фрибаи
      tens: Only full tens count, as 1 each | Считаются полные десятки, по 1
      boughtWillpower: Bought with freebies | Куплено за фрибаи
      wounds: Wounds | Раны
      steeled: Willpower | Сила Воли
      exhaustion: Exhaustion | Изнеможение
      shift: Shift | Сдвиг
      halved: Halved, to no less than 0 | Пополам, но не ниже 0
      quickness: Tens in half of Dexterity + {ability} | Десятки в полусумме Ловкость + {ability}
    ladder:
      title: The shift at each level of Health | Сдвиг при разном Здоровье
      out: out | без чувств
      dead: dead | смерть
    shift:
      untrained: Untrained | Нет подготовки
      wounds: Wounds | Раны
      exhaustion: Exhaustion | Изнеможение
      suits: Your style suits the task | Ваш стиль подходит к делу
      illSuited: Your style does not suit it | Ваш стиль не подходит
      distraction: Distraction | Помехи
      limit: Limit on the GM's shifts (house rule) | Предел сдвигов ведущего (домашнее правило)
      aim: Aim | Прицел
    barred:
      attribute: "{name} is 0, so this fails without a roll. | {name} на нуле: провал без броска."
      knowledge: "{name} is a Knowledge under 10, and cannot be rolled. | {name}: Знание ниже 10 использовать нельзя."
    reading:
      tens: Tens | Десятки
      ones: Ones | Единицы
      sum: Sum | Сумма
      whole: Whole | Число
    window:
      minimum: Minimum | Минимум
      target: Target | Цель
    grade:
      critical: Critical success | Критический успех
      success: Success | Успех
      failure: Failure | Неудача
      fumble: Fumble | Критический провал
    would:
      critical: critical | крит
      success: success | успех
      failure: failure | неудача
      fumble: fumble | крит. провал
    matched: "{result}, matched | {result}, дубль"
    degree: degree {number} | степень {number}
    quantity: "Duration or quantity: {number} | Длительность или количество: {number}"
    flipWould: "A flip would give {digits}: {result}. | Перестановка даст {digits}: {result}."
    onlyCritical: The minimum is above the target, so only a natural 01 passes. | Минимум выше цели, так что спасёт только чистое 01.
    changed:
      flip: Flipped from | Переставлено, было
      reroll: Rerolled from | Переброшено, было
    offer:
      roll: Roll | Бросить
      keep: "Keep {digits}: {result} | Оставить {digits}: {result}"
      flip: "Flip to {digits}: {result} | Переставить на {digits}: {result}"
      reroll: Reroll | Перебросить
    aid:
      fear:
        offer: Flip or reroll | Изменить кости
        used: Fear is invoked, to get away from it. The GM may veto this by undoing the card. | В ход идёт Страх — чтобы убраться от него подальше. Ведущий может запретить это, отменив карточку.
      rage:
        offer: Flip or reroll | Изменить кости
        used: Rage is invoked, to lash out at once. The GM may veto this by undoing the card. | В ход идёт Гнев — чтобы выплеснуть его сейчас же. Ведущий может запретить это, отменив карточку.
      luck:
        offer: Reroll | Перебросить
        used: Luck steps in. | Выручает везение.
    price:
      willpower: 1 WP | 1 ПСВ
      fear: Fear | Страх
      rage: Rage | Гнев
      luck: luck | везение
    odds:
      success: success | успех
      hit: to hit | попадание
      withFlip: by a flip alone | только с перестановкой
      plain: as rolled | как выпадет
    opposed:
      wins: "Winner: {name} | Верх берёт {name}"
      nothing: Neither wins, and nothing changes | Никто не взял верх, всё по-прежнему
    difficulty:
      plain: None | Нет
      tricky: Tricky, {number} | Непросто, {number}
      hard: Hard, {number} | Трудно, {number}
      daunting: Daunting, {number} | Очень трудно, {number}
      desperate: Desperate, {number} | Отчаянно, {number}
    option:
      difficulty: Minimum | Минимум
      partner: Paired with | В паре с
      against: The target opposes with | Цель отвечает
      againstWith: And its Attribute | Её Атрибут
      usual: The usual one | Обычный
      time: Takes | Занимает
      noTime: No time | Мгновение
      exposure: The target | Цель
      asMarked: As its token shows | Как на токене
      inTheOpen: In the open, and ready | Открыта и начеку
      will: Willpower | Сила Воли
      willChoice:
        none: Spend none | Не тратить
        determine: "1 WP: flip or reroll | 1 ПСВ: изменить кости"
        steel: "1 WP: ignore penalties | 1 ПСВ: превозмочь"
        both: "2 WP: both | 2 ПСВ: и то и другое"
    will:
      forOne: For 1 Willpower | За 1 ПСВ
      determine: Flip or reroll | Изменить кости
      determineHint: After your next roll you may keep it, swap its digits or roll again. The point is spent either way. | После следующего броска его можно оставить, переставить цифры или перебросить. Пункт тратится в любом случае.
      steel: Ignore penalties | Превозмочь
      steelHint: Wounds and distractions do not count for one action or 9 ticks, whichever ends first. | Раны и помехи не действуют одно действие или 9 тиков — что кончится раньше.
      spent: Willpower −1 | Сила Воли −1
      refilled: All Willpower returns | Вся Сила Воли возвращается
      regained: Willpower +{number} | Сила Воли +{number}
      full: Willpower is full already | Сила Воли и так полна
      frozen: A sociopath regains no Willpower | Социопат не восстанавливает Силу Воли
    warning:
      helpless: "{name} is in no state to act. | {name} не в состоянии действовать."
      panic: "{name} is in a panic, and can only flee. | {name} в панике и может только бежать."
      frenzy: "{name} is in a frenzy, and can only attack, with no tricks. | {name} в ярости и может только нападать, без уловок."
      early: "Out of turn: {name} acts on tick {tick}. | Вне очереди: {name} действует на тике {tick}."
      far: "{name} is out of arm's reach. | {name} слишком далеко для удара."
      unapproved: A new Ability needs the GM's consent, and this one has not had it yet. | На новую Способность нужно согласие ведущего, а его пока нет.
      inhuman: "{name} is above 50, which is beyond a mortal. | {name} выше 50 — смертным такое недоступно."
    clock:
      title: Tick clock | Счёт тиков
      tick: Tick {number} | Тик {number}
      takes: Takes {ticks}. Next action on tick {tick}. | Занимает {ticks}. Следующее действие — на тике {tick}.
      acts: "Acts now: {name} | Сейчас действует: {name}"
      down: Out of the fight | Вне боя
      surprise: "Surprised: {name} | Застигнут врасплох: {name}"
      earlier: "A tick earlier: {name} | На тик раньше: {name}"
      later: "A tick later: {name} | На тик позже: {name}"
      foreign: This encounter was made without the tick clock. End it in the combat tracker and start a new one here. | Это столкновение создано без счёта тиков. Завершите его в трекере боя и начните новое здесь.
    manoeuvre:
      hint: "{text} ({ticks}) | {text} ({ticks})"
      wait:
        name: Wait | Ждать
        text: Lets the moment pass | Выжидает
      move:
        name: Move | Идти
        text: Moves up to {metres} m | Проходит до {metres} м
      aim:
        name: Aim | Целиться
        text: +{aim} to the next attack | +{aim} к следующей атаке
      guard:
        name: Guard | Оборона
        text: +{guard} Defence until the next action | +{guard} к Защите до следующего действия
      stand:
        name: Stand up | Встать
        text: Gets up off the ground | Поднимается на ноги
      other:
        name: Other | Другое
        text: Does something else | Занимается чем-то ещё
    weapon:
      sum: sum{bonus} | сумма{bonus}
      upTo: up to {cap} | до {cap}
      draw: Draw | Достать
      stow: Stow | Убрать
      reload: Reload | Зарядить
      drawn: In hand | В руках
      stowed: Put away | Убрано
      reloaded: "Rounds loaded: {number} | Заряжено патронов: {number}"
      rounds: "Loaded: {loaded} of {shots}. Spare: {spare} | Заряжено: {loaded} из {shots}. В запасе: {spare}"
    attack:
      unarmed: Unarmed | Без оружия
      critical: Critical hit | Критическое попадание
      success: Hit | Попадание
      failure: Miss | Промах
      fumble: Fumble | Критический провал
      against: against Defence {number} | против Защиты {number}
      defenceless: Their own Defence counts as 0. | Собственная Защита считается равной 0.
      cover: Cover adds {number}. | Укрытие добавляет {number}.
      guarding: Guarding adds {number}. | Оборона добавляет {number}.
      staggered: Set back by {ticks}. | Задержка на {ticks}.
      drew: The weapon is drawn first, which adds {ticks}. | Оружие ещё надо достать, это добавляет {ticks}.
      feinted: Defence 0 against the next attack | Защита 0 от следующей атаки
    damage:
      amount: Damage | Урон
      sum: The sum, and {bonus} more | Сумма и ещё {bonus}
      whole: The whole number | Выпавшее число
      cap: The most the gun deals | Предел оружия
      critical: A critical hit, and {bonus} more | Критический удар и ещё {bonus}
      armor: after armour {number} | за вычетом брони {number}
    harm:
      title: Injury | Травма
      take: Take the damage | Получить урон
      none: No damage | Без урона
      dealt: Health −{number} | Здоровье −{number}
      unconscious: Falls unconscious | Теряет сознание
      dead: Dies | Погибает
    heal:
      firstAid: First aid | Первая помощь
      amount: Health restored | Восстановлено Здоровья
      none: No Health is restored | Здоровье не восстановлено
      restored: Health +{number} | Здоровье +{number}
      wakes: Comes round | Приходит в себя
      treated: "{name} has had first aid for these injuries, and more will not help. | {name}: первую помощь при этих ранах уже оказали, повторная не поможет."
    rest:
      day: Rest a day | День отдыха
      dayHint: Restores Health by Stamina. | Восстанавливает Здоровье по Выносливости.
      week: Rest a week | Неделя отдыха
      weekHint: Seven days of healing, and 1 Willpower. | Семь дней лечения и 1 ПСВ.
    energy:
      name: Energy | Запас Энергии
      paid: Energy −{number}, whatever comes of it. | Энергия −{number} при любом исходе.
      restore: Restore Energy | Восполнить Энергию
      restored: Energy +{number} | Энергия +{number}
      fixed: Fixed maximum | Постоянный максимум
      byPower: by Power | по Мощи
    gift:
      nameless: Gift {number} | Дар {number}
      locked: "{name}, at {rating} | {name}, с {rating}"
      unwritten: "Gifts earned and not written yet: {number}. Open the Art and add them with the GM. | Даров открыто, но не описано: {number}. Откройте Умение и впишите их вместе с ведущим."
      noArts: Drag an Art here from the compendium, or add your own in edit mode. | Перетащите сюда Умение из библиотеки или добавьте своё в режиме правки.
    field:
      ability: Ability | Способность
      damage: Damage | Урон
      bonus: Damage bonus | Прибавка к урону
      cap: Most damage | Предел урона
      delay: Delay, ticks | Задержка, тики
      blade: A blade | Клинок
      shots: Holds | Вмещает
      loaded: Loaded | Заряжено
      spare: Spare rounds | Патроны в запасе
      quantity: Quantity | Количество
      melee: Armour in melee | Броня вблизи
      firearms: Against firearms | Броня от пуль
      kind: Type | Вид
      points: Points | Пункты
      maxPoints: Range up to | Можно до
      creationOnly: Creation only | Только при создании
      chosen: Attribute | Атрибут
      requirements: Prerequisites | Требования
      trait: Trait | Параметр
      rating: Rating | Значение
      merit: Or a Merit | Или Мерит
      group: Group | Группа
      usual: Usual Attribute | Обычный Атрибут
      penumbra: Penumbra | Пенумбра
      approved: The GM's consent | Согласие ведущего
      ownName: Its new name | Новое название
      gifts: Gifts, one for each 10 | Дары, по одному на каждые 10
      severity: Severity | Тяжесть
      damageTaken: Health lost | Потеряно Здоровья
      stress: Stress of meeting it | Стресс от встречи
      known: Players know its numbers | Числа открыты игрокам
      supernatural: Supernatural traits | Особые силы
    stat:
      rollsWith: "Rolls: {name} | Броски: {name}"
      roll: All rolls | Все броски
      strain: All rolls, unless Willpower overrides it | Все броски, если не превозмочь
      mental: mental Attributes | ментальные Атрибуты
      physical: physical Attributes | физические Атрибуты
      social: social Attributes | социальные Атрибуты
      damage: Damage | Урон
      maxHealth: Maximum Health | Максимум Здоровья
      maxWillpower: Maximum Willpower | Максимум Силы Воли
      defence: Defence | Защита
      defenceUnarmed: Defence against unarmed attacks | Защита от безоружных атак
      initiative: Initiative | Инициатива
      speed: Speed | Скорость
      halfSpeed: Halves Speed | Скорость вдвое меньше
      armorMelee: Armour in melee | Броня в ближнем бою
      armorFirearms: Armour against firearms | Броня от пуль
      rerolls: Free rerolls an episode | Даровые перебросы за эпизод
      quickDraw: Draws a blade in no time | Выхватывает клинок мгновенно
      chosenAttribute: The chosen Attribute | Выбранный Атрибут
      strikeRoll: "Its own unarmed attack: roll | Особый удар: бросок"
      strikeDamage: "Its own unarmed attack: damage | Особый удар: урон"
      strikeTicks: "Its own unarmed attack: ticks | Особый удар: тики"
      strikeDelay: "Its own unarmed attack: the victim's ticks | Особый удар: тики жертвы"
