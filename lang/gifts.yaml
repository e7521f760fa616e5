TYPES:
  Item:
    odessaPower: Power | Сила
FK:
  wording:
    odessa:
      power:
        miscast: Backlash! | Отдача!
        acceptMiscast: Take the backlash | Принять отдачу
        odds:
          miscast: backlash | отдача
        field:
          table: The Gift's backlash | Отдача дара
        roll:
          safe: No backlash | Без отдачи
        phase:
          miscast: On a backlash | При отдаче
        cure:
          beyondHelp: "{name}: the one try has already failed | {name}: единственная попытка уже не удалась"
  condition:
    silenced: Cannot speak | Не может говорить
    forsaken: "Forsaken: Occultism −2 | Ангел отвернулся: Оккультизм −2"
    earthsick: "Drained by the earth: Fatigue | Земля забрала силы: усталость"
    atoning: Prays or rests | Молится или отдыхает
    risen: Raised as undead | Поднят нежитью
    banished: Banished | Изгнан
  modifier:
    fortune: "Fortune: half the cost | Фарт: половина цены"
    otherGift: Another Gift | Чужой дар
    pointsWanted: Power points wanted | Нужные пункты силы
  refusal:
    noPoints: "{name} has too few power points: this needs {need}, and there are {have}. | {name}: не хватает пунктов силы — нужно {need}, есть {have}."
    pointsFull: "{name} has no power points to get back. | {name}: восполнять нечего."
    noUndead: The Black Movement raises no undead. | Чёрное движение нежить не поднимает.
    notLesserUndead: Target a lesser undead of your own Movement. | Выберите целью низшую нежить своего движения.
    cannotBrew: A potion needs Herbalism, and a power whose range is self or touch. | Для зелья нужны Травничество и сила, действующая на себя или касанием.
    powerGone: "The power in {name} is no longer in this world. | Силы, заключённой в «{name}», в этом мире больше нет."
    noVessel: "{name} has no single thing that would take a spirit. Potions, stacks and works of New Science do not. | {name}: нет вещи, которая примет духа. Зелья, связки и изделия Новой науки не годятся."
  power:
    special:
      unravel: Ends one power | Обрывает одну силу
      drain: Drains power points | Отнимает пункты силы
      banish: Banishes | Изгоняет
      refresh: Ends Shaken and Fatigue | Снимает шок и усталость
      teleport: Teleports | Переносит
      raiseDead: Raises bodies | Поднимает тела
      brewPotion: Makes a potion | Даёт зелье
  odessa:
    stat:
      powerPoints: Power points | Пункты силы
    house:
      noFocus:
        name: "House rule: casting without the focus | Домашнее правило: сила без своего предмета"
        hint: The penalty without the mandate, amulet, pouch or talisman. | Штраф, если при себе нет спецмандата, амулета, мешочка или талисмана.
      backlash:
        name: "House rule: backlash | Домашнее правило: отдача"
        hint: A 1 on the arcane skill die sets off the Gift's own backlash. Switch it off to make up your own. | Единица на кости навыка дара вызывает его отдачу. Выключите, если придумываете свою.
      backlashDice:
        name: "House rule: backlash damage | Домашнее правило: урон от отдачи"
        hint: How many d6 a mandate or the Flame deals. | Сколько d6 наносит спецмандат или Пламя.
      goetia:
        name: "House rule: the cost of Goetia | Домашнее правило: цена Гоэтии"
        hint: The power points that stay spent while a spirit is bound. | Столько пунктов силы не вернётся, пока дух заточён.
    creation:
      noGift: Powers come with a Gift, which is taken among the edges. | Силы приходят с мистическим даром; его берут среди черт.
      powerDice: The dice of your powers | Кости ваших сил
      powerDiceHint: "House rule: each Fortune power is a skill. It starts at d4, and a step costs 1 skill point. | Домашнее правило: каждая сила Фарта — отдельный навык. Она начинается с d4, ступень стоит 1 очко навыков."
      step:
        powers:
          title: Powers | Силы
          intro: Your Gift says how many you know, and each New Power adds one. | Сколько сил вы знаете, определяет дар; каждая «Новая сила» добавляет одну.
      budget:
        powers: Powers | Силы
    gift:
      title: Gift | Мистический дар
      points: "{number} PP | {number} ПС"
      free: free | даром
      toRoll: "{value} to the roll | {value} к броску"
      herbPoints: For potions | На зелья
      held: "tied up: {number} | связано: {number}"
      ownDie: Its die | Кость силы
      oncePerRank: Once in each rank | Раз за ранг
      regained: "Power points regained: {number} | Вернулось пунктов силы: {number}"
      luckFails: "Luck turns: Shaken, and every maintained power ends | Фарт изменил: шок, и все поддерживаемые силы обрываются"
      rite:
        red: Shouts a slogan | Выкрикивает лозунг
        white: Prays to the guardian angel | Молится ангелу-хранителю
        green: Speaks a charm to Mother Earth | Шепчет наговор Матери-земле
        black: Calls on the Flame | Взывает к Пламени
      noFocus:
        red: No mandate | Нет спецмандата
        white: No amulet | Нет амулета
        green: No pouch of soil | Нет мешочка с землёй
        black: No talisman | Нет талисмана
      warning:
        silenced: "{name} cannot speak, and so cannot work the rite. | {name}: без голоса обряд не совершить."
        animal: "{name} is an animal now, and can neither cast nor use weapons. | {name}: в зверином обличье недоступны ни силы, ни оружие."
        bodies: "Bodies of your Movement in range: {number}. | Тел вашего движения в пределах дистанции: {number}."
        noBeast: "{name} is no ordinary animal. | {name}: это не обычное животное."
        edgeRank: The edge must be of a rank below the caster's. | Черта должна быть рангом ниже заклинателя.
        noHerbs: "{name} has no potion herbs. | {name}: нет трав для зелий."
      backlash:
        title: "Backlash: {name} | Отдача: {name}"
        red: "House rule: the mandate discharges. | Домашнее правило: спецмандат бьёт разрядом."
        white: "House rule: the angel turns away until ten minutes are spent in prayer. | Домашнее правило: ангел отворачивается, пока не помолишься десять минут."
        green: "House rule: a level of Fatigue, until an hour's rest on bare earth. | Домашнее правило: уровень усталости, пока не отлежишься час на голой земле."
        black: "House rule: with no chip to take, the Flame burns its owner. | Домашнее правило: фишек нет, и Пламя жжёт хозяина."
        chip: "House rule: the Flame takes a chip. | Домашнее правило: Пламя забирает фишку."
      atone:
        forsaken: Pray | Молиться
        earthsick: Rest on bare earth | Лечь на голую землю
      atoning:
        forsaken: The angel returns when the clock has gone on ten minutes | Ангел вернётся, когда на часах пройдёт десять минут
        earthsick: The Fatigue passes when the clock has gone on an hour | Усталость сойдёт, когда пройдёт час
      atoned: "{name} is rid of it | {name}: отдача прошла"
      drain:
        wound: "The soul tears: a wound | Душа надорвана: рана"
      option:
        steps: Steps | Ступеней
        passengers: Passengers | Спутников
        edge: Edge | Черта
        injury: Injury | Увечье
        which: Which power | Какую силу
        item: Item | Вещь
        skill: Skill | Навык
        power: Power | Сила
      rise:
        red: The dead rise as necrobiotes | Мёртвые встают некробиотами
        white: The dead rise as immortals | Мёртвые встают бессмертными
        green: The dead rise as ghouls | Мёртвые встают упырями
        black: The dead stay dead | Мёртвые остаются лежать
      dispelled: "{name} ends | Сила «{name}» рассеяна"
      nothingToDispel: No power of theirs is at work | Рассеивать нечего
      drained: Loses that many power points | Теряет столько пунктов силы
      nothingToDrain: Has no power points | Пунктов силы нет
      banish:
        earthly: No being of the Otherworld | Это не создание Иного мира
        extra: Shaken, and sent home on a raise | Шок, а при подъёме — изгнание
        wildCard: Shaken, with a wound for each raise; the fourth sends it home | Шок и по ране за подъём; четвёртая изгоняет
      refreshed: Shaken ends, and Fatigue eases | Шок снят, усталость отступает
      fresh: Neither Shaken nor tired | Ни шока, ни усталости не было
      teleport:
        alone:
          en:
            one: "Move the token up to {count} cell"
            other: "Move the token up to {count} cells"
          ru:
            one: "Перенесите токен не дальше {count} клетки"
            few: "Перенесите токен не дальше {count} клеток"
            many: "Перенесите токен не дальше {count} клеток"
            other: "Перенесите токен не дальше {count} клетки"
        carrying:
          en:
            one: "Move the tokens up to {count} cell; Fatigue +{number}"
            other: "Move the tokens up to {count} cells; Fatigue +{number}"
          ru:
            one: "Перенесите токены не дальше {count} клетки; усталость +{number}"
            few: "Перенесите токены не дальше {count} клеток; усталость +{number}"
            many: "Перенесите токены не дальше {count} клеток; усталость +{number}"
            other: "Перенесите токены не дальше {count} клетки; усталость +{number}"
      brew: Brew a potion | Сварить зелье
      brewHint: It takes a bunch of herbs, and an hour for each power point. The points stay spent until it is drunk. | Нужен пучок трав и по часу на пункт силы. Пункты не вернутся, пока зелье не выпито.
      brewed: "Brewed: {name} | Готово: {name}"
      spoilt: The brew is spoilt | Варево испорчено
      potionOf: "Potion: {name} | Зелье: {name}"
      gadget: "Device: {name} | Прибор: {name}"
      potions: Potions | Зелья
      drinkHint: Drink it, or pour it into a targeted friend who is down. | Выпить или влить лежащему другу, если он выбран целью.
      goetia:
        bind: Bind a spirit | Заточить духа
        price: "House rule: it takes an hour and {price}, which stay spent while the spirit is bound. | Домашнее правило: нужен час и {price}; они не вернутся, пока дух заточён."
        bound: "{name} raises {skill} a step | {name}: {skill} на ступень выше"
        fled: The spirit slips away | Дух ускользнул
        release: "Free the spirit: {name} | Отпустить духа: {name}"
        released: The spirit is free | Дух отпущен
        trait: "Bound spirit: {skill} | Заточённый дух: {skill}"
        traitHint: Its user's skill is a step higher. | Навык владельца на ступень выше.
      stat:
        animal: An animal's body | Звериное тело
        greater: Greater undead, and a Wild Card | Высшая нежить и дикая карта
        fly: Flies | Полёт
        swim: Swims | Плавание
        flyPercent: Flies, % of Pace | Полёт, % Шага
        darknessPercent: Darkness ignored, % | Темнота не в счёт, %
        allyRank: The ally's rank, from 1 | Ранг союзника, с 1
        servants: Servants | Слуг
        size: Size | Размер
        claws: Bare attack, Strength + | Удар без оружия, Сила +
        becomes: "{name}: becomes | {name}: становится"
        least: "{name}: at least | {name}: не ниже"
        gains:
          ethereal: Harmed only by magic | Вредит только магия
          venom: Venomous | Ядовит
          silver-only: Wounded only by silver | Ранит только серебро
