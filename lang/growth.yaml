FK:
  refusal:
    illegalAdvance: "That advance cannot be taken: {reason}. | Это развитие взять нельзя: {reason}."
    advanceNeeded: "A later advance rests on this one. Take it back first: {name}. | От этого развития зависит более позднее. Сначала отмените его: {name}."
  growth:
    transcendence: Transcendence | Трансцендентность
    startingAdvances: Starting advances | Развития на старте
    startingEdges: Free edges | Черты даром
    window: "Advances: {name} | Развития: {name}"
    left: "Advances to spend: {value} | Свободных развитий: {value}"
    spend: "Spend advances: {value} | Потратить развития: {value}"
    nothingToSpend: The next advance comes with the next ascent. | Новое развитие даст следующее вознесение.
    overspent: "Advances taken beyond those earned: {value}. | Развитий взято сверх заработанного: {value}."
    cost: "cost {value} | цена {value}"
    ledger: Advances | Развития
    atCreation: at creation | при создании
    take: Take | Взять
    takeBack: Take back | Отменить
    takeBackQuestion: Take back “{name}”? The advance can then be spent again. | Отменить «{name}»? Развитие можно будет потратить заново.
    field: Knowledge ({name}) | Знание ({name})
    newField: A new field of Knowledge | Новая область Знания
    both: "{first} and {second} | {first} и {second}"
    inReach: Within reach | Можно взять
    outOfReach: Out of reach | Пока недоступно
    kind:
      edge: Edge | Черта
      newSkill: New skill | Новый навык
      skill: One skill | Один навык
      twoSkills: Two skills | Два навыка
      attribute: Attribute | Характеристика
    hint:
      newSkill: Learn a skill at d4. | Освойте навык на d4.
      skill: Raise any trained skill a step. | Поднимите на ступень любой освоенный навык.
      twoSkills: Pick two skills. Neither may end above its attribute. | Выберите два навыка. Ни один не должен обогнать свою характеристику.
      attribute: One step for each of Transcendence 8, 12, 16 and so on. | По одной ступени за Трансцендентность 8, 12, 16 и так далее.
    pick:
      text: "{name}: name your choice | {name}: впишите свой выбор"
      weapon: "{name}: pick the weapon | {name}: выберите оружие"
      trait: "{name}: pick the trait | {name}: выберите параметр"
      features: "{name}: pick one or two | {name}: выберите одно или два"
      none: The hero has nothing that fits. | У героя нет ничего подходящего.
    reason:
      highest: d12 is the most | выше d12 нельзя
      unknown: no such option is on offer | такого варианта нет
      trained: already trained | уже освоено
      untrained: not trained yet | навык ещё не освоен
      passes: "would pass its attribute, {attribute} | обгонит характеристику «{attribute}»"
      unpicked: its choice is not made | выбор не сделан
      unnamed: type a name first | сначала впишите название
      noneLeft: no advances left | развитий не осталось
      onlyEdges: only the free edge is left | осталась только даровая черта
      threshold: at Transcendence {value} | с Трансцендентности {value}
