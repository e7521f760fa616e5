FK:
  selfCheck:
    title: Self-check | Самопроверка
    open: Open the self-check | Открыть самопроверку
    menuHint: Tries the system's main scenarios in this world, and gives a report to paste into a bug. | Прогоняет основные сценарии системы в этом мире и составляет отчёт для сообщения об ошибке.
    intro: The check works in folders and a hidden scene of its own, and removes them afterwards. Players see nothing, and the chat, the fight and the clock stay as they are. Sheets will open and close on your screen, and you will be shown that scene for a moment; touch nothing until it ends. | Проверка идёт в собственных папках и на скрытой сцене, а потом убирает их. Игроки ничего не увидят; чат, бой и часы останутся как были. У вас на экране будут открываться и закрываться листы и ненадолго появится эта сцена. Ничего не трогайте до конца проверки.
    run: Run the check | Запустить проверку
    again: Run again | Запустить снова
    running: Checking… | Идёт проверка…
    report: Report | Отчёт
    copy: Copy the report | Скопировать отчёт
    copied: The report is copied. | Отчёт скопирован.
    cleared: A self-check was cut short, and what it left has been removed. | Самопроверка была прервана; всё, что от неё осталось, убрано.
    tally: "Passed: {passed}. Failed: {failed}. Skipped: {skipped}. | Пройдено: {passed}. Не пройдено: {failed}. Пропущено: {skipped}."
    world: "Game: {game}. Interface: {language}. Packs: {packs}. | Игра: {game}. Интерфейс: {language}. Библиотеки: {packs}."
    modules: "Modules: {list} | Модули: {list}"
    logged: "On the console: {entry} | В консоли: {entry}"
    differs: "{what}: expected {expected}, found {found} | {what}: ожидалось {expected}, получено {found}"
    missing: "{what}: not found | {what}: не найдено"
    late: "{what}: no result in time | {what}: не дождались результата"
    state:
      waiting: not run | не запущено
      running: running | выполняется
      passed: passed | пройдено
      failed: failed | не пройдено
      skipped: skipped | пропущено
    skip:
      noStage: The tokens that it needs were not placed. | Нужные токены не удалось поставить.
      noCanvas: The canvas is switched off. | Отрисовка карты отключена.
      noView: The check's scene is not in view. | Сцена проверки не открылась.
      notAlone: It would take others along. Run the check again with nobody else online. | Сцена сменилась бы у всех. Повторите проверку, когда в сети не будет никого, кроме вас.
      noSlot: The hotbar is locked, or its page has no empty slot. | Панель макросов заблокирована или на её странице нет свободной ячейки.
      noDiceSoNice: Dice So Nice is not in use. | Модуль Dice So Nice не включён.
      noPlayer: The world has no players. | В мире нет игроков.
      noPlayerOnline: No player is online. | Никого из игроков нет в сети.
    step:
      startUp: Subtypes, conditions and map tools | Типы, состояния и кнопки у карты
      styles: Styles, fonts, icons and tips | Стили, шрифты, значки и подсказки
      packs: The game's packs and its adventure | Библиотеки игры и её приключение
      texts: Text links and the rules journal | Ссылки в тексте и журнал правил
      token: A pack creature placed as a token | Токен существа из библиотеки
      data: Stored data and unlinked copies | Хранение данных и несвязанные копии
      rewrite: The writes that a migration makes | Запись при обновлении формата данных
      actorSheets: Every kind of actor and its sheet | Листы всех видов персонажей
      itemSheets: Every kind of item and its sheet | Листы всех видов предметов
      editing: Typing and dropping on a sheet | Ввод и перетаскивание на лист
      windows: The compendium browser and the party | Каталог и окно отряда
      roll: A roll stored and read back | Запись и чтение броска
      attack: An attack and its card | Атака и её карточка
      damage: Damage and undo | Урон и отмена
      effect: An effect put on and taken off | Наложение и снятие эффекта
      move: Moving and measuring | Движение и расстояния
      area: Areas drawn and removed | Рисование и удаление областей
      pointer: Pointing at the map | Указатель на карте
      round: A round of combat | Раунд боя
      rights: What a player may write | Права игрока на запись
      closedPack: A player's client reads the bestiary | Чтение бестиария на стороне игрока
      worldPack: A locked pack of the world's own | Запертая библиотека мира
      keys: The keys F6 and Tab | Клавиши F6 и Tab
      macro: A roll dragged to the hotbar | Бросок на панели макросов
      dice3d: 3D dice | Объёмные кости
      activation: Activating a scene | Активация сцены
      view: Tokens drawn, selected and targeted | Токены на карте, выбор и цели
      drop: A creature dropped on the map | Перетаскивание существа на карту
      cleanUp: Clearing up | Уборка
    byHand:
      title: "Left to try by hand: | Осталось проверить вручную:"
      drawing: Give a token a condition, and place an area. The icon and the outline show on the map. | Наложите на токен состояние и поставьте область. Значок и контур видны на карте.
      drag: Drag a roll button from a sheet to the hotbar with the mouse. A macro appears. | Перетащите мышью кнопку броска с листа на панель макросов. Появляется макрос.
      key: Press F6 with a sheet open. The focus goes to the sheet, and not to the address bar. | Нажмите F6 при открытом листе. Фокус переходит на лист, а не в адресную строку.
      clock: In a spare world, pass an hour in the party window. A player's party window shows the new time. | В пробном мире пропустите час в окне отряда. У игрока в окне отряда появляется новое время.
      player: As a player, attack a foe. The card settles, and the GM can undo it. | Атакуйте противника за игрока. Карточка применяется, и ведущий может её отменить.
  refusal:
    selfCheckFormat: The self-check cannot run while the world's data is in another format than the system's. | Самопроверку нельзя запустить, пока формат данных мира не совпадает с форматом системы.
    selfCheckBusy: "{name} is running the self-check. Try again when it ends. | Самопроверка уже идёт у пользователя {name}. Повторите, когда она закончится."
