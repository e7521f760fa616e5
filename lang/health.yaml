FK:
  condition:
    dead: Dead | Мёртв
    bleeding: Bleeding out | Истекает кровью
    burning: On fire | Горит
    adrenaline: Adrenaline | Прилив сил
    panicked: Panicked | В панике
    stricken: Cannot recover from Shaken | Не может выйти из шока
    heartAttack: Heart attack | Сердечный приступ
  modifier:
    patientWounds: The patient's wounds | Раны пациента
    failingHeart: Heart attack | Сердечный приступ
    noSupplies: No healer's supplies | Без лекарских припасов
    hardTravel: Hard travel | Тяжёлая дорога
    badConditions: Cold, heat or filth | Холод, жара или грязь
    noCare: Nobody tends the wounds | Без ухода
    fearPenalty: Fear | Ужас
    fallHeight: Height | Высота
  refusal:
    alreadyDead: "{name} is dead. | {name}: мёртвым уже не помочь и не навредить."
    notBleeding: "{name} is not bleeding out. | {name} не истекает кровью."
    notKnockedOut: "{name} is not knocked out. | {name} в сознании."
    notBurning: "{name} is not on fire. | {name} не горит."
    unwounded: "{name} has no wounds to heal. | {name}: ран нет, лечить нечего."
    unmendable: "{name} has only wounds that this skill cannot mend. | {name}: оставшиеся раны этим навыком не вылечить."
    restless: "{name} has only wounds that rest does not heal. | {name}: оставшиеся раны сами не заживут."
    onePatient: A healer treats one patient at a time. Target only one. | Лечить можно только по одному. Оставьте одну цель.
    noPatients: Nobody here needs a healer. | Лекарь здесь никому не нужен.
  savage:
    asked: "Roll: {trait} | Бросить: {trait}"
    dying:
      title: Roll to survive | Борьба за жизнь
      prompt: Vigor decides it. A total of 1 or less is death; a failure is a lasting injury and bleeding out; a success, an injury that passes. | Всё решит Выносливость. Итог 1 и меньше — смерть, провал — увечье навсегда и кровотечение, успех — увечье на время.
      lives: Survives | Выживает
      bleeds: Bleeding out | Истекает кровью
      dead: Dies | Погибает
      luck: Harder to Kill (4 or more) | Крепкий орешек+ (нужно 4 и больше)
      spared: Cheats death | Чудом остаётся в живых
      bleeding: Resist blood loss | Борьба с кровопотерей
      bleedPrompt: A failure is death. A raise stops the bleeding, and so does an ally who heals in time. | Провал — смерть. Кровь остановит подъём или союзник, успевший с лечением.
      holdsOn: Holds on for another round | Держится ещё раунд
      stable: The bleeding stops | Кровь остановлена
    aftermath:
      title: After the fight | После боя
      prompt: "Fallen Extras: {number}. Vigor shows which of them live. | Павших статистов: {number}. Кто из них выжил, покажет Выносливость."
      roll: Roll for the fallen | Бросить за павших
      alive: Alive, but out of action | Выживает, но остаётся вне боя
      fit: Only a scratch, and back on their feet | Отделывается царапиной и встаёт
    injury:
      table: Injury table | Таблица увечий
      detail: What is hurt | Что пострадало
      taken: "Injury: {name}, {lasts} | Увечье: {name}, {lasts}"
      left: Useless left arm | Не действует левая рука
      right: Useless right arm | Не действует правая рука
      lasts:
        always: for good | навсегда
        wounds: until healed | до заживления ран
        day: for a day | на сутки
    mark:
      groin:
        name: Hurt groin | Рана в паху
        effect: It changes no numbers. | На броски не влияет.
      one-arm:
        name: Useless arm | Не действует рука
        effect: −4 to whatever takes two hands. | −4 ко всему, для чего нужны обе руки.
        when: it takes two hands | нужны обе руки
      broken-body:
        name: Broken bones | Переломы
        effect: Agility drops a step, to d4 at the least. | Ловкость ниже на ступень, но не меньше d4.
      battered-body:
        name: Bruised innards | Отбитое нутро
        effect: Vigor drops a step, to d4 at the least. | Выносливость ниже на ступень, но не меньше d4.
      torn-body:
        name: Torn muscles | Порванные мышцы
        effect: Strength drops a step, to d4 at the least. | Сила ниже на ступень, но не меньше d4.
      lame:
        name: Lame | Хромота
        effect: Pace −2, and a running die of d4. | Шаг −2, кость бега — d4.
      one-leg:
        name: Useless leg | Не действует нога
        effect: Another −2 to Pace, no running, and −2 to Climbing, Fighting and Swimming. | Ещё −2 к Шагу, бегать нельзя, −2 к Лазанию, Драке и Плаванию.
      ugly:
        name: Scarred face | Изуродованное лицо
        effect: Charisma −2. | Харизма −2.
      one-eye:
        name: Blind in one eye | Не видит глаз
        effect: −2 to Shooting, Throwing and judging depth, and Charisma −1. | −2 к Стрельбе, Метанию и глазомеру, Харизма −1.
        when: judging depth | глазомер
      blind:
        name: Blind | Слепота
        effect: −6 in all to attacks and to whatever else takes sight, and −2 to social skills. | В сумме −6 к атакам и ко всему прочему, для чего нужно зрение, и −2 к навыкам общения.
        when: it takes sight | нужно зрение
      concussed:
        name: Cracked skull | Пробитая голова
        effect: Smarts drops a step, to d4 at the least. | Смекалка ниже на ступень, но не меньше d4.
      phobia-minor:
        name: Minor phobia | Лёгкая боязнь
        effect: −2 to all trait rolls near whatever recalls this fright. | −2 ко всем проверкам рядом с тем, что напоминает о пережитом.
        when: near the thing feared | рядом предмет страха
      phobia-major:
        name: Major phobia | Сильная боязнь
        effect: −4 to all trait rolls near whatever recalls this fright. | −4 ко всем проверкам рядом с тем, что напоминает о пережитом.
        when: near the thing feared | рядом предмет страха
      mark-of-fear:
        name: Marked by fear | Печать страха
        effect: "White hair or a twitch that stays: Charisma −1. | Седина или тик на всю жизнь: Харизма −1."
    healing:
      group: Health | Здоровье
      heal: Heal | Лечить
      patient: Patient | Кого лечить
      natural: Natural healing | Естественное выздоровление
      wake: Come round | Очнуться
      failed: No change | Без перемен
      festers: "The wounds fester: one more | Раны воспалились: ещё одна рана"
      stale: These wounds are over an hour old, too old for a healer. | Этим ранам больше часа, лекарь уже не поможет.
      tried: "{name} has already treated these wounds. | {name}: попытка вылечить эти раны уже была."
      early: Five days have not passed since the last wound or the last such roll. | С последней раны или прошлой такой проверки не прошло пяти дней.
      need:
        heart: "Healing: the heart | Лечение: сердечный приступ"
        stabilise: "Healing: stop the bleeding | Лечение: остановить кровь"
        revive: "Healing: revive | Лечение: привести в чувство"
        mend: "Healing: wounds | Лечение: раны"
      done:
        heart: The heart steadies | Приступ миновал
        stabilise: The bleeding stops | Кровь остановлена
        revive: Comes round | Приходит в себя
      mended:
        en: { one: 1 wound healed, other: "{count} wounds healed" }
        ru:
          {
            one: "Зажила {count} рана",
            few: "Зажили {count} раны",
            many: "Зажило {count} ран",
            other: "Зажило {count} раны",
          }
    fatigue:
      title: Resist fatigue | Борьба с усталостью
      endures: Endures | Выдерживает
      tires: One level of Fatigue | Уровень усталости
      level:
        "1": "Tired: −1 to all trait rolls | Утомление: −1 ко всем проверкам"
        "2": "Exhausted: −2 to all trait rolls | Истощение: −2 ко всем проверкам"
        "3": Collapses | Падает без сил
    hazard:
      title: Hazards | Опасности
      which: What threatens them | Что им грозит
      who: Who is exposed | Кому грозит
      next: Next | Далее
      start: Start | Начать
      kind:
        fear: Fear | Страх
        fire: Fire | Огонь
        fall: A fall | Падение
        fatigue: Fatigue | Усталость
    fear:
      cause: Cause | Причина
      penalty: Fear penalty (0 to 10) | Штраф за ужас (от 0 до 10)
      sight: A gruesome sight | Жуткое зрелище
      terror: Terror | Ужас
      fearless: Knows no fear | Не знает страха
      reroll: "Reroll: {trait} | Перебросить: {trait}"
      steady: Keeps their nerve | Сохраняет самообладание
      sickened: Shaken and sickened | Шок и дурнота
      terrified: Overcome by fear | Страх берёт верх
    fright:
      title: Fright table | Таблица страха
      roll: Roll on the table | Бросить по таблице
      adrenaline: "Adrenaline: +2 to trait and damage rolls in the next turn | Прилив сил: +2 к проверкам и урону в следующий ход"
      panic: "Panic: Shaken, and runs away at full speed | Паника: шок и бегство со всех ног"
      heart: Heart attack | Сердечный приступ
      rounds: Rounds | Раунды
      stricken: "Shaken; rounds before they can recover: {number} | Шок; раундов до первой попытки оправиться: {number}"
      dying: "Collapses; rounds to live unless healed at −4: {number} | Падает замертво; раундов на лечение со штрафом −4: {number}"
    fire:
      size: How much fire | Сколько огня
      tinder: They catch alight | Как легко загораются
      grade:
        "0": "A lick of flame: only catching alight | Язык пламени: только возгорание"
        "1": A patch of fire (1d10) | Очаг огня (1d10)
        "2": Engulfed in flames (2d10) | Сплошное пламя (2d10)
        "3": An inferno or lava (3d10) | Пекло или лава (3d10)
      catches:
        "6": As usual (on a 6) | Как обычно (на 6)
        "4": Easily (on 4–6) | Легко (на 4–6)
        "2": Like tinder (on 2–6) | Как порох (на 2–6)
      doubled: "Vulnerable to fire: the damage is doubled. | Уязвимость к огню: урон удвоен."
      ignition: Catching alight ({number} or more) | Возгорание (на {number} и больше)
      spreading: Spreading ({number} or more) | Разгорается (на {number} и больше)
      ignites: Catches alight | Загорается
      spreads: The fire spreads | Пламя разгорается
      douse: Put out the fire | Сбить пламя
      out: The fire is out | Пламя сбито
    fall:
      height: Height in metres | Высота в метрах
      water: Into water | В воду
      ground: A fall of {number} m | Падение с высоты {number} м
      splash: A fall of {number} m into water | Падение в воду с высоты {number} м
