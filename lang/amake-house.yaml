FK:
  amake:
    house:
      difficultyStep:
        name: Step between preset minimums | Шаг между готовыми минимумами
        hint: &dice House rule for rolls. | Домашнее правило о бросках.
      shiftLimit:
        name: Largest shift a GM gives | Наибольший сдвиг от ведущего
        hint: *dice
      passionUses:
        name: Uses of Fear and of Rage an episode | Применений Страха и Гнева за эпизод
        hint: &mind House rule for Passions and sanity. | Домашнее правило о страстях и рассудке.
      fearMinimum:
        name: Minimum for facing one's Fear | Минимум при встрече со Страхом
        hint: *mind
      therapyMarks:
        name: Marks a month of therapy removes | Меток снимает месяц терапии
        hint: *mind
      initiativeGap:
        name: Initiative that is worth a tick | Разница Инициативы в один тик
        hint: &fight House rule for fights and healing. | Домашнее правило о бое и лечении.
      surpriseTicks:
        name: Ticks lost to surprise | Тиков теряет застигнутый врасплох
        hint: *fight
      quickTicks:
        name: Ticks to move or wait | Тиков на шаг или ожидание
        hint: *fight
      shortTicks:
        name: Ticks to draw, stand, aim, guard or feint | Тиков, чтобы достать оружие, встать, прицелиться, уйти в оборону или сделать финт
        hint: *fight
      longTicks:
        name: Ticks to reload or do anything else | Тиков на перезарядку и прочие действия
        hint: *fight
      fumbleTicks:
        name: Ticks a fumbled attack adds | Тиков добавляет провальная атака
        hint: *fight
      aimBonus:
        name: Bonus for aiming | Прибавка за прицел
        hint: *fight
      guardBonus:
        name: Defence for guarding | Защита за оборону
        hint: *fight
      coverBonus:
        name: Defence for partial cover; solid cover doubles it | Защита за частичное укрытие; надёжное даёт вдвое больше
        hint: *fight
      criticalDamage:
        name: Damage of a critical melee hit | Урон критического удара в ближнем бою
        hint: *fight
      staminaPerHealth:
        name: Stamina for each Health a day of rest restores | Выносливости на единицу Здоровья за день отдыха
        hint: *fight
      powerPerEnergy:
        name: Power for each point of Energy | Мощи на единицу Энергии
        hint: &powers House rule for supernatural traits. | Домашнее правило о сверхъестественном.
      giftCost:
        name: Energy a gift costs | Цена дара в Энергии
        hint: *powers
      startingPower:
        name: Starting Power | Начальная Мощь
        hint: *powers
      artPoints:
        name: Starting points of Arts | Начальные пункты Умений
        hint: *powers
      attributePoints1:
        name: Attribute points, first group | Пункты Атрибутов, первая группа
        hint: &creation House rule for making characters. | Домашнее правило о создании персонажей.
      attributePoints2:
        name: Attribute points, second group | Пункты Атрибутов, вторая группа
        hint: *creation
      attributePoints3:
        name: Attribute points, third group | Пункты Атрибутов, третья группа
        hint: *creation
      abilityPoints1:
        name: Ability points, first group | Пункты Способностей, первая группа
        hint: *creation
      abilityPoints2:
        name: Ability points, second group | Пункты Способностей, вторая группа
        hint: *creation
      abilityPoints3:
        name: Ability points, third group | Пункты Способностей, третья группа
        hint: *creation
      abilityCap:
        name: Highest Ability before freebies | Предел Способности до фрибаев
        hint: *creation
      meritPoints:
        name: Points of Merits | Пункты Меритов
        hint: *creation
      freebies:
        name: Freebies | Фрибаи
        hint: *creation
      flawFreebies:
        name: Most freebies from Flaws | Предел фрибаев за Недостатки
        hint: *creation
      attributeFreebies:
        name: Freebies for 5 points of an Attribute | Фрибаев за 5 пунктов Атрибута
        hint: *creation
      abilityFreebies:
        name: Freebies for 5 points of an Ability | Фрибаев за 5 пунктов Способности
        hint: *creation
      meritFreebies:
        name: Freebies for 5 points of a Merit | Фрибаев за 5 пунктов Мерита
        hint: *creation
      artFreebies:
        name: Freebies for 5 points of an Art | Фрибаев за 5 пунктов Умения
        hint: *creation
      powerFreebies:
        name: Freebies for 5 points of Power | Фрибаев за 5 пунктов Мощи
        hint: *creation
      willpowerFreebies:
        name: Freebies for 1 Willpower | Фрибаев за единицу Силы Воли
        hint: *creation
      episodeExperience:
        name: Experience for an episode | Опыт за эпизод
        hint: House rule. The new-episode window suggests this; 3 to 6 is usual. | Домашнее правило. Это число предлагает окно нового эпизода; обычно дают от 3 до 6.
      attributeExperience:
        name: Price of Attributes | Цена Атрибутов
        hint: &growth House rule for experience. A half-dot costs this times the dots of the new rating, rounded up. | Домашнее правило об опыте. Полточки стоит это число, умноженное на точки нового значения с округлением вверх.
      abilityExperience:
        name: Price of Abilities | Цена Способностей
        hint: *growth
      backgroundExperience:
        name: Price of Backgrounds | Цена связей и положения
        hint: *growth
      artExperience:
        name: Price of Arts | Цена Умений
        hint: *growth
      powerExperience:
        name: Price of Power | Цена Мощи
        hint: *growth
      featExperience:
        name: Price of Feats | Цена Приёмов
        hint: House rule for experience, as a percentage of the Feat's points. | Домашнее правило об опыте, в процентах от пунктов Приёма.
      supernatural:
        name: Supernatural heroes | Сверхъестественные герои
        hint: Players may give their heroes Power, Arts and Energy. The GM always may. | Игроки могут давать своим героям Мощь, Умения и Энергию. Ведущему это доступно всегда.
      criticals:
        name: 01 is a critical success, and 00 a fumble | 01 — критический успех, 00 — критический провал
        hint: *dice
      matched:
        name: Doubles are matched rolls | Дубли — особые броски
        hint: *dice
      numbSociopaths:
        name: A sociopath cannot invoke Passions | Социопату недоступны страсти
        hint: *mind
      firstAidOnce:
        name: First aid works once for each fight or accident | Первая помощь действует раз на бой или травму
        hint: *fight
