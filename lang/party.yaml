TYPES:
  Actor:
    stash: Shared gear | Общие вещи
FK:
  stash: Shared gear | Общие вещи
  party:
    title: Party | Отряд
    nobody: The players have no heroes yet. | У игроков пока нет героев.
    who: For whom | Кому
    rest: Rest | Отдых
    howLong: How long | Сколько отдыхать
    moveClock: Move the world clock on by as much | Перевести часы мира на этот срок
    nothingChanges: Nobody had anything to recover. | Восстанавливать никому ничего не пришлось.
    put: Put in | Положить
    stashActor: This actor holds what the party has in common. Deleting it deletes all of that. | Здесь хранится всё общее имущество отряда. Если удалить эту запись, пропадёт и оно.
    open: Open the party window | Открыть окно отряда
    what: What to put in | Что положить
    howMany: How many | Сколько
    takeItem: "Take: {name} | Забрать: {name}"
    discard: Throw away | Выбросить
    discardItem: "Throw away: {name} | Выбросить: {name}"
    stocked: "Added: {item} ×{number} | Добавлено: {item} ×{number}"
    discarded: "Thrown away: {item} ×{number} | Выброшено: {item} ×{number}"
    dropHint: Drag gear here from your sheet. Any hero may take from it. | Перетащите сюда вещь со своего листа. Брать отсюда может любой герой.
    dropHintGm: Drag gear here from a sheet, a pack or the browser. Any hero may take from it. | Перетащите сюда вещь с листа, из библиотеки или из каталога. Брать отсюда может любой герой.
  browser:
    title: Compendium browser | Каталог
    search: Name, in English or Russian | Название по-русски или по-английски
    kind: Kind | Вид
    rank: Rank | Ранг
    any: Any | Любой
    for: For whom | Для кого
    nobody: Nobody | Ни для кого
    withinReach: Only what this hero can take | Только доступное герою
    outOfReach: "Requirements not met: {reasons} | Требования не выполнены: {reasons}"
    taken: already taken | уже взято
    add: Add | Добавить
    addItem: "Add: {name} | Добавить: {name}"
    more: Show more ({number}) | Показать ещё ({number})
    makeOwn: Make my own | Создать своё
    nothing: Nothing fits. Try fewer letters, or another filter. | Ничего не нашлось. Сократите запрос или измените фильтры.
    found:
      en: { one: "{count} entry", other: "{count} entries" }
      ru: { one: "{count} запись", few: "{count} записи", many: "{count} записей", other: "{count} записи" }
  refusal:
    stashNeedsGm: A GM must be online the first time that shared gear is used. | Чтобы завести общие вещи, нужен ведущий в игре.
    notGear: “{name}” is not a thing that can be carried. | «{name}» — не вещь, и отложить это нельзя.
    onlyGmStocks: Only the GM adds new things to the shared gear. Drag one from your own sheet. | Новые вещи в общие добавляет только ведущий. Перетащите вещь со своего листа.
    nothingToShare: Your heroes carry nothing. | У ваших героев при себе ничего нет.
  savage:
    party:
      fatigue: Fatigue | Усталость
      parry: Parry | Защита
      toughness: Toughness | Стойкость
      advances:
        en: { one: "{count} advance to spend", other: "{count} advances to spend" }
        ru:
          one: "{count} развитие в запасе"
          few: "{count} развития в запасе"
          many: "{count} развитий в запасе"
          other: "{count} развития в запасе"
      night: "A night: Fatigue passes | Ночь: проходит усталость"
      fiveDays: "Five days: Fatigue passes, and the wounded roll for natural healing | Пять дней: проходит усталость, а раненые бросают на естественное выздоровление"
      noGift: needs a gift | нужен дар
  zhita:
    party:
      award: Award eggs or heads | Выдать яйца или головы
      card: Reward | Награда
      what: What | Что
      each: How many each | Сколько каждому
      awarded: "{name}: {supply} +{number} | {name}: {supply} +{number}"
      price: At most, in eggs | Не дороже, в яйцах
      from: "{low}–{eggs} | {low}–{eggs}"
  odessa:
    party:
      price: At most, in roubles | Не дороже, в рублях
  oldschool:
    party:
      tier: Tier | Категория
      prepared: Spells prepared | Подготовлено
      levelDue: A level to take | Можно взять уровень
      featDue: A feat to take | Можно взять черту
      untrained: needs more Armour Training | нужна ещё Тренировка доспехов
  amake:
    party:
      award: Award experience | Начислить опыт
      price: At most, in points | Не дороже, в пунктах
      severity: Severity | Тяжесть
      mortal: only for the supernatural | только для сверхъестественных
      creationOnly: only at creation | только при создании
