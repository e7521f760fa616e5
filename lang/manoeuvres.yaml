FK:
  condition:
    ran: Ran | Пробежка
    twoActions: Two actions | Два действия
    threeActions: Three actions | Три действия
    aiming: Aiming | Целится
    defending: Defending | Оборона
    fullDefence: Full defence | Глухая оборона
    wildAttack: Wild attack | Яростная атака
    tricked: Tricked | Попался на уловку
    upperHand: Won a test of will | Победа в поединке воли
    berserk: Berserk | Берсерк
    tipsy: Liquid courage | Глоток мужества
    countered: Has counterattacked | Контратака потрачена
    struckFirst: Has struck first | Упреждение потрачено
  modifier:
    wildAttack: Wild attack (damage +2, own Parry −2) | Яростная атака (урон +2, своя Защита −2)
    drop: The drop (damage +4) | Врасплох (урон +4)
    aim: Aimed | Прицеливание
    marksman: Marksman, standing still | Меткий стрелок, не сходя с места
    bothHands: Attacking with both weapons | Атака обоими оружиями
    offHand: Off hand | Неосновная рука
    gangUp: Ganging up | Объединение сил
    florentine: Florentine | Флорентийская школа
    proneTarget: Target is prone | Цель лежит
    upperHand: Won a test of will | Победа в поединке воли
    frenzy: Frenzy | Боевая ярость
    sweep: Sweep | Круговой удар
    counterattack: Counterattack | Контратака
    fullDefence: Full defence | Глухая оборона
    calming: Calming down | Усмирить ярость
  savage:
    thisTurn: This turn | В этот ход
    ploys: Tricks and tests of will | Уловки и поединки воли
    sharedWounds: Shared wounds | Общие раны
    rerollDamage: Reroll damage | Перебросить урон
    die:
      giant: Giant Killer | Убийца великанов
    odds:
      eitherHits: at least one hit | хоть одно попадание
    option:
      cover: Cover | Укрытие
      style: Manner | Приём
    cover:
      none: None | Нет
      light: Light cover | Лёгкое укрытие
      medium: Medium cover | Среднее укрытие
      heavy: Heavy cover | Надёжное укрытие
      slit: Behind a slit | За бойницей
    style:
      plain: One blow | Один удар
      frenzy: "Frenzy: two blows | Боевая ярость: два удара"
      sweep: "Sweep: all adjacent | Круговой удар: всех рядом"
    free:
      counter: Counterattack | Контратака
      firstStrike: First Strike | Упреждающий удар
      parting: Free attack | Свободная атака
    ploy:
      agility: Trick by Agility | Уловка Ловкостью
      smarts: Trick by Smarts | Уловка Смекалкой
      intimidation: Intimidate | Запугать
      taunt: Taunt | Спровоцировать
      won:
        trick: Parry −2 until their next turn | Защита −2 до следующего хода
        testOfWill: +2 to the next action against this foe | +2 к следующему действию против этого врага
    stance:
      ran:
        name: Run | Пробежка
        done: Runs, for −2 to this turn's other actions. | Бежит; прочие действия в этот ход — с −2.
      twoActions:
        name: Two actions | Два действия
        done: Takes two different actions this turn, each at −2. | Совершает за ход два разных действия, каждое с −2.
      threeActions:
        name: Three actions | Три действия
        done: Takes three different actions this turn, each at −4. | Совершает за ход три разных действия, каждое с −4.
      aiming:
        name: Aim | Прицелиться
        done: Stands still all turn, for +2 to the next shot or throw. | Весь ход не двигается и получает +2 к следующему выстрелу или метанию.
      defending:
        name: Defend | Оборона
        done: Takes no other action, for Parry +2 until the next turn. | Ничего больше не делает; Защита +2 до следующего хода.
      fullDefence:
        name: Full defence | Глухая оборона
        done: Until the next turn this total stands in for Parry, if it is higher. | До следующего хода этот итог заменяет Защиту, если он выше.
      prone:
        name: Go prone | Лечь
        done: "Lies down: medium cover from distant shots, but −2 to Parry and Fighting. | Ложится: среднее укрытие от дальних выстрелов, но −2 к Защите и Драке."
      stand:
        name: Stand up | Встать
        done: Stands up, which takes 2 cells of movement. | Встаёт, тратя 2 клетки движения.
      tipsy:
        name: Take a drink | Выпить
        done: For an hour, Vigor is a step higher and 1 point of wound penalty is ignored. | На час Выносливость выше на ступень, а штраф за раны меньше на 1.
      calm:
        name: Calm down | Успокоиться
        done: The rage passes. | Ярость проходит.
    rage:
      begins: Flies into a rage | Впадает в ярость
      resisted: Keeps their temper | Держит себя в руках
      goesOn: The rage goes on | Ярость не отпускает
      wildSwing: The Fighting die shows 1, so the blow falls on a random neighbour. The GM moves it with Target. | На кости Драки 1, и удар достаётся случайному соседу. Ведущий переносит его кнопкой «Цель».
    withdraw:
      name: Leave melee | Выйти из боя
      exposed: Each adjacent foe who is not Shaken gets a free attack. | Каждый враг рядом, если он не в шоке, получает свободную атаку.
      clear: No foe is placed to strike. | Ударить вслед некому.
      pass: Let them go | Отпустить
      spared: No free attack | Без свободной атаки
    warning:
      defending: Defending is the turn's only action. | Оборона — единственное действие за ход.
      struckFirst: First Strike works once a round. | Упреждающий удар доступен раз в раунд.
      fearless: "{name} is fearless, and cannot be intimidated. | {name} не знает страха, запугать не выйдет."
