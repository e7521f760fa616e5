# Each text is "English | Русский". One with a {count} lists its plural forms by language instead.
TYPES:
  ChatMessage:
    action: Action | Действие
    request: Request to the GM | Запрос ведущему
FK:
  title: Four Kingdoms | Четыре царства
  language:
    en: English | English
    ru: Русский | Русский
  origin:
    book: From the book | Из книги
    base: Base game | Базовые правила
    house: House rule | Домашнее правило
    homebrew: Homebrew | Своё
  setting:
    game:
      name: Game | Игра
      hint: The game this world plays. Changing it reloads the world and deletes nothing. | Во что играют в этом мире. При смене мир перезагрузится; ничего не удаляется.
      none: Not picked yet | Ещё не выбрана
    contentLanguage:
      name: Language of the packs | Язык библиотек
      hint: Sets the names and descriptions of creatures and gear. Each user picks the language of the interface for themselves. | Определяет названия и описания существ и вещей. Язык интерфейса каждый выбирает сам.
    confirmResults:
      name: The GM confirms hits | Ведущий подтверждает попадания
      hint: An attack changes nothing until the GM presses Apply on its card. | Атака ничего не меняет, пока ведущий не нажмёт «Применить» на её карточке.
  welcome:
    menu: Welcome window | Окно приветствия
    open: Games and adventures | Игры и приключения
    menuHint: Pick the game and the language of its packs, give players ready heroes, or load a starter adventure. | Выбор игры и языка библиотек, раздача готовых героев, вводные приключения.
    heading: What shall we play? | Во что сыграем?
    language: Language of creatures and gear | Язык существ и снаряжения
    deal: Give a ready hero to each player who has none | Выдать готового героя каждому игроку без персонажа
    play: Just the rules | Только правила
    next: For a story of your own, drag creatures onto a map from the bestiary. This window stays in the settings. | Для своей истории перетаскивайте существ на карту из бестиария. Это окно останется в настройках.
  sheet:
    name: Name | Название
    description: Description | Описание
    pickImage: Change the picture | Сменить изображение
    endCondition: "End: {name} | Снять: {name}"
    quantityOf: "Quantity: {name} | Количество: {name}"
    tooFewHands: "Not enough hands: it would take {hands}. | Не хватает рук: нужно {hands}."
    edit: Edit | Правка
    play: Play | К игре
    delete: Delete | Удалить
    deleteItem: "Delete: {name} | Удалить: {name}"
    deleteQuestion: Delete “{name}”? This cannot be undone. | Удалить «{name}»? Отменить это будет нельзя.
    more: "{name}: one more | {name}: добавить"
    fewer: "{name}: one fewer | {name}: убавить"
  carry:
    carried: Carried | В поклаже
    worn: Worn | Надето
    oneHand: In one hand | В одной руке
    twoHands: In both hands | В двух руках
  item:
    modifiers: Modifiers | Модификаторы
    modifiersHint: Gear gives them while it is worn or held. One with a situation becomes a switch on the rolls it touches, and leaves the sheet's numbers alone. | Снаряжение даёт их, пока надето или в руках. Модификатор с условием становится переключателем в подходящих бросках, а числа на листе не меняет.
    addModifier: Modifier | Модификатор
    modifier:
      stat: Changes | Что меняет
      value: By | На сколько
      when: Only when | Условие
  part:
    base: Base | Основа
    printed: Stat block | По описанию
    changedTraits: Changed traits | Изменённые параметры
    adjustment: Adjustment | Поправка
  modifier:
    extra: Other | Прочее
    when: "{name}: {when} | {name}: {when}"
    line: "{label} {value} | {label} {value}"
  odds:
    unknown: Odds unknown | Шансы неизвестны
    needTarget: Target someone to see the odds. | Выберите цель, чтобы увидеть шансы.
    shift: Shift-click for options | Щелчок с Shift — настройки
    toDamage: damage | урон
  dialog:
    roll: Roll | Бросить
    change: Change | Изменить
    cancel: Cancel | Отмена
    targets: Targets | Цели
    extraText: Another modifier | Другой модификатор
    extraValue: Its value | Его величина
    correctHint: A number typed here replaces the computed one. Leave a field blank to keep it computed. | Введённое число заменит рассчитанное. Оставьте поле пустым, чтобы вернуть расчёт.
    scope:
      roll: To the roll | К броску
      damage: To damage | К урону
  card:
    total: Total | Итог
    rerolled: Reroll | Переброс
    for: for {price} | за {price}
    waitsFor: "Waiting for: {name} | Ждём решения: {name}"
    waitsForGm: No GM is online. This takes effect when one joins. | Ведущего нет в игре. Это вступит в силу, когда он войдёт.
    skip: Don't wait | Не ждать
    held: Nothing changes until the GM applies this. | Ничего не изменится, пока ведущий не применит результат.
    undone: Undone by the GM. | Отменено ведущим.
    refused: Not applied. {reason} | Не применено. {reason}
    unreadable: This card's data cannot be read. | Данные этой карточки не читаются.
    targetGone: This target is no longer in the world. | Этой цели больше нет в мире.
    apply: Apply | Применить
    redo: Apply again | Вернуть
    undo: Undo | Отменить
    retarget: Target | Цель
    adjust: Modifiers | Поправки
    reveal: Show to all | Показать всем
    correct: "Correct the result: {name} | Исправить результат: {name}"
    corrected: Corrected by the GM. | Исправлено ведущим.
  handover:
    give: Give | Передать
    giveItem: "Give: {name} | Передать: {name}"
    loot: Loot | Добыча
    lootFrom: "Loot: {name} | Обыскать: {name}"
    take: Take | Забрать
    to: To whom | Кому
    items: What to take | Что забрать
    count: How many (up to {max}) | Сколько (до {max})
    done: "{item} ×{number}: {from} → {to} | {item} ×{number}: {from} → {to}"
  turns:
    title: Turn order | Порядок ходов
    round: Round {number} | Раунд {number}
    notStarted: Before the fight | Перед боем
    none: No fight is on. | Сейчас боя нет.
    start: Start a fight | Начать бой
    end: End the fight | Закончить бой
    join: Add fighters | Добавить в бой
    fighters: Who fights | Кто сражается
  notice:
    stillLoading: The game’s rules are still loading. Sheets and cards will show when they arrive. | Правила игры ещё загружаются. Листы и карточки появятся после загрузки.
    waitsForGm: No GM is online. This takes effect when one joins. | Ведущего нет в игре. Это вступит в силу, когда он войдёт.
    impliedCondition: "{name}: “{condition}” follows from the numbers on the sheet. Change those to end it. | {name}: состояние «{condition}» следует из чисел на листе. Чтобы снять его, измените их."
  refusal:
    fault: "Four Kingdoms ran into an error: {message} | В системе «Четыре царства» произошла ошибка: {message}"
    malformed: The request could not be read. | Не удалось прочитать запрос.
    notAllowed: You may not do that; ask the GM. | Вам это недоступно; обратитесь к ведущему.
    notYours: "{name} is not yours to control. | «{name}» не под вашим управлением."
    gone: The character or its target is no longer in the world. | Персонажа или его цели больше нет в мире.
    choiceGone: “{name}” is no longer in the world, and has been taken off the list. Check the choice and try again. | «{name}» больше нет в мире, и список обновлён. Проверьте выбор и повторите.
    inField: "{field}: {reason} | {field}: {reason}"
    inPack: This creature is in a compendium pack. Drag it onto the map first. | Это существо лежит в библиотеке. Сначала перетащите его на карту.
    otherGame: “{name}” belongs to another game. | «{name}» относится к другой игре.
    cardGone: That card has been deleted. | Эта карточка удалена.
    offerGone: That choice is no longer open. | Этот выбор уже недоступен.
    scriptMissing: The rules of {name} did not load. Check the connection and reload the page. | Правила игры «{name}» не загрузились. Проверьте соединение и обновите страницу.
    itemGone: That item is gone. | Этого предмета больше нет.
    cannotPay: "{name} cannot do that without {price} to spend. | {name}: для этого нужно потратить {price}, а тратить нечего."
    notEnough: "There are not enough left: {name}. | Столько уже не осталось: {name}."
    tooManyTargets: One card takes at most {max} targets. | Наибольшее число целей на одной карточке — {max}.
    nobodyToPick: There is nobody to pick from. Put a token on the map first. | Выбирать не из кого. Сначала поставьте токен на карту.
    nobodyPicked: Tick at least one. | Отметьте хотя бы одного.
    noReceiver: Pick somebody else to hand it to. | Выберите, кому передать предмет.
    notHelpless: "{name} is still standing, and cannot be looted. | {name} ещё на ногах, обыскать не выйдет."
    nothingToLoot: Target a fallen creature first. | Сначала выберите целью поверженное существо.
    carriesNothing: "{name} carries nothing. | {name}: при себе ничего нет."
    noHeroes: The pack of ready heroes is missing. Install the system again. | Библиотека готовых героев не найдена. Установите систему заново.
    blankName: A name cannot be blank. | Название не может быть пустым.
    blankNumber: This field needs a number. | В этом поле нужно число.
    notNumber: “{text}” is not a number. | «{text}» — не число.
    ambiguousNumber: “{text}” could be thousands or a fraction. Write thousands without a separator, and fractions to two places. | «{text}» можно понять и как тысячи, и как дробь. Пишите тысячи без разделителя, а дроби — до сотых.
    notWhole: “{text}” is not a whole number. | «{text}» — не целое число.
    outOfRange: "“{text}” is out of range: from {min} to {max}. | «{text}» выходит за пределы: от {min} до {max}."
    badFormula: “{text}” is not a damage formula. Write dice and a bonus, such as 2d6+1. | «{text}» — не формула урона. Укажите кости и прибавку, например 2d6+1.
    brokenFormula: "Mend the damage of “{name}” on its sheet. {reason} | Исправьте урон на листе «{name}». {reason}"
    badDie: "“{text}”: a die has from 2 to {max} sides. | «{text}»: число граней кости — от 2 до {max}."
    tooManyDice: A formula may have at most {max} dice. | Наибольшее число костей в формуле — {max}.
    tooLong: "That is too long: at most {max} characters. | Слишком длинно: наибольшее число знаков — {max}."
