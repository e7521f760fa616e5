TYPES:
  Actor:
    odessaHero: Hero | Герой
    odessaCreature: Person or creature | Человек или существо
    odessaVehicle: Vehicle | Транспорт
  Item:
    odessaWeapon: Weapon | Оружие
    odessaGoods: Goods | Вещь
    odessaAttack: Natural attack | Природная атака
    odessaAbility: Ability | Способность
    odessaFeature: Edge or hindrance | Черта или изъян
  Combat:
    odessaSides: Fight with an opening | Бой с первым натиском
FK:
  wording:
    odessa:
      savage:
        attack:
          spot: "Aimed at: {spot} | Прицельно: {spot}"
        addSkill: Another skill | Иной навык
        trait:
          climbing: Climbing | Лазанье
        feature:
          group:
            origins: Movement and Origin | Движение и происхождение
      modifier:
        unstablePlatform: Unstable platform | Ненадёжная опора
      growth:
        hint:
          attribute: Once in each rank, and with every second advance of a Legend. | Раз за ранг, а у легенды — через одно развитие.
  condition:
    inColour: In their colour | Выпал свой цвет
    surprised: Surprised | Застигнут врасплох
    aboard: Aboard or mounted | В повозке или в седле
    medicated: On medicine | Принял лекарство
    raving: Out of control | Не владеет собой
  modifier:
    speciality: Specialisation | Специализация
    noKit: No kit | Без снаряжения
    classHatred: Class Hatred | Классовая ненависть
    classInstinct: Class Instinct, if the Origin is hidden | Классовое чутьё, если происхождение скрывают
    champion: Champion | Избранный
    championTarget: The target is a Champion | Цель — Избранный
    sevenOnOne: Seven on One | Всемером на одного
    bayonetCharge: Bayonet Charge | Штыковая атака
    warChariot: War Chariot Gunner | Боевая колесница
    vehicleDamage: The vehicle's wounds | Повреждения транспорта
  refusal:
    noMovement: "{name} belongs to no Movement yet. | {name}: движение ещё не выбрано."
    noOrigin: "{name} has no Origin to read. | {name}: происхождения нет, распознавать нечего."
    noParty: There are no heroes in this world yet. | В этом мире пока нет героев.
    poolEmpty: The GM has no chip to spend on a demand. | У ведущего нет фишки, чтобы оплатить требование.
    otherColour: "{name} has chips of another colour. | {name}: фишки другого цвета."
    nobodyShaken: Nobody near is Shaken, so the chip is kept. | Поблизости никто не в шоке, фишка остаётся у вас.
    usedUp: "“{name}” has been used this game. | Черта «{name}» в этой игре уже использована."
    gunFull: "Already full: {name}. | Заряжено полностью: {name}."
    noCartridges: "Nothing to load it with: {name} takes {calibre}. | Нечем зарядить: {name}, нужны {calibre}."
    notAutomatic: "Only an automatic weapon can suppress, and {name} is none. | Подавлять можно только автоматическим оружием, а «{name}» — не такое."
    nothingToBoard: Target a mount or a vehicle first. | Сначала выберите целью коня или повозку.
    carriesOthers: "{name} is itself a mount. | {name} и так возит других."
    hostileMount: "{name} is in hostile hands. The GM can make its token neutral. | {name} в руках врага. Ведущий может сделать токен нейтральным."
    noSeats: "{name} has no free seat. | {name}: свободных мест нет."
    reinsTaken: "{name} has a driver already. | {name}: поводья уже заняты."
    notAboard: "{name} is not aboard, or not at the reins. | {name} не в повозке или не правит ею."
    tooFewRoubles: "That costs {price} rub., and {name} has {have}. | Цена — {price} руб., а у героя {name} только {have}."
    noWitnesses: Target those who see it first. | Сначала выберите целями тех, кто это видит.
  savage:
    trait:
      classical: Classical Education | Классическое образование
      technical: Technical Education | Реальное образование
      military: Military Science | Военное дело
      witchcraft: Witchcraft | Колдовство
      occultism: Occultism | Оккультизм
      newScience: New Science | Новая наука
    stat:
      purpose:
        haggle: haggle | торговля
        disguise: keep up a disguise | притворство
        readOrigin: read an Origin | распознать происхождение
  odessa:
    name: Odessa | Одесса
    pitch: It is 1919, and so much blood has been shed that the Otherworld has broken through. Reds, Whites, Greens and Blacks fight over the city with slogans, prayers, charms and sheer luck. Built on Savage Worlds Deluxe. | 1919 год. Крови пролито столько, что в мир хлынуло потустороннее. Красные, белые, зелёные и чёрные делят город лозунгом, молитвой, наговором и фартом. В основе — «Дневник авантюриста».
    tab:
      main: Traits and attacks | Параметры и атаки
      actions: Actions | Действия
      features: Edges | Черты
      gear: Gear | Снаряжение
      notes: Notes | Заметки
    movement:
      red: Red | красные
      white: White | белые
      green: Green | зелёные
      black: Black | чёрные
    origin:
      bourgeois: Bourgeois | буржуа
      nobleman: Noble | дворянин
      declasse: Déclassé | деклассированный
      tribesman: Tribesman | инородец
      intellectual: Intellectual | интеллигент
      cossack: Cossack | казак
      townsman: Townsman | мещанин
      proletarian: Proletarian | пролетарий
      peasant: Peasant | крестьянин
      foreigner: Foreigner | чужестранец
    being:
      human: Human | Человек
      animal: Animal | Животное
      undead: Undead | Нежить
      monster: Monster | Чудовище
      otherworld: Being of the Otherworld | Создание Иного мира
    vehicle: Vehicle | Транспорт
    sizeOf: Size {size} | Размер {size}
    halfPace: Half of Pace | Половина Шага
    immobile: cannot walk | не сдвинуться
    kilograms: "{number} kg | {number} кг"
    roubles: "{number} rub. | {number} руб."
    gearHint: Drag gear here from the compendium packs. Each further load limit begun gives −1 to Agility, Strength and their skills. | Перетаскивайте сюда вещи из библиотек. Каждое превышение предела нагрузки даёт −1 к Ловкости, Силе и их навыкам.
    compatriots: compatriots | земляки
    specialisations: Specialisations | Специализации
    society: Society | Общество
    ailments: Ailments | Недуги
    charismaWith: "Charisma with {name} | Харизма ({name})"
    firing: "{name}: {mode} | {name}: {mode}"
    fixed: "{name}, fixed | {name} на винтовке"
    rounds: "{loaded} of {shots} | {loaded} из {shots}"
    roundsUsed: "{number} rds | {number} патр."
    spare: "An action. Spare cartridges: {number}. | Действие. Патронов в запасе: {number}."
    reloading: "Reloading: {name} | Перезарядка: {name}"
    reloaded: "Cartridges put in: {number}. It now holds {loaded} of {shots}. | Заряжено патронов: {number}. Теперь в оружии {loaded} из {shots}."
    calibre:
      revolver: revolver cartridges | револьверные патроны
      pistol: pistol cartridges | пистолетные патроны
      rifle: rifle cartridges | винтовочные патроны
      shotgun: buckshot | патроны с картечью
    part:
      torso: Torso | Тело
      arms: Arms | Руки
      legs: Legs | Ноги
      head: Head | Голова
    shelf:
      firearm: Firearms | Огнестрельное
      melee: Melee weapons | Холодное оружие
      grenade: Grenades | Гранаты
      cartridges: Cartridges | Патроны
      kits: Kits | Наборы
      goods: Clothes and goods | Одежда и разное
    stat:
      parry: Parry | Защита
      toughness: Toughness | Стойкость
      armor: Armour | Броня
      charisma: Charisma | Харизма
      pace: Pace | Шаг
      run: Running die | Кость бега
      swim: Swim | Вплавь
      fly: Fly | Полёт
      rough: Rough ground | По пересечённой
      crawl: Crawl | Ползком
      load: Load, kg | Груз, кг
      limit: Load limit, kg | Предел нагрузки, кг
      money: Roubles | Рубли
      hide: Own armour | Своя броня
      hull: Toughness | Стойкость
      heavyArmor: Heavy armour | Тяжёлая броня
      seats: Seats | Мест для седоков
      official: Speaks for an office | Представляет учреждение
      known: Players see its numbers | Игроки видят его числа
      damage: Damage | Урон
      range: Range | Дистанция
      shortRange: Short range | Ближняя дистанция
      reach: Reach | Досягаемость
      ap: AP | ББ
      rof: Rate of fire | Скорострельность
      shots: Holds | Ёмкость
      loaded: Loaded | Заряжено
      calibre: Takes | Берёт
      minStrength: Least Strength | Сила не ниже
      blast: Blast radius | Радиус взрыва
      properties: Properties | Особенности
      covers: Covers | Прикрывает
      kit: Kit for | Набор для навыка
      weight: Weight | Вес
      price: Price | Цена
      quantity: Quantity | Количество
      chips: Chips at the start of a game | Фишки в начале игры
      hindrancePoints: "At creation: hindrance points | При создании: очки изъянов"
      wealth: "At creation: more helpings of money | При создании: лишние доли начальных денег"
      fundsPercent: "At creation: money, % | При создании: деньги, %"
      freeSpecialisations: "At creation: free specialisations | При создании: даровые специализации"
      start: "At creation: sides of {trait} | При создании, граней у кости: {trait}"
    property:
      pistol:
        name: Pistol | Пистолет
        text: Fires from one hand, even at an adjacent foe. | Стреляет с одной руки, даже в упор.
      twoHanded:
        name: Two hands | Двуручное
        text: It takes both hands. | Занимает обе руки.
      semiAuto:
        name: Semi-automatic | Самозарядное
        text: A double tap uses 2 rounds for +1 to hit and to damage. | Двойной выстрел тратит 2 патрона и даёт +1 к атаке и урону.
      threeRound:
        name: Short bursts | Короткие очереди
        text: A burst uses 3 rounds for +2 to hit and to damage. | Короткая очередь тратит 3 патрона и даёт +2 к атаке и урону.
      snapfire:
        name: Snapfire | Неудобное на ходу
        text: −2 in a turn in which the firer has moved. | −2 в ход, когда стрелок двигался.
      emplaced:
        name: Emplaced | Станковое
        text: It cannot move and fire in one turn, except on a vehicle. | Нельзя переместить и стрелять в один ход, если оно не на транспорте.
      shotgun:
        name: Buckshot | Картечь
        text: +2 to hit, and one damage die fewer for each range band past short. | +2 к атаке, но на средней дистанции на одну кость урона меньше, а на дальней — на две.
      bayonet:
        name: Bayonet | Штык
        text: While not in hand, it is fixed to a rifle held in both, for a bigger die, a longer reach and Parry +1. | Пока он не в руке, считается примкнутым к винтовке в обеих руках. Тогда кость крупнее, досягаемость больше и Защита +1.
      takesBayonet:
        name: Takes a bayonet | Под штык
        text: A bayonet can be fixed to it. | К нему можно примкнуть штык.
      improvised:
        name: Improvised | Подручное
        text: −1 to attack and to Parry. | −1 к атаке и к Защите.
      nonlethal:
        name: Nonlethal | Нелетальное
        text: It knocks out where another weapon would kill. | Оглушает там, где другое оружие убило бы.
      heavy:
        name: Heavy weapon | Тяжёлое оружие
        text: Heavy armour does not stop it. | Тяжёлая броня его не останавливает.
      silver:
        name: Silver | Серебро
        text: It wounds a werewolf. | Ранит оборотня.
    warning:
      notHeld: "Not in hand: {name}. Drawing it takes an action. | Не в руках: {name}. Чтобы достать, нужно действие."
      twoHands: "Needs both hands: {name}. | Нужны обе руки: {name}."
      unloaded: "Too few rounds in {name}: it holds {loaded}, and this takes {rounds}. | Не хватает патронов: {name}, заряжено {loaded}, нужно {rounds}."
      noneLeft: "None left: {name}. | Больше не осталось: {name}."
      emplaced: "{name} cannot move and fire in one turn. | {name}: нельзя двигаться и стрелять в один ход."
    opening:
      enemies: The enemies | Противники
      initiative: Initiative | Инициатива
      quick: Acts at once | Действует сразу
      slow: Acts after the enemies | Действует после противников
      surprised: Surprised, and misses the opening | Врасплох, без первого натиска
    colour:
      die: Colour die | Кость цвета
      own: "{suit} {movement}: +1 to trait rolls and damage until the next turn | {suit} Свои, {movement}: +1 к проверкам и урону до следующего хода"
      other: "{suit} {movement}: another's colour | {suit} Чужой цвет: {movement}"
      shown: "Colour die: {movement} | Кость цвета: {movement}"
    chips:
      title: Chips | Фишки
      ordinary: Chips | Фишки
      coloured: Coloured | Цветные
      pool: The GM's chips | Фишки ведущего
      aChip: a chip | фишку
      aColoured: a coloured chip | цветную фишку
      award: A coloured chip | Цветная фишка
      awardTo: "A coloured chip: {name} | Цветная фишка: {name}"
      awardButton: Award | Выдать
      awarded: "{suit} {name} earns a chip: {cause} | {suit} {name} получает фишку: {cause}"
      cause: For | За что
      forMovement: Acting as the Movement would | Поступок в духе движения
      newGame: New game | Новая игра
      newGameHint: Deals everybody their starting chips, takes back coloured ones, and restores once-a-game edges. | Раздаёт стартовые фишки, забирает цветные и возвращает черты, действующие раз за игру.
      dealt: "Chips are dealt afresh, and once-a-game edges are back. The GM has {number}. | Фишки розданы заново, разовые черты снова доступны. У ведущего фишек: {number}."
      allAsOne: "♦ All as One {bonus} ({name}) | ♦ Все как один {bonus} ({name})"
      allIn: ♠ All In | ♠ Ва-банк
      standFast: ♥ Stand Fast | ♥ Ни шагу назад
      steadied: "{name} is no longer Shaken | {name} больше не в шоке"
      motherEarth: ♣ Mother Earth | ♣ Мать-земля
      earthSoak: "♣ Mother Earth: soak at {bonus} | ♣ Мать-земля: поглотить с {bonus}"
      shedFatigue: "♣ Mother Earth: shed Fatigue | ♣ Мать-земля: снять усталость"
      rested: A level of Fatigue lifts | Уровень усталости снят
      baseAct: Do a low deed | Пойти на низость
      stooped: Honour is set aside, at the cost of a chip | Честь забыта ценой фишки
      give: Give the target a chip | Отдать фишку цели
      given: "{name} gets a chip | {name} получает фишку"
      noBond: No edge of theirs covers giving chips to {name}. | Нет черты, позволяющей отдавать фишки этой цели — {name}.
      use:
        red: "House rule, All as One: on the card of your own or an ally's trait roll, a coloured chip adds +1 for each ally near you (range in cells: {cells}), from +1 to +{most}. | Домашнее правило «Все как один»: на карточке своей или союзной проверки цветная фишка даёт +1 за каждого союзника рядом с вами (дальность в клетках — {cells}), от +1 до +{most}."
        white: "House rule, Stand Fast: a coloured chip ends Shaken for you and your allies near you (range in cells: {cells}). | Домашнее правило «Ни шагу назад»: цветная фишка выводит из шока вас и союзников рядом (дальность в клетках — {cells})."
        green: "House rule, Mother Earth: a coloured chip buys a soak at +{bonus} on the card of a hit, or lifts a level of Fatigue. | Домашнее правило «Мать-земля»: цветная фишка даёт поглощение с +{bonus} на карточке попадания или снимает уровень усталости."
        black: "House rule, All In: on the card of your trait or damage roll, a coloured chip adds an acing d6. If that shows 1, the roll fails. | Домашнее правило «Ва-банк»: на карточке вашей проверки или урона цветная фишка добавляет взрывающуюся d6. Единица на ней проваливает бросок."
    onceAGame:
      scavenger: Turns up just the small thing that was needed | В карманах находится та самая мелочь
      gadgeteer: Knocks together a device with one power | Собран прибор с одной силой
    demand:
      title: "A demand: {cause} | Требование: {cause}"
      of: "A demand: {name} | Требование: {name}"
      button: Demand | Потребовать
      hint: If the player goes along, one of your chips becomes a coloured chip of theirs. If not, you keep it. | Если игрок согласится, ваша фишка станет его цветной. Если нет, она останется у вас.
      words: What the hero must do | Что должен сделать герой
      unspoken: The GM asks you to act as your Movement would. | Ведущий требует поступить в духе вашего движения.
      obey: Accept | Подчиниться
      refuse: Refuse | Отказаться
      obeyed: Goes along, and earns a coloured chip | Подчиняется и получает цветную фишку
      refused: Refuses. The GM keeps the chip | Отказывается. Фишка остаётся у ведущего
    growth:
      experience: Experience | Опыт
      next: The next advance comes at {number}. | Следующее развитие — при опыте {number}.
      oncePerRank: an attribute has risen too recently | характеристику недавно уже поднимали
      award: Award experience | Выдать опыт
      awardHint: A game is usually worth 1 to 3. | Обычно за игру дают от 1 до 3.
      earned: "{name}: +{number}, {total} in all ({rank}) | {name}: +{number}, всего {total} ({rank})"
      advanced: "{name}: +{number}, {total} in all ({rank}), and an advance | {name}: +{number}, всего {total} ({rank}) и новое развитие"
    audience:
      own: own side | свои
      neutral: neutrals | люди вне движений
      enemy: enemies | противники
      known: Origin is known | происхождение известно
      stranger: a stranger who knows the Origin | чужой, знающий происхождение
      proletarian: a Proletarian who knows the Origin | пролетарий, знающий происхождение
      bourgeois: a Bourgeois who knows the Origin | буржуа, знающий происхождение
      redOffice: a Red office that knows the Origin | красное учреждение, где знают происхождение
      whiteOffice: a White office that knows the Origin | белое учреждение, где знают происхождение
    bearing:
      label: Own Origin | Своё происхождение
      plain: Neither told nor hidden | Не называет и не скрывает
      declared: Known to everybody | Известно всем
      concealed: Hidden | Скрывает
      disguised: Disguised by dress and speech | Маскирует одеждой и речью
    reading:
      title: Read an Origin | Распознать происхождение
      whom: Pick whom to study, with Target. | Выберите кнопкой «Цель», к кому присмотреться.
      seen: "By all signs: {origin} | По всему видно: {origin}"
      unsure: Hard to say | Трудно сказать
      guess: The wrong guess | Ошибочная догадка
      truth: "Only the GM sees this. In truth: {origin}. | Видно только ведущему. На самом деле: {origin}."
      wrong: "Only the GM sees this. The answer is wrong; in truth: {origin}. | Видно только ведущему. Ответ ошибочен, на самом деле: {origin}."
      known: "{name}: {origin} | {name}: {origin}"
    haggle:
      title: Haggle | Торговаться
      byThreats: Haggle by threats | Торговаться угрозами
      won: The next purchase costs {percent}% less (house rule) | Следующая покупка дешевле на {percent}% (домашнее правило)
      lost: The price stands | Цена прежняя
    shop:
      card: Buying | Покупка
      open: Go to the market | Пойти на Привоз
      title: "The market: {name} | Привоз: {name}"
      hint: A click buys. Prices are a house rule; haggle first to bring them down. | Щелчок — покупка. Цены — домашнее правило; чтобы их сбить, сперва поторгуйтесь.
      done: "{name} ×{number}, for {price} rub. | {name} ×{number} за {price} руб."
      tag: "{price} rub. · {weight} kg | {price} руб. · {weight} кг"
      lot: "{number} for {price} rub. · {weight} kg | {number} шт. за {price} руб. · {weight} кг"
    crew:
      title: Riding and driving | В седле и на колёсах
      drive: Take the reins | Взять поводья
      board: Get aboard | Сесть седоком
      alight: Get down | Сойти
      control: Keep control | Удержать управление
      drives: "Takes the reins: {name} | Берёт поводья: {name}"
      rides: "Gets aboard: {name} | Занимает место: {name}"
      alighted: Gets down | Сходит на землю
      driving: "At the reins: {name}, Pace {pace}. Move your own token, and it follows. | Правит: {name}, Шаг {pace}. Двигайте свой токен, остальные поедут следом."
      riding: "Aboard: {name}, Pace {pace}. | Едет: {name}, Шаг {pace}."
      driver: "{name}, at the reins | {name} правит"
      passenger: "{name}, aboard | {name} едет седоком"
      seats: "Seats taken: {taken} of {seats}. | Занято мест: {taken} из {seats}."
      kept: Keeps it in hand | Справляется с управлением
      lost: It runs wild, and cannot be steered until a Driving roll succeeds | Повозку несёт, и править ею нельзя до успешной проверки Вождения
      hint: To get aboard, target it and use the buttons on your own sheet. Its guns then appear among your attacks. | Чтобы сесть, выберите её целью и нажмите кнопку на своём листе. Её оружие появится среди ваших атак.
    terror:
      title: Fear | Страх
      button: Terrify the targets | Напугать цели
    shellShock:
      title: Resist shell shock | Против контузии
      spared: Only the ears ring | Только в ушах звенит
      stress: "Shell shock: keep control | Контузия: взять себя в руки"
      calm: Keeps control | Держит себя в руках
      raves: "Screams and lashes out. Rounds: {number} | Кричит и бросается на людей. Раундов: {number}"
    sick:
      take: Take medicine | Принять лекарство
      eased: "The sickness lets go. Hours: {hours} | Болезнь отпускает. Часов: {hours}"
      noMedicine: There is no medicine in their gear. | В снаряжении нет лекарства.
      weary: Sickness keeps a level of Fatigue on them. | Из-за болезни на герое лишний уровень усталости.
    vice:
      squandered: "Gone who knows where: {number} rub. | Неведомо куда ушло {number} руб."
      poverty:
        title: Poverty | Транжира
        due: "{name} cannot hold on to money. Weeks gone by: {times}. | {name} не умеет беречь деньги. Прошло недель: {times}."
        settle: Lose half the money | Спустить половину денег
      habit-major:
        title: Habit | Дурная привычка
        due: "{name} rolls for each day without it. Days gone by: {times}. | {name} проходит проверку за каждый день воздержания. Прошло дней: {times}."
        settle: A day without it | День воздержания
    house:
      startingRank:
        name: Starting rank | Начальный ранг
        hint: How many ranks above Novice new heroes start at. Each gives 20 experience and one more imprint. | На сколько рангов выше новичка начинают герои. Каждый даёт 20 опыта и ещё один отпечаток.
      funds:
        name: "House rule: starting money | Домашнее правило: начальные деньги"
        hint: In roubles, before Rich or Poverty. | В рублях, без учёта Богатства и Транжиры.
      specialisation:
        name: "House rule: cost of a specialisation | Домашнее правило: цена специализации"
        hint: In skill points, at creation. | В очках навыков, при создании героя.
      colourUses:
        name: "House rule: special uses of coloured chips | Домашнее правило: особые действия цветных фишек"
        hint: The book does not say what they buy. When this is off, they are spent only as ordinary chips. | В книге не сказано, что они дают. Если выключить, они тратятся только как обычные.
      comrades:
        name: "House rule: reach of Red and White chips | Домашнее правило: радиус красной и белой фишек"
        hint: In cells. | В клетках.
      allAsOne:
        name: "House rule: the most that a Red chip adds | Домашнее правило: предел красной фишки"
        hint: All as One gives +1 for each ally near, up to this. | «Все как один» даёт +1 за каждого союзника рядом, но не больше этого.
      motherEarth:
        name: "House rule: a Green chip's bonus to soak | Домашнее правило: бонус зелёной фишки"
        hint: Added to the soak that Mother Earth buys. | Прибавляется к поглощению, которое даёт «Мать-земля».
      haggle:
        name: "House rule: discount for haggling | Домашнее правило: скидка за торг"
        hint: In percent, on a success. | В процентах, при успехе.
      haggleRaise:
        name: "House rule: discount with a raise | Домашнее правило: скидка за подъём"
        hint: In percent, on a raise. | В процентах, при подъёме.
    creation:
      step:
        name:
          title: Name | Имя
          intro: Odessa, 1919. The city changes hands every few months, and everybody has papers in two names. What is on yours? Your choices are saved as you go; if you are in a hurry, take a random hero. | Одесса, 1919 год. Власть меняется раз в несколько месяцев, и у каждого по два паспорта. Что написано в вашем? Всё выбранное сохраняется само, а если некогда, возьмите случайного героя.
        movement:
          title: Movement | Движение
          intro: Knowingly or not, everybody serves one of four powers. It sets your imprints, your coloured chips and the Gift that you may have. | Знает он о том или нет, каждый служит одной из четырёх сил. От неё зависят ваши отпечатки, цветные фишки и возможный дар.
        origin:
          title: Origin | Происхождение
          intro: What were you before the revolution? All that an Origin gives is free, and its drawbacks earn no points. | Кем вы были до революции? Всё, что даёт происхождение, достаётся даром, а его недостатки очков не приносят.
        hindrances:
          title: Hindrances | Изъяны
          intro: An imprint or a Major hindrance earns 2 points, and each of up to two Minor ones earns 1. Later steps draw on them by themselves, at 2 for an attribute step or an edge and 1 for a skill point or more money. | Отпечаток или крупный изъян даёт 2 очка, каждый из двух мелких — по одному. Дальше они тратятся сами — 2 за ступень характеристики или черту, 1 за очко навыков или лишние деньги.
        attributes:
          title: Attributes | Характеристики
          intro: Each starts at d4, and a point raises one a step. Past those points, a step costs 2 hindrance points. | Все начинаются с d4, одно очко даёт ступень. Когда очки кончатся, ступень обойдётся в 2 очка изъянов.
        skills:
          title: Skills | Навыки
          intro: A step costs 1 point up to the skill's attribute, and 2 above it. The three Education skills cost double without the Educated edge. | Ступень стоит 1 очко, пока навык не выше своей характеристики, и 2 — сверх неё. Три навыка образования без черты «Образованный» вдвое дороже.
        edges:
          title: Edges | Черты
          intro: One is free, and each further one costs 2 hindrance points. | Одна достаётся даром, каждая следующая стоит 2 очка изъянов.
        shop:
          title: Gear | Снаряжение
          intro: Guns come loaded, and what you do not spend you keep. The gear and its prices are a house rule. | Оружие продаётся заряженным, остаток денег — ваш. Снаряжение и цены — домашнее правило.
      names: Yasha Berg, Vera Orlova, Mitya Gvozd, Sonya Lerner, Ostap Chub, Nina Kostandi, Gleb Arsenyev, Marusya Bondar, Lyova Shtorm, Kostya Grek | Яша Берг, Вера Орлова, Митя Гвоздь, Соня Лернер, Остап Чуб, Нина Костанди, Глеб Арсеньев, Маруся Бондарь, Лёва Шторм, Костя Грек
      trades: Engines, Boilers, Electricity, Metalwork, Railways, Printing | Моторы, Котлы, Электричество, Слесарное дело, Железные дороги, Печатное дело
      budget:
        hindrances: Hindrance points | Очки изъянов
        attributes: Attribute points | Очки характеристик
        skills: Skill points | Очки навыков
        edges: Free edges | Черты даром
        shop: Roubles | Рубли
      attribute:
        agility: Shooting, fighting, riding and driving. | Стрельба, драка, езда верхом и на колёсах.
        smarts: Learning, noticing, and telling who is who. | Образование, внимание и умение понять, кто перед вами.
        spirit: Recovering from Shaken, persuading, and nerve under fire. | Выход из шока, убеждение и выдержка под огнём.
        strength: Melee damage, load and heavy guns. | Урон в рукопашной, груз и тяжёлое оружие.
        vigor: Toughness, and soaking wounds. | Стойкость и поглощение ран.
      noMovement: Pick a Movement. | Выберите движение.
      noOrigin: Pick an Origin. | Выберите происхождение.
      imprintHint: An imprint only ever harms you, and acting it out earns coloured chips. It takes the place of a Major hindrance. | Отпечаток только вредит, зато за его отыгрыш дают цветные фишки. Он занимает место крупного изъяна.
      noImprint: Without an imprint, coloured chips will come seldom. | Без отпечатка цветные фишки будут доставаться редко.
      rankImprints: "Imprints to take for your rank, for no points: {value} | Отпечатков за ранг, без очков: {value}"
      noPoints: costs {cost} in hindrance points, and you have {left} | нужно очков изъянов — {cost}, а у вас {left}
      pointsOver: "Hindrance points spent beyond those earned: {value}. | Очков изъянов потрачено сверх полученных: {value}."
      pointsLeft: "Hindrance points still to spend: {value}. | Не потрачено очков изъянов: {value}."
      noMoreEdges: Another edge would take 2 hindrance points. | На ещё одну черту нужно 2 очка изъянов.
      needsGift: needs its Gift | нужен мистический дар
      field: The field | Область
      addTo: "Add: {skill} | Добавить: {skill}"
      specialisationHint: "+2 in one field of an Education skill. House rule: each costs skill points, {cost}. | +2 в одной области навыка образования. Домашнее правило: цена в очках навыков — {cost}."
      tradesLeft: "Free specialisations of your Trade still to name: {value}. | Не названо даровых специализаций Ремесла: {value}."
      helping: Another {number} rub., for a hindrance point | Ещё {number} руб. за очко изъянов
      buyWeapon: buy the weapon that it is for | купите выбранное для неё оружие
      soldOut: sold out | больше нет в продаже
      overloaded: This is more than you can carry without a penalty. | С таким грузом вы получите штраф.
      noCartridges: no spare cartridges | нет запасных патронов
