folder: { en: Novice, ru: Новичок }
entries:
  - key: burden
    type: zhitaPower
    icon: weight-crush
    origin: book
    name: { en: Burden, ru: Бремя }
    description:
      en: |-
        Opposed by Vigor. The victim's load grows by their own capacity, or by twice that on a raise.
        Miscast: no table; the caster is Shaken.
      ru: |-
        Жертва сопротивляется Выносливостью. К её нагрузке прибавляется её же грузоподъёмность, а с подъёмом — две.
        Критический провал: без таблицы, заклинатель в шоке.
    system:
      cost: 2
      reach: smarts
      upkeep: concentration
      resist: vigor
      opposed: true
      effects:
        - { type: lasting, key: burdened, modifiers: [{ stat: loadTimes, value: 1, raise: 2 }] }
      table: false
      miscast: &shakesCaster
        - { type: condition, on: caster, key: shaken }

  - key: breeze
    type: zhitaPower
    icon: wind-slap
    origin: book
    name: { en: Breeze, ru: Бриз }
    description:
      en: |-
        Storm, rain and calm give way to a fair wind for 1d12 hours, or until somebody casts Breeze again. Fliers and sailing ships go half as fast again. The wind takes as many turns to rise as the casting did.
        Miscast: the table, and a storm breaks.
      ru: |-
        Бурю, дождь и штиль на 1d12 часов сменяет попутный ветер; новый «Бриз» отменяет прежний. Летуны и парусники движутся в полтора раза быстрее. Ветер поднимается столько же ходов, сколько длилось колдовство.
        Критический провал: таблица, и разражается буря.
    system:
      cost: 6
      reach: self
      time: turns
      timeDice: d6
      effects:
        - { type: special, on: caster, key: newWeather }
        - { type: lasting, on: caster, key: fairWind, lasts: hours, dice: d12 }
      miscast: &storm
        - { type: special, on: caster, key: newWeather }
        - type: lasting
          on: caster
          key: storming
          lasts: hours
          dice: d12
          text:
            en: Outdoors, Pace and Fly are halved, each Wild Card bears a temporary wound, and loose things are washed overboard.
            ru: Под открытым небом Шаг и Полёт вдвое ниже, у каждой дикой карты временная рана, а всё незакреплённое уносит в море.
      variants:
        - key: rain
          name: { en: Rain, ru: Дождь }
          text: { en: It rains instead., ru: Вместо ветра приходит дождь. }
          effects:
            - { type: special, on: caster, key: newWeather }
            - { type: lasting, on: caster, key: raining, lasts: hours, dice: d12 }
        - key: storm
          name: { en: Storm, ru: Буря }
          text: { en: You raise a storm on purpose., ru: Вы намеренно поднимаете бурю. }
          rank: veteran
          effects: *storm

  - key: sledge
    type: zhitaPower
    icon: floating-platforms
    origin: book
    name: { en: Sledge, ru: Волок }
    description:
      en: |-
        A platform floats just above the ground or water, and scoops up whatever lay in its cell. It bears twice your Smarts in hens, or three times on a raise.
        Moving it takes an action or your own movement; its Pace is your Smarts, and it stays within twice that of you. Loading it is an action, and dropping a thing onto it from its own cell is free. Creatures ride only if they get on by themselves.
      ru: |-
        Над самой землёй или водой повисает платформа и подбирает всё, что лежало в её клетке. Она держит две ваших Смекалки кур, с подъёмом — три.
        Чтобы сдвинуть её, нужно действие или ваше движение; Шаг у неё равен Смекалке, а дальше двух Смекалок она не отходит. Погрузка — действие, уронить вещь на неё из той же клетки можно свободно. Существа едут, только если залезли сами.
    system:
      cost: 1
      reach: self
      upkeep: concentration
      effects:
        - type: lasting
          on: caster
          key: wielding
          text:
            en: Pace {smarts}, no further than {smarts*2} cells from you; bears {smarts*2} hens.
            ru: "Шаг {smarts}, не дальше {smarts*2} кл. от вас; грузоподъёмность в курах: {smarts*2}."
        - type: note
          when: raise
          on: caster
          text:
            { en: "With the raise it bears {smarts*3} hens.", ru: "С подъёмом грузоподъёмность в курах: {smarts*3}." }

  - key: armor
    type: zhitaPower
    icon: magic-shield
    origin: book
    name: { en: Armour, ru: Доспех }
    description:
      en: |-
        The target has Armour +2, or +4 on a raise.
        Miscast: the table, and the target takes 3d6 damage that ignores armour.
      ru: |-
        Броня цели +2, с подъёмом +4.
        Критический провал: таблица, а цели достаётся 3d6 урона мимо брони.
    system:
      cost: 2
      reach: touch
      upkeep: concentration
      effects:
        - { type: lasting, key: armored, modifiers: [{ stat: armor, value: 2, raise: 4 }] }
      miscast:
        - { type: damage, dice: 3d6, ignoresArmor: true }
      variants:
        - &forget
          key: forget
          name: { en: Cast and Forget, ru: Скастовал и забыл }
          text:
            en: No concentration. The target rolls a d6 as each of their turns starts, and a 1 ends it. Nobody bears two such powers.
            ru: Без концентрации. Каждый свой ход цель начинает с d6, и единица снимает силу. Двух таких сил на одном существе не бывает.
          cost: 3
          upkeep: forget
        - &ranged
          key: ranged
          name: { en: Ranged, ru: Дистанционный }
          text: { en: Works from afar., ru: Действует издалека. }
          cost: 3
          reach: twiceSmarts

  - key: breath
    type: zhitaPower
    icon: lungs
    origin: book
    name: { en: Breath, ru: Дыхание }
    description:
      en: |-
        An air breather breathes water and suffocates in air, or the other way round. It does nothing for one who breathes both, or neither. Smoked Zhits breathe air.
        One who suffocates is Shaken as their turn ends, or takes a temporary wound if Shaken already. Once they can breathe, those wounds fade one a turn.
      ru: |-
        Кто дышал воздухом, дышит водой и задыхается на воздухе, и наоборот. Тому, кто дышит и тем и другим или ничем, сила не поможет. Копчёным житам нужен воздух.
        Удушье под конец хода вгоняет в шок, а если он уже есть — наносит временную рану. Когда дышать снова можно, такие раны сходят по одной за ход.
    system:
      cost: 0
      reach: self
      upkeep: concentration
      effects:
        - { type: lasting, key: breathing }
      variants:
        - { <<: *forget, cost: 1 }
        - &friendly
          key: friendly
          name: { en: Friendly, ru: Дружественный }
          text: { en: "By touch, on up to five targets.", ru: "Касанием, до пяти целей." }
          cost: 1
          extraCost: 1
          most: 5
          reach: touch
        - { <<: *ranged, cost: 2, reach: ranged }

  - key: illusion
    type: zhitaPower
    icon: mirror-mirror
    origin: book
    name: { en: Illusion, ru: Иллюзия }
    description:
      en: |-
        Changes the look of one cell to a person's height, or of two low ones. It fools only the eyes, and an action moves it up to your Smarts in cells. As cover it gives half the usual bonus, even once seen through.
        Whoever deals with it, sees it behave oddly or spends an action looking rolls Notice: at +2, since it chills the air, or at −2 if you had a raise.
      ru: |-
        Меняет вид одной клетки в рост человека или двух низких. Обманывает только глаза; действием её можно сдвинуть на Смекалку клеток. Как укрытие даёт половину обычного бонуса, даже разоблачённая.
        Кто имеет с ней дело, замечает странность или тратит действие на осмотр, бросает Внимание: с +2, потому что от неё тянет холодом, или с −2, если у вас был подъём.
    system:
      cost: 2
      reach: twiceSmarts
      upkeep: concentration
      effects:
        - { type: lasting, on: caster, key: wielding }
        - { type: test, traits: [notice], value: 2, raise: -2, text: { en: See through it, ru: Распознать } }
      variants:
        - key: voiced
          name: { en: Voiced, ru: Озвученная }
          text:
            en: It makes sounds too. If it speaks, each listener gets one Notice roll.
            ru: Иллюзия звучит. Если она заговорит, каждому слушателю положен один бросок Внимания.
          cost: 3
        - key: large
          name: { en: Large, ru: Большая }
          text: { en: Fills a medium template., ru: Занимает средний шаблон. }
          cost: 4
          area: medium
        - key: play
          name: { en: Play, ru: Пьеса }
          text:
            en: Fills a medium template, makes sounds, and acts out a script of three turns over and over, even beyond the range.
            ru: Занимает средний шаблон, звучит и по кругу сама разыгрывает сценку на три хода, даже за пределами дистанции.
          rank: veteran
          cost: 6
          area: medium

  - key: healing
    type: zhitaPower
    icon: healing
    origin: book
    name: { en: Healing, ru: Исцеление }
    description:
      en: |-
        Heals a wound under an hour old, and a Wild Card one more for each raise. The patient's wounds are a penalty to the roll. One brought round is Shaken; the dead are past help.
        Miscast: the table, and the target takes 2d10 damage that ignores armour.
      ru: |-
        Лечит рану не старше часа, а дикой карте — ещё по одной за подъём. Раны пациента идут штрафом к броску. Очнувшийся остаётся в шоке; мёртвым не помочь.
        Критический провал: таблица, а цели достаётся 2d10 урона мимо брони.
    system:
      cost: 2
      reach: touch
      effects:
        - { type: heal }
      miscast:
        - { type: damage, dice: 2d10, ignoresArmor: true }
      variants:
        - key: succor
          name: { en: Succour, ru: Укрепление }
          text:
            en: Ends Shaken instead, and the target may act this turn.
            ru: Вместо раны снимает шок, и цель может действовать в этот же ход.
          effects:
            - { type: special, key: succor }
        - key: purge
          name: { en: Purge Poison, ru: Выведение яда }
          text:
            en: Each success and raise ends a poison or disease caught within ten minutes.
            ru: Успех и каждый подъём снимают по одному яду или болезни не старше десяти минут.
          effects:
            - { type: special, key: purge }
        - key: greater
          name: { en: Greater, ru: Великое }
          text: { en: Heals wounds of any age., ru: Лечит раны любой давности. }
          rank: seasoned
          cost: 5
          time: tenMinutes
          timeDice: d6
          effects:
            - { type: heal, key: anyAge }
        - key: injury
          name: { en: Heal Injury, ru: Исцеление увечья }
          text:
            en: At −4, ends one permanent injury. After a failure nobody of your kingdom can heal it.
            ru: Со штрафом −4 убирает одно постоянное увечье. После неудачи его не вылечит никто из вашего царства.
          rank: seasoned
          cost: 8
          time: hours
          timeDice: d6
          modifier: -4
          effects:
            - { type: special, key: mendInjury }

  - key: mask
    type: zhitaPower
    icon: duality-mask
    origin: book
    name: { en: Mask, ru: Маска }
    description:
      en: |-
        A target of Size +1 or less looks like somebody else, keeping their own size, limbs and abilities. Seeing through it is Notice at −2 for those who know the original and −4 for strangers, each 2 worse on a raise. The GM eases this if size or limbs differ.
        Miscast: the table, and the look stays for good, with the original's Agility, Strength and Vigor.
      ru: |-
        Цель размера +1 или меньше выглядит как кто-то другой, но размер, конечности и способности у неё свои. Разоблачение — Внимание с −2 для знакомых с оригиналом и с −4 для остальных, при подъёме ещё на 2 труднее. Если размер или конечности не сходятся, ведущий смягчает штраф.
        Критический провал: таблица, а облик остаётся навсегда вместе с Ловкостью, Силой и Выносливостью оригинала.
    system:
      cost: 2
      reach: touch
      upkeep: concentration
      effects:
        - { type: lasting, key: masked }
        - { type: test, traits: [notice], value: -2, raise: -4, text: { en: Knows the original, ru: Знает оригинал } }
        - { type: test, traits: [notice], value: -4, raise: -6, text: { en: A stranger, ru: Не знает оригинала } }
      miscast:
        - type: lasting
          key: masked
          lasts: ended
          text:
            en: The look is theirs for good.
            ru: Облик прирос навсегда.
        - { type: special, key: takeLikeness }
      variants:
        - { <<: *forget, cost: 1 }
        - <<: *ranged
          text:
            en: Works from afar, and on objects, which still cannot move.
            ru: Действует издалека и годится для предметов, хотя двигаться они не начнут.
        - key: greater
          name: { en: Greater, ru: Великая }
          text:
            en: The target may seem up to two Sizes larger or smaller.
            ru: Цель может казаться на один-два размера больше или меньше.
          rank: seasoned
          cost: 5

  - key: night-vision
    type: zhitaPower
    icon: night-vision
    origin: book
    name: { en: Night Vision, ru: Ночное зрение }
    description:
      en: Darkness penalties are 2 less, or 4 on a raise. Ordinary light dazzles, for −2.
      ru: Штрафы за темноту меньше на 2, с подъёмом на 4. Зато обычный свет слепит, давая −2.
    system:
      cost: 0
      reach: self
      upkeep: concentration
      effects:
        - &darkSight { type: lasting, key: darkSighted, modifiers: [{ stat: darkSight, value: 2, raise: 4 }] }
      variants:
        - key: infravision
          name: { en: Infravision, ru: Инфравидение }
          text: &heat
            en: Also sees through illusions cast without a raise, and ignores illusions, smoke and fog when attacking.
            ru: Вдобавок видны насквозь иллюзии без подъёма, а атакам не мешают иллюзии, дым и туман.
          cost: 1
          effects:
            - { <<: *darkSight, text: *heat }
        - *friendly

  - key: stun
    type: zhitaPower
    icon: sonic-boom
    origin: book
    name: { en: Stun, ru: Оглушение }
    description:
      en: Everyone in a medium template rolls Vigor, at −2 on a raise, or is Shaken.
      ru: Все в среднем шаблоне бросают Выносливость (при подъёме с −2); провал означает шок.
    system:
      cost: 2
      reach: ranged
      area: medium
      resist: vigor
      raisePenalty: -2
      effects: &shakes
        - { type: condition, key: shaken }
      variants:
        - key: lesser
          name: { en: Lesser, ru: Малое }
          text:
            en: One target rolls Spirit or has −2 to all rolls until your next turn starts. They may not notice why.
            ru: Одна цель бросает Характер, иначе до вашего следующего хода все её броски идут с −2. Причины она может и не понять.
          cost: 1
          area: ""
          resist: spirit
          raisePenalty: 0
          effects:
            - { type: lasting, key: dazed, lasts: casterTurn, modifiers: [{ stat: rolls, value: -2 }] }
        - key: greater
          name: { en: Greater, ru: Великое }
          text: &large { en: Covers a large template., ru: Накрывает большой шаблон. }
          rank: seasoned
          cost: 5
          area: large

  - key: blind
    type: zhitaPower
    icon: sunbeams
    origin: book
    name: { en: Blind, ru: Ослепление }
    description:
      en: |-
        A flash fills a large template around you and spares you alone. Victims roll Agility at −2, or −4 on a raise, or are Shaken with Parry −2 until their next turn.
        A 1 on the Agility die, whatever the Wild Die shows, also blinds them while they stay Shaken: −6 to what needs sight, and Parry −2.
        Miscast: no table; it strikes you, and on double ones you are blind for good.
      ru: |-
        Вспышка заливает большой шаблон вокруг вас и щадит только вас. Жертвы бросают Ловкость с −2 (при подъёме с −4); провал даёт шок и −2 к Защите до их следующего хода.
        Единица на кости Ловкости при любом диком кубике ещё и слепит, пока не пройдёт шок: −6 ко всему, где нужно зрение, и −2 к Защите.
        Критический провал: без таблицы, вспышка бьёт по вам, а на двух единицах вы слепнете навсегда.
    system:
      cost: 4
      reach: self
      area: large
      sparesCaster: true
      resist: agility
      penalty: -2
      raisePenalty: -4
      effects:
        - { type: condition, key: shaken }
        - { type: lasting, key: dazed, lasts: turnStart, modifiers: [{ stat: parry, value: -2 }] }
        - type: lasting
          when: one
          key: flashBlind
          lasts: shaken
          modifiers:
            - { stat: parry, value: -2 }
            - { stat: attack, value: -6 }
            - {
                stat: rolls,
                value: -6,
                when: { en: another roll that needs sight, ru: "другой бросок, где нужно зрение" },
              }
        - { type: special, when: twoOnes, key: ownBlindness }
      table: false
      miscast:
        - { type: backfire, on: caster, key: success }
      variants:
        - { <<: *ranged, cost: 6, reach: ranged }

  - key: spider-legs
    type: zhitaPower
    icon: spider-alt
    origin: book
    name: { en: Spider Legs, ru: Паучьи лапы }
    description:
      en: Walls and ceilings are as good as floors, at half Pace. On a raise it is full Pace, with running.
      ru: По стенам и потолку можно ходить, как по полу, на половину Шага. С подъёмом — на весь Шаг и даже бегом.
    system:
      cost: 1
      reach: self
      upkeep: concentration
      effects:
        - { type: lasting, key: wallWalking, modifiers: [{ stat: wallPacePercent, value: 50, raise: 100 }] }
      variants:
        - { <<: *friendly, cost: 2, extraCost: 2 }

  - key: burst
    type: zhitaPower
    icon: fire-breath
    origin: book
    name: { en: Burst, ru: Поток }
    description:
      en: |-
        Everyone in a cone opposes your roll with Agility, or takes 2d10 damage.
        Miscast: the table, and it goes off in a medium template around you.
      ru: |-
        Все в конусе отвечают на ваш бросок Ловкостью; проигравшим достаётся 2d10 урона.
        Критический провал: таблица, а поток бьёт средним шаблоном вокруг вас.
    system:
      cost: 2
      reach: any
      area: cone
      sparesCaster: true
      resist: agility
      opposed: true
      effects:
        - { type: damage, dice: 2d10 }
      miscast:
        - { type: backfire, on: caster, key: burst }
      variants:
        - key: wave
          name: { en: Wave, ru: Волна }
          text:
            en: No damage. Victims roll Strength, at −2 on a raise and −2 in flight, or land prone 2d6 cells back, less their cover. Hitting something Shakes them.
            ru: Без урона. Жертвы бросают Силу (−2 при подъёме и −2 в полёте) или отлетают на 2d6 клеток за вычетом укрытия и падают. Удар о преграду вгоняет в шок.
          rank: seasoned
          resist: strength
          opposed: false
          raisePenalty: -2
          effects:
            - { type: push, dice: 2d6 }
        - key: torch
          name: { en: Torch, ru: Факел }
          text: &torch { en: A flame in your hand lights 5 cells around., ru: Огонёк в руке освещает 5 клеток вокруг. }
          cost: 1
          reach: self
          area: ""
          upkeep: concentration
          resist: ""
          opposed: false
          effects:
            - { type: lasting, on: caster, key: lit, text: *torch }

  - key: void
    type: zhitaPower
    icon: eclipse
    origin: book
    name: { en: Void, ru: Пустота }
    description:
      en: |-
        You put out your own mind, feelings and all: Charisma −4. If you fail a Smarts or Spirit roll against a power, you lose the Void and nothing else.
        Miscast: no table; you cannot concentrate on powers for 1d6 hours.
      ru: |-
        Вы гасите собственный разум вместе с чувствами: Харизма −4. Провалив Смекалку или Характер против чужой силы, вы теряете Пустоту — и только.
        Критический провал: без таблицы, 1d6 часов вы не можете концентрироваться на силах.
    system:
      cost: 0
      reach: self
      upkeep: concentration
      effects:
        - { type: lasting, key: voided, modifiers: [{ stat: charisma, value: -4 }] }
      table: false
      miscast: &scattered
        - { type: lasting, on: caster, lasts: hours, dice: d6, modifiers: [{ stat: noConcentration, value: 1 }] }

  - key: entangle
    type: zhitaPower
    icon: vine-whip
    origin: book
    name: { en: Entangle, ru: Путы }
    description:
      en: |-
        Opposed by Agility. The victim has −2 to Pace and to Agility and Strength skills; on a raise they can neither move nor use those skills.
        They get free with an action and an Agility or Strength roll. Anyone else may try Strength at −2.
        Miscast: the table, and you are the victim.
      ru: |-
        Жертва сопротивляется Ловкостью. Её Шаг и навыки Ловкости и Силы падают на 2, а при подъёме ей недоступны ни движение, ни эти навыки.
        Выпутаться можно действием, бросив Ловкость или Силу. Помощник бросает Силу с −2.
        Критический провал: таблица, а жертвой становитесь вы.
    system:
      cost: 2
      reach: twiceSmarts
      resist: agility
      opposed: true
      effects:
        - type: lasting
          key: entangled
          lasts: ended
          traits: [agility, strength]
          modifiers:
            - { stat: pace, value: -2 }
            - { stat: skillsOf.agility, value: -2 }
            - { stat: skillsOf.strength, value: -2 }
            - { stat: pacePercent, value: 0, raise: -100 }
            - { stat: run, value: 0, raise: -99 }
        - type: note
          when: raise
          text:
            en: "Bound fast: no moving, and no Agility or Strength skills."
            ru: "Спелёнут накрепко: ни движения, ни навыков Ловкости и Силы."
      miscast:
        - { type: backfire, on: caster, key: success }
      variants:
        - key: fertility
          name: { en: Fertility, ru: Плодородие }
          text:
            en: "On good soil a berry bush springs up: a small template of rough ground that stays. Picked berries keep for a day."
            ru: "На доброй почве поднимается ягодный куст: малый шаблон пересечённой местности, который останется навсегда. Собранные ягоды хранятся сутки."
          cost: 3
          area: small
          resist: ""
          opposed: false
          effects:
            - type: note
              on: caster
              dice: 2d4
              text: { en: "The berries feed {n} people.", ru: "Ягод хватит на {n} чел." }
        - key: area
          name: { en: Area, ru: Площадное }
          text: { en: Covers a medium template., ru: Накрывают средний шаблон. }
          cost: 4
          area: medium
        - key: thicket
          name: { en: Thicket, ru: Поросль }
          text: &thicket
            en: A large template becomes rough ground. Whoever walks through rolls Agility, or falls, stops and takes 2d6 damage.
            ru: Большой шаблон становится пересечённой местностью. Идущий по нему бросает Ловкость, иначе падает, останавливается и получает 2d6 урона.
          cost: 5
          area: large
          upkeep: concentration
          resist: ""
          opposed: false
          effects:
            - { type: lasting, on: caster, key: wielding, text: *thicket }
            - { type: condition, when: later, key: prone, traits: [agility] }
            - { type: damage, when: later, dice: 2d6 }

  - key: meld
    type: zhitaPower
    icon: dig-hole
    origin: book
    name: { en: Meld, ru: Растворение }
    description:
      en: |-
        You sink into bare earth or sand, and can do nothing there but move and run, at a Pace of twice your Smarts. You see through a hand's breadth or two of soil.
        To spring out on a foe, oppose their Notice with Stealth: winning gives +2 to attack and damage that round, or +4 on a raise.
        Miscast: the table, and you are buried and suffocating until dug out.
      ru: |-
        Вы уходите в голую землю или песок и можете там только двигаться и бежать; Шаг равен двум Смекалкам. Слой почвы до 20 см для вас прозрачен.
        Чтобы выскочить на врага, бросьте Маскировку против его Внимания: победа даёт на этот раунд +2 к атаке и урону, с подъёмом +4.
        Критический провал: таблица, а вы погребены и задыхаетесь, пока вас не откопают.
    system:
      cost: 3
      reach: self
      upkeep: concentration
      effects:
        - &melded
          type: lasting
          key: melded
          text: { en: "Pace {smarts*2}.", ru: "Шаг {smarts*2}." }
          modifiers:
            - { stat: attack, value: 2, when: &won { en: surprise won, ru: застал врасплох } }
            - { stat: damage, value: 2, when: *won }
            - { stat: attack, value: 2, when: &raised { en: and with a raise, ru: да ещё с подъёмом } }
            - { stat: damage, value: 2, when: *raised }
      miscast:
        - type: lasting
          on: caster
          lasts: ended
          text: { en: "Buried alive, and must be dug out.", ru: "Погребён заживо, нужно откапывать." }
          modifiers: [{ stat: airless, value: 1 }]
      variants:
        - key: stone
          name: { en: Into Stone, ru: В камне }
          text:
            { en: "Passes through rock, at a Pace of your Smarts.", ru: "Проходит сквозь камень, Шаг равен Смекалке." }
          rank: seasoned
          effects:
            - { <<: *melded, text: { en: "Pace {smarts}.", ru: "Шаг {smarts}." } }
        - key: shadow
          name: { en: Into Shadow, ru: В тени }
          text: { en: You sink into a shadow., ru: Вы уходите в тень. }
          rank: seasoned

  - key: confusion
    type: zhitaPower
    icon: misdirection
    origin: book
    name: { en: Confusion, ru: Смятение }
    description:
      en: |-
        Up to five targets roll Smarts at −2, or −4 on a raise, or are Shaken.
        Miscast: the table, and you are Shaken.
      ru: |-
        До пяти целей бросают Смекалку с −2 (при подъёме с −4); провал означает шок.
        Критический провал: таблица, и в шоке вы сами.
    system:
      cost: 1
      extraCost: 1
      most: 5
      reach: twiceSmarts
      resist: smarts
      penalty: -2
      raisePenalty: -4
      effects: *shakes
      miscast: *shakesCaster

  - key: smite
    type: zhitaPower
    icon: sparkling-sabre
    origin: book
    name: { en: Smite, ru: Сокрушение }
    description:
      en: |-
        A weapon you hold, or all that it shoots, deals +2 damage, or +4 on a raise.
        Miscast: the table, and the weapon catches fire. It still deals +2, and burns its holder for 1d10 a turn.
      ru: |-
        Оружие в вашей руке или все его снаряды наносят +2 урона, с подъёмом +4.
        Критический провал: таблица, а оружие вспыхивает. Свои +2 оно даёт, но каждый ход жжёт владельца на 1d10.
    system:
      cost: 2
      reach: self
      upkeep: concentration
      choice: weapon
      effects:
        - { type: lasting, key: smiting, modifiers: [{ stat: weaponDamage, value: 2, raise: 4 }] }
      miscast:
        - { type: lasting, key: smiting, lasts: ended, modifiers: [{ stat: weaponDamage, value: 2 }] }
        - type: recurring
          dice: d10
          text: { en: The weapon burns the hand that holds it., ru: "Оружие жжёт руку, пока его держат." }
      variants:
        - { <<: *friendly, cost: 3, extraCost: 2 }

  - key: slumber
    type: zhitaPower
    icon: sleepy
    origin: book
    name: { en: Slumber, ru: Сон }
    description:
      en: The living in a medium template roll Spirit, at −2 on a raise, or sleep for 2d6 hours. Zhits and machines are spared. It is ordinary sleep, so a shake ends it, and so does a loud noise with a Notice roll.
      ru: Живые в среднем шаблоне бросают Характер (при подъёме с −2) или спят 2d6 часов. Житов и механизмы сила не берёт. Сон самый обычный — спящего можно растолкать, а от громкого шума он бросает Внимание.
    system:
      cost: 2
      reach: twiceSmarts
      area: medium
      resist: spirit
      raisePenalty: -2
      livingOnly: true
      effects:
        - { type: lasting, key: asleep, lasts: hours, dice: 2d6, traits: [notice] }
      variants:
        - key: deep
          name: { en: Deep Slumber, ru: Крепкий сон }
          text: &deep
            en: While you concentrate, noise wakes nobody, and one whom somebody tries to wake must pass a Spirit roll.
            ru: Пока вы концентрируетесь, шум никого не будит, а тот, кого тормошат, просыпается лишь с успехом Характера.
          cost: 4
          upkeep: concentration
          effects: &deepSleep
            - { type: lasting, key: asleep, lasts: hours, dice: 2d6, traits: [spirit] }
            - { type: lasting, key: hexed, text: *deep }
        - key: greater
          name: { en: Greater, ru: Великий }
          text: { en: Deep Slumber in a large template., ru: Крепкий сон в большом шаблоне. }
          rank: veteran
          cost: 6
          area: large
          upkeep: concentration
          effects: *deepSleep

  - key: bolt
    type: zhitaPower
    icon: plasma-bolt
    origin: book
    name: { en: Bolt, ru: Стрела }
    description:
      en: A ranged attack with your arcane skill, for 2d6 damage.
      ru: Выстрел вашим сверхъестественным навыком на 2d6 урона.
    system:
      cost: 1
      reach: ranged
      roll: attack
      effects:
        - { type: damage, dice: 2d6 }
      variants:
        - key: hail
          name: { en: Hail of Bolts, ru: Град стрел }
          text:
            en: Three bolts, shared among up to three targets. Each has its own skill die, and one Wild Die serves them all.
            ru: Три стрелы на одну, две или три цели. У каждой своя кость навыка, а дикий кубик один на всех.
          cost: 3
          bolts: 3
          most: 3
        - key: mighty
          name: { en: Mighty, ru: Могучая }
          text: { en: 3d6 damage., ru: Урон 3d6. }
          cost: 2
          effects:
            - { type: damage, dice: 3d6 }
        - key: greater
          name: { en: Greater, ru: Великая }
          text: { en: 4d6 damage., ru: Урон 4d6. }
          rank: seasoned
          cost: 3
          effects:
            - { type: damage, dice: 4d6 }

  - key: conjure
    type: zhitaPower
    icon: magic-palm
    origin: book
    name: { en: Conjure, ru: Сотворение }
    description:
      en: |-
        An item appears in your hand. Its true name has at most three words, none a material or a Palace word, and it weighs at most 3 hens.
        It vanishes with your concentration, or a turn after it gets more than 2 cells from you.
      ru: |-
        В руке возникает предмет. В его истинном имени не больше трёх слов, среди них нет ни материалов, ни дворцовых, а весит он не больше 3 кур.
        Он пропадает вместе с концентрацией либо через ход после того, как окажется дальше 2 клеток от вас.
    system:
      cost: 2
      reach: self
      upkeep: concentration
      effects:
        - { type: special, on: caster, key: conjure }
        - &conjured { type: lasting, on: caster, key: wielding }
      variants:
        - key: double
          name: { en: Double Conjuring, ru: Двойной призыв }
          text: { en: An item for each of two free hands., ru: По предмету в каждую из двух свободных рук. }
          rank: veteran
          cost: 4
          effects:
            - { type: special, on: caster, key: conjure }
            - { type: special, on: caster, key: conjureSecond }
            - *conjured
        - key: arrows
          name: { en: Conjure Arrows, ru: Призыв стрел }
          text: { en: "Ammunition, as a free action and with no roll.", ru: Снаряд свободным действием и без броска. }
          cost: 0
          time: free
          roll: none
          effects:
            - { type: special, on: caster, key: conjureAmmunition }
            - *conjured
        - key: wall
          name: { en: Wall, ru: Стена }
          text: &wall
            en: Joined segments along the cells' edges, with Parry 2, Size +2 and Toughness 10. A raise adds no damage to it, and breaking one segment fells all. Crossing is an action and a Climbing roll.
            ru: "Сплошной ряд сегментов по границам клеток: Защита 2, Размер +2, Стойкость 10. Подъём урона ей не добавляет, а с одним сегментом рушатся все. Перелезают через неё действием, бросая Лазание."
          rank: seasoned
          cost: 1
          extraCost: 1
          most: 20
          choice: count
          reach: smarts
          area: wall
          effects:
            - { <<: *conjured, text: *wall }
            - { type: test, traits: [climbing], text: { en: Climb over, ru: Перелезть } }

  - key: telepathy
    type: zhitaPower
    icon: telepathy
    origin: book
    name: { en: Telepathy, ru: Телепатия }
    description:
      en: Up to six who can speak, you among them, talk in thought. Each shares only the words they choose. If an egg was spent there is no roll.
      ru: До шести собеседников, владеющих речью, считая вас, говорят мысленно. Каждый открывает лишь те слова, какие захочет. Если потрачено яйцо, бросок не нужен.
    system:
      cost: 1
      most: 5
      reach: smarts
      upkeep: concentration
      roll: unlessPaid
      effects:
        - { type: lasting, key: linked }
      variants:
        - key: read
          name: { en: Mind Reading, ru: Чтение мыслей }
          text:
            en: Opposed by Smarts. You get one true answer, and the victim feels it unless you have a raise.
            ru: Против Смекалки. Вы узнаёте один правдивый ответ, и без подъёма жертва это чувствует.
          cost: 2
          most: 1
          upkeep: ""
          roll: plain
          resist: smarts
          opposed: true
          effects:
            - { type: note, text: { en: Gives one true answer., ru: Даёт один правдивый ответ. } }
            - { type: note, when: raise, text: { en: And notices nothing., ru: И ничего не замечает. } }
        - key: far
          name: { en: Far Telepathy, ru: Дальняя телепатия }
          text:
            en: While Telepathy runs, joins anyone alive, anywhere. The difficulty goes from 4 for a close friend to 12 for one only known to exist, and higher still. Their picture gives +2.
            ru: Пока действует Телепатия, подключает любого живого, где бы он ни был. Сложность — от 4 для близкого знакомого до 12 для того, о ком известно лишь, что он есть, и выше. Портрет даёт +2.
          cost: 6
          most: 1
          reach: any
          upkeep: ""
          roll: plain
          choice: difficulty
          effects:
            - type: note
              on: caster
              text: { en: They join the talk while it lasts., ru: Собеседник на связи до конца разговора. }

  - key: boost-trait
    type: zhitaPower
    icon: upgrade
    origin: book
    name: { en: Boost/Lower Trait, ru: Усилить / ослабить параметр }
    description:
      en: |-
        Moves one trait a step, or two on a raise. Past d12 each step is +1. Lowering is opposed by Spirit, and stops at d4.
        Miscast: no table; you cannot concentrate on powers for 1d6 hours.
      ru: |-
        Сдвигает один параметр на ступень, с подъёмом на две. Выше d12 каждая ступень даёт +1. Ослаблению сопротивляются Характером, и ниже d4 оно не опускает.
        Критический провал: без таблицы, 1d6 часов вы не можете концентрироваться на силах.
    system:
      cost: 2
      reach: smarts
      upkeep: concentration
      choice: trait
      resist: spirit
      opposed: true
      effects:
        - { type: lasting, key: boosted, modifiers: [{ stat: step.chosen, value: 1, raise: 2 }] }
      table: false
      miscast: *scattered
      variants:
        - key: mass
          name: { en: Mass, ru: Массовый }
          text:
            { en: The same change to up to five targets., ru: Одно и то же изменение сразу для пяти целей или меньше. }
          cost: 3
          extraCost: 1
          most: 5

  - key: speed
    type: zhitaPower
    icon: wingfoot
    origin: book
    name: { en: Speed, ru: Ускорение }
    description:
      en: |-
        The target's Pace doubles; their run does not. On a raise running is free and gives no −2.
        Miscast: the table, and you are Shaken.
      ru: |-
        Шаг цели вдвое больше, пробежка прежняя. С подъёмом бежать можно свободно и без −2.
        Критический провал: таблица, и в шоке вы сами.
    system:
      cost: 1
      reach: touch
      upkeep: concentration
      effects:
        - type: lasting
          key: hastened
          modifiers:
            - { stat: pacePercent, value: 100 }
            - { stat: freeRun, value: 0, raise: 1 }
      miscast: *shakesCaster

  - key: fear
    type: zhitaPower
    icon: screaming
    origin: book
    name: { en: Fear, ru: Ужас }
    description:
      en: |-
        Everyone in a large template makes a fear roll, at −2 on a raise. Extras who fail panic, and Wild Cards roll on the fright table.
        Miscast: no table; it strikes you, as if with a raise.
      ru: |-
        Все в большом шаблоне проверяют страх, при подъёме с −2. Провалившие статисты паникуют, а дикие карты бросают по таблице страха.
        Критический провал: без таблицы, ужас с подъёмом обрушивается на вас.
    system:
      cost: 2
      reach: twiceSmarts
      area: large
      resist: spirit
      raisePenalty: -2
      effects:
        - { type: fear }
      table: false
      miscast:
        - { type: backfire, on: caster, key: raise }

  - key: deflection
    type: zhitaPower
    icon: shield-bounces
    origin: book
    name: { en: Deflection, ru: Щит }
    description:
      en: |-
        Attacks on the target are at −2, or −4 on a raise. Against area attacks it is that much Armour.
        Miscast: no table; the target has Parry −2 until their next turn.
      ru: |-
        Атаки по цели идут с −2, при подъёме с −4. От атак по площади это столько же Брони.
        Критический провал: без таблицы, до своего следующего хода у цели −2 к Защите.
    system:
      cost: 2
      reach: touch
      upkeep: concentration
      effects:
        - type: lasting
          key: deflecting
          modifiers:
            - { stat: hardToHit, value: 2, raise: 4 }
            - { stat: areaArmor, value: 2, raise: 4 }
      table: false
      miscast:
        - { type: lasting, key: dazed, lasts: turnStart, modifiers: [{ stat: parry, value: -2 }] }
