FK:
  request:
    title: Ask for a roll | Запросить проверку
    ask: Ask | Запросить
    roll: Roll | Проверка
    way: How they roll | Как бросают
    difficulty: Difficulty | Сложность
    modifier: Modifier | Модификатор
    reason: What for (optional) | Зачем (необязательно)
    who: Who rolls | Кто бросает
    card: "Roll asked for: {roll} | Нужна проверка: {roll}"
    against: Difficulty {number} | Сложность {number}
    tally: "Rolled: {answered} of {asked}. Succeeded: {passed} | Бросили: {answered} из {asked}. Успешно: {passed}"
  modifier:
    requested: Circumstances | Обстоятельства
    assistance: Help | Помощь
  refusal:
    noSuchRoll: "{name} cannot make that roll. | {name}: такая проверка недоступна."
    groupOfExtras: "Only Extras roll as a group, and {name} is a Wild Card. | Группой бросают только статисты, а {name} — дикая карта."
  savage:
    request:
      each: Each for themselves | Каждый за себя
      group: One roll for a band of like Extras | Один бросок за отряд одинаковых статистов
      groupCard: "Group roll: {roll} | Групповая проверка: {roll}"
      unlike: They are not alike. The first one's numbers are used. | Они не одинаковы. Взяты числа первого.
    cooperation:
      group: Together | Сообща
      button: Roll with help | Проверка с помощью
      card: "Roll with help: {roll} | Совместная проверка: {roll}"
      who: Who helps | Кто помогает
      ask: Call for help | Позвать на помощь
      prompt: Helpers roll first. Each success and raise adds 1. | Сначала бросают помощники. Каждый успех и подъём даёт +1.
      helps: "Adds {bonus} | Даёт {bonus}"
      useless: No help | Не помогает
      absent: Did not join in | Не участвует
      untrained: Only those who have the skill can help. | Помогать могут лишь те, кто владеет навыком.
