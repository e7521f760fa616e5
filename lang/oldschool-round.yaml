FK:
  refusal:
    oldschool:
      fightOver: That fight is over. | Этот бой уже окончен.
      tooLate: "Too late: that round has been revealed. | Поздно: заявки этого раунда уже раскрыты."
      committed: "{name} is committed already. Cancel the action after the reveal if need be. | {name}: заявка уже закреплена. Если нужно, отмените действие после раскрытия."
      notPossible: "{name} cannot do that now. | {name}: сейчас это невозможно."
      barred: "{name} cannot do that: {reason}. | {name}: так нельзя — {reason}."
      noWayBack: There is no step to take back in this round. Earlier cards can still be undone in the chat. | В этом раунде нет шага, который можно вернуть. Прежние карточки отменяются в чате.
      roundWaits: The round cannot go on yet. {reason} | Раунд пока не может идти дальше. {reason}
      approveFirst: Approve the stunt or cancel it first. | Сначала разрешите подвиг или отмените его.
      beingResolved: The round is being resolved. Wait for the next, or Shift-click to act out of turn. | Раунд уже разыгрывается. Дождитесь следующего или щёлкните с Shift, чтобы действовать вне очереди.
      pickAction: Pick an action. | Выберите действие.
      pickTarget: Pick a target. | Выберите цель.
      describeIt: Say what you do. | Опишите, что вы делаете.
  oldschool:
    round:
      title: The round | Раунд
      foreign: This encounter was made without blind rounds. End it in the combat tracker and start a new one here. | Это столкновение создано без раундов вслепую. Завершите его в трекере боя и начните новое здесь.
      declare: Declare | Заявить
      declareFor: Declaration for round {number} | Заявка на раунд {number}
      clickDeclares: A click declares this for the round. | Щелчок заявляет это действие на раунд.
      act: Action | Действие
      who: Who | Кто
      everybody: Pick all | Выбрать всех
      nobody: Pick none | Снять всех
      engage: Strike, or close in | Ударить или сблизиться
      engageAll: All attack the nearest | Все на ближайших
      repeat: The same as last round | То же, что в прошлом раунде
      repeatAll: As last round | Как в прошлый раз
      orders: Orders… | Приказ…
      ordersFor:
        en:
          one: Orders for {count} creature
          other: Orders for {count} creatures
        ru:
          one: Приказ для {count} существа
          few: Приказ для {count} существ
          many: Приказ для {count} существ
          other: Приказ для {count} существ
      nearest: Each one's nearest foe | Ближайший враг каждого
      noTarget: No target | Без цели
      describe: What you do | Что вы делаете
      otherAction: Something else | Иное действие
      tooFar: out of reach now | сейчас не достать
      tooClose: too close now | сейчас слишком близко
      readyCount: "ready: {ready} of {of} | готовы: {ready} из {of}"
      last: "Last: {plan} | Было: {plan}"
      changeSide: Move to the other side | Перевести на другую сторону
      cancel: Cancel this action | Отменить это действие
      approve: Approve | Разрешить
      approveIntro: "{plan}. Rolled with {ability}; if it works, the target is {result}. | {plan}. Бросок: {ability}. Если получится, цель: {result}."
      awaitsApproval: The next stunt waits for the GM's approval. | Следующий подвиг ждёт разрешения ведущего.
      settling: The last card is still being applied. | Последняя карточка ещё применяется.
      held: A card waits for the GM to apply or undo it. | Карточка ждёт, пока ведущий применит или отменит её.
      spoiled: The action is spoiled | Действие сорвано
      byHand: move the token by hand | передвиньте фишку сами
      revealLate: Reveal without latecomers ({number}) | Раскрыть без опоздавших ({number})
      side:
        party: Party | Отряд
        enemies: Enemies | Противники
      stage:
        declare: "Declare, unseen by the other side. | Заявляйте ход: другая сторона его не видит."
        committed: The foes are committed. | Заявки противников закреплены.
        resolve: Revealed. The fastest act first. | Заявки раскрыты. Первыми действуют самые быстрые.
        over: The round is played out. | Раунд разыгран.
      state:
        down: down | вне боя
        fleeing: must flee | вынужден бежать
        ready: ready | готово
        stunned: "stunned, and loses this action | оглушение: действие пропадёт"
        thinking: has not declared | заявки нет
      step:
        commit: Commit the foes | Закрепить заявки противников
        reveal: Reveal | Раскрыть
        next: Next action | Следующее действие
        all: Resolve all | Разыграть всё
        back: Step back | Шаг назад
        nextRound: Next round | Следующий раунд
    group:
      attack: Attack | Атака
      cast: Spell | Заклинание
      move: Move | Движение
      stunt: Stunt | Подвиг
      other: Other | Прочее
    plan:
      attack: "Attack: {name} | Атака: {name}"
      both: "Two weapons: {name} | Два оружия: {name}"
      thrown: "Throw: {name} | Метнуть: {name}"
      cast: "Spell: {name} | Заклинание: {name}"
      stunt: "Stunt: {note} | Подвиг: {note}"
      use: "Use: {name} | Применить: {name}"
      draw: "Draw: {name} | Достать: {name}"
      wait: Wait | Выжидать
      at: "{deed} → {target} | {deed} → {target}"
    way:
      toward: Close in | Сблизиться
      away: Back away | Отойти
      e: Step east | Шаг на восток
      se: Step south-east | Шаг на юго-восток
      s: Step south | Шаг на юг
      sw: Step south-west | Шаг на юго-запад
      w: Step west | Шаг на запад
      nw: Step north-west | Шаг на северо-запад
      "n": Step north | Шаг на север
      ne: Step north-east | Шаг на северо-восток
    wayButton:
      toward: Close in | Сблизиться
      away: Back away | Отойти
      e: "→ E | → В"
      se: "↘︎ SE | ↘︎ ЮВ"
      s: "↓ S | ↓ Ю"
      sw: "↙︎ SW | ↙︎ ЮЗ"
      w: "← W | ← З"
      nw: "↖︎ NW | ↖︎ СЗ"
      "n": "↑ N | ↑ С"
      ne: "↗︎ NE | ↗︎ СВ"
    order:
      level: "before the next: higher level | раньше следующего: выше уровень"
      nimble: "before the next: Nimble | раньше следующего: Проворный"
      reflexes: "before the next: better Reflexes | раньше следующего: выше Рефлексы"
      dexterity: "before the next: better Dexterity | раньше следующего: выше Ловкость"
      frontLiner: "before the next: a front-liner | раньше следующего: боец передовой"
      together: at the same time as the next | одновременно со следующим
    spoiled:
      cancelled: cancelled by the GM | отменено ведущим
      down: struck down before acting | выведен из боя раньше, чем успел
      stunned: "stunned, and the action is lost | оглушение: действие пропало"
      disarmed: the weapon is no longer in hand | оружия уже нет в руках
      gone: the target is gone | цели больше нет
      targetDead: the target is dead already | цель уже мертва
      tooFar: the target is out of reach | до цели не достать
      tooClose: the target is too close for this weapon | для этого оружия цель слишком близко
      unloaded: the weapon is not loaded | оружие не заряжено
      restrained: restrained, and cannot move | скован и не может двигаться
      noRoom: no free hex that way | в той стороне нет свободного гекса
      impossible: it can no longer be done | это уже невозможно
