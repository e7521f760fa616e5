FK:
  condition:
    shaved: Shaved | Побрит
    dived: Dived | Погрузился
    surging: Surging | Ускорение
    fortified: Fortified by sap | Выпил кактусового сока
    enragedHen: Risen in a rage | Восстала в ярости
    blazingHen: Blazing | Пылает
    choirSilenced: The choir is silent | Хор умолк
    brokenLeg: Wounded legs | Ранены ноги
    tornWing: Wounded wings | Ранены крылья
    heartFound: The heart is here | Здесь сердце
  refusal:
    nobodyInReach: "{name} has nobody in reach. | {name}: поблизости никого нет."
    noWool: "{name} has no wool to shave. | {name}: брить нечего."
    oneBeast: Target one creature first. | Сначала выберите целью одно существо.
    untameable: "{name} has no Wildness, and cannot be tamed. | {name}: у существа нет дикости, приручить его нельзя."
    tameAlready: "{name} is tame already. | {name}: существо уже приручено."
    notWhale: "{name} is not a head or body of a whale. | {name} — не голова и не тело кита."
    noSuchCreature: The bestiary has no creature with the key “{key}”. | В бестиарии нет существа с ключом «{key}».
    loreOpen: The entry “{name}” is unlocked already. | Статья «{name}» уже открыта.
    noLorePicks: "{name} must raise Husbandry to unlock more entries. | {name}: чтобы открыть новые статьи, нужно поднять Животноводство."
  zhita:
    sideEffect:
      dropHeld: Shaken or wounded, it drops everything | От шока или раны роняет всё
      releaseOne: Each Shaken or wound frees one victim | Каждый шок или рана освобождает одну жертву
      loseGrip: A hit may loosen its grip | Попадание может разжать хватку
      submerged: Reached only from under water | Достать можно только из-под воды
      silenceChoir: A wound to the choir | Рана в хор
      breakLeg: A wound to a whale's legs | Рана в ноги кита
      tearWing: A wound to a whale's wings | Рана в крылья кита
  bestiary:
    kingdom:
      grasses: Grasses | Травы
      fish: Fish | Рыбы
      birds: Birds | Птицы
      vermin: Vermin | Гады
      zhit: Zhits | Житы
    entry:
      wormweed: Wormweed | Червие
      cactus: Cacti | Кактусы
      mangrove: Mangroves | Мангры
      basilisk: Basilisks | Василиски
      chimera: Chimeras | Химеры
      mermaid: Mermaids | Русалки
      turtle: Turtles | Черепахи
      firefish: Firefish | Огнерыбы
      mirror-crayfish: Mirror Crayfish | Зеркальные раки
      human: Humans | Люди
      serpent: Serpents | Змеи
      mammoth: Mammoths | Мамонты
      kestral: Kestrals | Кестралы
      boar: Boars | Кабаны
      owl: Owls | Совы
      hen: Hens | Куры
      dolphin: Dolphins | Дельфины
      orca: Orcas | Косатки
      spider: Spiders | Пауки
      reaper: Reapers | Жнецы
      whale: Whales | Киты
      ant-colony: Ants | Муравьи
      gelatinous-cube: Gelatinous Cubes | Желатиновые кубы
      coral: Corals | Кораллы
      half-centipede: Half-Centipedes | Полумногоножки
      smoked-zhit: Smoked Zhits | Копчёные житы
      soaked-zhit: Soaked Zhits | Мочёные житы
      fish-zhit: Fish-Zhits | Рыбожиты
      zhit-shark: Zhit-Sharks | Житоакулы
    lore:
      title: Bestiary | Бестиарий
      locked: Locked | Закрыто
      how: Nobody in the party knows these creatures. A hero unlocks as many entries as half their Husbandry die. | Об этих существах в отряде никто не знает. Герой открывает столько статей, сколько составляет половина его кости Животноводства.
      hidden: The players have not unlocked this entry. | Игроки эту статью не открыли.
      unreadable: This entry could not be loaded. Ask the GM to read it to you. | Статья не загрузилась. Попросите ведущего прочесть её вам.
      picks: "Entries that {name} can still unlock: {number} | {name} может открыть ещё статей: {number}"
      unlock: Unlock | Открыть
      unlockAs: "Unlock: {name} | Открыть: {name}"
      sure: Unlock “{name}” for the whole party? Only the GM can take this back. | Открыть статью «{name}» для всего отряда? Отменить это сможет только ведущий.
      opened: "Entry unlocked: {name} | Открыта статья: {name}"
      give: Open it for free | Открыть даром
      lock: Lock it again | Снова закрыть
      wellRead: With six entries unlocked, an encounter holds at most one species that the party does not know. | Открыто шесть статей, поэтому в одном столкновении будет не больше одного незнакомого вида.
      strangers: "The party has unlocked six entries, so an encounter should hold only one unknown species. Here there are more: {names}. | Отряд открыл шесть статей, так что незнакомый вид в столкновении должен быть один. Здесь их больше: {names}."
    ability:
      title: Abilities | Способности
      nobody: It reaches nobody. | Никого не задевает.
      immune: Unaffected | Не действует
      stakes: "If the roll fails: {fate} | При провале: {fate}"
      avoided: Escapes it | Обошлось
      odds: Takes effect | Подействует
      pushed: Move anyone left under it to a free cell. | Тех, кто остался под ним, сдвиньте на свободные клетки.
    warning:
      holdsFull: "{name} can hold nobody else. | {name}: больше никого не удержать."
      noGround: It can trample only on firm ground. | Топтать можно только на твёрдой земле.
      tooBig: This works only up to Size {size}. | Это действует только до размера {size}.
      submerged: This spot can be struck only from under water. | До этого места можно достать только из-под воды.
      talons: Without a harness it can carry only two things. | Без сбруи он несёт только две вещи.
    flight:
      takeOff: Take off | Взлететь
      land: Land | Приземлиться
      limited: It cannot stay in the air, and must end its turn on something solid. | Держаться в воздухе она не может и должна закончить ход на твёрдой поверхности.
      falls: It is in the air and cannot fly, so it must land or fall. | Существо в воздухе, а лететь не может — оно садится или падает.
    wool:
      shave:
        name: Shave | Побрить
        done: No Armour, and +2 to bear the sun | Брони нет, зато против солнца +2
      grow:
        name: Grow the wool back | Отрастить шерсть
        done: Its Armour is back | Броня вернулась
    hen:
      title: A hen dies | Курица гибнет
      button: It dies | Гибнет
      die: What it does next | Что будет дальше
      dead: It stays dead | Просто мертва
      enraged: It gets up, and attacks everything in sight | Встаёт и кидается на всех подряд
      blazing: It gets up in flames, and attacks everything in sight | Встаёт в пламени и кидается на всех подряд
      explodes: It explodes | Взрывается
      henBlast: Exploding hen | Взрыв курицы
      henBlaze: Blazing hen | Курица горит
    loosen:
      pick: The attacker picks what it lets go of. | Атакующий выбирает, кого оно отпустит.
      holds: It holds on | Не отпускает
      harness: The harness is torn off | Сбруя сорвана
      clings: Catches hold of the feathers | Успевает вцепиться в перья
    taming:
      button: Tame | Приручать
      hint: After two hours' work with the targeted creature and no wound from it, once a day. | Раз в день, после двух часов работы с существом-целью без ран от него.
      card: "Taming: {name} | Приручение: {name}"
      wildness: Wildness {number} | Дикость {number}
      progress: "{name}: Wildness {from} → {to} | {name}: дикость {from} → {to}"
      tamed: "{name} is tamed | {name}: дикости больше нет"
      again: "{name}: this creature has had its taming for today. | {name}: сегодня это существо уже приручали."
      wounded: "{name} was wounded today. If this creature did it, the day does not count. | {name}: сегодня была рана. Если от этого существа, день не засчитывается."
      noBond: "{name} has no Beast Bond, and can keep it only as livestock. | {name}: без «Верного зверя» существо будет не питомцем, а скотом."
      handOver: "Hand over to {name} | Отдать хозяину: {name}"
    study:
      title: Study the whale | Изучить кита
      nothing: Learns nothing | Ничего не разобрать
      noHeart: Only the head is vital to this whale | У этого кита жизненно важна только голова
      heart: "Its heart is here: {name} | Сердце здесь: {name}"
    turtles:
      title: Raise turtles | Поднять черепах
      stirred: The turtle colony stirs | Черепашья колония потревожена
      stir: A turtle takes wing on a 1 | Черепаха взлетит на 1
      asleep: None takes wing | Никто не взлетает
      which: Which turtle | Какая черепаха
      hatchling: A hatchling | Детёныш
      male: A male | Самец
      female: A female | Самка
      wait: They do not act this turn. | В этот ход они не действуют.
      ready: It acts on the whale's next turn. | Она действует в ближайший ход кита.
      resting: The colony is still recharging. | Колония ещё перезаряжается.
    whale:
      name:
        plain: "{name} ({number}) | {name} ({number})"
        front: "{name}, front ({number}) | {name}, переднее ({number})"
        rear: "{name}, rear ({number}) | {name}, заднее ({number})"
      closeUp: Close up the whale | Подтянуть части кита
      apart: Neighbouring parts must touch along at least two cells. | Соседние части должны соприкасаться хотя бы двумя клетками.
      pivot: "{name} is down, so the whale can only turn around that part. | {name} — часть повержена, и кит может лишь кружить около неё."
      down:
        title: The whale goes down | Кит повержен
        text: "{name} is down, and the whole whale with it | {name} — часть повержена, а с ней и весь кит"
      roll:
        title: Whale modifiers | Китомодификаторы
        button: Roll whale modifiers | Бросить китомодификаторы
        again: This whale has modifiers already, and these come on top. | У этого кита уже есть модификаторы; новые добавятся к ним.
        line: "{number} — {name}. {text} | {number} — {name}. {text}"
        pick: Pick a modifier for this part. | Выберите модификатор для этой части.
        noHeart: The head takes no Heart | Сердце на голове перебрасывается
        withHeart: The Heart brings another | К Сердцу прилагается ещё один
      modifier:
        glow: Mystic Glow | Мистическое сияние
        choir: Duck Choir | Хор морских уточек
        tentacles: Tentacles | Тентакли
        bone: Bone Armour | Костяная броня
        shell: Shell | Панцирь
        fins: Steering Fins | Курсовые плавники
        grace: Grace | Грация
        mane: Fiery Mane | Огненная грива
        turtles: Turtle Colony | Черепашья колония
        arms: Arms | Руки
        legs: Legs | Ноги
        heart: Heart | Сердце
        wings: Wings | Крылья
        metal: Metal Shell | Металлический панцирь
        needles: Needles | Иглы
        eyes: Eyes | Глаза
        muscles: Muscles | Мускулы
      spot:
        choir: On a wound, Vigor against the damage or the choir falls silent. | При ране — Выносливость против урона, иначе хор умолкает.
        tentacles: Each Shaken or wound frees one victim, of the attacker's choice. | Каждый шок или рана освобождает одну жертву по выбору атакующего.
        arms: Strength against the damage or an arm lets go. | Сила против урона, иначе рука разжимается.
        legs: A wound takes 4 off Pace for the rest of the fight. | Рана снижает Шаг на 4, пока идёт бой.
        wings: A wound takes 4 off the whole whale's Fly for the rest of the fight; at 0 it falls. | Рана снижает Полёт всего кита на 4, пока идёт бой; при нуле он падает.
        eyes: On a wound, Vigor against the damage or −2 to Fighting and Magic until it heals. | При ране — Выносливость против урона, иначе −2 к Драке и Магии, пока рана не заживёт.
    field:
      trigger: Effect | Эффект
      area: Reaches | Задевает
      reach: Effect's reach, cells | Дальность эффекта, клеток
      maxSize: Largest Size | Наибольший размер
      resist: Avoided with | Избегают броском
      modifier: Modifier to that roll | Модификатор к броску
      opposed: Opposed by its own | Встречный бросок
      rating: Die to hit | Кость атаки
      ownDie: Its own | Своя
      damage: Effect's damage | Урон эффекта
      condition: Gives | Накладывает
      fatigue: A level of fatigue | Уровень усталости
      maxHeld: Holds at most | Удерживает не больше
      fire: Fire | Огонь
      poison: Poison | Яд
      fear: Fear | Страх
      momentum: Modifiers switch on | Модификаторы включаются
      momentumCells: Cells moved | Пройдено клеток
      squeezes: Each turn, attacks whoever it holds | Каждый ход бьёт тех, кого держит
    trigger:
      use: By a button | По кнопке
      hit: On a hit | При попадании
      swing: With each attack | С каждой атакой
      struck: When hit in melee | Когда по нему попали вблизи
      field: When hit, or holding | Когда попали или когда держит
      harmed: When Shaken or wounded | При шоке или ране
      felled: When it dies | При гибели
    area:
      target: The target | Цель
      around: Everyone around | Всех вокруг
      afloat: Everyone afloat around | Всех вокруг на плаву
      path: Everyone in its path | Всех на пути
      self: Itself | Себя
      whale: The whole whale | Всего кита
    momentum:
      straight: After a straight run | После разбега по прямой
      any: After any move | После любого рывка
      flight: From flight | Из полёта
