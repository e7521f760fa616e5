FK:
  adventure:
    start: Starter adventure | Вводное приключение
    name:
      zhita: The Whale Hunt | Охота на кита
      odessa: A Crate of Serum | Ящик сыворотки
      oldschool: The Stolen Bell | Украденный колокол
      amake: The Fortieth Night | Сороковая ночь
    hint: A starter adventure brings a map, four heroes, their foes and a page for you to run it from. Loading it again overwrites nothing. | Вводное приключение — это карта, четверо героев, их противники и страница для ведущего. Повторная загрузка ничего не сотрёт.
  refusal:
    noAdventure: "The adventure could not be read from {file}. Check the connection, or install the system again. | Не удалось прочесть приключение из файла {file}. Проверьте связь или переустановите систему."
    adventureStopped: Foundry did not create the adventure's map or its page. A module may have stopped it. | Foundry не создал карту или страницу приключения. Возможно, помешал какой-то модуль.
