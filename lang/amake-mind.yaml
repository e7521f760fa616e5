FK:
  amake:
    person:
      forExample: "For example: {examples}. | Например: {examples}."
      ready: ready this episode | в этом эпизоде доступно
      used: used this episode | в этом эпизоде потрачено
      confirmed: Takes effect when the GM applies the card. | Вступит в силу, когда ведущий применит карточку.
      obsession:
        name: Obsession | Одержимость
        text: What you live for, in a word or two. A major deed in its service refills Willpower. No Passion may contradict it. | То, ради чего вы живёте, в двух словах. Большое свершение во имя неё восполняет всю Силу Воли. Страсти не могут ей противоречить.
        examples: The truth; Never being poor again; Mastery of one craft | Истина; Никогда больше не быть бедным; Совершенство в своём деле
        deed: A major deed | Свершение
      fear:
        name: Fear | Страх
        text: Flip or reroll to get away from it, never to attack. Meeting it forces a stress check that leaves no marks. | Позволяет переставить или перебросить кости ради бегства, но не атаки. Встреча с ним требует проверки на стресс, без меток.
        examples: Locked rooms; Dogs; Losing my memory | Запертые комнаты; Собаки; Потерять память
        deed: Face it | Столкнуться
      rage:
        name: Rage | Гнев
        text: Flip or reroll to lash out at it at once, never for careful work. The GM may veto any use of a Passion. | Позволяет переставить или перебросить кости, чтобы сорваться немедля, но не в тонкой работе. Ведущий вправе запретить любую страсть.
        examples: Cruelty to animals; Being lied to; Officials who shrug | Жестокость к животным; Ложь в глаза; Равнодушные чиновники
      noble:
        name: Noble | Благородство
        text: What brings out the best in you. Acting on it against the odds restores 1 Willpower. | То, что пробуждает в вас лучшее. Поступок вопреки обстоятельствам возвращает 1 ПСВ.
        examples: Leave nobody behind; Feed whoever is hungry; Give people a second chance | Никого не бросать; Накормить голодного; Давать людям второй шанс
        deed: A noble act | Поступок
      personality:
        name: Personality | Личность
        text: "How you come across, in short: a role, a star sign or somebody you take after. | Каким вас видят, коротко: амплуа, знак зодиака или образец для подражания."
        examples: The life of the party; A Scorpio; A retired spy | Душа компании; Скорпион; Шпион на пенсии
    track:
      failed: Failed marks | Метки срыва
      hardened: Hardened marks | Метки закалки
    band:
      failed:
        "0": Nothing has left a scar yet. | Шрамов пока нет.
        "1": "1–2. You seem fine, though one or two small things now make you flinch. | 1–2. С виду всё в порядке, но от пары мелочей вы теперь вздрагиваете."
        "2": "3–4. Bad dreams and a short temper. You have picked up odd precautions, and the uncanny both draws and repels you. | 3–4. Дурные сны и вспыльчивость. Появились странные предосторожности, а потустороннее и манит, и отталкивает."
        "3": "5–6. Dread runs your days. You hate to be alone, jump at noises, and test whether friends are really themselves. | 5–6. Жизнью правит тревога. Вы не выносите одиночества, шарахаетесь от звуков и проверяете, не подменили ли друзей."
        "4": "7–8. Strangers can tell. You mutter, keep bizarre routines, and can hardly hold an ordinary conversation. | 7–8. Это видно и посторонним. Вы бормочете, соблюдаете дикие ритуалы и едва способны на обычный разговор."
        "5": "9–10. You see what is not there, barely sleep, and only now and then visit the world that others live in. | 9–10. Вы видите то, чего нет, почти не спите и лишь изредка заглядываете в мир, где живут остальные."
      hardened:
        "0": Nothing has toughened you yet. | Закалки пока нет.
        "1": "1–3. Much like anybody else, only a little harder to impress. | 1–3. Человек как человек, разве что удивить вас чуть труднее."
        "2": "4–5. Disaster finds you calm, so calm that fear stays away even when it would be useful. | 4–5. Беду вы встречаете спокойно — настолько, что страх не приходит, даже когда пригодился бы."
        "3": "6–7. Only those who have been through it make sense to you. You let nobody close, so as to have nobody to lose. | 6–7. Вам понятны лишь те, кто прошёл через то же. Вы никого не подпускаете, чтобы некого было терять."
        "4": "8. Feeling is going out. You work as well as ever, and do dreadful things to check that something still stirs. | 8. Чувства гаснут. Дело вы делаете не хуже прежнего и творите страшное, проверяя, шевельнётся ли что-то внутри."
        "5": "9–10. No tastes, no ties, no horror. You go through the motions, and nobody is home. | 9–10. Ни вкусов, ни привязанностей, ни ужаса. Вы живёте по инерции, а внутри никого."
    level:
      "0": "Fear. Meeting one's own Fear; leaves no marks | Страх. Встреча со своим Страхом, без меток"
      "1": 1. A stranger comes at you with a broken bottle | 1. Незнакомец бросается на вас с разбитой бутылкой
      "2": 2. The thing on the platform has too many joints | 2. У того, кто стоит на перроне, слишком много суставов
      "3": 3. Everything hung on you, and you dropped it | 3. Всё зависело от вас, и вы не справились
      "4": 4. Your own family signs the papers that lock you up | 4. Родные подписывают бумаги, по которым вас запрут
      "5": 5. You walk past the one you swore you would help | 5. Вы проходите мимо того, кому клялись помочь
      "6": 6. You dig through a street of corpses after the shelling | 6. Вы разбираете улицу, полную тел после обстрела
      "7": 7. Your late mother asks why you never call | 7. Покойная мать спрашивает, почему вы не звоните
      "8": 8. Your best friend bleeds out in your arms | 8. Лучший друг истекает кровью у вас на руках
      "9": 9. Your hands do murder while you look on from inside | 9. Ваши руки убивают, а вы смотрите изнутри
      "10": 10. The child you raised was never a child at all | 10. Ребёнок, которого вы вырастили, никогда не был ребёнком
    stress:
      tool: Stress check | Проверка на стресс
      title: Stress check, level {level} | Проверка на стресс, уровень {level}
      fearTitle: Facing one's Fear | Встреча со Страхом
      level: Stress level | Уровень стресса
      reason: What happened (optional) | Что случилось (необязательно)
      send: Send | Отправить
      familiar: "Has seen worse: passes with no roll | Бывало и хуже: успех без броска"
      reacting: "Already beside themselves: no check | Уже вне себя: проверки нет"
      senseless: "Past noticing: no check | Ничего не воспринимает: проверки нет"
      spare: No check | Без проверки
      sparedByGm: The GM calls off their check | Ведущий отменил проверку
      braved: Keeps a grip | Держит себя в руках
      hardened: +1 Hardened mark | +1 метка закалки
      failed: +1 Failed mark | +1 метка срыва
      marks: now {marks} of 10 | теперь {marks} из 10
      sociopath: "Sociopathy: Willpower is frozen | Социопатия: Сила Воли застыла"
      lastMark: "The Failed track is full. GM: can this character still be played? | Шкала срывов заполнена. Ведущий, можно ли ещё играть этим персонажем?"
      broken: The Failed track is full, and a failure now brings only the reaction. | Шкала срывов заполнена, и неудача теперь вызывает только реакцию.
      pick: Pick a reaction. It lasts until the cause is gone. | Выберите реакцию. Она продлится, пока не исчезнет причина.
    reaction:
      amakePanic: Can do nothing but run from the cause. | Может только бежать прочь от причины.
      amakeParalysis: Can do nothing at all, and has no Defence. | Не может ничего и не имеет Защиты.
      amakeFrenzy: Attacks the cause, with no Defence, tricks or retreat. | Нападает на причину, без Защиты, уловок и отступления.
      amakeExhausted: Shift −10, acts last in a fight, and needs 12–15 hours of sleep a day. | Сдвиг −10, в бою действует последним, спит по 12–15 часов в сутки.
      amakeSociopath: Can neither spend nor regain Willpower. | Не может ни тратить, ни восстанавливать Силу Воли.
      amakeUnconscious: Wakes at 11 Health. | Очнётся при Здоровье 11.
      amakeDead: The file is closed. | Дело закрыто.
      end: The cause is gone | Причина исчезла
      ended: "{name} regains control | {name} приходит в себя"
    severity:
      minor: Minor | Лёгкий
      serious: Serious | Серьёзный
      severe: Severe | Тяжёлый
    psychosis:
      list: Psychoses | Психозы
      none: None. One comes with the 3rd, 6th and 9th Failed marks, and with a fumbled stress check. | Пока нет. Они приходят с 3-й, 6-й и 9-й метками срыва и при критическом провале проверки на стресс.
      minor: A minor Psychosis | Лёгкий Психоз
      serious: A serious Psychosis | Серьёзный Психоз
      severe: A severe Psychosis | Тяжёлый Психоз
      marks: Failed marks bring a Psychosis | Метки срыва приводят к Психозу
      fumble: A fumble brings a Psychosis | Критический провал приводит к Психозу
      pick: Pick one that fits what happened, or name your own on the sheet. | Выберите тот, что связан со случившимся, или впишите свой на листе.
      raise: "Severity: 1 minor, 2 serious, 3 severe | Тяжесть: 1 лёгкий, 2 серьёзный, 3 тяжёлый"
      due: "Due: {what} | Положен: {what}"
      brought: Psychoses the marks have brought | Психозов уже получено за метки
    therapy:
      title: Therapy | Терапия
      hint: "House rule: a month of therapy takes a mark off this track, once the GM applies the card. | Домашнее правило: месяц терапии снимает метку с этой шкалы, когда ведущий применит карточку."
      failed: "A month of therapy: Failed marks −{number} | Месяц терапии: метки срыва −{number}"
      hardened: "A month of therapy: Hardened marks −{number} | Месяц терапии: метки закалки −{number}"
