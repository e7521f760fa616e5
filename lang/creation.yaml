FK:
  refusal:
    illegalHero: The hero was not made. {reason} | Герой не создан. {reason}
    entryGone: The packs have no entry “{name}”. | В библиотеках нет записи «{name}».
  creation:
    title: Create a hero | Создать героя
    suggestions: Or borrow one | Или возьмите готовое
    steps: Steps | Шаги
    summary: Summary | Итог
    summaryIntro: Look your hero over. Any step can still be changed, and nothing else is lost when you do. | Взгляните на героя. К любому шагу можно вернуться, остальное при этом не пропадёт.
    nameless: Nameless | Без имени
    random: Random hero | Случайный герой
    restart: Start over | Начать заново
    back: Back | Назад
    next: Next | Далее
    finish: Create the hero | Создать героя
    waiting: The hero will appear when a GM joins. | Герой появится, когда войдёт ведущий.
    discard: This replaces the choices you have made. Go on? | Всё, что вы выбрали, будет заменено. Продолжить?
    discardYes: Replace | Заменить
    unreadable: Your saved draft could not be read, so this is a new one. | Сохранённый черновик не удалось прочитать, поэтому начат новый.
    noName: The hero needs a name. | Герою нужно имя.
    about: "{name}: {reason}. | {name}: {reason}."
    overspent: "Over the budget by {value}. | Перерасход: {value}."
    unspent: "Still to spend: {value}. | Не потрачено: {value}."
    tooDear: costs {cost}, and you have {left} | стоит {cost}, а у вас {left}
    nextCosts: next {cost} | шаг за {cost}
    linked: "{name} {die} | {name} {die}"
    taken: Taken (click to drop) | Взято (щелчок отменяет)
    hindrances:
      major: Major | Крупные
      minor: Minor | Мелкие
    most:
      major: one Major hindrance at most | не больше одного крупного изъяна
      minor: two Minor hindrances at most | не больше двух мелких изъянов
    zhita:
      step:
        name:
          title: Name | Имя
          intro: The princess has called a tournament to pick her whale hunters, and you have reached the final. What does the crowd call you? Your choices are saved as you go; if you are in a hurry, take a random hero. | Королевна созвала турнир, чтобы набрать охотников на кита, и вы дошли до финала. Какое имя выкрикивает толпа? Всё выбранное сохраняется само, а если некогда, возьмите случайного героя.
        race:
          title: Race | Раса
          intro: Your race sets your kingdom and your inborn gifts. | От расы зависят ваше царство и врождённые свойства.
        calling:
          title: Class | Класс
          intro: Who raised you, and for what? | Кто вас вырастил и для чего?
        attributes:
          title: Attributes | Характеристики
          intro: Each starts at d4, and a point raises one a step. None can rise again before Transcendence 8. | Все начинаются с d4, одно очко даёт одну ступень. Потом их не поднять до Трансцендентности 8.
        skills:
          title: Skills | Навыки
          intro: A step costs 1 point up to the skill's attribute, and 2 above it. | Ступень стоит 1 пункт, пока навык не выше своей характеристики, и 2 — сверх неё.
        hindrances:
          title: Hindrances | Изъяны
          intro: One Major hindrance earns an advance, and two Minor ones earn another. You may take none. | Один крупный изъян даёт развитие, два мелких — ещё одно. Можно обойтись и без них.
        advances:
          title: Advances | Развития
          intro: Spend each on an edge or on skills. They apply in order, so raise a skill before taking the edge that needs it. | Тратьте их на черты или навыки. Порядок важен — сначала поднимите навык, а потом берите черту, которой он нужен.
        shop:
          title: Gear | Снаряжение
          intro: You shop in one terrain, and keep the eggs you do not spend. A sling with two dried heads is free. | Закупиться можно только в одной местности, оставшиеся яйца — ваши. Перевязь и две сушёные головы достаются даром.
      names: Oro Makai, Lani Teva, Kiri Noa, Tamu Rei, Sela Vai, Hoku Mara, Nalu Iti, Moa Keli, Runa Tai, Veho Sami | Оро Макаи, Лани Тева, Кири Ноа, Таму Рей, Села Ваи, Хоку Мара, Налу Ити, Моа Кели, Руна Таи, Вехо Сами
      noRace: Pick a race. | Выберите расу.
      noClass: Pick a class. | Выберите класс.
      attribute:
        agility: Fighting, shooting, stealth, riding and boats. | Драка, стрельба, маскировка, верховая езда и лодки.
        smarts: Noticing, knowing, healing and crafts. | Внимание, знания, знахарство и ремёсла.
        spirit: Recovering from Shaken, persuading and ascending. | Выход из шока, убеждение и вознесение.
        strength: Damage, load, climbing and swimming. | Урон, грузоподъёмность, лазание и плавание.
        vigor: Toughness, and soaking wounds. | Стойкость и поглощение ран.
      freeSkills: "Free skills, at their attributes' dice: {value} | Навыки даром, с костями их характеристик: {value}"
      freeSkillsLeft: Your free skills are not all picked. | Выбраны не все даровые навыки.
      needsGift: needs its edge | нужен дар
      ungifted: The Nanotechnology skill needs its Arcane Background. | Для навыка «Нанотехнологии» нужен одноимённый мистический дар.
      noIntelligentsia: Without Intelligentsia you will hardly ever ascend. | Без Интеллигентности вознестись почти невозможно.
      loneMinor: A lone Minor hindrance earns nothing. | Один мелкий изъян ничего не даёт.
      needsBond: a pet needs Beast Bond | для питомца нужен «Верный зверь»
      onePet: one pet at most | не больше одного питомца
      unsold: not sold here | здесь не продаётся
      soldOut: sold out | больше нет в продаже
      buyWeapon: buy its weapon, {name} | купите выбранное оружие — {name}
      noSack: You have eggs left, and no Sack to carry them in. | У вас остались яйца, а мешка для них нет.
      overloaded: This is more than you can carry at full speed. | С таким грузом вы будете перегружены.
      noAmmunition: nothing to shoot from it | нечем стрелять
      tag: "{price} · weight {weight} | {price} · вес {weight}"
      pairTag: "{price}, pair {pair} · weight {weight} | {price}, пара {pair} · вес {weight}"
      eggs:
        en: { one: "{count} egg", other: "{count} eggs" }
        ru: { one: "{count} яйцо", few: "{count} яйца", many: "{count} яиц", other: "{count} яйца" }
      terrain:
        forest: Bows are cheapest in the Forest. | В Лесу дешевле всего луки.
        mountains: Copper, heavy arms and explosives are cheapest in the Mountains. | В Горах дешевле медь, тяжёлое оружие и взрывчатка.
        coast: On the Coast, two of a kind cost as much as one thing a step more complex. | На Побережье пара одинаковых вещей стоит как одна вещь на ступень сложнее.
      budget:
        attributes: Attribute points | Очки характеристик
        skills: Skill points | Пункты навыков
        advances: Advances | Развития
        shop: Eggs | Яйца
      number:
        parry: Parry | Защита
        toughness: Toughness | Стойкость
        armor: Armour | Броня
        pace: Pace | Шаг
        charisma: Charisma | Харизма
        load: Load, in hens | Нагрузка, в курах
        transcendence: Transcendence | Трансцендентность
      list:
        attributes: Attributes | Характеристики
        skills: Skills | Навыки
        hindrances: Hindrances | Изъяны
        edges: Edges | Черты
        gear: Gear | Снаряжение
        animals: Animals | Животные
      shelf:
        melee: Melee weapons | Оружие ближнего боя
        ranged: Ranged weapons | Стрелковое оружие
        ammunition: Ammunition | Снаряды
        shield: Shields | Щиты
        explosive: Explosives | Взрывчатка
        clothing: Clothing | Одежда
        armor: Armour | Доспехи
        helmet: Helmets | Шлемы
        tool: Tools | Инструменты
        animals: Animals | Животные
      animal:
        hen:
          name: Hen | Курица
          text: Lays an egg a day if there is a rooster. | При петухе несёт по яйцу в день.
        rooster:
          name: Rooster | Петух
          text: Keeps the hens laying. | Без него куры не несутся.
        owl:
          name: Owl | Сова
          text: A silent flyer that carries small things. | Бесшумно летает и носит мелочи.
        boar:
          name: Boar | Кабан
          text: A mount that can wear human armour. | Возит седока и носит людскую броню.
        mammoth:
          name: Mammoth | Мамонт
          text: A living ship with tusks. | Живой корабль с бивнями.
        kestral:
          name: Kestral | Кестрал
          text: A giant eagle that carries riders. | Огромный орёл, поднимающий седоков.
