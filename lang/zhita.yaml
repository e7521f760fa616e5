TYPES:
  Actor:
    zhitaHero: Hero | Герой
    zhitaCreature: Creature | Существо
  Item:
    zhitaArms: Weapon or shield | Оружие или щит
    zhitaArmor: Armour or tool | Броня или инструмент
    zhitaSupply: Eggs or heads | Яйца или головы
    zhitaAttack: Natural attack | Природная атака
    zhitaAbility: Ability | Способность
    zhitaFeature: Edge or hindrance | Черта или изъян
FK:
  refusal:
    notWeapon: “{name}” is not a weapon by itself. | «{name}» — не оружие само по себе.
  savage:
    trait:
      art: Art | Искусство
      husbandry: Husbandry | Животноводство
      intelligentsia: Intelligentsia | Интеллигентность
      nanotechnology: Nanotechnology | Нанотехнологии
      magic: Magic | Магия
  wording:
    zhita:
      savage:
        trait:
          healing: Healing | Знахарство
        number:
          bennyRolls: Rolls paid for with a head | Проверки, оплаченные головой
        mark:
          lame:
            effect: −2 to Pace and to running. | −2 к Шагу и к бегу.
          one-eye:
            effect: −2 to attacks and to whatever else takes sight. | −2 к атакам и ко всему прочему, для чего нужно зрение.
            when: it takes sight | нужно зрение
          blind:
            effect: Another −4 to attacks and to whatever else takes sight, and −2 to social skills. | Ещё −4 к атакам и ко всему прочему, для чего нужно зрение, и −2 к навыкам общения.
  zhita:
    name: Zhita and the Four Kingdoms | Жита и четыре царства
    pitch: A stone-age archipelago where mammoths are birds, eggs are money and a dried head buys a second chance. The princess wants a whale. Built on Savage Worlds Deluxe. | Острова каменного века, где мамонт — птица, яйца — деньги, а сушёная голова даёт вторую попытку. Королевне нужен кит. В основе — «Дневник авантюриста».
    heroTab:
      main: Traits and attacks | Параметры и атаки
      actions: Actions | Действия
      features: Edges | Черты
      gear: Gear | Снаряжение
      notes: Notes | Заметки
    creatureTab:
      main: Stat block | Параметры
      actions: Actions | Действия
      gear: Gear | Снаряжение
      notes: Lore | Описание
    weakSpot: Weak spot | Уязвимое место
    weakSpots: Weak spots | Уязвимые места
    spotChoice: "{name} (Parry {parry}, Toughness {toughness}) | {name} (Защита {parry}, Стойкость {toughness})"
    gearHint: Drag gear here from the compendium packs. Weight is counted in hens. | Перетаскивайте сюда вещи из библиотек. Вес считают в курах.
    byFormula: by formula | по формуле
    sizeOf: Size {size} | Размер {size}
    massOf: Mass {mass} | Масса {mass}
    halfPace: Half of Pace | Половина Шага
    twoHanded: Weapon in both hands | Оружие в двух руках
    aHead: a head | голову
    upTo: up to {die} | до {die}
    complexityIn: "TC: {terrain} | ТС: {terrain}"
    notSold: TC {complexity}, not sold | ТС {complexity}, не купить
    price:
      en: { one: "TC {complexity}, {count} egg", other: "TC {complexity}, {count} eggs" }
      ru:
        {
          one: "ТС {complexity}, {count} яйцо",
          few: "ТС {complexity}, {count} яйца",
          many: "ТС {complexity}, {count} яиц",
          other: "ТС {complexity}, {count} яйца",
        }
    hens:
      en: { one: "{count} hen", other: "{count} hens" }
      ru: { one: "{count} курица", few: "{count} курицы", many: "{count} кур", other: "{count} курицы" }
    fuel:
      label: The shot burns | Выстрел сжигает
      egg: An egg | Яйцо
      head: A head | Голову
    when:
      roomy: hiding something in it | спрятать что-то в одежде
    kingdom:
      grasses: Grass | Трава
      fish: Fish | Рыба
      birds: Bird | Птица
      vermin: Vermin | Гад
      zhit: Zhit | Жит
    terrain:
      forest: Forest | Лес
      mountains: Mountains | Горы
      coast: Coast | Побережье
    supply:
      egg: Eggs | Яйца
      driedHead: Dried heads | Сушёные головы
      freshHead: Fresh heads | Свежие головы
    category:
      melee: Melee | Рукопашное
      ranged: Ranged | Стрелковое
      ammunition: Ammunition | Снаряды
      shield: Shield | Щит
      explosive: Explosive | Взрывчатка
      clothing: Clothing | Одежда
      armor: Armour | Доспех
      helmet: Helmet | Шлем
      tool: Tool | Инструмент
    part:
      torso: Torso | Тело
      arms: Arms | Руки
      legs: Legs | Ноги
      head: Head | Голова
      eyes: Eyes | Глаза
    load:
      none: No overload | Без перегрузки
      light: Light overload | Лёгкая перегрузка
      medium: Medium overload | Средняя перегрузка
      heavy: Heavy overload | Тяжёлая перегрузка
      gear: Gear | Снаряжение
      formula: Strength and Size | Сила и размер
    limit:
      none: Capacity | Грузоподъёмность
      light: Light overload to | Лёгкая перегрузка до
      medium: Medium overload to | Средняя перегрузка до
    stat:
      parry: Parry | Защита
      toughness: Toughness | Стойкость
      armor: Armour | Броня
      hide: Natural armour | Природная броня
      heavyArmor: Heavy armour | Тяжёлая броня
      armoredAs: Worn armour of | Надетая броня
      charisma: Charisma | Харизма
      pace: Pace | Шаг
      run: Run | Пробежка
      swim: Swim | Гребок
      climb: Climb | Карабканье
      fly: Fly | Полёт
      rough: Rough ground | По пересечённой
      crawl: Crawl | Ползком
      load: Load | Нагрузка
      capacity: Capacity | Грузоподъёмность
      size: Size | Размер
      mass: Mass | Масса
      kingdom: Kingdom | Царство
      wildness: Wildness | Дикость
      woundLimit: Wounds it can bear | Выдерживает ран
      known: Players know this creature, and see its numbers, weak spots and their odds | Игроки знают это существо и видят его числа, уязвимые места и свои шансы
      effect: Effect | Последствие
      category: Kind | Вид
      damage: Damage | Урон
      die: Damage die | Кость урона
      ammunition: Ammunition | Снаряды
      reach: Reach | Досягаемость
      range: Range | Дистанция
      shortRange: Short range | Ближняя дистанция
      throw: Throw | Метание
      ap: AP | ББ
      reload: Reload | Перезарядка
      covers: Covers | Прикрывает
      properties: Properties | Особенности
      words: Words of its true name | Слова истинного имени
      weight: Weight | Вес
      quantity: Quantity | Количество
    warning:
      notHeld: "Not in hand: {name}. Drawing it takes an action. | Не в руках: {name}. Чтобы достать, нужно действие."
      twoHands: "Needs both hands: {name}. | Нужны обе руки: {name}."
      unloaded: "Not reloaded: {name}. | Требует перезарядки: {name}."
      noAmmunition: "No ammunition that fits: {name}. | Нет подходящих снарядов: {name}."
      noEgg: "No egg to fire it with: {name}. | Нет яйца для выстрела: {name}."
      noneLeft: "None left: {name}. | Больше не осталось: {name}."
    spot:
      head:
        name: Head | Голова
        effect: A weak spot with no further effect. | Уязвимое место без особых последствий.
      eyes:
        name: Eyes | Глаза
        effect: The victim rolls Vigor against the damage or loses an eye, for −2 to rolls that need sight (−6 with both gone). | Жертва бросает Выносливость против урона; при провале теряет глаз и получает −2 там, где нужно зрение (−6 без обоих глаз).
      arms:
        name: Arm | Рука
        effect: The victim rolls Strength against the damage or drops what that hand holds. | Жертва бросает Силу против урона; при провале выпускает то, что было в этой руке.
      legs:
        name: Leg | Нога
        effect: Until the fight ends, the victim has −2 to Pace and Swim and runs only 4 cells. | Пока идёт бой, Шаг и Гребок жертвы ниже на 2, а пробежка — всего 4 клетки.
    property:
      sheath:
        name: Sheath | Ножны
        text: Putting it away is a free action. | Убирается свободным действием.
      nonlethal:
        name: Nonlethal | Нелетальное
        text: A blow that would put the victim down knocks them out instead. | Удар, который свалил бы жертву, лишь лишает её сознания.
      returning:
        name: Returning | Возвращается
        text: Once thrown, it flies back at the start of your next turn. Catch it with an Agility roll or, failing that, an action. | После броска прилетает обратно к началу вашего следующего хода. Ловится проверкой Ловкости, а при провале — действием.
      thrower:
        name: Thrower | Метатель
        text: Held in both hands, it launches anything you carry at +2. | Если взять в обе руки, запускает любую вашу вещь с +2 к атаке.
      musical:
        name: Musical | Музыкальное
        text: It can be played, with both hands, for goodwill or for eggs. | На нём можно играть двумя руками — ради славы или ради яиц.
      oneHanded:
        name: One-handed | Одноручное
        text: Fires from one hand, even at an adjacent foe. | Стреляет с одной руки, даже в упор.
      eggPerShot:
        name: An egg per shot | Яйцо на выстрел
        text: Each shot burns an egg. | Каждый выстрел сжигает яйцо.
      noStrengthCap:
        name: No Strength cap | Без предела по Силе
        text: It rolls its full dice however weak the user. | Бросает полные кости, как бы слаб ни был стрелок.
      grasping:
        name: Grasping | Цепкое
        text: On a raise in melee, or thrown on a rope, you may grab the victim in place of the extra damage. | При подъёме в рукопашной или в броске на верёвке можно захватить жертву, отказавшись от лишнего урона.
      smallBlast:
        name: Small blast | Малый взрыв
        text: Strikes everyone within 1 cell of where it lands. Agility at −2 dives clear. | Бьёт всех в радиусе 1 клетки от места падения. Спасает Ловкость с −2.
      mediumBlast:
        name: Medium blast | Средний взрыв
        text: Strikes everyone within 2 cells of where it lands. Agility at −2 dives clear. | Бьёт всех в радиусе 2 клеток от места падения. Спасает Ловкость с −2.
      unstable:
        name: Unstable | Нестабильное
        text: If the Throwing die first shows an odd face, it goes off in your hand. | Если кость Метания сперва покажет нечётную грань, взорвётся прямо в руке.
      heavy:
        name: Heavy weapon | Тяжёлое оружие
        text: It can harm what has heavy armour. | Способно повредить цель в тяжёлой броне.
      sweeps:
        name: Strikes all in reach | Бьёт всех рядом
        text: One roll is judged against every target. | Один бросок сравнивается с каждой целью.
