FK:
  amake:
    merit:
      kind:
        personal: Personal Merit | Личный Мерит
        background: Background | Связи и положение
        feat: Feat | Приём
        flaw: Flaw | Недостаток
        nature: Nature | Природа
      kinds:
        personal: Personal Merits | Личные Мериты
        background: Backgrounds | Связи и положение
        feat: Feats | Приёмы
        flaw: Flaws | Недостатки
        nature: Nature | Природа
      needs: needs {what} | требуется {what}
      chosen: Which Attribute is lowered | Какой Атрибут снижен
      take: Take | Взять
      creationOnly: Meant to be taken when the character is made. | Берётся только при создании персонажа.
      none: Drag Merits and Flaws here from the compendium, or buy them with experience. | Перетащите сюда Мериты и Недостатки из библиотеки или купите их за опыт.
    growth:
      title: Experience | Опыт
      window: "Experience: {name} | Опыт: {name}"
      left: "To spend: | Осталось:"
      spend: Spend experience | Потратить опыт
      give: Award | Начислить
      award: Experience awarded | Начислен опыт
      amount: Experience | Пункты опыта
      reason: What for (optional) | За что (необязательно)
      earned: "{name}: experience {number} | {name}: опыт {number}"
      bought: "{name}, for {number} XP | {name}, за {number} оп."
      raise: "{name} {from} → {to} | {name} {from} → {to}"
      cost: "{number} XP | {number} оп."
      freebies: Bought with freebies | Куплено за фрибаи
      freebiesHint: Resolve and Conviction bought with freebies add nothing to Willpower. | Решимость и Убеждённость, купленные за фрибаи, не прибавляют Силы Воли.
      shelf:
        attribute: Attributes | Атрибуты
        talent: Talents | Таланты
        skill: Skills | Навыки
        knowledge: Knowledges | Знания
        power: Power | Мощь
        art: Arts | Умения
        background: Backgrounds | Связи и положение
        feat: Feats | Приёмы
    episode:
      title: New episode | Новый эпизод
      begin: Begin the episode | Начать эпизод
      who: Who earns it for the last episode | Кто получает его за прошлый эпизод
      line: An episode played | Сыгранный эпизод
      renewed: Fear, Rage and luck are ready again | Страх, Гнев и везение снова доступны
    creation:
      step:
        person:
          title: Who you are | Кто вы
          intro: Start with what drives you. These few words win you Willpower and second chances in play. | Начните с того, что вами движет. В игре эти несколько слов дают Силу Воли и вторые шансы.
        attributes:
          title: Attributes | Атрибуты
          intro: Each starts at 20, the human average. Give each group one of the three budgets, and spend it by fives. The budgets are a house rule. | Каждый начинается с 20, как у среднего человека. Раздайте группам три запаса пунктов и тратьте их по пять. Запасы — домашнее правило.
        abilities:
          title: Abilities | Способности
          intro: Skills and Knowledges under 20 are rolled at a penalty, as are Talents under 10. A Knowledge under 10 cannot be used. You can rename Abilities on the sheet later. | Навыки и Знания ниже 20 бросаются со штрафом, как и Таланты ниже 10. Знанием ниже 10 пользоваться нельзя. Переименовать Способности можно потом на листе.
        merits:
          title: Merits and Flaws | Мериты и Недостатки
          intro: Merits past the budget are paid for in freebies, and every 5 points of Flaws earn one. Their costs and effects are house rules. | Мериты сверх запаса оплачиваются фрибаями, а каждые 5 пунктов Недостатков приносят один фрибай. Цены и эффекты — домашние правила.
        supernatural:
          title: Supernatural | Силы
          intro: Ask the GM before you leave the ranks of mortals. Each full 10 of an Art opens a gift. | Прежде чем покинуть ряды смертных, спросите ведущего. Каждые полные 10 Умения открывают дар.
        freebies:
          title: Freebies | Фрибаи
          intro: Spend them on anything. Resolve and Conviction bought here add nothing to Willpower, and the sheet remembers that. | Тратьте их на что угодно. Решимость и Убеждённость, купленные здесь, не прибавляют Силы Воли, и лист это запомнит.
        gear:
          title: Gear | Снаряжение
          intro: Take what such a person would own, and the GM will say if it is too much. | Возьмите то, что могло бы быть у такого человека. Если это чересчур, ведущий скажет.
      budget:
        mental: Mental | Ментальные
        physical: Physical | Физические
        social: Social | Социальные
        talent: Talents | Таланты
        skill: Skills | Навыки
        knowledge: Knowledges | Знания
        merits: Merits | Мериты
        art: Arts | Умения
        freebies: Freebies | Фрибаи
      names: Anna Reznik, Mark Odintsov, Dina Karimova, Oleg Brandt, Sofia Melnik, Artur Lesko, Rita Zorina, Pavel Stern | Анна Резник, Марк Одинцов, Дина Каримова, Олег Брандт, София Мельник, Артур Леско, Рита Зорина, Павел Штерн
      ownWords: In your own words | Своими словами
      about: "{name}: {reason} | {name}: {reason}"
      atMost: "{rating} at most | не выше {rating}"
      capped: above {rating} only with freebies | выше {rating} — только за фрибаи
      blank: "Not written yet: {name}. | Пока не заполнено: {name}."
      noAttribute: Pick the Attribute that your Flaw lowers. | Выберите Атрибут, который снижает ваш Недостаток.
      flawLimit: The most freebies that Flaws can earn is {most}. | Фрибаев за Недостатки — не больше {most}.
      mortal: A mortal | Смертный
      supernatural: Something more | Нечто большее
      shelf: "{name}: +{step} for {price} | {name}: +{step} за {price}"
