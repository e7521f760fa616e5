FK:
  condition:
    paralysed: Paralysed | Паралич
    kindled: Weapon alight | Оружие горит
    inFlight: Weapon in flight | Оружие в полёте
    ensnared: Ensnared | Опутан
    tiedUp: Tied up | Связан
  modifier:
    balanced: Balanced | Сбалансированный
    copper: Copper | Медь
    flareUp: Feathers flare up | Перья вспыхивают
    pastShield: Past the shield | Минуя щит
  refusal:
    nothingToBurn: "{name} has no egg or head to burn. | {name}: нет ни яйца, ни головы, чтобы сжечь."
    notInFlight: "Not in flight: {name}. | Сейчас не в полёте: {name}."
    nobodyToTie: Target the one to be tied up. | Отметьте целью того, кого связываете.
    resistsTying: "{name} must be grabbed or down to be tied up. | {name}: связать можно лишь схваченного или беспомощного."
    stuckItem: "{name} comes off only with its victim's Agility roll. | «{name}» снимается только проверкой Ловкости самой жертвы."
    tooBigToSnare: "{name} is too big for this: {item}. | {name} — слишком крупная цель. Не налезет: {item}."
    noBargain: Nobody has agreed to trade for “{name}”. Haggle first. | Меняться на «{name}» ещё никто не согласился. Сначала поторгуйтесь.
  forge:
    floats: Wood floats | Дерево плавает
    gear: Gear in use | Действия с вещами
    thing: “{name}” | «{name}»
    anEgg: an egg | яйцо
    shock: Shock | Разряд
    stab: Strike with it | Ударить врукопашную
    sheathed: "{name}: putting it away is a free action. | {name}: убирается свободным действием."
    misfit: "Does not fit: {name} is made for Size {fits}, not {size}. | Не по размеру: {name} — на размер {fits}, а не {size}."
    grasp:
      grab: Grab instead of the extra die | Захват вместо лишней кости
      climb: Climb on instead of the extra die | Повиснуть вместо лишней кости
    coral:
      title: Coral | Коралл
      resisted: Not paralysed | Паралича нет
      duration: How long | Надолго ли
      turns:
        en: { one: "Paralysed for {count} turn", other: "Paralysed for {count} turns" }
        ru:
          {
            one: "Паралич на {count} ход",
            few: "Паралич на {count} хода",
            many: "Паралич на {count} ходов",
            other: "Паралич на {count} хода",
          }
      minutes:
        en: { one: "Paralysed for {count} minute", other: "Paralysed for {count} minutes" }
        ru:
          {
            one: "Паралич на {count} минуту",
            few: "Паралич на {count} минуты",
            many: "Паралич на {count} минут",
            other: "Паралич на {count} минуты",
          }
    kindle:
      title: "Set alight: {name} | Зажечь: {name}"
      short: Set alight | Зажечь
      action: This takes an action. | На это уходит действие.
      free: Its mechanism makes this a free action. | Благодаря механизму это свободное действие.
      done: Burns until the end of the next turn | Горит до конца следующего хода
    catch:
      title: "Catch: {name} | Поймать: {name}"
      short: Catch | Поймать
      caught: Caught | Поймано
      missed: Missed the catch | Поймать не вышло
      withAction: Spend an action on it | Поймать действием
      letFall: Let it fall | Пусть падает
      late: Caught, at the cost of an action | Поймано, но на это ушло действие
      fallen: It lands 5 or more cells away, where the GM says | Падает не ближе 5 клеток, где скажет ведущий
    takeOff:
      title: "Get it off: {name} | Снять с себя: {name}"
      done: It comes off | Снято
      free: Free of it; it goes back to its owner | Удалось выпутаться; вещь возвращается владельцу
      gone: It comes off and vanishes, being conjured | Снято; сотворённая вещь исчезает
      stuck: It stays on | Снять не вышло
      spikes: Spikes | Шипы
    snare:
      ensnared: "Caught in it: {name} | Наброшено: {name}"
      tiedUp: "Tied up: {name} | Связывает: {name}"
      tie: "Tie up: {name} | Связать: {name}"
      tying: "Tying up {name} | Связывание: {name}"
      tieHint: Ties up your target, if it is grabbed or down. | Связывает вашу цель, если она схвачена или беспомощна.
    music:
      title: "Play: {name} | Сыграть: {name}"
      reward: The listeners are pleased. Whether they pay is up to the GM. | Слушатели довольны. Заплатят ли они, решает ведущий.
    unstrap:
      title: "Unstrap: {name} | Отстегнуть: {name}"
      roll: Turns | Ходы
      turns:
        en: { one: "It comes off in {count} turn", other: "It comes off in {count} turns" }
        ru:
          {
            one: "Снимется за {count} ход",
            few: "Снимется за {count} хода",
            many: "Снимется за {count} ходов",
            other: "Снимется за {count} хода",
          }
    detonation:
      title: "Set off: {name} | Подорвать: {name}"
      hint: It bursts where you stand, and you are in the blast. | Взрывается там, где вы стоите, и задевает вас тоже.
    haggle:
      title: "Haggle: {name} | Поторговаться: {name}"
      failed: Nobody wants to trade | Меняться никто не хочет
      won: It will fetch a thing {number} TC better | За него дадут вещь на {number} ТС выше
      next: Pick the exchange on the Actions tab. The GM decides what is on offer. | Выберите обмен на вкладке «Действия». Что есть у другой стороны, решает ведущий.
      helped: With Persuasion d6 in the party, it cannot fail. | В отряде есть Убеждение d6, так что провал невозможен.
      pick: Take one of these for it, or keep it. | Возьмите взамен что-то одно или оставьте раритет себе.
      ware: "{name}, TC {number} | {name}, ТС {number}"
      got: "Traded for: {name} | Выменяно: {name}"
      first: Before setting out | Перед дорогой
      firstHint: One trade for a pick of three random things. It cannot fail once anyone in the party has Persuasion d6. | Один обмен на выбор из трёх случайных вещей. Он не сорвётся, если у кого-то в отряде есть Убеждение d6.
    barter:
      title: Exchange | Обмен
      open: "Trade away: {name} | Обменять: {name}"
      confirm: Trade for this | Обменять на это
      limit: The bargain reaches TC {max}. | Выторговано до ТС {max}.
      done: "{given} for {name} ×{number} | {given} → {name} ×{number}"
