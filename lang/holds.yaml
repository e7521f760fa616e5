FK:
  condition:
    holding: Holding | Держит
    grabbed: Grabbed | В захвате
    clinging: Clinging to a foe | Висит на противнике
    riding: Riding | Верхом
    bearing: Carrying somebody | Несёт на себе
  modifier:
    unstablePlatform: Moving mount | Верхом на ходу
    roughRide: Rough ride | Тряска
  refusal:
    oneToHold: Target just one creature. | Выберите целью только одно существо.
    holdSelf: Target somebody else. | Выберите целью кого-нибудь другого.
    sitsOnYou: "{name} is on top of you, and must get off first. | {name} сидит на вас и сначала должен слезть."
    notHeld: "Nobody has a hold on {name}. | {name}: никто не держит."
    notHolding: "{name} has let go already. | {name} уже не держится."
    notClimbing: "{name} is not clinging to a foe. | {name} не висит на противнике."
    noSuchSpot: That creature has no such weak spot. | У этого существа нет такого уязвимого места.
    nobodyToEmbrace: "{name} is not in a hold with anybody of a lower kingdom. | {name}: в захвате нет никого из низшего царства."
  holds:
    title: Holds and riding | Захваты и езда
    named: "{action}: {name} | {action}: {name}"
    hide: Hide | Шкура
    clamber: "Climb to: {place} | Перелезть: {place}"
    reached: "Now at: {place}. | Новое место: {place}."
    breakFreeBy: "Break free: {trait} | Вырваться: {trait}"
    free: Free, but the action is spent | На свободе, но действие потрачено
    freeToAct: Free, and may still act | На свободе и может действовать
    onFoe: Clinging to the foe | Висит на противнике
    foeGrabbed: Foe is grabbed | Противник в захвате
    action:
      grabOrClimb: Grab or climb on | Схватить или влезть
      grab: Grab | Захват
      climb: Climb on | Влезть на противника
      ride: Mount | Сесть верхом
    escape:
      grab: Break free | Вырваться
      climb: Shake off climbers | Стряхнуть всех
    release:
      grab: Let go | Отпустить
      climb: Climb off | Слезть
      ride: Dismount | Спешиться
    made:
      grab: "{name} has a hold: the weight joins the foe's load, and melee attacks on the foe get +2. | {name} держит противника: вес добавляется к его нагрузке, а атаки по нему в ближнем бою получают +2."
      climb: "{name} clings to the hide, adds to the foe's load and gets +2 in melee against it. | {name} висит на шкуре, добавляет свой вес к нагрузке противника и получает +2 к атакам по нему в ближнем бою."
      ride: "{name} is now riding | {name} теперь верхом"
    lost:
      grab: "{name} loses the hold. | {name} упускает противника."
      climb: "{name} is shaken off. | {name} срывается."
    ended:
      grab: "{name} is let go. | {name} больше не в этом захвате."
      climb: "No longer clings to {name}. | Больше не висит на противнике ({name})."
      ride: "No longer rides {name}. | Больше не едет верхом ({name})."
    holder:
      grab: "Holds {name}. | Кого держит: {name}."
      climb: "Clings to {name}, at: {place}. | Висит на противнике: {name}, место — {place}."
      ride: "Rides {name}. | Едет верхом: {name}."
    bearer:
      grab: "Held by {name}. | Кто держит: {name}."
      climb: "{name} clings to it, at: {place}. | На нём висит {name}, место — {place}."
      ride: "Carries {name}. | Седок: {name}."
    mount:
      whom: Pick the creature to ride as this card's target. | Укажите на этой карточке цель — того, на ком ехать.
      allow: Take the rider | Пустить седока
      refuse: Refuse | Не пускать
      refused: Will not be ridden | Не даёт на себя сесть
    embrace:
      title: Embrace | Объятия
      prompt: As a free action, one creature of a lower kingdom in the hold can be made Shaken. | Свободным действием можно ввести в шок одно существо низшего царства из тех, с кем вы сцепились.
      whom: "Embrace: {name} | Объятия: {name}"
    warning:
      noHand: "{name} has no free hand. | {name}: нет свободной руки."
      otherSpot: "A climber can aim only at the spot reached, which is: {place}. | Вися на противнике, целиться можно только туда, куда долез: {place}."
      huge: On a foe above Size +4, the GM says whether one action is enough. | Если противник крупнее размера +4, хватит ли одного действия, решает ведущий.
  moves:
    title: Movement | Передвижение
    jump: Jump | Прыжок
    runningJump: Running jump | Прыжок с разбега
    scale: Climb a moving support | Лезть по подвижной опоре
    reminder: "Running (+{run}), swimming ({swim}) and climbing ({climb}) each take an action, and only one of them fits in a turn. Climbing needs a free hand. Flying takes no action. | Пробежка (+{run}), плавание ({swim}) и лазание ({climb}) тратят действие, и за ход можно выбрать только что-то одно. Чтобы лезть, нужна свободная рука. Полёт действия не тратит."
    fell: Falls | Падает
    stayed: Stays in place | Остаётся на месте
    jumped:
      en: { one: "Jumps {count} cell", other: "Jumps up to {count} cells" }
      ru:
        {
          one: "Прыгает на {count} клетку",
          few: "Прыгает на {count} клетки",
          many: "Прыгает на {count} клеток",
          other: "Прыгает на {count} клетки",
        }
    climbed:
      en: { one: "Climbs {count} cell", other: "Climbs up to {count} cells" }
      ru:
        {
          one: "Пролезает {count} клетку",
          few: "Пролезает {count} клетки",
          many: "Пролезает {count} клеток",
          other: "Пролезает {count} клетки",
        }
    warning:
      heavy: "{name} is too overloaded to move. | {name}: с такой перегрузкой не сдвинуться с места."
