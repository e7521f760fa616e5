FK:
  link:
    difficulty: difficulty {number} | сложность {number}
    damage: "{formula} damage | урон {formula}"
    damageCard: "Damage: {formula} | Урон: {formula}"
    damageTitle: Damage | Урон
    ap: AP {ap} | ББ {ap}
    nonlethal: nonlethal | нелетальный
    save: "{save} against {number} negates | {save} со сложностью {number} отменяет урон"
    remove: "Remove: {condition} | Снять: {condition}"
    given: "Gains the condition: {condition} | Получает состояние: {condition}"
    lifted: "Loses the condition: {condition} | Теряет состояние: {condition}"
    whom: To whom | Кому
    hint:
      check:
        gm: Asks the selected tokens for this roll; Shift picks from a list. | Запрашивает проверку у выделенных токенов; с Shift — выбор из списка.
        player: Rolls for your character; Shift opens the dialog. | Бросок за вашего персонажа; с Shift — окно броска.
      damage:
        gm: Harms the targeted tokens, or else the selected ones; Shift picks from a list. | Наносит урон целям, а без них — выделенным токенам; с Shift — выбор из списка.
        player: Rolls it against your targets, or else your character, for the GM to apply. | Бросает урон по вашим целям, а без них — по вашему персонажу. Применяет ведущий.
      condition:
        gm: Applies to the targeted tokens, or else the selected ones; Shift picks from a list. | Действует на цели, а без них — на выделенные токены; с Shift — выбор из списка.
        player: Proposes it for your targets, or else your character, for the GM to apply. | Предлагает это для ваших целей, а без них — для вашего персонажа. Применяет ведущий.
  macro:
    name: "{label} ({name}) | {label} ({name})"
    way: "{name}: {way} | {name}: {way}"
  module:
    wildDie: Wild die | Дикий кубик
    roubles: Roubles | Рубли
    rub: rub. | руб.
    coins: Coins | Монеты
    coin: coins | мон.
  modifier:
    flatDamage: Fixed part | Постоянная часть
  refusal:
    noGame: This world has no game yet. The GM picks one in the settings. | В этом мире ещё не выбрана игра. Ведущий выбирает её в настройках.
    noCharacter: Select your token first, or ask the GM to give you a character. | Сначала выделите свой токен или попросите ведущего назначить вам персонажа.
    noTargets: Nobody is named for that. Target or select a token first. | Не указано, на кого это действует. Сначала выберите цель или выделите токен.
    noScripts: You may not use script macros in this world; ask the GM. | В этом мире вам запрещены макросы-скрипты; обратитесь к ведущему.
    whichCopy: "“{name}” has several tokens here. Select one of them. | На карте несколько токенов «{name}». Выделите один из них."
    noSuchTrait: "{name} has no trait with the key “{text}”. | {name}: нет параметра с ключом «{text}»."
    noSuchItem: "{name} has no item “{text}”. It may have been deleted. | {name}: нет предмета «{text}». Возможно, он удалён."
    noSuchMode: "“{name}” cannot be used as “{text}”. Its modes: {known}. | У «{name}» нет режима «{text}». Доступны: {known}."
    notUsable: "“{name}” is no weapon or power that can be used now. | «{name}» — не оружие и не сила, которые можно сейчас применить."
    linkCheck: This game has no roll with the key “{text}”. | В этой игре нет проверки с ключом «{text}».
    linkCondition: This game has no condition with the key “{text}” that can be set by hand. | В этой игре нет состояния с ключом «{text}», которое можно наложить вручную.
    linkOption: "This link cannot take “{text}”. It takes: {known}. | В этой ссылке нельзя указать «{text}». Допустимо: {known}."
    linkSwitch: “{text}” is a switch, and takes no value. | «{text}» — переключатель, значение ему не нужно.
    linkTwice: “{text}” is given twice. | «{text}» указано дважды.
