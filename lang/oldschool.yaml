TYPES:
  Actor:
    oldschoolHero: Hero (Old School) | Герой (Старая школа)
    oldschoolCreature: Creature (Old School) | Существо (Старая школа)
  Item:
    oldschoolWeapon: Weapon | Оружие
    oldschoolArmor: Armour or shield | Доспех или щит
    oldschoolSundry: Gear | Вещь
    oldschoolFeat: Feat | Черта
    oldschoolSpell: Spell | Заклинание
    oldschoolAttack: Natural attack | Природная атака
    oldschoolTrait: Trait | Особенность
    oldschoolBackground: Background | Бэкграунд
    oldschoolKit: Starting kit | Стартовый набор
  Combat:
    oldschoolRound: Blind rounds | Раунды вслепую
FK:
  condition:
    osUnconscious: Unconscious | Без сознания
    osAsleep: Asleep | Спит
    osStunned: Stunned | Оглушение
    osBleeding: Bleeding | Кровотечение
    osRestrained: Restrained | Скован
    osDisarmed: Disarmed | Обезоружен
    osDazzled: Half blind | Плохо видит
    osFleeing: Fleeing | Бежит в страхе
    osCharmed: Charmed | Очарован
    osRaging: Rage | Ярость
    osUnseen: Unseen | Не замечен
    osEnchanted: Under a spell | Под чарами
    osCasting: Casting | Творит заклинание
    osEnvenomed: Poisoned blade | Яд на клинке
    osMad: Madness | Безумие
    osRenowned: Renown | Слава
  modifier:
    oldschool:
      untrained: Untrained in armour | Непривычный доспех
      mainHand: Two weapons, main hand | Два оружия, основная рука
      offHand: Two weapons, off hand | Два оружия, вторая рука
      fencing: Fencing | Фехтование
      pressed: An enemy is adjacent | Враг вплотную
      largeShield: Large shield | Большой щит
      strength: Strength | Сила
      bothHands: Two-handed grip | Хват двумя руками
      awkwardClose: Polearm at close quarters | Древковое оружие вплотную
      flat: Bonus | Надбавка
  refusal:
    oldschool:
      oneTarget: Target exactly one creature. | Выберите ровно одну цель.
      familiarAttacks: A familiar cannot attack. | Фамильяр не может атаковать.
      unskilled: "{name} lacks this skill: {skill}. | {name}: нет навыка «{skill}»."
      noArcaneLore: "{name} cannot cast without Arcane Lore. | {name}: без навыка «Тайные знания» колдовать нельзя."
      notPrepared: “{name}” is in the book, and is not prepared. | Заклинание «{name}» записано в книге, но не подготовлено.
      noSlot: "There are not enough spell slots: {number} in all. Put another spell back in the book. | Не хватает слотов: всего их {number}. Уберите в книгу другое заклинание."
      knownAlready: “{name}” is in the spellbook already. | Заклинание «{name}» уже есть в книге.
      heroesOnly: “{name}” is only for heroes. | «{name}» — только для героев.
      notBleeding: "{name} is not bleeding. | {name}: кровотечения нет."
      poisonedAlready: There is poison on the blade already. | На клинке уже есть яд.
      nothingToDo: There is no need for that just now. | Сейчас в этом нет нужды.
      ragedAlready: "{name} has raged in this fight already. | {name}: ярость в этом бою уже была."
      deadRest: "{name} is dead, and rest will not help. | {name}: мёртвым отдых не поможет."
      featBarred: "“{name}” cannot be taken: {reason}. | Черту «{name}» взять нельзя: {reason}."
      noLevel: "The GM has not awarded {name} a new level. | {name}: ведущий ещё не выдал новый уровень."
      noFeat: "{name} is owed no feat. | {name}: новая черта пока не положена."
      topLevel: "{name} is at the highest level, {max}. | {name}: выше {max}-го уровня не подняться."
      noAnimal: "{name} is owed no such animal. | {name}: такое животное не положено."
      harmless: Give it some damage, healing or a condition. | Укажите урон, лечение или состояние.
  wording:
    oldschool:
      item:
        modifiersHint: Gear gives them while it is worn or held, and a spell gives them to its target while it lasts. One with a situation becomes a switch on rolls. | Снаряжение даёт их, пока надето или в руках, а заклинание — своей цели, пока действует. Модификатор с условием становится переключателем в бросках.
  oldschool:
    houseNote:
      weapon: The book gives no critical multiplier, range or time to reload; those are ours. | В книге нет множителя крита, дальности и времени перезарядки; эти числа наши.
      armor: The book does not say which armour is light, medium or heavy. | В книге не сказано, какой доспех лёгкий, какой средний, а какой тяжёлый.
      shield: Its class, its two sizes and the blows that it bears are ours. | Класс щита, два его размера и запас прочности придуманы нами.
    name: Old School | Старая школа
    pitch: "A classless d20 game of few hit points. There is no initiative: everyone declares blind, and the round plays out at once. | Бесклассовая d20, где здоровья всегда мало. Инициативы нет: все заявляют ход вслепую, и раунд разыгрывается разом."
    named: "{name}: {text} | {name}: {text}"
    abilities: Abilities | Характеристики
    saves: Saves | Спасброски
    skills: Skills | Навыки
    spells: Spells | Заклинания
    attacks: Attacks | Атаки
    featList: Feats | Черты
    hitPoints: Hit points | Здоровье
    armorClass: Armour class | Класс брони
    damage: Damage | Урон
    background: Background | Бэкграунд
    backgroundSkill: Its skill | Его навык
    extraSkills: "Other skills (by Intellect: {number}) | Другие навыки (по Интеллекту: {number})"
    languagesOf: Languages ({number}) | Языки ({number})
    frontLiner: Front-liner | Боец передовой
    money: Money | Деньги
    drained: Drained by magic | Истощено магией
    door: Force a door | Выломать дверь
    unarmed: Unarmed | Без оружия
    pair: "{first} + {second} | {first} + {second}"
    draw: Draw | Достать
    stuntButton: Stunt… | Подвиг…
    spent: used in this fight | в этом бою уже использована
    invulnerable: Loses no hit points unless the GM allows it | Не теряет здоровья, пока не разрешит ведущий
    losePoint: Lose a hit point | Отнять 1 HP
    gainPoint: Regain a hit point | Вернуть 1 HP
    diesBelow: Unconscious at 0, dead below {number} | На 0 — без сознания, ниже {number} — смерть
    criticalFrom: critical on {number}–20 | крит на {number}–20
    byTier: by tier | по категории
    noLimit: no limit | без предела
    largeShield: large | большой
    scaledFor: for a party of level {level} | для отряда {level}-го уровня
    tierHint: A blank field follows the creature's tier. The tiers' numbers are a house rule. | Пустое поле берётся из категории существа. Числа категорий — домашнее правило.
    gearHint: Drag gear or a whole starting kit here from the compendium packs. | Перетаскивайте сюда вещи или целый стартовый набор из библиотек.
    reroll: "Throw again: {roll} | Перебросить: {roll}"
    keep: Let it stand | Оставить как есть
    hexes:
      en:
        one: "{count} hex"
        other: "{count} hexes"
      ru:
        one: "{count} гекс"
        few: "{count} гекса"
        many: "{count} гексов"
        other: "{count} гекса"
    rounds:
      en:
        one: "{count} round"
        other: "{count} rounds"
      ru:
        one: "{count} раунд"
        few: "{count} раунда"
        many: "{count} раундов"
        other: "{count} раунда"
    paceOf:
      en:
        one: "{count} hex a round"
        other: "{count} hexes a round"
      ru:
        one: "{count} гекс за раунд"
        few: "{count} гекса за раунд"
        many: "{count} гексов за раунд"
        other: "{count} гекса за раунд"
    forRounds:
      en:
        one: "{condition}, {count} round"
        other: "{condition}, {count} rounds"
      ru:
        one: "{condition}, {count} раунд"
        few: "{condition}, {count} раунда"
        many: "{condition}, {count} раундов"
        other: "{condition}, {count} раунда"
    answer:
      "no": No | Нет
      "yes": Yes | Да
    tab:
      main: Main | Главное
      feats: Feats | Черты
      magic: Magic | Магия
      gear: Gear | Снаряжение
      notes: Notes | Заметки
    ability:
      str: Strength | Сила
      dex: Dexterity | Ловкость
      con: Constitution | Телосложение
      int: Intellect | Интеллект
      ref: Reflexes | Рефлексы
      will: Will | Воля
    abilityHint:
      str: weapon damage | урон оружием
      dex: attacks and armour class | атаки и класс брони
      con: hit points, poison and bleeding | здоровье, яды и кровотечение
      int: skills, languages and spells | навыки, языки и заклинания
      ref: dodging, and striking first | увёртки и право ударить первым
      will: resisting mind magic | защита разума от чар
    short:
      str: Str | Сил
      dex: Dex | Лов
      con: Con | Тел
      int: Int | Инт
      ref: Ref | Реф
      will: Will | Воля
      ac: AC | AC
      meleeAc: Melee | Вблизи
    save:
      con: Constitution save | Спасбросок Телосложения
      ref: Reflexes save | Спасбросок Рефлексов
      will: Will save | Спасбросок Воли
    skill:
      acrobatics: Acrobatics | Акробатика
      animalLore: Animal Lore | Знание животных
      apothecary: Apothecary | Врачевание
      arcaneLore: Arcane Lore | Тайные знания
      athletics: Athletics | Атлетика
      deception: Deception | Обман
      detection: Detection | Внимательность
      divineLore: Divine Lore | Богословие
      gatherInformation: Gather Information | Сбор сведений
      generalLore: General Lore | Эрудиция
      insight: Insight | Проницательность
      leadership: Leadership | Лидерство
      persuasion: Persuasion/Intimidation | Убеждение/Устрашение
      sailing: Sailing | Мореходство
      sleightOfHand: Sleight of Hand | Ловкость рук
      stealth: Stealth | Скрытность
      trapsAndLocks: Traps & Locks | Ловушки и замки
      wildernessLore: Wilderness Lore | Знание природы
    stat:
      attack: Attacks | Атаки
      meleeAttack: Melee attacks | Атаки в ближнем бою
      rangedAttack: Ranged attacks | Атаки в дальнем бою
      damage: Weapon damage | Урон оружием
      meleeDamage: Melee damage | Урон в ближнем бою
      spell: Spell rolls | Броски заклинаний
      chosen: The chosen weapon or skill | Выбранное оружие или навык
      ac: Armour class | Класс брони
      meleeAc: Armour class in melee | Класс брони в ближнем бою
      hp: Hit points | Здоровье
      critRange: Critical range | Диапазон крита
      spellSlots: Spell slots | Слоты заклинаний
      companionAttack: Companion's attacks | Атаки спутника
      resist: Resistance ({type}) | Сопротивление ({type})
    part:
      hitDice: Hit dice | Кости здоровья
      prowess: Prowess | Сноровка
      equilibrist: Equilibrist | Эквилибрист
      slots: 1 + Intellect | 1 + Интеллект
    damageType:
      physical: physical | обычный
      fire: fire | огонь
      cold: cold | холод
      poison: poison | яд
      magic: magic | магия
    tier:
      weak: Weak | Слабый
      average: Average | Средний
      strong: Strong | Сильный
      invincible: Invincible | Непобедимый
    role:
      foe: Foe | Противник
      companion: Companion | Спутник
      familiar: Familiar | Фамильяр
    animal:
      companion: Pick a companion | Выбрать спутника
      familiar: Pick a familiar | Выбрать фамильяра
      which: Which animal | Какое животное
      replaces: It takes the place of your former animal. | Оно займёт место вашего прежнего животного.
    category:
      melee: Melee | Ближний бой
      ranged: Ranged | Дальний бой
      armor: Armour | Доспех
      shield: Shield | Щит
    heft:
      light: light | лёгкий
      medium: medium | средний
      heavy: heavy | тяжёлый
    mode:
      melee: Stab | Ударить
      thrown: Throw | Метнуть
      swapped: Other hand leads | С другой руки
      both: Both weapons | Двумя оружиями
    use:
      firstAid: First aid | Первая помощь
      poison: Poison the blade | Нанести яд
      trap: Spring the trap | Захлопнуть
      coated: The next hit is poisoned | Следующее попадание будет отравленным
    field:
      category: Kind | Вид
      damage: Damage | Урон
      damageType: Damage type | Тип урона
      critical: Critical | Крит
      criticalFrom: Critical from | Крит начиная с
      multiplier: Multiplier | Множитель крита
      attack: Attack | Атака
      range: Range | Дальность
      reload: Reload | Перезарядка
      quantity: Quantity | Количество
      properties: Properties | Свойства
      bonus: AC | AC
      maxDex: Max Dexterity | Макс. Ловкость
      heft: Class | Класс
      uses: Blows borne, if small | Запас малого щита
      wear: Wear | Износ
      usesLeft: Blows left | Запас прочности
      size: Size | Размер
      large: Large | Большой
      detail: Note | Пометка
      use: Use | Применение
      skill: Skill | Навык
      times: Times it can be taken | Сколько раз можно взять
      pick: Asks for | Нужно выбрать
      chosen: Chosen | Выбрано
      needsSkill: Needs the skill | Нужен навык
      needsFeat: Needs the feat | Нужна черта
      words: Words | Слова
      gesture: Gesture | Жест
      language: Language | Язык
      rounds: Casting time | Время сотворения
      radius: Radius | Радиус
      aim: Cast on | На кого
      defence: Roll | Бросок
      source: Kept in | Где хранится
      drains: Drains instead | Вместо HP истощает
      healing: Healing | Лечение
      condition: Condition | Состояние
      duration: Lasts, in rounds | Длительность в раундах
      contents: Contents | Содержимое
      arms: Weapons given | Сколько оружия
      weapons: Weapons to pick from | Оружие на выбор
      armors: Armour to pick from | Доспехи на выбор
      tier: Tier | Категория
      scaledTo: Party's level | Уровень отряда
      level: Level | Уровень
      pace: Hexes a round | Гексов за раунд
      cells: Token size | Размер фишки
      mortal: Can be harmed | Уязвим
      known: Players see its numbers | Игроки видят его числа
      role: Role | Роль
      keeper: Keeper | Хозяин
    property:
      twoHanded:
        name: Two-handed | Двуручное
        text: Leaves no hand for a shield, unless you are Mighty. | Не оставляет руки для щита, если вы не Богатырь.
      versatile:
        name: Either grip | Любой хват
        text: Deals 1 more when held in both hands. | В двух руках наносит на 1 больше.
      thrown:
        name: Thrown | Метательное
        text: It lies where it falls until you pick it up. Its range is a house rule. | Лежит там, где упало, пока его не подберут. Дальность — домашнее правило.
      reach:
        name: Reach | Длинное
        text: "Strikes from a distance. House rule: its reach in hexes is {reach}. | Достаёт издали. Домашнее правило: дальность в гексах — {reach}."
      awkwardClose:
        name: Clumsy up close | Неудобно вплотную
        text: "−4 against an adjacent foe. | −4 по врагу в соседнем гексе."
      notClose:
        name: Needs room | Нужен замах
        text: Cannot strike an adjacent foe. | По врагу в соседнем гексе не ударить.
      closeQuarters:
        name: Handy up close | Удобно вплотную
        text: No penalty beside an enemy, and it can stab. | Враг рядом не даёт штрафа, и им можно бить, не выпуская из рук.
      mechanical:
        name: Mechanical | Механическое
        text: Strength adds nothing to its damage. Reloading is a house rule. | Сила не влияет на урон. Перезарядка — домашнее правило.
      stun:
        name: Stuns | Оглушает
        text: "House rule: a hit with a natural {chanceFace} or more forces a Constitution save against {saveTarget}, or the next action is lost. | Домашнее правило: при попадании с {chanceFace} и выше на кости нужен спасбросок Телосложения против {saveTarget}, иначе пропадает следующее действие."
      bleed:
        name: Bleeds | Пускает кровь
        text: "House rule: a hit with a natural {chanceFace} or more forces a Constitution save against {saveTarget}, or 1 hit point is lost each round. | Домашнее правило: при попадании с {chanceFace} и выше на кости нужен спасбросок Телосложения против {saveTarget}, иначе каждый раунд уходит 1 HP."
      disarm:
        name: Disarms | Обезоруживает
        text: "House rule: disarming with it is {stuntMargin} easier. | Домашнее правило: выбить им оружие легче на {stuntMargin}."
      shieldBreaker:
        name: Splits shields | Колет щиты
        text: Wears a shield out twice as fast. | Изнашивает щит вдвое быстрее.
      ignoresShield:
        name: Passes shields | Обходит щит
        text: A shield adds nothing against it, and cannot take the blow. | Щит не даёт против него AC и не может принять удар.
      charge:
        name: Mounted charge | Таранный удар
        text: Double damage from the saddle at a gallop. | С седла на полном скаку урон удваивается.
      venom:
        name: Venomous | Ядовитое
        text: "House rule: each hit forces a Constitution save against {saveTarget}, or deals 1d6 more. | Домашнее правило: при каждом попадании нужен спасбросок Телосложения против {saveTarget}, иначе ещё 1d6 урона."
    unready:
      disarmed: knocked from the hand | выбито из рук
      thrown: thrown | брошено
      stowed: not in hand | не в руках
      unloaded: not loaded | не заряжено
    warning:
      cannotAct: "{name} should not be acting: {condition}. | {name} сейчас не может действовать: {condition}."
      tooFar: "Out of reach: {hexes} away, and it reaches {max}. | Не достать: до цели {hexes}, а дальность — {max}."
      tooClose: Too close to use this weapon. | Для этого оружия цель слишком близко.
      charmed: The attacker is charmed, and takes this target for a friend. | Нападающий очарован и считает эту цель другом.
      bothHands: "Needs both hands: {name}. | Нужны обе руки: {name}."
      untrained: "This armour or shield needs more Armour Training, and hampers attacks, spells and some skills (a house rule). | Для этого доспеха или щита не хватает Тренировки доспехов: он мешает атакам, заклинаниям и части навыков (домашнее правило)."
      idleShield: The weapons leave no hand for the shield, so it gives nothing. | Оружие не оставляет руки для щита, и он ничего не даёт.
      restInFight: A fight is still on. | Бой ещё не окончен.
      skills: "More skills than Intellect allows: {number} beyond the background's. | Навыков больше, чем позволяет Интеллект: сверх бэкграунда положено {number}."
    difficulty:
      easy: "{number}, easy | {number}, легко"
      medium: "{number}, medium | {number}, средне"
      hard: "{number}, hard | {number}, трудно"
      nearlyImpossible: "{number}, nearly impossible | {number}, почти невозможно"
    check:
      success: Success | Успех
      failure: Failure | Провал
      criticalSuccess: Critical success | Критический успех
      criticalFailure: Critical failure | Критический провал
      against: "{total} against {target} | {total} против {target}"
      unskilled: Lacks the skill, and cannot roll | Нет навыка, бросок невозможен
      roll: "Roll: {roll} | Бросить: {roll}"
    odds:
      hit: to hit | попасть
      critical: critical | крит
      success: success | успех
    price:
      favour: Divine Favour | благосклонность богов
      shield: one of its uses | единицу его прочности
      shieldTwice: two of its uses | две единицы его прочности
    attack:
      roll: Attack | Атака
      hit: Hit | Попадание
      miss: Miss | Промах
      fumble: Fumble | Критический провал
      criticalHit: Critical hit | Крит
      criticalIfHit: Critical, if it hits | Крит, если это попадание
      against: "{total} against AC {ac} | {total} против AC {ac}"
      critical: Critical | Крит
      charge: Mounted charge | Удар на полном скаку
      criticalCharge: Critical in a charge | Крит на полном скаку
      times: "{why}, ×{times}: {total} | {why}, ×{times}: {total}"
      sneak: "Sneak Attack: {opening} | Внезапная атака: {opening}"
      opening: Sneak Attack | Внезапная атака
      thickSkin: "Thick skin makes it an ordinary hit | Толстая кожа: попадание обычное"
      block: Take it on the shield | Принять на щит
      take: "Take the damage: {number} | Получить урон: {number}"
      blocked: The shield takes the blow | Щит принимает удар
      brutal: Terrify those nearby | Устрашить врагов вокруг
      brutalCard: "A brutal kill: {name} | Жестокая расправа: {name}"
    opening:
      auto: if the round gives an opening | если подвернётся случай
      unseen: unseen | не замечен
      behind: from behind | в спину
      busy: the foe attacks another | враг занят другим
      restrained: the foe is restrained | враг скован
    against:
      poison: poison | яд
      stun: stunning | оглушение
      bleed: bleeding | кровотечение
      critical: a critical | крит
      fright: fright | испуг
      hazard: danger | опасность
    harm:
      points:
        en:
          one: "{count} damage"
          other: "{count} damage"
        ru:
          one: "Урон: {count}"
          few: "Урон: {count}"
          many: "Урон: {count}"
          other: "Урон: {count}"
      healed:
        en:
          one: Regains {count} hit point
          other: Regains {count} hit points
        ru:
          one: Восстановлено {count} HP
          few: Восстановлено {count} HP
          many: Восстановлено {count} HP
          other: Восстановлено {count} HP
      amount: Damage ({type}) | Урон ({type})
      resisted: "{raw}, less {resisted} resisted | {raw} минус сопротивление {resisted}"
      none: No harm done | Вреда нет
      dead: Dead | Смерть
      unconscious: Falls unconscious | Теряет сознание
      drained: "{ability} is drained by {number} | {ability}: истощение на {number}"
      healing: Healing | Лечение
      pastHelp: Past all healing | Мёртвых не вылечить
      helpedAlready: This has helped once already | Один раз это уже помогло, больше не выйдет
      unhurt: Has no wounds | Ран нет
      wakes: Comes to | Приходит в себя
      staunched: The bleeding stops | Кровь остановлена
      bleedsOn: The bleeding goes on | Кровь не унимается
      bleedRound: Bleed for a round | Раунд кровотечения
      save: "Save ({against}): {ability} against {target} | Спасбросок ({against}): {ability} против {target}"
      saved: Saved | Обошлось
    stunt:
      disarm:
        name: Disarm | Обезоружить
      trip:
        name: Trip | Сбить с ног
      grapple:
        name: Grapple | Схватить
      dazzle:
        name: Sand in the eyes | Песок в глаза
      shield:
        name: Smash the shield | Разбить щит
      free:
        name: A stunt of your own | Свой подвиг
      ability: Rolled with | Чем бросать
      onSuccess: If it works, the target is | Если получится, цель
      result:
        none: as the GM says | как решит ведущий
        trip: knocked down | падает
        grapple: restrained | скована
        dazzle: half blind | плохо видит
        stun: stunned | оглушена
        scare: scared off | бежит
        hurt: hurt for 1d6 | получает 1d6
        burn: burnt for 1d6 | обожжена на 1d6
      noWeapon: There is no weapon to knock away. | Выбивать нечего.
      noShield: There is no shield to smash. | Щита нет.
      dropped: "Knocked away: {name} | Выбито: {name}"
      broken: "Shattered: {name} | Разбит: {name}"
      worn: "Damaged: {name} | Повреждён: {name}"
    chore:
      reload: Reload | Перезарядить
      pickUp: Pick up weapons | Подобрать оружие
      standUp: Stand up | Встать
      breakFree: Break free | Вырваться
      bandage: Bandage | Перевязать
    done:
      loading: "Still loading: {name} | Ещё заряжается: {name}"
      loaded: "Loaded: {name} | Заряжено: {name}"
      pickedUp: Armed again | Оружие снова в руках
      stoodUp: On their feet | Снова на ногах
      free: Free | На свободе
      rage: "In melee: attacks and damage +2, AC −2 | В ближнем бою: атака и урон +2, AC −2"
    rest:
      title: A night's rest | Ночной отдых
      hint: "House rule: restores level + Constitution hit points, at least 1. | Домашнее правило: возвращает HP по уровню и Телосложению, не меньше 1."
      done: Spells can be prepared anew | Можно заново подготовить заклинания
    spell:
      book: Spellbook | Книга заклинаний
      hint: "Spells are found or taught: drag one here from the packs, or write your own in edit mode. Each needs its words, in its own language, and its gesture, for which a staff or wand will do. An artefact has a ritual too. | Заклинания находят или узнают от учителя: перетащите нужное из библиотеки или запишите своё в режиме правки. Каждому нужны слова на его языке и жест, который можно сделать посохом или палочкой. Свой ритуал есть и у артефакта."
      prepare: Prepare | Подготовить
      prepared: Prepared | Подготовлено
      inBook: In the book | В книге
      restFirst: By a house rule, spells are prepared only after a night's rest, and this hero has cast since. Prepare it anyway? | По домашнему правилу заклинания готовят только после ночного отдыха, а герой с тех пор уже колдовал. Всё равно подготовить?
      roll: Spell roll {defence} | Бросок заклинания {defence}
      spoken: “{words}” | «{words}»
      spokenIn: “{words}” ({language}) | «{words}» ({language})
      concentration: Concentration against {target} | Концентрация против {target}
      inMelee: Beside an enemy | Рядом с врагом
      lost: The spell is lost | Заклинание сорвалось
      underWay: "Casting: round {done} of {of} | Сотворение: раунд {done} из {of}"
      defence:
        none: not needed | не нужен
        ref: against Reflexes | против Рефлексов
        will: against Will | против Воли
      aim:
        nobody: No target | Без цели
        target: A target | На цель
        selfOrTarget: Self or another | На себя или другого
      source:
        book: The spellbook | В книге
        ownSlot: Its own slot | В своём слоте
        artefact: An artefact | В артефакте
    surge:
      title: Wild magic | Дикая магия
      table: Table | Таблица
      hiddenRoll: By a hidden spell roll | По тайному броску заклинания
      boons: Boons | Дары
      mishaps: Mishaps | Напасти
    hazard:
      title: Harm or heal | Вред и лечение
      reason: What happens (optional) | Что происходит (необязательно)
      save: A save avoids it | Спасбросок избавляет
      who: Who | Кто
      drains: "drains: {ability} | истощение: {ability}"
    karma:
      title: Karma | Карма
      moved: "{name}: {from} → {to} | {name}: {from} → {to}"
      mad: Guilt has driven this hero mad. They leave play, and the GM may run them. | Вина свела героя с ума. Он выходит из игры, и его может взять себе ведущий.
      renowned: "This hero is known far and wide: strangers are friendly, and merchants lower their prices. | Героя знают повсюду: встречные приветливы, а торговцы уступают в цене."
      takeOver: Take control | Забрать героя
      takeOverQuestion: Players will only be able to read the sheet of {name}. You can give it back in the actor's ownership settings. | Лист «{name}» игроки смогут только читать. Вернуть героя можно в настройках прав доступа.
    level:
      number: Level {level} | Уровень {level}
      rise: Take level {level} | Взять уровень {level}
      award: Award a level | Выдать уровень
      awarded: "{name} may take level {level} | {name} может взять уровень {level}"
      hitDie: Hit die | Кость здоровья
      dieOf: Die {level} | Кость {level}
      rolled: Rolled | Выпало
      gained:
        en:
          one: "Level {level}: {count} hit point"
          other: "Level {level}: {count} hit points"
        ru:
          one: "Уровень {level}: +{count} HP"
          few: "Уровень {level}: +{count} HP"
          many: "Уровень {level}: +{count} HP"
          other: "Уровень {level}: +{count} HP"
      takeFeat: Take a feat | Взять черту
      takeAndRoll: Take it and roll the hit die | Взять и бросить кость здоровья
      featTaken: "New feat: {name} | Новая черта: {name}"
    feats:
      taken: taken already | уже взята
      needs: "needs {name} | нужно: {name}"
      pickOne: a weapon or skill must be chosen for it | для неё нужно выбрать оружие или навык
      ownSkill: it must be a skill that the hero has | навык должен быть у героя
      noneOwed: the hero is owed no feat at this level | на этом уровне новая черта не положена
      anyway: "By the rules it cannot be taken: {reason}. Take it anyway? | По правилам взять её нельзя: {reason}. Всё равно взять?"
      clickToDrop: Click it again to pick another. | Щёлкните ещё раз, чтобы выбрать другое.
      pick:
        none: Nothing | Ничего
        weapon: A weapon | Оружие
        skill: A skill | Навык
    creation:
      names: Radomir, Vesna, Gleb, Zlata, Ratibor, Lada, Tikhon, Dobrava, Gunnar, Ingrid, Osric, Maud | Радомир, Весна, Глеб, Злата, Ратибор, Лада, Тихон, Добрава, Гуннар, Ингрид, Озрик, Мод
      roll: Roll 3d6 six times | Бросить 3d6 шесть раз
      reroll: "A feeble set: roll again | Слабый набор: перебросить"
      useRolled: Use the rolls | По броскам
      type: Type the scores in | Ввести вручную
      ownBackground: One of your own | Придумать свой
      fromBackground: from the background | из бэкграунда
      noneLeft: none left to pick | выбор исчерпан
      untrained: "{text} · needs Armour Training | {text} · нужна Тренировка доспехов"
      mainWeapon: Main weapon | Основное оружие
      secondWeapon: Second weapon | Дополнительное оружие
      scriptures: My faith has scriptures | У моей веры есть писания
      field: The book's field | Область знания книги
      faith: "Faith: the cult of Zorin, or another | Вера: культ Зорина или иная"
      noMagic: Only those with the Arcane Lore skill can cast spells. | Колдовать могут только те, у кого есть навык «Тайные знания».
      noScores: Roll the scores, or type them in. | Бросьте кости или введите значения.
      noBackground: Pick a background, or name your own and its skill. | Выберите бэкграунд или назовите свой вместе с навыком.
      noFeat: Pick a feat. | Выберите черту.
      noCompanion: Pick a companion. | Выберите спутника.
      noKit: Pick a kit. | Выберите набор.
      step:
        name:
          title: Name | Имя
          intro: There are no classes. Gear and feats make the hero, and any hero can die. | Классов нет. Героя делают снаряжение и черты, а погибнуть может каждый.
        abilities:
          title: Abilities | Характеристики
          intro: "House rule: roll six scores and give them out as you like. If their modifiers total below zero, you may roll again. | Домашнее правило: бросьте шесть значений и распределите их как угодно. Если сумма модификаторов ниже нуля, можно перебросить."
        background:
          title: Background | Бэкграунд
          intro: What you did before you took to the road. It gives you one skill. | Чем вы жили, прежде чем пуститься в путь. Это даёт один навык.
        skills:
          title: Skills | Навыки
          intro: Each point of your Intellect modifier gives one more skill. Skills have no ranks, and only those you have can be rolled. Arcane Lore lets you cast. Which ability goes with which skill is a house rule. | Каждая единица модификатора Интеллекта даёт ещё один навык. Рангов у навыков нет, а бросать можно только те, что взяты. «Тайные знания» позволяют колдовать. Какая характеристика отвечает за какой навык — домашнее правило.
        feat:
          title: Feat | Черта
          intro: One now, and another at each odd level. | Одна сейчас и ещё по одной на каждом нечётном уровне.
        kit:
          title: Kit | Набор
          intro: Every kit has a backpack, a purse, a bedroll, a waterskin, flint and a week's food. | В каждом наборе есть еда на неделю, а также рюкзак, кошелёк, спальник, мех и огниво.
        arms:
          title: Arms | Оружие
          intro: Pick from what your kit allows. A front-liner wins the last tie-breaker for who strikes first. | Выберите из того, что позволяет набор. При прочих равных боец передовой бьёт первым.
        spells:
          title: Spells | Заклинания
          intro: "Agree these with the GM. House rule: you know one more than you can prepare, and the last that you pick stays in the book. | Согласуйте выбор с ведущим. Домашнее правило: вы знаете на одно больше, чем можете подготовить, и последнее выбранное остаётся в книге."
    house:
      critMultiplier:
        name: "House rule: critical multiplier | Домашнее правило: множитель крита"
        hint: For every weapon that has none of its own. | Для любого оружия, у которого нет своего.
      chanceFace:
        name: "House rule: stun and bleed chance | Домашнее правило: шанс оглушения и кровотечения"
        hint: The lowest natural attack roll that forces the save. | Наименьшее число на кости атаки, при котором нужен спасбросок.
      saveTarget:
        name: "House rule: target number of saves | Домашнее правило: сложность спасбросков"
        hint: Against stun, bleeding, poison, traps and fright, and for Thick-Skinned. | Против оглушения, кровотечения, яда, капкана и испуга, а также для Толстокожего.
      stuntMargin:
        name: "House rule: difficulty of stunts | Домашнее правило: сложность подвигов"
        hint: Added to the victim's Reflexes defence. | Прибавляется к защите Рефлексами у жертвы.
      leastDamage:
        name: "House rule: least damage | Домашнее правило: наименьший урон"
        hint: What any hit deals before resistance. | Столько наносит любое попадание до вычета сопротивления.
      shootingPenalty:
        name: "House rule: shooting beside an enemy | Домашнее правило: стрельба рядом с врагом"
        hint: The penalty to the attack. | Штраф к атаке.
      untrainedPenalty:
        name: "House rule: untrained armour | Домашнее правило: непривычный доспех"
        hint: The penalty for each missing rank of Armour Training. | Штраф за каждую недостающую ступень Тренировки доспехов.
      largeShieldPenalty:
        name: "House rule: large shields | Домашнее правило: большие щиты"
        hint: The penalty to attacks. | Штраф к атакам.
      reach:
        name: "House rule: reach | Домашнее правило: длинное оружие"
        hint: How many hexes a polearm or whip reaches. | На сколько гексов достают древковое оружие и хлыст.
      brutalRange:
        name: "House rule: range of Brutal | Домашнее правило: дальность Жестокого"
        hint: In hexes from the killer. | В гексах от убийцы.
      concentration:
        name: "House rule: concentration | Домашнее правило: концентрация"
        hint: The target number for a long spell cast beside an enemy. | Сложность для долгого заклинания рядом с врагом.
      concentrationHurt:
        name: "House rule: concentration when hurt | Домашнее правило: концентрация после раны"
        hint: The same, for a caster already hurt in that round. | То же, если заклинателя в этом раунде уже ранили.
      surgeOdds:
        name: "House rule: wild magic | Домашнее правило: дикая магия"
        hint: One cast in this many surges. 0 leaves it to the GM's button. | Всплеск даёт одно заклинание из стольких. При 0 остаётся только кнопка ведущего.
      restBonus:
        name: "House rule: rest | Домашнее правило: отдых"
        hint: Hit points that a night restores beyond level + Constitution modifier. | Сколько HP ночь возвращает сверх уровня и модификатора Телосложения.
      fullFirstDie:
        name: "House rule: a full first hit die | Домашнее правило: полная первая кость здоровья"
        hint: A new hero takes the die's highest face and does not roll it. | Новый герой не бросает кость, а берёт её наибольшее значение.
