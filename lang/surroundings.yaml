FK:
  condition:
    inWater: In water | В воде
    underWater: Under water | Под водой
  modifier:
    shaved: Shaved | Побрит
  refusal:
    noSceneToSet: Open a scene first. | Сначала откройте сцену.
    selectBathers: Select the tokens on the map first. | Сначала выделите токены на карте.
  surroundings:
    title: Surroundings | Обстановка
    lighting: Light | Освещение
    weather: Weather | Погода
    selected: Selected tokens | Выделенные токены
    now: On this scene | Сейчас на сцене
    mild: It is light, and the weather hinders nobody. | Светло, и погода никому не мешает.
    ashore: On land | На суше
    sun: Full sun | Солнцепёк
    storm: Storm | Буря
    wetCloth: Wet cloth | Намокшая ткань
    light:
      bright: Bright light | Светло
      dim: Dim light | Сумерки
      dark: Darkness | Темнота
      pitch: Pitch darkness | Полный мрак
    hint:
      light: "{penalty} to attacks, and to Notice and Tracking by sight. Night vision eases it. | {penalty} к атакам, а также к Внимательности и Выслеживанию, когда нужно зрение. Ночное зрение снижает штраф."
      sun: Sun-shy creatures out of water roll Vigor each turn or are Shaken. | Кто боится солнца и не укрылся в воде, каждый ход бросает Выносливость, иначе впадает в шок.
      storm: Pace and Fly are halved, and each Wild Card bears a temporary wound. | Шаг и Полёт вдвое меньше, у каждой дикой карты временная рана.
    sunShy:
      title: In full sun | На солнцепёке
      borne: Bears the heat | Терпит жару
      shaken: Shaken; before its next turn only a head ends it | В шоке; до следующего хода его снимет только голова
