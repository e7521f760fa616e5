FK:
  condition:
    maintaining: Maintains a power | Поддерживает силу
    shaped: Changed in shape | В ином обличье
    summoning: Has called allies | Призвал союзников
    soaring: Can fly | Может летать
    intangible: Intangible | Неосязаем
    resized: Changed in size | Размер изменён
    obscuring: Keeps up darkness | Держит тьму
  modifier:
    maintained: Powers maintained | Поддерживаемые силы
  refusal:
    noUpkeep: "{name} cannot pay the upkeep, which is {price}. | {name}: нечем платить за поддержание, нужно {price}."
  power:
    upkept: Kept up for {price} | Сила поддержана за {price}
    unpaid: Nothing is left to pay with, and the power ends | Платить нечем, сила прекращается
    letGo: Let it go instead | Не платить и отпустить
    prolong: "Prolong: {price} | Продлить: {price}"
    charge: "{cost} of {left} PP | {cost} из {left} ПС"
    upkeepDue: upkeep is due | пора платить
    rebate: "{name} saves {number} PP | {name}: сбережено {number} ПС"
    thenPaid: "{span}, then {cost} PP {period} | {span}, затем {cost} ПС {period}"
    roundsLeft:
      en: { one: "{count} round left", other: "{count} rounds left" }
      ru:
        {
          one: "остался {count} раунд",
          few: "осталось {count} раунда",
          many: "осталось {count} раундов",
          other: "осталось {count} раунда",
        }
    units:
      rounds:
        en: { one: "{count} round", other: "{count} rounds" }
        ru: { one: "{count} раунд", few: "{count} раунда", many: "{count} раундов", other: "{count} раунда" }
      minutes: "{count} min | {count} мин"
      hours: "{count} h | {count} ч"
    periods:
      rounds:
        en: { one: "a round", other: "for {count} rounds" }
        ru:
          { one: "за {count} раунд", few: "за {count} раунда", many: "за {count} раундов", other: "за {count} раунда" }
      minutes: for {count} min | за {count} мин
      hours: for {count} h | за {count} ч
    unit:
      rounds: Rounds | Раунды
      minutes: Minutes | Минуты
      hours: Hours | Часы
    span:
      maintained: maintained | поддерживается
      scene: until the scene ends | до конца сцены
      minutes: "{count} min | {count} мин"
    upkeep:
      maintained: upkeep | поддержание
    choice:
      options: A variant | Вариант
    lasting:
      minutes: Minutes, by the dice | Минуты, по костям
    field:
      unit: Counted in | Единица срока
      duration: Duration | Длительность
      period: An upkeep buys | Плата продлевает на
      raisePeriod: On a raise (0 the same) | При подъёме (0 — так же)
      upkeepCost: Upkeep | Плата за поддержание
      extraUpkeep: Upkeep for each more | Плата за каждую следующую
      stacks: Stacks with itself | Складывается с собой
  savage:
    requirement:
      powers: two powers at {die} | две силы на {die}
    builder:
      type:
        powers: Two powers with dice | Две силы со своей костью
