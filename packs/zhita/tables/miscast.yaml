tables:
  - key: miscast
    icon: spiral-bloom
    origin: book
    name: { en: Miscast, ru: Критический провал заклинания }
    description:
      en: What a power does when it goes wrong. Where a row needs a target and there was none, that is the caster.
      ru: Что творит сорвавшаяся сила. Если строке нужна цель, а её не было, целью считается заклинатель.
    formula: 1d100
    rows:
      - range: [1, 4]
        key: turned-back
        name: { en: "Turned back", ru: "Обратный ход" }
        description:
          en: "The power falls on the caster, or is centred on them, and nobody may resist it. If it needs concentration it keeps itself up until the caster has slept, and until then they cannot concentrate on another."
          ru: "Сила обрушивается на заклинателя или накрывает его место, и сопротивляться ей нельзя. Если ей нужна концентрация, она держится сама, пока он не поспит, и до тех пор сосредоточиться на другой силе он не может."
        data:
          cast: { power: same, options: { backfire: centre, unresisted: "1" } }
          ifConcentration: true
          effects:
            - {
                type: lasting,
                lasts: ended,
                text: { en: "Until the caster has slept.", ru: "Пока заклинатель не поспит." },
                modifiers: [{ stat: noConcentration, value: 1 }],
              }
      - range: [5, 8]
        key: wrong-power
        name: { en: "The wrong power", ru: "Не та сила" }
        description:
          en: "A random power that the caster knows, of those that need no concentration, falls on them. Nobody may resist it."
          ru: "На заклинателя падает случайная из его сил, которым не нужна концентрация. Сопротивляться нельзя."
        data:
          cast: { power: known, options: { backfire: centre, unresisted: "1" } }
      - range: [9, 10]
        key: strange-power
        name: { en: "A strange power", ru: "Чужая сила" }
        description:
          en: "A random power out of all that need no concentration falls on the caster. Nobody may resist it."
          ru: "На заклинателя падает любая случайная сила без концентрации, даже незнакомая. Сопротивляться нельзя."
        data:
          cast: { power: any, options: { backfire: centre, unresisted: "1" } }
      - range: [11, 12]
        key: reckoning
        name: { en: "The reckoning", ru: "Расплата" }
        description:
          en: "One blow strikes the caster: d6 for each PP spent and d10 for each PP saved."
          ru: "Заклинатель получает один удар: d6 за каждый потраченный ПС и d10 за каждый сбережённый."
        data:
          effects:
            - { type: damage, dice: "{spent}d6+{saved}d10" }
      - range: [13, 14]
        key: eggs-burst
        name: { en: "The eggs go off", ru: "Яйца рвутся" }
        description:
          en: "Every egg in the caster's cell explodes, dealing them d4 each as one blow."
          ru: "Каждое яйцо в клетке заклинателя взрывается и наносит ему d4; всё вместе это один удар."
        data:
          effects:
            - { type: special, key: eggsBurst }
            - { type: damage, dice: "{eggs}d4" }
      - range: [15, 16]
        key: maimed-arm
        name: { en: "A maimed arm", ru: "Искалеченная рука" }
        description:
          en: "The caster takes a wound, and the casting arm an injury."
          ru: "Заклинатель ранен, а колдовавшая рука изувечена."
        data:
          effects:
            - { type: special, key: maimedArm }
      - range: [17, 18]
        key: storm
        name: { en: "Storm", ru: "Буря" }
        description:
          en: "Breeze raises a storm over the caster."
          ru: "«Бриз» поднимает над заклинателем бурю."
        data:
          cast: { power: breeze, options: { form: storm } }
      - range: [19, 20]
        key: stray-bolts
        name: { en: "Stray bolts", ru: "Шальные стрелы" }
        description:
          en: "Everyone within 12 cells, the caster too, rolls a d6. A Bolt hits each who shows 1 or 2."
          ru: "Все в 12 клетках, считая заклинателя, бросают d6. На 1 или 2 в них попадает «Стрела»."
        data:
          who: near
          radius: 12
          chance: 2
          cast: { power: bolt, onVictims: true }
      - range: [21, 22]
        key: vines
        name: { en: "Vines everywhere", ru: "Повсюду путы" }
        description:
          en: "Entangle takes hold of everyone within 1d12 × 5 cells, the caster too."
          ru: "«Путы» хватают всех в пределах 1d12 × 5 клеток, считая заклинателя."
        data:
          who: near
          product: { dice: [12], times: 5 }
          cast: { power: entangle, onVictims: true, options: { unresisted: "1" } }
      - range: [23, 24]
        key: gift-lost
        name: { en: "The gift is gone", ru: "Дар иссяк" }
        description:
          en: "The caster has an Arcane Background no more."
          ru: "Мистического дара у заклинателя больше нет."
        data:
          effects:
            - { type: lasting, lasts: ended, modifiers: [{ stat: noGift, value: 1 }] }
      - range: [25, 26]
        key: no-mouth
        name: { en: "No mouth", ru: "Без рта" }
        description:
          en: "Skin closes over the caster's mouth. They cannot eat, or cast anything that costs PP."
          ru: "Рот заклинателя затягивается кожей. Ни есть, ни платить ПС за силы он не может."
        data:
          effects:
            - { type: lasting, lasts: ended, modifiers: [{ stat: noMouth, value: 1 }] }
      - range: [27, 28]
        key: cloth-rots
        name: { en: "Rags to dust", ru: "Тряпьё в труху" }
        description:
          en: "Everything of cloth on the caster crumbles."
          ru: "Всё тряпичное на заклинателе истлевает."
        data:
          effects:
            - { type: special, key: clothRots }
      - range: [29, 30]
        key: bald
        name: { en: "Bald", ru: "Лысина" }
        description:
          en: "The caster is left without a hair."
          ru: "На заклинателе не остаётся ни волоска."
      - range: [31, 32]
        key: blind
        name: { en: "Blind", ru: "Слепота" }
        description:
          en: "The caster is blind for good."
          ru: "Заклинатель слепнет навсегда."
        data:
          effects:
            - { type: special, key: blindness }
      - range: [33, 36]
        key: shared-gift
        name: { en: "A gift shared", ru: "Дар на двоих" }
        description:
          en: "The target learns all the caster's powers. They pay no PP, and always cast in economy mode."
          ru: "Цель перенимает все силы заклинателя. ПС она не платит, но колдует только в режиме экономии."
        data:
          who: target
          effects:
            - { type: special, key: sharedGift }
            - { type: lasting, lasts: ended, key: enchanted, modifiers: [{ stat: borrowedGift, value: 1 }] }
      - range: [37, 40]
        key: death
        name: { en: "Death", ru: "Смерть" }
        description:
          en: "The target dies on the spot, horribly."
          ru: "Цель гибнет на месте, и гибнет страшно."
        data:
          who: target
          effects:
            - { type: condition, key: dead }
      - range: [41, 42]
        key: trees
        name: { en: "The trees scream", ru: "Деревья кричат" }
        description:
          en: "Trees within 200 cells howl and thrash. Whoever is closer than 10 cells to one makes a fear roll. Each turn, each tree strikes once at everyone closer than 3, with d12 for 2d8 damage."
          ru: "Деревья в 200 клетках воют и размахивают ветвями. Кто ближе 10 клеток к такому дереву, проверяет страх. Каждого, кто ближе 3, всякое дерево раз в ход бьёт с d12 на 2d8 урона."
        data:
          effects:
            - { type: lasting, lasts: ended, text: { en: "The trees rage around.", ru: "Вокруг беснуются деревья." } }
            - { type: test, traits: [spirit], text: { en: "Fear", ru: "Страх" } }
            - { type: damage, when: later, dice: 2d8, value: 12 }
      - range: [43, 44]
        key: vanished
        name: { en: "Vanished", ru: "Исчезновение" }
        description:
          en: "The target is invisible for 1d6 turns."
          ru: "Цель невидима 1d6 ходов."
        data:
          who: target
          effects:
            - { type: lasting, lasts: rounds, key: unseen, dice: "d6", modifiers: [{ stat: hardToHit, value: 4 }] }
            - { type: test, traits: [notice], value: -4, text: { en: "Spot them", ru: "Разглядеть" } }
      - range: [45, 46]
        key: growth
        name: { en: "Growth", ru: "Рост" }
        description:
          en: "The target gains a Size, and a step of Strength and of Vigor."
          ru: "Цель прибавляет размер и по ступени Силы и Выносливости."
        data:
          who: target
          effects:
            - { type: special, key: grow }
            - {
                type: lasting,
                lasts: ended,
                key: boosted,
                modifiers: [{ stat: step.strength, value: 1 }, { stat: step.vigor, value: 1 }],
              }
      - range: [47, 48]
        key: shrinking
        name: { en: "Shrinking", ru: "Усушка" }
        description:
          en: "The target loses a Size, and a step of Strength and of Vigor, down to d4."
          ru: "Цель теряет размер и по ступени Силы и Выносливости, но не ниже d4."
        data:
          who: target
          effects:
            - { type: special, key: shrink }
            - {
                type: lasting,
                lasts: ended,
                key: weakened,
                modifiers: [{ stat: step.strength, value: -1 }, { stat: step.vigor, value: -1 }],
              }
      - range: [49, 50]
        key: bard
        name: { en: "A famous face", ru: "Знакомое лицо" }
        description:
          en: "A human target becomes the double of a lanky, unhurried singer from overseas. If the target is no human, the caster does."
          ru: "Если цель — человек, она становится двойником долговязого и невозмутимого заморского певца. Если нет, двойником становится заклинатель."
      - range: [51, 52]
        key: all-unseen
        name: { en: "Nobody here", ru: "Никого нет" }
        description:
          en: "Everyone on the map is invisible, as with a raise."
          ru: "Все на карте невидимы, как при подъёме."
        data:
          who: all
          cast: { power: invisibility, onVictims: true, options: { raise: "1" } }
      - range: 53
        key: twenty-one
        name: { en: "Twenty-one", ru: "Двадцать одно" }
        description:
          en: "Everyone on the map takes 21 damage."
          ru: "По всем на карте проходит 21 единица урона."
        data:
          who: all
          effects:
            - { type: damage, dice: "21" }
      - range: 54
        key: owl
        name: { en: "An owl", ru: "Сова" }
        description:
          en: "The caster or the target, at random, is an owl for 1d8 × 1d8 hours."
          ru: "Жребий выбирает заклинателя или цель: 1d8 × 1d8 часов предстоит быть совой."
        data:
          who: either
          product: { dice: [8, 8] }
          effects:
            - {
                type: lasting,
                lasts: hours,
                key: masked,
                dice: "{product}",
                text: { en: "Is an owl.", ru: "Стал совой." },
              }
      - range: 55
        key: dolphin
        name: { en: "A dolphin", ru: "Дельфин" }
        description:
          en: "The caster or the target, at random, is a dolphin for 1d8 × 1d8 hours."
          ru: "Жребий выбирает заклинателя или цель: 1d8 × 1d8 часов предстоит быть дельфином."
        data:
          who: either
          product: { dice: [8, 8] }
          effects:
            - {
                type: lasting,
                lasts: hours,
                key: masked,
                dice: "{product}",
                text: { en: "Is a dolphin.", ru: "Стал дельфином." },
              }
      - range: [56, 60]
        key: feathers
        name: { en: "Feathers", ru: "Перья" }
        description:
          en: "The caster's hair gives way to bright feathers of a random colour, up to 2 × d12 × d12 cm long."
          ru: "Волосы заклинателя сменяются яркими перьями случайного цвета, длиной до 2 × d12 × d12 см."
        data:
          product: { dice: [12, 12], times: 2 }
          pick:
            - { name: { en: "silver", ru: "серебряный" } }
            - { name: { en: "black", ru: "чёрный" } }
            - { name: { en: "purple", ru: "пурпурный" } }
            - { name: { en: "indigo", ru: "индиго" } }
            - { name: { en: "azure", ru: "лазурный" } }
            - { name: { en: "India green", ru: "индийский зелёный" } }
            - { name: { en: "chartreuse", ru: "шартрез" } }
            - { name: { en: "gold", ru: "золотой" } }
            - { name: { en: "pumpkin", ru: "тыквенный" } }
            - { name: { en: "scarlet", ru: "алый" } }
          effects:
            - {
                type: note,
                text:
                  {
                    en: "The feathers are {pick}, and up to {product} cm long.",
                    ru: "Цвет перьев: {pick}; длина до {product} см.",
                  },
              }
      - range: [61, 62]
        key: teleport
        name: { en: "Elsewhere", ru: "Не здесь" }
        description:
          en: "The caster or the target, at random, is 200 cells away in a random direction."
          ru: "Жребий выбирает заклинателя или цель и переносит на 200 клеток в случайную сторону."
        data:
          who: either
          effects:
            - {
                type: note,
                dice: d12,
                text:
                  {
                    en: "Appears 200 cells away, towards {n} o'clock.",
                    ru: "Возникает в 200 клетках, на {n} ч по циферблату.",
                  },
              }
      - range: [63, 64]
        key: withering
        name: { en: "Withering", ru: "Увядание" }
        description:
          en: "One of the caster's attributes, at random, drops a step."
          ru: "Случайный атрибут заклинателя падает на ступень."
        data:
          pick:
            - { value: agility, name: { en: "Agility", ru: "Ловкость" } }
            - { value: smarts, name: { en: "Smarts", ru: "Смекалка" } }
            - { value: spirit, name: { en: "Spirit", ru: "Характер" } }
            - { value: strength, name: { en: "Strength", ru: "Сила" } }
            - { value: vigor, name: { en: "Vigor", ru: "Выносливость" } }
          effects:
            - {
                type: lasting,
                lasts: ended,
                key: weakened,
                text: { en: "{pick}", ru: "{pick}" },
                modifiers: [{ stat: "step.{value}", value: -1 }],
              }
      - range: [65, 66]
        key: thorn-bed
        name: { en: "The bed of thorns", ru: "Терновое ложе" }
        description:
          en: "A random member of the party wakes beside the nearest sleeping king."
          ru: "Случайный спутник оказывается под боком у ближайшего спящего короля."
        data:
          who: companion
          effects:
            - {
                type: note,
                text: { en: "Is now in the king's bed of thorns.", ru: "Теперь лежит на королевском терновом ложе." },
              }
      - range: [67, 68]
        key: body-swap
        name: { en: "Bodies swapped", ru: "Обмен телами" }
        description:
          en: "The caster and a random person within 10 cells swap bodies. Each keeps Smarts, Spirit and skills, and such edges and hindrances as the GM allows."
          ru: "Заклинатель меняется телом со случайным человеком в 10 клетках. Каждому остаются Смекалка, Характер, навыки и те черты с изъянами, какие оставит ведущий."
        data:
          who: neighbour
          radius: 10
          effects:
            - { type: note, text: { en: "Swaps bodies with the caster.", ru: "Меняется телом с заклинателем." } }
      - range: [69, 76]
        key: permanent
        name: { en: "For good", ru: "Насовсем" }
        description:
          en: "The power works, and all that it does but damage and Shaken never ends."
          ru: "Сила удаётся, и всё её действие, кроме урона и шока, не кончится никогда."
        data:
          cast: { power: same, options: { forever: "1" } }
      - range: [77, 78]
        key: invulnerable
        name: { en: "Swift and invulnerable", ru: "Быстрый и неуязвимый" }
        description:
          en: "The target has Pace 24, draws no free attacks, and is harmed by only one random thing. For the caster's ally it lasts 1d12 hours."
          ru: "У цели Шаг 24, свободных атак она не вызывает, а ранить её может лишь что-то одно, по жребию. У союзника заклинателя это длится 1d12 часов."
        data:
          who: target
          foesForever: true
          pick:
            - { name: { en: "metal", ru: "металл" } }
            - { name: { en: "coral", ru: "коралл" } }
            - { name: { en: "coconut", ru: "кокос" } }
            - { name: { en: "sunlight", ru: "солнечный свет" } }
            - { name: { en: "fire", ru: "огонь" } }
            - { name: { en: "bone", ru: "кость" } }
            - { name: { en: "lightning", ru: "электричество" } }
            - { name: { en: "poison", ru: "яд" } }
            - { name: { en: "acid", ru: "кислота" } }
            - { name: { en: "their own attacks", ru: "собственные атаки" } }
          effects:
            - {
                type: lasting,
                lasts: hours,
                key: hastened,
                dice: "d12",
                text:
                  {
                    en: "Draws no free attacks. Harmed only by {pick}.",
                    ru: "Не вызывает свободных атак. Ранит только: {pick}.",
                  },
                modifiers: [{ stat: paceSet, value: 24 }],
              }
      - range: [79, 80]
        key: blades
        name: { en: "Blades", ru: "Лезвия" }
        description:
          en: "The target's arms turn to metal blades, for 3d6 damage. If they live, their blows deal Strength + d12 with AP 2. For the caster's ally it lasts 1d6 hours."
          ru: "Руки цели оборачиваются металлическими клинками, и это 3d6 урона. Выживший бьёт на Силу + d12 с ББ 2. У союзника заклинателя это длится 1d6 часов."
        data:
          who: target
          foesForever: true
          effects:
            - { type: damage, dice: 3d6 }
            - { type: lasting, lasts: hours, key: smiting, dice: "d6", modifiers: [{ stat: blades, value: 1 }] }
      - range: [81, 84]
        key: mermaids
        name: { en: "The heads wake", ru: "Головы оживают" }
        description:
          en: "Every head that the players carry becomes a mermaid, and they all attack."
          ru: "Каждая голова из запасов игроков становится русалкой, и все они бросаются в бой."
        data:
          who: party
          effects:
            - { type: special, key: headsWake }
      - range: 85
        key: mercy
        name: { en: "Mercy", ru: "Милость" }
        description:
          en: "The caster's allies within 15 cells are healed of every wound."
          ru: "У союзников заклинателя в 15 клетках закрываются все раны."
        data:
          who: allies
          radius: 15
          effects:
            - { type: heal, value: 20, key: anyAge }
      - range: 86
        key: ascension
        name: { en: "Ascension", ru: "Вознесение" }
        description:
          en: "The power works, and the caster's allies within 15 cells gain a point of Transcendence with its advance."
          ru: "Сила удаётся, а союзникам в 15 клетках достаётся по единице Трансцендентности вместе с развитием."
        data:
          who: allies
          radius: 15
          cast: { power: same, options: { kept: "1" } }
          effects:
            - { type: special, key: transcend }
      - range: 87
        key: smouldering-world
        name: { en: "The smouldering world", ru: "Тлеющий мир" }
        description:
          en: "A random member of the party slips into a smouldering copy of the world, and can keep in touch only by marks in the sand."
          ru: "Случайный спутник проваливается в тлеющее отражение мира и держит связь только знаками на песке."
        data:
          who: companion
          effects:
            - { type: note, text: { en: "Is now in the smouldering world.", ru: "Теперь в тлеющем мире." } }
      - range: 88
        key: twins
        name: { en: "Evil twins", ru: "Злые двойники" }
        description:
          en: "Round the next corner wait zhits and mermaids with the heroes' own numbers, bent on thwarting them."
          ru: "За углом уже ждут житы и русалки с параметрами самих героев, и мешать героям — цель их жизни."
      - range: 89
        key: no-sun
        name: { en: "No sun", ru: "Без солнца" }
        description:
          en: "The sun is gone for 1d8 days. From the third, the world freezes."
          ru: "Солнца не будет 1d8 дней. С третьего мир сковывает холод."
        data:
          effects:
            - { type: lasting, lasts: days, dice: "d8", text: { en: "The sun is gone.", ru: "Солнца нет." } }
      - range: 90
        key: no-stars
        name: { en: "No stars", ru: "Без звёзд" }
        description:
          en: "The stars are gone for 1d8 days, and Nanotechnology works for nobody."
          ru: "Звёзд не будет 1d8 дней, и Нанотехнологии откажут у всех."
        data:
          who: all
          effects:
            - { type: lasting, lasts: days, dice: "d8", modifiers: [{ stat: noNanotechnology, value: 1 }] }
      - range: [91, 92]
        key: madness
        name: { en: "Madness", ru: "Безумие" }
        description:
          en: "The power works, but the caster must roll Spirit against 6 or curl up mumbling for good. A player then makes a new hero."
          ru: "Сила удаётся, но заклинатель бросает Характер против 6, иначе до конца дней будет бормотать, сжавшись в комок. Игроку тогда нужен новый герой."
        data:
          cast: { power: same, options: { kept: "1" } }
          resist: { trait: spirit, difficulty: 6 }
          effects:
            - { type: lasting, lasts: ended, key: senseless, text: { en: "Mad for good.", ru: "Безумен навсегда." } }
      - range: 93
        key: raven
        name: { en: "The raven", ru: "Ворон" }
        description:
          en: "The caster flies off as a raven, without mind or soul. A player makes a new hero."
          ru: "Заклинатель улетает вороном, без ума и без души. Игроку нужен новый герой."
        data:
          effects:
            - {
                type: lasting,
                lasts: ended,
                key: senseless,
                text: { en: "Has flown off as a raven.", ru: "Улетел вороном." },
              }
      - range: 94
        key: ablaze
        name: { en: "Ablaze", ru: "В огне" }
        description:
          en: "The caster burns for 2d10 a turn until put out."
          ru: "Заклинатель пылает на 2d10 урона в ход, пока его не погасят."
        data:
          effects:
            - { type: recurring, dice: 2d10, text: { en: "Burns until put out.", ru: "Горит, пока не погасят." } }
      - range: 95
        key: flowers
        name: { en: "Flowers", ru: "Цветы" }
        description:
          en: "Flowers sprout from the caster's belly: each turn, a Vigor roll or 2d8 damage that ignores armour. It is a disease, which Healing can purge in time. If it kills, all within 60 cells is overgrown."
          ru: "Сквозь живот заклинателя пробиваются цветы: каждый ход бросок Выносливости или 2d8 урона мимо брони. Это болезнь, и «Исцеление» может успеть её вывести. Если она убьёт, всё на 60 клеток вокруг зарастёт."
        data:
          effects:
            - { type: recurring, dice: 2d8, ignoresArmor: true, traits: [vigor], key: purge }
      - range: 96
        key: stone
        name: { en: "Stone", ru: "Камень" }
        description:
          en: "The caster stiffens over three turns, as under a light, medium and then heavy overload, and on the fourth is a dead statue. It is a poison, which Healing can purge in time."
          ru: "Три хода заклинатель каменеет, как под лёгкой, средней и тяжёлой перегрузкой, а на четвёртый остаётся мёртвая статуя. Это отравление, и «Исцеление» может успеть его вывести."
        data:
          effects:
            - { type: recurring, key: petrify, value: 4 }
      - range: 97
        key: cuts
        name: { en: "A thousand cuts", ru: "Тысяча порезов" }
        description:
          en: "The caster's skin opens everywhere, for 4d100 damage."
          ru: "Кожа заклинателя лопается повсюду: 4d100 урона."
        data:
          effects:
            - { type: damage, dice: 4d100 }
      - range: 98
        key: explosion
        name: { en: "The great blast", ru: "Большой взрыв" }
        description:
          en: "Everyone within 100 cells takes 4d100 damage."
          ru: "Всем в 100 клетках достаётся 4d100 урона."
        data:
          who: near
          radius: 100
          effects:
            - { type: damage, dice: 4d100 }
      - range: 99
        key: king
        name: { en: "The king wakes", ru: "Король проснулся" }
        description:
          en: "On an island or near its shore, the king there rises and comes to devour the caster."
          ru: "Если дело было на острове или у берега, здешний король встаёт, чтобы сожрать заклинателя."
      - range: 100
        key: reaper
        name: { en: "The Reaper", ru: "Жнец" }
        description:
          en: "A Reaper is coming."
          ru: "Жнец уже в пути."
