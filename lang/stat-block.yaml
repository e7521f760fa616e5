FK:
  refusal:
    noStatBlock: No stat block was found. One has a line such as “Parry 6 / Toughness 9”. | Статблок не найден. В нём должна быть строка вроде «Защита 6 / Стойкость 9».
    tooManyBlocks: That is too many stat blocks at once. Paste at most {max}. | Слишком много статблоков сразу. Наибольшее число — {max}.
    tooManyEntries: "{name}: a list in the block is too long. It may have at most {max} entries. | {name}: один из списков слишком длинный. Наибольшее число пунктов — {max}."
    notCreated: Foundry did not create “{name}”. The text is still here, so you can try again. | Foundry не создал существо «{name}». Текст на месте, можно попробовать ещё раз.
  statBlock:
    title: Import a stat block | Импорт статблока
    paste: Paste one stat block or several | Вставьте один или несколько статблоков
    example: "Reef Crab\nFish / size +1\nParry 5 / Toughness 7+2\nPace 4 / Swim 6\nAgility d6 / Smarts d4 / Spirit d6 / Strength d10 / Vigor d8\nFighting d6 / Notice d4\n• pincer (action) - melee attack (Fighting d6 / Str+d6 damage) | Рифовый краб\nРыба / размер +1\nЗащита 5 / Стойкость 7+2\nШаг 4 / Гребок 6\nЛ d6 / См d4 / Х d6 / С d10 / В d8\nДрака d6 / Внимание d4\n• клешня (од) - атака в ближнем бою (др. d6 / С+d6 урона)"
    hint: Write as the Zhita book does, with Russian or English terms. A title or story above the block does no harm. You will see here how it was read before anything is created. | Пишите как в книге «Житы», русскими или английскими терминами. Заголовок или рассказ над статблоком не помешают. Здесь появится то, что удалось прочитать; до нажатия кнопки ничего не создаётся.
    preview: Preview | Предпросмотр
    nameless: Nameless creature | Безымянное существо
    take: Import “{name}” | Импортировать «{name}»
    usePacks: Give entries that the packs know their rules | Брать правила знакомых названий из библиотек
    known: Works as its namesake in the packs does | Действует как одноимённая запись из библиотек
    create: Create the creature | Создать существо
    createAll:
      en: { one: "Create {count} creature", other: "Create {count} creatures" }
      ru:
        one: Создать {count} существо
        few: Создать {count} существа
        many: Создать {count} существ
        other: Создать {count} существа
    created: "Now among the actors: {names}. | Добавлено в список персонажей: {names}."
    more: And {number} more. | И ещё {number}.
    asText: As text | Текстом
    copy: Copy the stat block | Скопировать статблок
    copyHint: For a forum or another world. The description is left out. | Для форума или другого мира. Описание не копируется.
    copied: "{name}: the stat block is on the clipboard. | {name}: статблок скопирован в буфер обмена."
    bonus:
      attack: "{value} to hit | {value} к атаке"
      damage: "{value} damage | {value} к урону"
    doubt:
      story: "Above the block, kept as a note: “{text}” | Текст над статблоком, сохранён в описании: «{text}»"
      unread: "Not understood, kept as a note: “{text}” | Не распознано, сохранено в описании: «{text}»"
      noName: No name was found. Put it on a line above the block. | Имя не найдено. Напишите его строкой выше статблока.
      joinedName: The name “{text}” ran into the kingdom, and was cut from it. | Имя «{text}» слилось с названием царства и было от него отделено.
      missing: “{text}” is missing, so {used} is used. | Не указано «{text}»; взято {used}.
      repeated: "Given twice, so the first is used: “{text}” | Указано дважды, взято первое значение: «{text}»"
      clamped: "Out of range, so {used} is used: “{text}” | Вне допустимых пределов, взято {used}: «{text}»"
      badNumber: "The number is ambiguous or not whole: “{text}” | Число неоднозначное или дробное: «{text}»"
      badDie: "No trait has such a die: “{text}” | У параметров не бывает такой кости: «{text}»"
      ownSkill: "The game has no such skill, so it is added under Smarts: “{text}” | Такого навыка в игре нет, он добавлен как навык Смекалки: «{text}»"
      badAttack: "An attack's numbers could not be read, and are kept as text: “{text}” | Числа атаки не удалось прочитать, они оставлены текстом: «{text}»"
      buried: "Another entry seems to be inside this one. Put it on a line of its own: “{text}” | Похоже, внутри этого пункта есть ещё один. Перенесите его на отдельную строку: «{text}»"
      relativeSpot: "Read as changes to the body's numbers, which gives {used}: “{text}” | Прочитано как поправки к числам тела, вышло {used}: «{text}»"
      unknownKit: "Not in the packs, kept as a note: “{text}” | Нет в библиотеках, сохранено в описании: «{text}»"
