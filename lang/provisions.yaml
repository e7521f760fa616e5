FK:
  clock:
    title: World clock | Время в мире
    day: Day {day} | День {day}
    moment: day {day}, {time} | день {day}, {time}
    pass:
      hour: + an hour | + час
      day: + a day | + сутки
      week: + a week | + неделя
    turnedBack: "The clock was turned back. Nothing daily or weekly happens until it passes its furthest point: {moment}. | Часы переведены назад. Ежедневные и еженедельные события не наступят, пока время не дойдёт до прежней отметки: {moment}."
    forget: Count from now | Считать с этого момента
  condition:
    headless: Head taken | Без головы
  refusal:
    headTaken: "{name}: the head has been taken already. | {name}: голову уже забрали."
    notFallen: "{name} is still alive, and keeps the head. | {name}: у живых голову не забирают."
    notBird: "{name} is no Bird, and only a Bird's head is of use. | {name} — не птица, а годятся только птичьи головы."
    eyesRuined: "{name} was wounded in the eyes, and a head without them is of no use. | {name}: глаза повреждены, а без них голова ни на что не годна."
    headRotten: "{name} has lain for a day, and the head has gone off. | {name}: тело пролежало сутки, голова уже протухла."
    noFreshHead: "{name} has no fresh head. | {name}: свежей головы нет."
    fireBusy: "{name} dries one head at a time, and the rest would go off before their turn. | {name}: головы сушат по одной, и остальные протухнут раньше своей очереди."
    tooFewEggs: "{name} has too few eggs: {have} of {price}. | {name}: не хватает яиц — есть {have}, нужно {price}."
    notForSale: That is not for sale here. | Здесь это не продаётся.
    livestockNeedsGm: Birds can be bought only while a GM is online. | Птицу можно купить, только когда ведущий в игре.
  provisions:
    heads: Heads | Головы
    larder: "Freshness (now: {moment}) | Свежесть припасов (сейчас {moment})"
    goesOff: "Goes off: {moment} | Срок выйдет: {moment}"
    fitUntil: "Fit for an ascent until {moment}. | Годится для вознесения, срок — {moment}."
    spoiled: "{name} (spoiled) | {name} (испорчены)"
    eggs:
      en: { one: "{count} egg", other: "{count} eggs" }
      ru: { one: "{count} яйцо", few: "{count} яйца", many: "{count} яиц", other: "{count} яйца" }
    unfit:
      size: "Not for an ascent: the bird must be of Size −1 to +3. | Не для вознесения: нужна птица размера от −1 до +3."
      oneEye: "Not for an ascent: it has only one eye. | Не для вознесения: у неё только один глаз."
      skull: "Not for an ascent: the skull was wounded. | Не для вознесения: череп повреждён."
      cold: "Not for an ascent: the bird died an hour ago or more. | Не для вознесения: со смерти птицы прошёл уже час."
    news:
      title: "{name}: {moment} | {name}: {moment}"
      laid: "Eggs laid: {number} | Снесено яиц: {number}"
      eggsSpoiled: "Eggs spoiled: {number} | Испортилось яиц: {number}"
      headsSpoiled: "Heads gone off: {number} | Протухло голов: {number}"
      dried: "Heads dried: {number} | Высушено голов: {number}"
    loose:
      part: "{name}, with no container | {name}, без сумки"
      warning: "{name} ×{quantity}: with nothing to carry them in, each weighs a hen. A Sack holds any number of one kind, but no ammunition. | {name} ×{quantity}: нести не в чем, поэтому каждая штука весит как курица. В мешок войдёт сколько угодно вещей одного вида, кроме снарядов."
    harvest:
      title: Take a head | Взять голову
      from: "Take a head: {name} | Взять голову: {name}"
      hint: Target a fallen Bird first. | Сначала выберите целью поверженную птицу.
      done: "A fresh head: {name} | Свежая голова: {name}"
    dry:
      title: Dry a head | Сушить голову
      hint: Takes a fire and an hour of the world's time. | Нужны костёр и час игрового времени.
      until: "Will be dry: {moment} | Высохнет: {moment}"
      queued: Heads are dried one at a time, so this one waits its turn. | Головы сушат по одной, так что эта ждёт своей очереди.
    ascent:
      title: Ascent | Вознесение
      button: Eat a head to ascend | Съесть голову и вознестись
      risen: Transcendence rises to {number} | Трансцендентность растёт до {number}
      advance: An advance is ready to be spent. | Получено новое развитие.
      failed: Transcendence does not rise | Трансцендентность не растёт
      again: "Transcendence has risen once today, so another gain wounds. | Сегодня Трансцендентность уже росла: новый успех нанесёт рану."
      wound: A wound that Healing cannot mend | Рана, которую не вылечить Знахарством
      pick: The roll fell short by more than 4. Reroll it, or pick an attribute to lose a step. | До сложности не хватило больше 4. Перебросьте или выберите, какая характеристика снизится на ступень.
      drop: "{trait}: {from} → {to} | {trait}: {from} → {to}"
    shop:
      open: Buy | Купить
      title: "Buying: {name} | Покупки: {name}"
      terrain: Terrain | Где покупаем
      purse: "In hand: {eggs} | В наличии: {eggs}"
      pair: "Two: {eggs} | Пара: {eggs}"
      buyOne: "Buy: {name}, {eggs} | Купить: {name}, {eggs}"
      buyPair: "Buy a pair: {name}, {eggs} | Купить пару: {name}, {eggs}"
      livestock: Livestock | Домашняя птица
      hen: Hen | Курица
      rooster: Rooster | Петух
      laying: With a rooster in the party, a hen lays an egg a day. | Если в отряде есть петух, курица несёт по яйцу в день.
      card: Purchase | Покупка
      done: "{item} ×{number} for {eggs} | {item} ×{number}, цена — {eggs}"
