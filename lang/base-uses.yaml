FK:
  condition:
    swam: Swam this turn | Плывёт в этот ход
    climbed: Climbed this turn | Лезет в этот ход
    stoodUp: Just stood up | Только что на ногах
    roughGround: On rough ground | На трудной местности
    recovering: Resting | Отдыхает
    brokenDevice: Broken device | Сломан механизм
  modifier:
    burningWeapon: Burning weapon | Горящее оружие
    vesselSoak: Soaking for a vessel | Поглощение за судно
  refusal:
    nobodyToInterrupt: Target the foe whom you interrupt. | Выберите целью того, кого перебиваете.
    notTired: "{name} has no Fatigue. | {name}: усталости нет."
  moves:
    swim: Swim | Плыть
    climb: Climb | Лезть
    swamDone: "Swims, as an action. Cells: {number} | Плывёт, тратя действие. Клеток: {number}"
    climbedDone: "Climbs, as an action. Cells: {number} | Лезет, тратя действие. Клеток: {number}"
    howFar: From what height? | С какой высоты?
    metres: up to {number} m | до {number} м
  creation:
    fillIn: Make this hero step by step | Создать этого героя по шагам
    zhita:
      asPet: "As the pet: {name} | Сделать питомцем: {name}"
  growth:
    eggsOwed: "{name} has spent the eggs that the edge gave. Still owed: {number}. | {name}: яйца, полученные за черту, уже потрачены. Остаётся долг: {number}."
    petLeaves: "{name} is no longer a pet. The GM can delete it under Actors. | {name} больше не питомец. Ведущий может удалить его во вкладке «Актёры»."
  provisions:
    sale:
      open: Sell | Продать
      title: Sale | Продажа
      hint: Nothing has a fixed selling price. The GM agrees to yours on the card, or sets another. | Твёрдых цен при продаже нет. Ведущий согласится на карточке с вашей или назначит свою.
      item: What | Что
      count: How many | Сколько
      price: Price of the lot, in eggs | Цена за всё, в яйцах
      terms: "{item} ×{number}, for {eggs} | {item} ×{number}, цена — {eggs}"
  zhita:
    spot:
      holding: "{name}: {item} | {name}: {item}"
  retinue:
    title: Retinue | Свита
    followers: Gather followers | Собрать спутников
    followersHint: Five Extras join you, as actors of your own | К вам примкнут пятеро статистов, которыми управляете вы
    joined: "Five followers join {name}. They are under Actors. | {name} обретает пятерых спутников. Они во вкладке «Актёры»."
    sidekick: Create a sidekick | Создать помощника
  savage:
    purpose:
      burn: To burn, with a lit weapon (+2 damage) | Поджечь горящим оружием (+2 к урону)
    blast:
      outside: Outside the blast | Вне зоны взрыва
    harm:
      alreadyDown: Down already, and no worse for it | Уже повержен, хуже не стало
    interrupt:
      button: Interrupt | Перебить
      hint: Agility against the targeted foe’s. The winner acts first. | Ловкость против Ловкости цели. Победитель действует первым.
    stride:
      oneMove: "{move}: running, swimming and climbing do not share a turn. | {move}: бег, плавание и лазание в один ход не совмещаются."
      tooFar:
        en:
          one: "{name} has used {count} cell of movement this round, out of {most}."
          other: "{name} has used {count} cells of movement this round, out of {most}."
        ru:
          one: "{name} тратит за раунд {count} клетку движения из {most}."
          few: "{name} тратит за раунд {count} клетки движения из {most}."
          many: "{name} тратит за раунд {count} клеток движения из {most}."
          other: "{name} тратит за раунд {count} клетки движения из {most}."
      crawls:
        en:
          one: "{name} is prone and can crawl {count} cell, but has used {cells}."
          other: "{name} is prone and can crawl {count} cells, but has used {cells}."
        ru:
          one: "{name} лежит: ползком можно пройти {count} клетку, а потрачено {cells}."
          few: "{name} лежит: ползком можно пройти {count} клетки, а потрачено {cells}."
          many: "{name} лежит: ползком можно пройти {count} клеток, а потрачено {cells}."
          other: "{name} лежит: ползком можно пройти {count} клетки, а потрачено {cells}."
    fatigue:
      rest: Rest it off | Отдохнуть
      resting: With its cause dealt with, a level of Fatigue passes each hour | Причина устранена, и каждый час проходит один уровень усталости
      passes: Fatigue passes | Усталость проходит
      lifted: "{name}: Fatigue −{number} | {name}: усталость −{number}"
    edge:
      title: Knacks | Умения
      breaks: "All thumbs: {name} breaks | Кривые руки: ломается {name}"
      broken: "{name} is broken, and needs a Repair roll. | {name}: поломка, нужна проверка Ремонта."
      mend: "Mend: {name} | Починить: {name}"
      mended: It works again | Снова работает
      rig: Rig a device | Смастерить приспособление
      rigged: It works, though it will not last | Работает, хоть и ненадолго
      contact: "Find a contact: {name} | Выйти на связи: {name}"
      reached: The contact is found. Now to ask the favour. | Нужный человек найден. Осталось его уговорить.
      unreached: Nobody can be reached | Ни на кого выйти не удалось
      soak: Soak for a vessel | Поглощение за судно
      soakFor: "Soak for a vessel: {name} | Поглощение за судно: {name}"
      soakBy: "Soak for a vessel: {trait}, for {price} | Поглотить за судно: {trait}, за {price}"
      soaked: "Wounds cancelled: {number} | Отменено ран: {number}"
