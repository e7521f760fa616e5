FK:
  turns:
    opening: The opening | Первый натиск
  condition:
    moved: Has moved | Двигался
    dropped: Dropped a weapon | Выронил оружие
    held: Held | В захвате
  modifier:
    tooWeak: Below its least Strength | Не хватает Силы
    improvised: Improvised weapon | Подручное оружие
    autofire: Automatic fire | Автоматический огонь
    snapfire: Fired on the move | Стрельба на ходу
    shotgun: Buckshot | Картечь
  refusal:
    cannotRun: "{name} cannot run. | {name} не может бежать."
    grappleSelf: Nobody can grapple themselves. | Схватить самого себя нельзя.
    noGrip: "{name} is in no such hold. | {name}: такого захвата нет."
  savage:
    halfTheTime: The work takes half the time. | Работа занимает вдвое меньше времени.
    fireMode:
      doubleTap: Double tap | Двойной выстрел
      threeRound: Short burst | Короткая очередь
      auto: Full burst | Очередь
      suppress: Suppress | Подавление
    suppress:
      steady: Keeps their nerve | Не дрогнул
      pinned: Pinned down and Shaken | Прижат огнём, шок
      hit: A bullet finds them | Пуля находит цель
    load:
      byStrength: 2.5 kg for each side of Strength | 2,5 кг на грань Силы
      gear: Gear | Снаряжение
      penalty: Load | Перегрузка
    calledShot:
      arms: Arm | Рука
      legs: Leg | Нога
      disarm: Disarm | Выбить оружие
      head: Head | Голова
      vitals: Vitals | Сердце или живот
      small: A small target | Небольшая цель
      tiny: A tiny target | Крошечная цель
      kept: "Holds on to it: {name} | Удерживает: {name}"
      dropped: "Drops it: {name} | Роняет: {name}"
    size:
      small: Small target | Маленькая цель
      large: Large target | Большая цель
      huge: Huge target | Огромная цель
    run:
      pace: Pace | Шаг
      die: Running die | Кость бега
      done: "Cells this turn: {number}. Other actions are at −2 | Клеток за ход: {number}. Прочие действия — с −2"
      jump: Jump | Прыжок
      runningJump: Running jump | Прыжок с разбега
      jumped: "Cells cleared: {number} | Преодолено клеток: {number}"
    grapple:
      group: Grappling and jumping | Захваты и прыжки
      grab: Grapple | Схватить
      escape: Break free | Вырваться
      crush: Hurt the held | Душить
      letGo: Let go | Отпустить
      held: "Held: −4 to every action but breaking free | В захвате: −4 ко всем действиям, кроме попытки вырваться"
      free: Breaks free, which takes the action | Вырывается, потратив действие
      freeToAct: Breaks free, and may still act | Вырывается и может действовать
      released: Lets go | Отпускает
    nature:
      otherworldly: Being of the Otherworld | Создание Иного мира
    amount:
      laterDamage: Damage of hit {number} | Урон попадания {number}
    boost:
      rolled: "{label} (d6: {faces}) | {label} (d6: {faces})"
      spoiled: "{label} (d6: {faces}, so the roll fails) | {label} (d6: {faces}, бросок провален)"
    free:
      afterWill: Scare and Strike | Взять на испуг
    ploy:
      wheeler-dealer: Talk rings round them | Заговорить зубы
      femme-fatale: Beguile (the opposite sex) | Обольстить (противоположный пол)
