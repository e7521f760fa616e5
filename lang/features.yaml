FK:
  item:
    idleModifier: "“{stat}” is not a roll, so it cannot depend on a situation. That modifier does nothing until its situation is cleared. | «{stat}» — не бросок, и от условия зависеть не может. Пока условие не стёрто, этот модификатор не действует."
  savage:
    feature:
      kind:
        edge: Edge | Черта
        hindrance: Hindrance | Изъян
        race: Race | Раса
        class: Class | Класс
        movement: Movement | Движение
        origin: Origin | Происхождение
        heritage: Trait of an Origin | Свойство происхождения
        imprint: Imprint | Отпечаток
        injury: Injury | Увечье
      severity:
        minor: Minor | Мелкий
        major: Major | Крупный
      hindrance:
        minor: Minor hindrance | Мелкий изъян
        major: Major hindrance | Крупный изъян
      group:
        origins: Race and class | Раса и класс
        imprints: Imprints | Отпечатки
        edges: Edges | Черты
        hindrances: Hindrances | Изъяны
        injuries: Injuries | Увечья
      add:
        edge: Add an edge | Добавить черту
        hindrance: Add a hindrance | Добавить изъян
        race: Choose a race | Выбрать расу
        class: Choose a class | Выбрать класс
        movement: Choose a Movement | Выбрать движение
        origin: Choose an Origin | Выбрать происхождение
        imprint: Add an imprint | Добавить отпечаток
      take: Take | Взять
      unmet: "Requirements not met: {problems} | Требования не выполнены: {problems}"
      takenAnyway: "“{name}” is added, though its requirements are not met: {problems} | «{name}» теперь на листе, хотя требования не выполнены: {problems}"
      replaced: “{name}” replaces “{old}”. | «{name}» теперь вместо «{old}».
    pick:
      label:
        trait: Trait | Параметр
        weapon: Weapon | Оружие
        text: Details | Уточнение
        features: Choice | Выбор
      missing:
        trait: pick a trait | выберите параметр
        weapon: pick a weapon | выберите оружие
        features: make its choice | сделайте выбор
      tooLow: the picked trait at {die} | выбранный параметр {die}
      sameAs: the same pick as for “{name}” | тот же выбор, что у черты «{name}»
      twice: already taken with this pick | уже взято с тем же выбором
    builder:
      kind: Kind | Вид
      severity: Severity | Тяжесть
      rank: Rank | Ранг
      pick: Its owner picks | Владелец выбирает
      creationOnly: Only at creation | Только при создании
      repeatable: Can be taken again | Можно брать повторно
      requirements: Requirements | Требования
      hint: Every row must hold. Within a row, any one of the alternatives counts. | Выполняться должны все строки. Внутри строки в счёт идёт любой из вариантов.
      add: Requirement | Требование
      needs: Needs | Что нужно
      which: Which | Что именно
      or: Or | Или
      atLeast: At least | Не ниже
      type:
        trait: A trait | Параметр
        feature: To have | Иметь
        without: Not to have | Не иметь
        wildCard: To be a Wild Card | Быть дикой картой
        knowledges: Two Knowledges | Два Знания
        anyTrait: Any trait | Любой параметр
        leave: The GM's leave | Разрешение ведущего
    stat:
      trait: "Rolls: {trait} | Броски: {trait}"
      linked: "{trait} and its skills | {trait} и связанные навыки"
      step: "Die steps: {trait} | Ступени кости: {trait}"
      for: "Rolls to {purpose} | Проверки: {purpose}"
      chosen: the picked trait | выбранный параметр
      purpose:
        recovery: recover from Shaken | выход из шока
        soak: soak wounds | поглощение ран
        fear: resist fear | храбрость
        fatigue: resist fatigue | против усталости
        naturalHealing: heal naturally | естественное выздоровление
        healing: treat wounds | лечение ран
        evade: dive clear | уход от атаки по площади
        resistWill: resist a test of will | защита в поединке воли
        resistPower: resist a power | сопротивление силам
        testOfWill: test a foe's will | нападение в поединке воли
        trick: trick | уловка
        grab: grab | захват
  zhita:
    stat:
      flyPercent: Fly, % | Полёт, %
      freeSkills: "At creation: free skills | При создании: бесплатные навыки"
      startingEggs: "At creation: eggs | При создании: яйца"
      startingEggsPercent: "At creation: eggs, % | При создании: яйца, %"
      transcendence: "At creation: Transcendence | При создании: Трансцендентность"
