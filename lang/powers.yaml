TYPES:
  Item:
    zhitaPower: Power | Сила
FK:
  condition:
    concentrating: Concentrating | Концентрация
    casting: Casting | Колдует
    enchanted: Enchanted | Под чарами
    hexed: Hexed | Под порчей
    afflicted: Harmed each turn | Урон каждый ход
    asleep: Asleep | Спит
    senseless: Senseless | Без чувств
    armored: Armoured | Доспех
    burdened: Burdened | Бремя
    breathing: Breath changed | Иное дыхание
    masked: In another's shape | Чужой облик
    darkSighted: Night vision | Ночное зрение
    dazed: Dazed | Ошеломлён
    flashBlind: Blinded by a flash | Ослеплён вспышкой
    wallWalking: Walks on walls | Ходит по стенам
    lit: Gives light | Светит
    voided: In the Void | Пустота
    entangled: Entangled | В путах
    melded: Melded | Растворён
    smiting: Weapon enchanted | Оружие зачаровано
    linked: Linked in thought | Мысленная связь
    boosted: Boosted | Усилен
    weakened: Weakened | Ослаблен
    hastened: Hastened | Ускорен
    deflecting: Shielded | Под щитом
    controlled: Under suggestion | Под внушением
    slowed: Slowed | Замедлен
    farsighted: Farsighted | Зоркость
    unseen: Invisible | Невидим
    foreseen: Foreseen | Предсказуем
    quickened: Quickened | Проворен
    damageField: Damage field | Разрушительное поле
    lifted: Lifted | Поднят в воздух
    wielding: Keeps a power going | Поддерживает силу
    fairWind: Fair wind | Попутный ветер
    raining: Rain | Дождь
    storming: Storm | Буря
    suffocating: Suffocating | Удушье
  modifier:
    powerBonus: Power | Чары
    powerPenalty: Power | Чары
    powerVariant: Variant | Вариант
    aloft: In flight | В полёте
    extraWords: Words past five | Слова сверх пяти
    likeness: Their picture at hand | Портрет перед глазами
    freeing: Freeing another | Освобождает другого
  refusal:
    noGift: "{name} has no Arcane Background, or no die in its skill. | {name}: нет мистического дара или не изучен его навык."
    boundItem: "{name} is conjured, and would vanish in other hands. | «{name}» — сотворённая вещь, в чужих руках она исчезнет."
    powerEnded: That power has already ended. | Эта сила уже не действует.
    nobodyEntangled: Target somebody who is entangled. | Выберите целью того, кто в путах.
    cannotFuel: "{name} has too few eggs: this needs {need}, and there are {have}. Try economy mode, or a head in place of an egg. | {name}: не хватает яиц — нужно {need}, есть {have}. Выручит режим экономии или голова вместо яйца."
    breathesFreely: "{name} is not short of air. | {name}: воздуха хватает."
  savage:
    number:
      hardToHit: Harder to hit | Труднее попасть
      areaArmor: Armour against areas | Броня от атак по площади
      freeRun: Runs with no penalty | Бег без штрафа
      freeAction: A second action with no penalty | Второе действие без штрафа
      darkSight: Sight in the dark | Зрение в темноте
      weaponDamage: The weapon's damage | Урон оружия
      wallPacePercent: Pace on walls, % | Шаг по стенам, %
      mindHand: Can swing a weapon from afar | Может бить оружием издали
    stat:
      skillsOf: "{trait} skills | Навыки: {trait}"
  zhita:
    stat:
      loadTimes: Load, in capacities | Нагрузка, в грузоподъёмностях
      overload: Overload, at least | Ступень перегрузки не ниже
      paceSet: Pace becomes | Шаг становится
      noConcentration: Cannot concentrate | Не может концентрироваться
      noGift: Has lost the gift | Дар утрачен
      noNanotechnology: Nanotechnology does not work | Нанотехнологии не действуют
      noMouth: Cannot pay PP | Не может платить ПС
      borrowedGift: Always casts in economy mode | Колдует только в режиме экономии
      airless: Has no air | Нечем дышать
      blades: Blades for arms | Клинки вместо рук
  creation:
    zhita:
      noGift: This hero has no Arcane Background, and so no powers. One can be taken as an advance. | У героя нет мистического дара, а значит, и сил. Дар можно взять развитием.
      noArcaneSkill: Without the Nanotechnology skill these powers cannot be cast. | Без навыка «Нанотехнологии» эти силы не применить.
      step:
        powers:
          title: Powers | Силы
          intro: Nanotechnology gives three powers of your choice, and each New Power one more. A power comes with all its variants. | Нанотехнологии дают три силы на выбор, каждая «Новая сила» — ещё одну. Сила изучается сразу со всеми вариантами.
      budget:
        powers: Powers | Силы
      list:
        powers: Powers | Силы
  miscast:
    apply: Apply this row | Применить строку
    goesOff: "{name} goes off | Срабатывает «{name}»"
    nobody: It finds nobody | Никого не задело
    likeness:
      title: The original's body | Тело оригинала
      ask: The GM targets the original and gives this card that target. | Ведущий выбирает оригинал целью и назначает её этой карточке.
      taken: "Agility, Strength and Vigor are now those of {name} | Ловкость, Сила и Выносливость теперь как у оригинала: {name}"
    grows: Size +1 | Размер +1
    shrinks: Size −1 | Размер −1
    statue: Turned to stone | Обратился в камень
    maimed: A wound, and a maimed arm | Рана и увечье руки
    transcends: Transcendence +1 | Трансцендентность +1
    gifted: "Powers learnt: {number} | Перенято сил: {number}"
    eggsLost: "Eggs lost: {number} | Взорвалось яиц: {number}"
    headsLost: "Heads turned to mermaids: {number} | Голов стало русалками: {number}"
    clothLost: "Things lost: {number} | Истлело вещей: {number}"
    draw:
      victim: Who | Кому
      power: Which power | Какая сила
      pick: Which | Жребий
  power:
    list: Powers | Силы
    runningList: Powers at work | Действующие силы
    cast: Cast | Применить
    plain: Usual form | Основной вариант
    variant: New variant | Новый вариант
    read: Read about {name} | Описание силы «{name}»
    choose: "{name}: variants and targets | «{name}»: варианты и цели"
    describe: Set how it is cast | Задать, как она применяется
    addVariant: Add a variant | Добавить вариант
    dropVariant: Delete this variant | Удалить вариант
    addEffect: Add an effect | Добавить эффект
    titled: "{name}: {variant} | {name}: {variant}"
    priced: "{name} · {price} | {name} · {price}"
    brackets: "{cost} · {reach} · {time} | {cost} · {reach} · {time}"
    ranked: "{rank} · {brackets} | {rank} · {brackets}"
    variantLine: "{name} ({brackets}) | {name} ({brackets})"
    plusEach: "{first}, +{extra} for each more | {first}, +{extra} за каждую следующую"
    running: "{mark}: {span} | {mark}: {span}"
    castBy: by {name} | от {name}
    until: until day {day}, {time} | до дня {day}, {time}
    untilRound: until round {round} | до раунда {round}
    dice: Dice | Кости
    lasts: Lasts | Срок
    omen: Miscast die | Кость критического провала
    miscast: Miscast! | Критический провал!
    acceptMiscast: Take the miscast | Принять провал
    noTarget: It has no target yet | Цель пока не выбрана
    resisted: Resists | Не поддаётся
    warded: The Void takes it, and ends | Пустота принимает удар и рушится
    oneForgotten: Already bears a Cast and Forget power | Уже несёт силу «скастовал и забыл»
    nothingToHeal: No wound that it can heal | Нет ран, которые она лечит
    comesRound: Comes round, Shaken | Приходит в себя, в шоке
    ended: The power ends | Сила прекращается
    holds: The power holds | Сила держится
    freed: Free of it | Чары спали
    keepFocus: Keep up {name} | Удержать силу «{name}»
    drop: Drop | Отпустить
    end: End | Снять
    escape: "Shake off: {trait} | Сбросить: {trait}"
    freeTarget: Free the target from bonds | Освободить цель от пут
    strike: Strike the targets | Ударить по целям
    pulse: Take this turn's harm | Урон за ход
    test: "{text}: {trait} {value} | {text}: {trait} {value}"
    finish: Finish | Завершить
    goOn: Go on casting | Колдовать дальше
    giveUp: Give up | Прервать
    brokenOff: The casting is broken off | Колдовство прервано
    finishHint: Go on and finish from the top of the sheet. It is paid for and rolled at the end. | Продолжить и завершить можно вверху листа. Плата и бросок — в конце.
    conjured: "In hand: {name} | В руке: {name}"
    oldWeather: The weather called before ends | Прежняя вызванная погода кончается
    ownSkill: Their arcane skill | Свой сверхъестественный навык
    turnsLeft:
      en: { one: "{count} turn left", other: "{count} turns left" }
      ru:
        {
          one: "остался {count} ход",
          few: "осталось {count} хода",
          many: "осталось {count} ходов",
          other: "осталось {count} хода",
        }
    takes:
      turns:
        en: { one: "Takes {count} turn", other: "Takes {count} turns" }
        ru:
          {
            one: "Займёт {count} ход",
            few: "Займёт {count} хода",
            many: "Займёт {count} ходов",
            other: "Займёт {count} хода",
          }
      tenMinutes:
        en:
          one: "Takes {count} minute"
          other: "Takes {count} minutes"
        ru:
          one: "Займёт {count} минуту"
          few: "Займёт {count} минуты"
          many: "Займёт {count} минут"
          other: "Займёт {count} минуты"
      hours:
        en: { one: "Takes {count} hour", other: "Takes {count} hours" }
        ru:
          {
            one: "Займёт {count} час",
            few: "Займёт {count} часа",
            many: "Займёт {count} часов",
            other: "Займёт {count} часа",
          }
    timed:
      turns: "{dice} turns | {dice} ходов"
      tenMinutes: "{dice} × 10 minutes | {dice} × 10 минут"
      hours: "{dice} hours | {dice} часов"
    span:
      concentration: by concentration | на концентрации
      forget: Cast and Forget | «скастовал и забыл»
      forever: for good | навсегда
      ended: until it is ended | пока не снимут
      turnStart: until their next turn | до своего следующего хода
      turnEnd: through their next turn | до конца своего следующего хода
      casterTurn: until the caster's next turn | до следующего хода заклинателя
      shaken: while Shaken | пока в шоке
      rounds:
        en: { one: "{count} turn", other: "{count} turns" }
        ru: { one: "{count} ход", few: "{count} хода", many: "{count} ходов", other: "{count} хода" }
      hours:
        en: { one: "{count} hour", other: "{count} hours" }
        ru: { one: "{count} час", few: "{count} часа", many: "{count} часов", other: "{count} часа" }
      days:
        en: { one: "{count} day", other: "{count} days" }
        ru: { one: "{count} день", few: "{count} дня", many: "{count} дней", other: "{count} дня" }
    eggs:
      none: free | даром
      some:
        en: { one: "{count} egg", other: "{count} eggs" }
        ru: { one: "{count} яйцо", few: "{count} яйца", many: "{count} яиц", other: "{count} яйца" }
      withHeads:
        en: { one: "{eggs} and {count} head", other: "{eggs} and {count} heads" }
        ru:
          {
            one: "{eggs} и {count} голова",
            few: "{eggs} и {count} головы",
            many: "{eggs} и {count} голов",
            other: "{eggs} и {count} головы",
          }
      cost: "Cost: {price} | Цена: {price}"
      thrifty: "Cost in economy mode: {price} | Цена в режиме экономии: {price}"
    economy:
      "off": Full price | Полная цена
      "on": 2 eggs less, and riskier | На 2 яйца дешевле, но опаснее
    option:
      form: Variant | Вариант
      target: Target | Цель
      nextTarget: Another target | Ещё цель
      economy: Economy mode | Режим экономии
      heads: Heads in place of eggs | Голов вместо яиц
      injury: Injury | Увечье
      way: Which way | Направление
      trait: Trait | Параметр
      weapon: Weapon | Оружие
      count: How many | Сколько
      difficulty: Difficulty | Сложность
      words: Words in the sentence | Слов во фразе
    aim:
      onMap: Place it on the map | Указать на карте
      nobody: Nobody | Никто
      self: Yourself | На себя
    way:
      boost: Boost | Усилить
      lower: Lower | Ослабить
    stride:
      half: Move, half Smarts | Сдвинуть на половину Смекалки
      full: Move further, for 1 PP | Сдвинуть дальше за 1 ПС
    odds:
      miscast: miscast | крит. провал
      holds: takes hold | подействует
    immune:
      dead: The dead are past it | Мёртвому всё равно
      lifeless: Not alive, and so spared | Не живой, сила не берёт
    thrown:
      distance: Thrown | Отброс
      direction: Direction | Направление
      height: Height | Высота
      obstacle: Hit something on the way | По пути была преграда
      struck: Hits something, and is Shaken | Удар о преграду, шок
      back: Thrown {cells} back, and prone | Отлетает назад на {cells} и падает
      towards: Thrown {cells} towards {hour} o'clock, and prone | Отлетает на {cells}, на {hour} ч по циферблату, и падает
      flier:
        down: Flung towards the ground. | Швырнуло к земле.
        level: Stays at the same height. | Высота прежняя.
        up: Flung higher. | Подбросило вверх.
    cure:
      steadied: No longer Shaken, and may act | Шок снят, можно действовать
      notShaken: Was not Shaken | Шока и не было
      purged: Poison or disease purged | Яд или болезнь выведены
      noPoison: No fresh poison or disease is on the sheet | На листе нет свежего яда или болезни
      mended: "Healed: {name} | Исцелено: {name}"
      noInjury: No permanent injury | Постоянных увечий нет
      beyondHelp: "{name}: a healer of this kingdom has already failed | {name}: целитель этого царства уже потерпел неудачу"
      dispelled: Their powers end, and one being cast is spoilt | Чары рассеяны, а начатое колдовство сорвано
      otherGift: Not Nanotechnology, so nothing ends | Это не Нанотехнологии, чары остаются
    air:
      wound: A temporary wound | Временная рана
      fades: A temporary wound fades | Временная рана проходит
      choke: A turn without air | Ход без воздуха
      breathe: Get breath back | Отдышаться
    rising:
      title: The dead rise | Мёртвые встают
      servants: They stand beside their maker. For a body that was not human, the GM changes the numbers. | Житы стоят рядом с создателем. Если тело было не человеческим, ведущий поправит параметры.
      foe: It bears three wounds, and goes for its maker. | Жит выдерживает три раны и идёт на создателя.
    learn:
      title: "Powers: {name} | Силы: {name}"
      open: Add from the book | Добавить из книги
      full: No place for another power | Больше сил не положено
      left: "Left to choose: {count} | Осталось выбрать: {count}"
      due: "Choose powers: {count} | Выбрать силы: {count}"
      tooMany: "Powers over the limit: {count} | Лишних сил: {count}"
    warning:
      rank: This needs the rank {rank}. | Для этого нужен ранг «{rank}».
      recharging: Its powers are still recharging. | Силы ещё не перезарядились.
      crowded: "Too many targets: it takes only {count}. | Целей слишком много: сила возьмёт лишь {count}."
      replaces: Casting this ends {name}. | Это прервёт силу «{name}».
      takesLong: This takes a while, and is rolled at the end. | Это долгое колдовство, бросок будет в конце.
      early: The casting time has not passed yet. | Время колдовства ещё не вышло.
      oncePerTurn: This turn was already spent on it. | Этот ход на колдовство уже потрачен.
      bound: "{name} is bound fast, and cannot move or use Agility and Strength skills. | {name}: путы не дают ни двигаться, ни применять навыки Ловкости и Силы."
      melded: "{name} can only move until they come out. | {name}: пока не выйдет наружу, может только двигаться."
    field:
      name: Name | Название
      text: Text | Текст
      rank: Rank | Ранг
      cost: Cost | Цена
      most: Targets, at most | Целей не больше
      extraCost: For each more | За каждую следующую
      reach: Range | Дистанция
      range: Short range | Ближняя дистанция
      area: Area | Область
      time: Casting time | Время
      timeDice: Time dice | Кости времени
      upkeep: Kept by | Чем держится
      roll: Roll | Бросок
      modifier: To the roll | К броску
      bolts: Bolts | Снарядов
      choice: The caster names | Заклинатель называет
      resist: Resisted with | Сопротивление
      opposed: Opposed | Встречная
      penalty: To resist | К сопротивлению
      raisePenalty: The same on a raise | То же при подъёме
      sparesCaster: Spares the caster | Щадит заклинателя
      movable: Can be moved | Можно двигать
      livingOnly: The living only | Только на живых
      table: Miscast table | Таблица провалов
      free: Costs its owner nothing | Владельцу бесплатна
      recharges: Recharges for a round | Перезарядка в раунд
      type: Effect | Эффект
      when: When | Когда
      "on": On whom | На кого
      dice: Dice | Кости
      raiseDice: Dice on a raise | Кости при подъёме
      ignoresArmor: Ignores armour | Мимо брони
      lasts: Lasts | Срок
      raise: On a raise | При подъёме
    reach:
      self: self | на себя
      touch: touch | касание
      smarts: Smarts | Смекалка
      twiceSmarts: Smarts × 2 | Смекалка × 2
      ranged: in bands | по дистанциям
      any: any | любая
    area:
      small: small template | малый шаблон
      medium: medium template | средний шаблон
      large: large template | большой шаблон
      cone: cone | конус
      wall: wall | стена
    time:
      action: action | действие
      free: free action | свободное действие
      turns: turns | ходы
      tenMinutes: tens of minutes | десятки минут
      hours: hours | часы
    upkeep:
      concentration: concentration | концентрация
      forget: Cast and Forget | «скастовал и забыл»
    roll:
      plain: Usual | Обычный
      attack: A shot | Выстрел
      deviates: Strays on a failure | При провале отклоняется
      safe: No miscast | Без крит. провала
      unlessPaid: None if paid for | Нет, если оплачена
      none: None | Нет
    choice:
      trait: A trait | Параметр
      weapon: A weapon | Оружие
      count: A number | Количество
      difficulty: A difficulty | Сложность
      words: A sentence | Фразу
    effect:
      damage: Damage | Урон
      heal: Healing | Лечение
      condition: Condition | Состояние
      lasting: Running effect | Длящийся эффект
      recurring: Damage each turn | Урон каждый ход
      push: Throws back | Отбрасывает
      scatter: Scatters | Расшвыривает
      fear: Fear | Страх
      test: A roll to ask for | Бросок по запросу
      note: Note | Заметка
      backfire: Backfire | Обратный ход
      special: Special | Особый
    phase:
      cast: On success | При успехе
      raise: Also on a raise | Ещё и при подъёме
      one: Resisting die shows 1 | Единица у жертвы
      twoOnes: Resisting dice show two 1s | Две единицы у жертвы
      resisted: If resisted | Если устоял
      later: Later, by a button | Позже, по кнопке
      miscast: On a miscast | При крит. провале
    "on":
      target: Target | Цель
      caster: Caster | Заклинатель
    lasting:
      power: As the power | Как сама сила
      ended: Until ended | Пока не снимут
      turnStart: To their next turn | До своего хода
      turnEnd: Through their next turn | До конца своего хода
      casterTurn: To the caster's turn | До хода заклинателя
      shaken: While Shaken | Пока в шоке
      rounds: Turns, by the dice | Ходы, по костям
      hours: Hours, by the dice | Часы, по костям
      days: Days, by the dice | Дни, по костям
    keyOf:
      damage: Adds the caster's | Плюс атрибут заклинателя
      heal: Wounds | Раны
      condition: Condition | Состояние
      lasting: Shown as | Значок
      recurring: Special, if no dice | Особый, если нет костей
      backfire: How | Как
      special: Which | Какой
    traitsOf:
      lasting: Shaken off with | Чем сбросить
      recurring: Avoided with | Чем избежать
      test: Trait | Параметр
    amountOf:
      damage: Attack die (0 always hits) | Кость атаки (0 — без промаха)
      heal: Wounds (0 by the roll) | Ран (0 — по броску)
      lasting: To shake it off | К броску сброса
      recurring: Turns (0 without end) | Ходов (0 — без конца)
      test: Modifier | Модификатор
    healing:
      anyAge: Of any age | Любой давности
    backfire:
      success: On the caster | На заклинателя
      raise: On the caster, with a raise | На заклинателя, с подъёмом
      centre: Centred on the caster | С центром на заклинателе
      burst: A medium template round them | Средним шаблоном вокруг
    special:
      succor: Ends Shaken | Снимает шок
      purge: Purges poison | Выводит яд
      mendInjury: Heals an injury | Лечит увечье
      dispel: Dispels | Рассеивает
      conjure: Conjures an item | Сотворяет предмет
      conjureSecond: Conjures a second item | Сотворяет второй предмет
      conjureAmmunition: Conjures ammunition | Сотворяет снаряд
      raiseZhits: Raises zhits | Поднимает житов
      raiseFoe: Raises a hostile zhit | Поднимает враждебного жита
      newWeather: Ends called weather | Отменяет вызванную погоду
      blindness: Blinds for good | Слепит навсегда
      ownBlindness: Blinds for good, on a backfire | Слепит навсегда при обратном ходе
      petrify: Turns to stone | Обращает в камень
      grow: Size +1 | Размер +1
      shrink: Size −1 | Размер −1
      takeLikeness: Gives the original's body | Даёт тело оригинала
      eggsBurst: Destroys eggs | Уничтожает яйца
      headsWake: Destroys heads | Уничтожает головы
      clothRots: Destroys cloth | Уничтожает тряпичное
      maimedArm: A wound and a maimed arm | Рана и увечье руки
      sharedGift: Shares the caster's powers | Делится силами заклинателя
      transcend: Transcendence +1 | Трансцендентность +1
