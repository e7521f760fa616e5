FK:
  refusal:
    trueName:
      blank: Pick a noun, or type a true name. | Выберите существительное или впишите истинное имя.
      tooLong: A true name can be at most {max} characters long. | Истинное имя не может быть длиннее {max} знаков.
      unknown: “{word}” is not in the lists. The nearest word is “{other}”. | Слова «{word}» в списках нет. Ближе всего к нему «{other}».
      unknownPart: “{word}” is not the arms, legs, head or eyes. The nearest is “{other}”. | После «для» идёт «рук», «ног», «головы» или «глаз», а не «{word}». Ближе всего «{other}».
      noNoun: The name still needs a noun. | Имени не хватает существительного.
      twoNouns: A name has one noun, and here are both “{other}” and “{word}”. | Существительное в имени одно, а здесь и «{other}», и «{word}».
      notArms: “{word}” is a word for armour, and this is a weapon. | «{word}» — слово для брони, а это оружие.
      notArmor: “{word}” is a word for weapons, and this is armour. | «{word}» — слово для оружия, а это броня.
      stone: A weapon is of stone unless it names another material, so leave out “{word}”. | Оружие и так каменное, если не назван другой материал. Уберите слово «{word}».
      repeated: “{word}” is in the name twice. | Слово «{word}» стоит в имени дважды.
      twoMaterials: A thing has one material, and here are both “{other}” and “{word}”. | Материал у вещи один, а здесь и «{other}», и «{word}».
      twoSizes: A thing has one size, and here are both “{other}” and “{word}”. | Размер у вещи один, а здесь и «{other}», и «{word}».
      needsPart: "“{word}” needs a body part: for the arms, legs, head or eyes. | К слову «{word}» нужна часть тела: для рук, ног, головы или глаз."
      strayPart: Nothing here takes “{word}”. Armour, Guard and Safe each take one body part. | Уточнение «{word}» здесь лишнее. По одной части тела берут только слова «броня», «защита» и «безопасная».
    conjure:
      material: "Nothing conjured can name a material: “{word}”. | У сотворённой вещи не бывает материала: «{word}»."
      palace: "Palace words cannot be conjured: “{word}”. | Дворцовые слова сотворению не поддаются: «{word}»."
      paired: “{word}” is a trader's discount, and one conjuring makes one thing. | «{word}» — это скидка у торговца, а одно сотворение даёт одну вещь.
      projectile: Only a Projectile can be conjured this way. | Так можно сотворить только снаряд.
      words: A conjured thing has at most {max} words in its name, and this has {number}. | В имени сотворённой вещи не больше {max} слов, а здесь их {number}.
      weight: A conjured thing weighs at most {max} hens, and this weighs {number}. | Сотворённая вещь весит не больше {max} кур, а у этой вес {number}.
    tooComplex: At TC {complexity} it is not for sale here. | При ТС {complexity} здесь такого не купить.
    beyondBudget: "It costs {price}, and the eggs left are {left}. | Цена — {price}, а яиц осталось {left}."
    beyondBargain: The bargain reaches TC {max}, and this is TC {complexity}. | Выторговано не выше ТС {max}, а у этой вещи ТС {complexity}.
  zhita:
    stat:
      fits: Made for Size | На размер
      length: Length in cells | Длина в клетках
      trueName: True name | Истинное имя
  forge:
    title: The forge | Кузница
    titleFor: "The forge: {name} | Кузница: {name}"
    open: Forge by true name | Сделать по истинному имени
    placeholder: bone sharp long pole | костяной острый длинный дрын
    mend: Use “{word}” | Исправить на «{word}»
    clear: Clear the name | Стереть имя
    list:
      arms: Weapons and shields | Оружие и щиты
      armor: Armour and tools | Броня и инструменты
    kind:
      noun: One noun | Одно существительное
      material: One material | Один материал
      materialAndSize: One material, one size | Материал и размер
      adjective: Any adjectives | Любые прилагательные
    source:
      common: Common | Общие
      forest: Forest | Лес
      mountains: Mountains | Горы
      coast: Coast | Побережье
      palace: Palace | Дворец
    cost: TC {number} each | по {number} ТС
    pattern: From the catalogue | По образцу из каталога
    printed: Catalogue | По каталогу
    material: Weapons made of | Материал оружия
    stone: Stone | Камень
    madeOf:
      woodenArms: Wood | Дерево
      copperArms: Copper | Медь
      boneArms: Bone | Кость
      coral: Coral | Коралл
    complexity: TC | ТС
    price: Eggs | Цена в яйцах
    unsold: not sold | не купить
    prices: Technical Complexity and price | Техническая сложность и цена
    empty: Every thing has a true name, and the name decides what it can do. Start with a noun. | У всякой вещи есть истинное имя, и оно решает, на что вещь годна. Начните с существительного.
    idle: Does nothing for this item. | Этой вещи ничего не даёт.
    pair: Two of them | Две штуки
    random: Roll one | Наугад
    randomComplexity: Wanted TC | Желаемая ТС
    rolled: "Rolled: | Выпало:"
    buy: Buy for {eggs} | Купить, цена — {eggs}
    buyPlain: Buy | Купить
    give: Give for free | Выдать даром
    create: Create in Items | Создать в «Предметах»
    created: "Created: {name} | Создано: {name}"
    conjure: Conjure | Сотворить
    conjureTitle: What to conjure | Что сотворить
    conjureLimits: Up to 3 words and 3 hens; no materials or Palace words. | До 3 слов и 3 кур, без материалов и дворцовых слов.
    toBasket: Add to the basket | В корзину
    made: Made to order | На заказ
    madeHint: Any true name up to TC 7, or a catalogue weapon in another material. A Rarity can be traded up from the finished hero's sheet. | Любое истинное имя до ТС 7 или оружие из каталога в другом материале. Раритет можно будет выменять с листа готового героя.
    trace:
      base: base | основа
      always: always {number} | всегда {number}
      halved: halves it | делит пополам
      threeDice: three dice | три кости
      steps:
        en: { one: "+{count} step", other: "+{count} steps" }
        ru: { one: "+{count} ступень", few: "+{count} ступени", many: "+{count} ступеней", other: "+{count} ступени" }
    word:
      pairedArms: The price buys two. | За одну цену дают две штуки.
      splendid: Charisma +1 while in hand. | Харизма +1, пока в руке.
      sturdy: Parry +1 while in hand. | Защита +1, пока в руке.
      accurate: A shooter's short range is 4 longer. | Ближняя дистанция стрелятеля больше на 4.
      balanced: Attacks with it are at +1. | Атаки им получают +1.
      sharp: Gives a d4 damage die; a shooter can then strike in melee. | Даёт кость урона d4; стрелятелем тогда можно бить врукопашную.
      taut: A shooter's short range is 8 longer. Weight +1. | Ближняя дистанция стрелятеля больше на 8. Вес +1.
      long: The damage die goes up two steps. Weight +1. | Кость урона выше на две ступени. Вес +1.
      thick: Parry +2 while in hand. | Защита +2, пока в руке.
      heavy: The damage die goes up a step. | Кость урона выше на ступень.
      wavy: Its attack and damage dice ace on 1 too. Parry −1 while in hand. | Кости его атаки и урона взрываются и на единице. Защита −1, пока в руке.
      reinforced: AP 2. | ББ 2.
      grasping: A raise may grab the victim in place of the extra die; from afar, only on a rope. | Подъём можно обменять на захват вместо лишней кости; издали — только на верёвке.
      folding: It weighs 1, whatever else is said. | Весит 1, что бы ни говорили прочие слова.
      returning: Thrown, it flies back as your next turn starts, unless it sticks or a foe catches it. | Брошенный, прилетает обратно к началу вашего следующего хода, если не застрял и не пойман врагом.
      throwing: It is thrown 6/12/24. | Дистанция метания 6/12/24.
      musical: It can be played, with both hands. | На нём можно играть двумя руками.
      mechanical: A shooter gets AP 2 and takes an action to reload; up to weight 2 it needs one hand. | Стрелятель получает ББ 2 и заряжается действием; при весе до 2 хватает одной руки.
      incendiary: An egg sets it alight for +2 fire damage, until your next turn ends. | Яйцо зажигает его до конца вашего следующего хода, и он наносит +2 урона огнём.
      shock: After a hit, an egg adds 4 damage, but wounds start at the second raise. | После попадания яйцо добавляет 4 урона, но раны идут со второго подъёма.
      firearm: A shooter burns an egg a shot, for a die a step higher, no Strength cap and range +4. Weight +1. | Стрелятель жжёт по яйцу на выстрел, зато кость выше на ступень, нет предела по Силе и дистанция +4. Вес +1.
      woodenArms: It floats, and is no load in water. | Плавает и в воде ничего не весит.
      copperArms: Damage +1 in melee or thrown, +2 as ammunition, +3 as an explosive. | Урон +1 врукопашную и в броске, +2 у снарядов, +3 у взрывчатки.
      boneArms: In hand, it can pay for a soak, and shatters. | Если он в руке, им можно оплатить поглощение ран; он при этом ломается.
      coral: Whoever it Shakes or wounds rolls Vigor, and is paralysed on 5 or less. | Получивший от него шок или рану бросает Выносливость и при 5 и ниже парализован.
      tool: It has a sheath, so putting it away is free. | Есть ножны, поэтому убирается свободным действием.
      pole: Reach 2. Weight +1. | Достаёт за 2 клетки. Вес +1.
      pacifier: A d4 damage die, and its blows are nonlethal. | Кость урона d4, удары нелетальны.
      projectile: A quiver of d4 ammunition that never runs out. | Запас снарядов с костью d4, который не кончается.
      coverer: Armour +2 against ranged attacks while in hand. | Броня +2 против дистанционных атак, пока в руке.
      shooter: Shoots d4 ammunition to 4/8/16. | Стреляет снарядами d4 на 4/8/16.
      wristlet: Drawn and put away freely, and never dropped. Taking it off takes 1d6 turns. | Берётся и убирается свободным действием, выронить его нельзя. Снимать его 1d6 ходов.
      bomber: Bursts for three dice, which are d4 unless it is Sharp. Unstable from weight 2. | Взрывается на три кости; без слова «острый» это d4. При весе от 2 нестабилен.
      crusher: A raise adds a d10 to damage, not a d6. | Подъём добавляет к урону d10, а не d6.
      thrower: Held in both hands, it launches anything you carry at +2. | Если взять в обе руки, запускает любую вашу вещь с +2 к атаке.
      rarity: Persuasion trades it for a thing 1 TC better, or 2 on a raise. | Убеждением его меняют на вещь на 1 ТС выше, а с подъёмом — на 2.
      ward: In hand, an egg cancels one wound of an attack, and Shakes you and a melee attacker. | Пока он в руке, яйцо отводит одну рану от атаки; вы и напавший врукопашную получаете шок.
      paired: The price buys two. | За одну цену дают две штуки.
      fancy: Charisma +1 while worn. | Харизма +1, пока надета.
      fearsome: Intimidation +1. | Запугивание +1.
      awkward: While worn, it adds twice your capacity to your load. | Пока надета, добавляет к нагрузке две грузоподъёмности.
      roomy: Stealth +4 to hide something in it. | Маскировка +4, когда в ней что-то прячут.
      spiked: On the arms, unarmed blows deal Str+d4. Taking it off needs Agility, or deals 2d4. From weight 4 these are d6. | На руках даёт удару без оружия Сила+d4. Снимая, бросьте Ловкость или получите 2d4. При весе от 4 кости — d6.
      slipOn: Fits anyone smaller too. A two-handed attack forces it on, past any shield; an Agility roll gets it on or off. | Налезает и на тех, кто меньше. Её набрасывают атакой с двух рук, минуя щит; надевают и снимают проверкой Ловкости.
      composite: Stealth −2. | Маскировка −2.
      cargo: Holds any number of weightless things of one kind, but no ammunition. | Вмещает сколько угодно невесомых вещей одного вида, кроме снарядов.
      healers: Healing +2. | Знахарство +2.
      pchits: Repair +2. | Ремонт +2.
      safe: Covers one more body part. Weight +1. | Прикрывает ещё одну часть тела. Вес +1.
      small: For Size −1. Weight −1. | На размер −1. Вес −1.
      large: For Size +1. Weight +1. | На размер +1. Вес +1.
      huge: For Size +2. Weight +1, then ×2. | На размер +2. Вес +1, затем ×2.
      giant: For Size +3. Weight +1, then ×3. | На размер +3. Вес +1, затем ×3.
      elephantine: For Size +4. Weight +2, then ×3. | На размер +4. Вес +2, затем ×3.
      cloth: Parry +1 while worn. Weighs double when wet. | Защита +1, пока надета. Мокрая весит вдвое больше.
      leather: Armour 1. | Броня 1.
      wooden: It floats, and is no load in water. | Плавает и в воде ничего не весит.
      bone: An attack on it that would Shake or wound destroys it on 1–3 on a d6. | Атака по ней, способная шокировать или ранить, разрушает её при 1–3 на d6.
      copper: Worn on the arms, it gives −4 to arcane skill rolls. | На руках даёт −4 к сверхъестественным навыкам.
      stone: Armour 4. Weight +2, then ×2. | Броня 4. Вес +2, затем ×2.
      armor: Covers the torso and one more part. Weight ×2. | Прикрывает тело и ещё одну часть. Вес ×2.
      guard: Covers one body part. | Прикрывает одну часть тела.
      clothing: Covers the torso, arms and legs, with half the Armour. | Прикрывает тело, руки и ноги, но Броня вдвое меньше.
      hat: Covers the head; an action puts it on or off. Weight −2. | Прикрывает голову; надевается и снимается действием. Вес −2.
      bag: It weighs 1, whatever else is said. | Весит 1, что бы ни говорили прочие слова.
      rope: Ties up a creature of its Size or less. | Ею можно связать существо её размера и меньше.
