FK:
  area:
    place: "Place the area: {name} | Укажите область: {name}"
    keys: Click the map, or use the arrows and Enter. Shift places off the grid; Escape cancels. | Щёлкните по карте или ведите стрелками и нажмите Enter. Shift — без привязки к сетке, Escape — отмена.
    inside: "Inside: {names} | В области: {names}"
    empty: Nobody inside | В области никого
    away: "Distance {number}. {inside} | Расстояние {number}. {inside}"
    turn: Turn (R) | Повернуть (R)
    skip: Without the map | Без карты
    cancel: Cancel | Отмена
    clear: Clear the area | Убрать область
    show: Show the area | Показать область
    notDrawn: The area of “{name}” could not be drawn. The card is not affected. | Область «{name}» не удалось нарисовать. На карточку это не влияет.
  savage:
    deviation:
      distance: Deviation | Отклонение
      direction: Direction, by the clock | Направление по циферблату
      moved: "Lands {cells} off, at {hour} o’clock (12 is straight on) | Уходит на {cells} в сторону отметки {hour} (12 — прямо от бросающего)"
      cells:
        en: { one: "{count} cell", other: "{count} cells" }
        ru: { one: "{count} клетку", few: "{count} клетки", many: "{count} клеток", other: "{count} клетки" }
      capped: No more than half the distance | Не дальше половины расстояния
      none: Too near to go astray | Слишком близко, чтобы отклониться
