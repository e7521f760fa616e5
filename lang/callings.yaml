FK:
  condition:
    withdrawal: Withdrawal | Ломка
  refusal:
    dieSilent: The die will answer nothing more until tomorrow. | До завтра кубик отвечать не станет.
  callings:
    title: Ways and habits | Умения и привычки
    notTheirs: "{name} lacks the class or edge for this: {title}. | {name}: нет класса или черты для действия «{title}»."
    settled: "Settled: {done} of {times} | Учтено: {done} из {times}"
    die:
      title: Ocelot's Die | Оцелотов кубик
      ask: Ask the die | Спросить кубик
      odds: An answer | Ответ
      silent: No more answers today | Сегодня ответов больше не будет
      noLie: The answer will not be a lie | В ответе не будет лжи
      truth: The answer is as true as the die can put it | Ответ точен, насколько кубику хватает слов
      answers: "The GM picks a face: yes, no, more likely yes, more likely no, leave it till tomorrow, or go home. | Ведущий выбирает грань: да, нет, скорее да, скорее нет, подожди до завтра или ступай домой."
    work:
      group: Four hours' work in a town | Четыре часа работы в городе
      title: A day's work | Подённая работа
      earned: "Earned: {eggs} | Заработок: {eggs}"
      again: "{name} has had today's pay already. | {name}: сегодняшняя плата уже получена."
    habit:
      title: Habit | Дурная привычка
      due: "{name}, days without a dose: {times}. Each calls for a Vigor roll. | {name}, дней без дозы: {times}. За каждый положена проверка Выносливости."
      settle: Roll Vigor | Проверить Выносливость
      roll: A day without a dose | День без дозы
      endured: Holds out | Удаётся перетерпеть
      wound: A wound that only a dose removes | Рана, которую снимет только доза
      take: Take a dose | Принять дозу
      dose: A dose | Доза
      dosed: No withdrawal today | Сегодня ломки не будет
      eased: "Wounds of withdrawal removed: {number} | Снято ран от ломки: {number}"
    poverty:
      title: Poverty | Транжира
      due: "{name}, weeks gone by: {times}. Each takes half the eggs. | {name}, прошло недель: {times}. Каждая уносит половину яиц."
      settle: Squander half the eggs | Промотать половину яиц
      lost: "Squandered: {eggs} | Потрачено впустую: {eggs}"
    town:
      title: Acquaintances in a new town | Знакомые в новом городе
      button: Recall acquaintances | Вспомнить знакомых
      pool: Dice left to spend | Осталось костей
      left: "Every die must be spent. Left: {faces}. | Потратить нужно все кости. Остались: {faces}."
      station: Station | Положение
      attitude: Attitude | Отношение
      spare: Spare die | Запасная кость
      person: "{station}: {attitude} | {station}: {attitude}"
      use:
        recall: Spend the {face} to recall somebody | Вспомнить кого-то за кость {face}
        station: Station +{face} | Положение +{face}
        attitude: Attitude +{face} | Отношение +{face}
    station:
      "1": A pauper | Нищий
      "2": A farmer | Земледелец
      "3": A trader | Купец
      "4": A smith | Кузнец
      "5": An innkeeper | Хозяин трактира
      "6": A ship's captain | Капитан судна
      "8": A spy | Соглядатай
      "9": A town pchits | Городской пчиц
      "10": A guildmaster | Старшина гильдии
      "11": A palace pchits | Пчиц из дворца
      "12": An Osom Pchits | Осом пчиц
    attitude:
      "1": wants you dead | желает вам смерти
      "2": wants to see you suffer | мечтает увидеть ваши страдания
      "3": is waiting for you to pay a debt | ждёт, когда вы вернёте долг
      "4": finds you tiresome | с трудом вас выносит
      "5": is on easy terms with you | рад с вами поболтать
      "6": fears what you know | боится того, что вам известно
      "8": prizes your custom above all | дорожит вами как лучшим заказчиком
      "9": is a close friend | ваш близкий друг
      "10": once fought at your side | когда-то сражался с вами плечом к плечу
      "11": owes you their life | обязан вам жизнью
      "12": has children with you | растит ваших общих детей
