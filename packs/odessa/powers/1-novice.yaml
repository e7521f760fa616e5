folder: { en: Novice, ru: Новичок }
entries:
  - key: armor
    type: odessaPower
    icon: magic-shield
    origin: base
    name: { en: "Armour", ru: "Доспех" }
    description:
      en: "The target has Armour +2, or +4 on a raise."
      ru: "Броня цели +2, с подъёмом +4."
    system:
      cost: 2
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      effects:
        - { type: lasting, key: armored, modifiers: [{ stat: armor, value: 2, raise: 4 }] }

  - key: beast-friend
    type: odessaPower
    icon: wolf-head
    origin: base
    name: { en: "Beast Friend", ru: "Друг зверей" }
    description:
      en: "An ordinary animal within 100 metres for each face of your Smarts die obeys you for 10 minutes. Each point of Size above 0 costs 2 PP more."
      ru: "Обычное животное слушается вас 10 минут; дальность — по 100 метров на каждую грань кости Смекалки. За каждую единицу размера выше 0 платят ещё 2 ПС."
    system:
      cost: 3
      reach: any
      effects:
        - { type: lasting, key: controlled, lasts: minutes, dice: "10" }
      variants:
        - key: smallSwarm
          name: { en: "Small swarm", ru: "Малая стая" }
          text: { en: "A swarm obeys in place of one beast.", ru: "Вместо одного зверя слушается стая." }
          cost: 3
        - key: mediumSwarm
          name: { en: "Medium swarm", ru: "Средняя стая" }
          text: { en: "A swarm obeys in place of one beast.", ru: "Вместо одного зверя слушается стая." }
          cost: 5
        - key: largeSwarm
          name: { en: "Large swarm", ru: "Большая стая" }
          text: { en: "A swarm obeys in place of one beast.", ru: "Вместо одного зверя слушается стая." }
          cost: 8

  - key: blind
    type: odessaPower
    icon: sunbeams
    origin: base
    name: { en: "Blind", ru: "Ослепление" }
    description:
      en: "The victim rolls Agility at −2, or −4 on a raise, or is Shaken with Parry −2 until their next turn. A 1 on the Agility die also gives −6 to whatever needs sight, for as long as they are Shaken."
      ru: "Жертва бросает Ловкость с −2 (при подъёме с −4); провал даёт шок и −2 к Защите до её следующего хода. Единица на кости Ловкости добавляет −6 ко всему, где нужно зрение, пока не пройдёт шок."
    system:
      cost: 2
      reach: ranged
      resist: agility
      penalty: -2
      raisePenalty: -4
      effects:
        - { type: condition, key: shaken }
        - { type: lasting, key: dazed, lasts: turnStart, modifiers: [{ stat: parry, value: -2 }] }
        - {
            type: lasting,
            key: flashBlind,
            when: one,
            lasts: shaken,
            modifiers:
              [
                { stat: attack, value: -6 },
                {
                  stat: rolls,
                  value: -6,
                  when: { en: "another roll that needs sight", ru: "другой бросок, где нужно зрение" },
                },
              ],
          }
      variants:
        - key: medium
          name: { en: "Medium", ru: "Среднее" }
          text: { en: "Covers a medium template.", ru: "Накрывает средний шаблон." }
          cost: 4
          area: medium
        - key: large
          name: { en: "Large", ru: "Большое" }
          text: { en: "Covers a large template.", ru: "Накрывает большой шаблон." }
          cost: 6
          area: large

  - key: bolt
    type: odessaPower
    icon: plasma-bolt
    origin: base
    name: { en: "Bolt", ru: "Стрела" }
    description:
      en: "A shot with your arcane skill, for 2d6 damage. Up to three can be loosed at once, each with its own skill die and no penalty."
      ru: "Выстрел навыком дара на 2d6 урона. Разом можно выпустить до трёх стрел: у каждой своя кость навыка, штрафа нет."
    system:
      cost: 1
      reach: ranged
      roll: attack
      effects:
        - { type: damage, dice: 2d6 }
      variants:
        - key: two
          name: { en: "Two bolts", ru: "Две стрелы" }
          text: { en: "At one target or two.", ru: "В одну цель или в две." }
          cost: 2
          bolts: 2
          most: 2
        - key: three
          name: { en: "Three bolts", ru: "Три стрелы" }
          text: { en: "Shared among up to three targets.", ru: "В одну, две или три цели." }
          cost: 3
          bolts: 3
          most: 3
        - key: mighty
          name: { en: "Mighty", ru: "Могучая" }
          text: { en: "One bolt of 3d6.", ru: "Одна стрела на 3d6." }
          cost: 2
          effects:
            - { type: damage, dice: 3d6 }

  - key: boost-trait
    type: odessaPower
    icon: upgrade
    origin: base
    name: { en: "Boost/Lower Trait", ru: "Усилить / ослабить параметр" }
    description:
      en: "One trait goes up or down a step, or two on a raise; past d12 a step is +1. Lowering is opposed by Spirit and stops at d4. Castings add up. Each further target, to five, costs 1 PP."
      ru: "Один параметр растёт или падает на ступень, с подъёмом на две; выше d12 ступень даёт +1. Ослаблению сопротивляются Характером, и ниже d4 оно не опускает. Повторные применения складываются. Каждая следующая цель, до пяти, стоит 1 ПС."
    system:
      cost: 2
      reach: smarts
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      most: 5
      extraCost: 1
      extraUpkeep: 1
      stacks: true
      choice: trait
      resist: spirit
      opposed: true
      effects:
        - { type: lasting, key: boosted, modifiers: [{ stat: step.chosen, value: 1, raise: 2 }] }

  - key: burrow
    type: odessaPower
    icon: dig-hole
    origin: base
    name: { en: "Burrow", ru: "Подземный ход" }
    description:
      en: "The target travels under the ground, and can do nothing else there. Coming up beside a foe, they oppose Notice with Stealth: a win gives +2 to attack and damage, or +4 on a raise. Each further target, to five, costs 1 PP."
      ru: "Цель передвигается под землёй и больше ничего там делать не может. Выныривая у врага, она бросает Маскировку против Внимания: победа даёт +2 к атаке и урону, с подъёмом +4. Каждая следующая цель, до пяти, стоит 1 ПС."
    system:
      cost: 3
      reach: twiceSmarts
      upkeep: maintained
      duration: 3
      upkeepCost: 2
      most: 5
      extraCost: 1
      extraUpkeep: 1
      effects:
        - {
            type: lasting,
            key: melded,
            modifiers:
              [
                { stat: attack, value: 2, when: { en: "sprang out unnoticed", ru: "выскочил незамеченным" } },
                { stat: damage, value: 2, when: { en: "sprang out unnoticed", ru: "выскочил незамеченным" } },
                { stat: attack, value: 2, when: { en: "and with a raise", ru: "да ещё с подъёмом" } },
                { stat: damage, value: 2, when: { en: "and with a raise", ru: "да ещё с подъёмом" } },
              ],
          }

  - key: burst
    type: odessaPower
    icon: fire-breath
    origin: base
    name: { en: "Burst", ru: "Поток" }
    description:
      en: "Everyone in a cone opposes your roll with Agility, or takes 2d10 damage. It harms heavy armour."
      ru: "Каждый в конусе отвечает на ваш бросок Ловкостью и, проиграв, получает 2d10 урона. Тяжёлая броня не спасает."
    system:
      cost: 2
      reach: any
      area: cone
      sparesCaster: true
      resist: agility
      opposed: true
      effects:
        - { type: damage, dice: 2d10 }

  - key: confusion
    type: odessaPower
    icon: misdirection
    origin: base
    name: { en: "Confusion", ru: "Смятение" }
    description:
      en: "The victim rolls Smarts at −2, or −4 on a raise, or is Shaken. Up to five targets, each paid for."
      ru: "Жертва бросает Смекалку с −2 (при подъёме с −4); провал означает шок. Целей до пяти, плата за каждую."
    system:
      cost: 1
      reach: twiceSmarts
      most: 5
      extraCost: 1
      resist: smarts
      penalty: -2
      raisePenalty: -4
      effects:
        - { type: condition, key: shaken }

  - key: darksight
    type: odessaPower
    icon: night-vision
    origin: base
    name: { en: "Darksight", ru: "Ночное зрение" }
    description:
      en: "Darkness penalties are halved, or on a raise gone, up to −6. Up to five targets, each paid for."
      ru: "Штрафы за темноту вдвое меньше, а с подъёмом исчезают, вплоть до −6. Целей до пяти, плата за каждую."
    system:
      cost: 1
      reach: touch
      upkeep: maintained
      unit: hours
      duration: 1
      upkeepCost: 1
      most: 5
      extraCost: 1
      extraUpkeep: 1
      effects:
        - { type: lasting, key: darkSighted, modifiers: [{ stat: darknessPercent, value: 50, raise: 100 }] }

  - key: deflection
    type: odessaPower
    icon: shield-bounces
    origin: base
    name: { en: "Deflection", ru: "Щит" }
    description:
      en: "Attacks on the target are at −2, or −4 on a raise. Against an area it is that much Armour."
      ru: "Атаки по цели идут с −2, при подъёме с −4. От ударов по площади это столько же Брони."
    system:
      cost: 2
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      effects:
        - {
            type: lasting,
            key: deflecting,
            modifiers: [{ stat: hardToHit, value: 2, raise: 4 }, { stat: areaArmor, value: 2, raise: 4 }],
          }

  - key: detect-arcana
    type: odessaPower
    icon: third-eye
    origin: base
    name: { en: "Detect/Conceal Arcana", ru: "Увидеть / скрыть сверхъестественное" }
    description:
      en: "You sense supernatural beings, things and powers within sight, or hide one from such senses. Where the two meet, the casters' rolls are opposed."
      ru: "Вы чуете сверхъестественных существ, вещи и чары в поле зрения либо прячете что-то одно от такого чутья. Если одно встретит другое, броски заклинателей сравнивают."
    system:
      cost: 2
      reach: self
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      effects:
        - { type: lasting, text: { en: "Senses the supernatural.", ru: "Чует сверхъестественное." } }
      variants:
        - key: conceal
          name: { en: "Conceal", ru: "Скрыть" }
          text: { en: "Hides it from those who seek it.", ru: "Прячет от тех, кто ищет." }
          reach: any
          unit: hours
          duration: 1
          effects:
            - {
                type: lasting,
                text: { en: "Hidden from supernatural senses.", ru: "Скрыт от сверхъестественного чутья." },
              }

  - key: elemental-manipulation
    type: odessaPower
    icon: triple-yin
    origin: base
    name: { en: "Elemental Manipulation", ru: "Управление стихиями" }
    description:
      en: "Small feats of air, earth, fire and water: a gust, a pit, a spark, a mouthful to drink. At best one gives +1 to a roll."
      ru: "Мелкие чудеса с воздухом, землёй, огнём и водой: порыв ветра, ямка, искра, глоток питья. Самое большее они дают +1 к броску."
    system:
      cost: 1
      reach: twiceSmarts
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      effects:
        - {
            type: lasting,
            key: wielding,
            on: caster,
            modifiers: [{ stat: rolls, value: 1, when: { en: "the elements help", ru: "стихия помогает" } }],
          }

  - key: entangle
    type: odessaPower
    icon: vine-whip
    origin: base
    name: { en: "Entangle", ru: "Путы" }
    description:
      en: "Opposed by Agility. The victim has −2 to Pace and to Agility and Strength skills, or on a raise cannot move at all. An action and an Agility or Strength roll gets them free."
      ru: "Жертва сопротивляется Ловкостью. Её Шаг и навыки Ловкости и Силы падают на 2, а при подъёме она вовсе обездвижена. Выпутываются действием, бросив Ловкость или Силу."
    system:
      cost: 2
      reach: smarts
      resist: agility
      opposed: true
      effects:
        - {
            type: lasting,
            key: entangled,
            lasts: ended,
            traits: [agility, strength],
            modifiers:
              [
                { stat: pace, value: -2 },
                { stat: skillsOf.agility, value: -2 },
                { stat: skillsOf.strength, value: -2 },
                { stat: pacePercent, value: 0, raise: -100 },
                { stat: run, value: 0, raise: -99 },
              ],
          }
      variants:
        - key: area
          name: { en: "Area", ru: "По площади" }
          text: { en: "Covers a medium template.", ru: "Накрывает средний шаблон." }
          cost: 4
          area: medium

  - key: environmental-protection
    type: odessaPower
    icon: bubble-field
    origin: base
    name: { en: "Environmental Protection", ru: "Защита от окружающей среды" }
    description:
      en: "The target is at home in one deadly place: under water, in gas, frost or heat. Attacks harm them as before. A raise halves the upkeep. Up to five targets, each paid for."
      ru: "Цели нипочём одна гибельная среда: вода, газ, стужа или жар. Атаки вредят ей по-прежнему. С подъёмом поддержание вдвое дешевле. Целей до пяти, плата за каждую."
    system:
      cost: 2
      reach: touch
      upkeep: maintained
      unit: hours
      duration: 1
      upkeepCost: 1
      raisePeriod: 2
      most: 5
      extraCost: 2
      extraUpkeep: 1
      effects:
        - { type: lasting, text: { en: "Safe in one hostile environment.", ru: "Одна гибельная среда не страшна." } }

  - key: fear
    type: odessaPower
    icon: screaming
    origin: base
    name: { en: "Fear", ru: "Ужас" }
    description:
      en: "Everyone in a large template makes a fear roll, at −2 on a raise. Extras who fail panic, and Wild Cards roll on the fright table."
      ru: "Все в большом шаблоне проверяют храбрость, при подъёме с −2. Провалившие статисты паникуют, а дикие карты бросают по таблице страха."
    system:
      cost: 2
      reach: twiceSmarts
      area: large
      resist: spirit
      raisePenalty: -2
      effects:
        - { type: fear }

  - key: healing
    type: odessaPower
    icon: healing
    origin: base
    name: { en: "Healing", ru: "Исцеление" }
    description:
      en: "Heals a wound under an hour old, or two on a raise. The patient's wounds are a penalty to the roll."
      ru: "Лечит рану не старше часа, с подъёмом — две. Раны пациента идут штрафом к броску."
    system:
      cost: 3
      reach: touch
      effects:
        - { type: heal, value: 1, raise: 2 }
      variants:
        - key: purge
          name: { en: "Poison or disease", ru: "Яд или болезнь" }
          text: { en: "Ends one caught within ten minutes.", ru: "Снимает их, если не прошло десяти минут." }
          effects:
            - { type: special, key: purge }

  - key: light
    type: odessaPower
    icon: sun
    origin: base
    name: { en: "Light/Obscure", ru: "Свет / тьма" }
    description:
      en: "A large template is lit as by day, or so dark that attacks into or out of it are at −6."
      ru: "В большом шаблоне светло как днём либо так темно, что атаки в него и из него идут с −6."
    system:
      cost: 2
      reach: smarts
      area: large
      upkeep: maintained
      unit: minutes
      duration: 30
      period: 10
      upkeepCost: 1
      effects:
        - { type: lasting, key: lit, on: caster }
      variants:
        - key: obscure
          name: { en: "Obscure", ru: "Тьма" }
          text: { en: "Darkness in place of light.", ru: "Тьма вместо света." }
          unit: rounds
          duration: 3
          period: 1
          effects:
            - { type: lasting, key: obscuring, on: caster }

  - key: mind-reading
    type: odessaPower
    icon: telepathy
    origin: base
    name: { en: "Mind Reading", ru: "Чтение мыслей" }
    description:
      en: "Opposed by Smarts. You get one true answer, and the victim feels it unless you have a raise."
      ru: "Жертва сопротивляется Смекалкой. Вы узнаёте один правдивый ответ, и без подъёма она это чувствует."
    system:
      cost: 3
      reach: smarts
      resist: smarts
      opposed: true
      effects:
        - { type: note, text: { en: "Gives one true answer.", ru: "Даёт один правдивый ответ." } }
        - { type: note, when: raise, text: { en: "And notices nothing.", ru: "И ничего не замечает." } }

  - key: shape-change
    type: odessaPower
    icon: werewolf
    origin: book
    name: { en: "Shape Change", ru: "Превращение" }
    description:
      en: "You become an animal that your rank allows; the usual form is a hawk, which flies 8. You take its Agility, Strength and their skills, and its Vigor if that is higher, and keep your Smarts and Spirit. Your gear changes with you. You can neither speak nor cast."
      ru: "Вы оборачиваетесь зверем, доступным по рангу; основной вариант — ястреб с полётом 8. Ловкость, Сила и их навыки становятся звериными, Выносливость берётся лучшая из двух, Смекалка и Характер остаются вашими. Вещи превращаются вместе с вами. Говорить и применять силы нельзя."
    system:
      name: { en: Hawk, ru: Ястреб }
      cost: 3
      reach: self
      choice: options
      upkeep: maintained
      unit: minutes
      duration: 1
      upkeepCost: 1
      effects:
        - {
            type: lasting,
            key: shaped,
            text: { en: "Hawk", ru: "Ястреб" },
            modifiers:
              [
                { stat: animal, value: 1 },
                { stat: becomes.agility, value: 8 },
                { stat: becomes.strength, value: 4 },
                { stat: least.vigor, value: 6 },
                { stat: becomes.fighting, value: 6 },
                { stat: becomes.stealth, value: 8 },
                { stat: becomes.pace, value: 6 },
                { stat: size, value: -2 },
                { stat: fly, value: 8 },
              ],
          }
      variants:
        - key: rabbit
          name: { en: "Rabbit", ru: "Кролик" }
          text: { en: "Pace 8, Size −2.", ru: "Шаг 8, размер −2." }
          rank: novice
          cost: 3
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Rabbit", ru: "Кролик" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 8 },
                    { stat: becomes.strength, value: 4 },
                    { stat: least.vigor, value: 6 },
                    { stat: becomes.stealth, value: 8 },
                    { stat: becomes.pace, value: 8 },
                    { stat: size, value: -2 },
                  ],
              }
        - key: cat
          name: { en: "Cat", ru: "Кот" }
          text: { en: "Size −2; sees at night.", ru: "Размер −2, видит в темноте." }
          rank: novice
          cost: 3
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Cat", ru: "Кот" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 8 },
                    { stat: becomes.strength, value: 4 },
                    { stat: least.vigor, value: 6 },
                    { stat: becomes.climbing, value: 6 },
                    { stat: becomes.stealth, value: 8 },
                    { stat: becomes.pace, value: 6 },
                    { stat: size, value: -2 },
                    { stat: nightVision, value: 1 },
                  ],
              }
        - key: dog
          name: { en: "Dog", ru: "Пёс" }
          text: { en: "Pace 8; bites for Str+d4.", ru: "Шаг 8, укус Сила+d4." }
          rank: seasoned
          cost: 4
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Dog", ru: "Пёс" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 8 },
                    { stat: becomes.strength, value: 6 },
                    { stat: least.vigor, value: 6 },
                    { stat: becomes.fighting, value: 6 },
                    { stat: becomes.pace, value: 8 },
                    { stat: size, value: -1 },
                    { stat: claws, value: 4 },
                  ],
              }
        - key: wolf
          name: { en: "Wolf", ru: "Волк" }
          text: { en: "Pace 8; bites for Str+d4.", ru: "Шаг 8, укус Сила+d4." }
          rank: seasoned
          cost: 4
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Wolf", ru: "Волк" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 8 },
                    { stat: becomes.strength, value: 6 },
                    { stat: least.vigor, value: 6 },
                    { stat: becomes.fighting, value: 6 },
                    { stat: becomes.pace, value: 8 },
                    { stat: size, value: -1 },
                    { stat: claws, value: 4 },
                  ],
              }
        - key: horse
          name: { en: "Horse", ru: "Конь" }
          text: { en: "Pace 10, Size +2, Strength d12.", ru: "Шаг 10, размер +2, Сила d12." }
          rank: seasoned
          cost: 4
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Horse", ru: "Конь" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 8 },
                    { stat: becomes.strength, value: 12 },
                    { stat: least.vigor, value: 8 },
                    { stat: becomes.fighting, value: 4 },
                    { stat: becomes.pace, value: 10 },
                    { stat: size, value: 2 },
                  ],
              }
        - key: snake
          name: { en: "Snake", ru: "Змея" }
          text: { en: "Pace 4, Size −2; its bite is venomous.", ru: "Шаг 4, размер −2, ядовитый укус." }
          rank: seasoned
          cost: 4
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Snake", ru: "Змея" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 8 },
                    { stat: becomes.strength, value: 4 },
                    { stat: least.vigor, value: 4 },
                    { stat: becomes.fighting, value: 8 },
                    { stat: becomes.pace, value: 4 },
                    { stat: size, value: -2 },
                    { stat: gains.venom, value: 1 },
                  ],
              }
        - key: dire-wolf
          name: { en: "Dire wolf", ru: "Матёрый волк" }
          text: { en: "Pace 10; bites for Str+d6.", ru: "Шаг 10, укус Сила+d6." }
          rank: veteran
          cost: 5
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Dire wolf", ru: "Матёрый волк" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 8 },
                    { stat: becomes.strength, value: 8 },
                    { stat: least.vigor, value: 8 },
                    { stat: becomes.fighting, value: 8 },
                    { stat: becomes.pace, value: 10 },
                    { stat: claws, value: 6 },
                  ],
              }
        - key: bull
          name: { en: "Bull", ru: "Бык" }
          text: { en: "Size +2, Strength d12+2; gores for Str+d6.", ru: "Размер +2, Сила d12+2, рога Сила+d6." }
          rank: veteran
          cost: 5
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Bull", ru: "Бык" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 6 },
                    { stat: becomes.strength, value: 14 },
                    { stat: least.vigor, value: 12 },
                    { stat: becomes.fighting, value: 4 },
                    { stat: becomes.pace, value: 7 },
                    { stat: size, value: 2 },
                    { stat: claws, value: 6 },
                  ],
              }
        - key: crocodile
          name: { en: "Crocodile", ru: "Крокодил" }
          text: { en: "Swims 5, Armour 2; bites for Str+d6.", ru: "Плавает на 5, Броня 2, укус Сила+d6." }
          rank: veteran
          cost: 5
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Crocodile", ru: "Крокодил" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 4 },
                    { stat: becomes.strength, value: 10 },
                    { stat: least.vigor, value: 10 },
                    { stat: becomes.fighting, value: 8 },
                    { stat: becomes.swimming, value: 8 },
                    { stat: becomes.pace, value: 3 },
                    { stat: armor, value: 2 },
                    { stat: swim, value: 5 },
                    { stat: claws, value: 6 },
                  ],
              }
        - key: great-bear
          name: { en: "Great bear", ru: "Большой медведь" }
          text: { en: "Size +2, Strength d12+4; claws for Str+d6.", ru: "Размер +2, Сила d12+4, когти Сила+d6." }
          rank: heroic
          cost: 6
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Great bear", ru: "Большой медведь" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 6 },
                    { stat: becomes.strength, value: 16 },
                    { stat: least.vigor, value: 12 },
                    { stat: becomes.fighting, value: 8 },
                    { stat: becomes.swimming, value: 6 },
                    { stat: becomes.pace, value: 8 },
                    { stat: size, value: 2 },
                    { stat: claws, value: 6 },
                  ],
              }
        - key: werewolf
          name: { en: "Werewolf", ru: "Оборотень" }
          text:
            {
              en: "Claws for Str+d8; only silver wounds it. It infects nobody.",
              ru: "Когти Сила+d8, ранит только серебро. Никого не заражает.",
            }
          rank: legendary
          cost: 7
          effects:
            - {
                type: lasting,
                key: shaped,
                text: { en: "Werewolf", ru: "Оборотень" },
                modifiers:
                  [
                    { stat: animal, value: 1 },
                    { stat: becomes.agility, value: 8 },
                    { stat: becomes.strength, value: 14 },
                    { stat: least.vigor, value: 10 },
                    { stat: becomes.fighting, value: 14 },
                    { stat: becomes.stealth, value: 10 },
                    { stat: becomes.pace, value: 8 },
                    { stat: gains.silver-only, value: 1 },
                    { stat: nightVision, value: 1 },
                    { stat: claws, value: 8 },
                  ],
              }

  - key: smite
    type: odessaPower
    icon: sparkling-sabre
    origin: base
    name: { en: "Smite", ru: "Сокрушение" }
    description:
      en: "A weapon, or what is loaded in it, deals +2 damage, or +4 on a raise. Up to five targets, each paid for."
      ru: "Оружие или заряженные в него патроны наносят +2 урона, с подъёмом +4. Целей до пяти, плата за каждую."
    system:
      cost: 2
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      most: 5
      extraCost: 2
      extraUpkeep: 1
      choice: weapon
      effects:
        - { type: lasting, key: smiting, modifiers: [{ stat: weaponDamage, value: 2, raise: 4 }] }

  - key: speak-language
    type: odessaPower
    icon: talk
    origin: base
    name: { en: "Speak Language", ru: "Полиглот" }
    description:
      en: "The target speaks, reads and writes one language, and on a raise has the local accent."
      ru: "Цель говорит, читает и пишет на одном языке, а с подъёмом — ещё и с местным выговором."
    system:
      cost: 1
      reach: touch
      upkeep: maintained
      unit: minutes
      duration: 10
      period: 10
      upkeepCost: 1
      effects:
        - { type: lasting, text: { en: "Knows one more language.", ru: "Знает ещё один язык." } }
        - { type: note, when: raise, text: { en: "And sounds like a local.", ru: "И говорит как местный." } }

  - key: speed
    type: odessaPower
    icon: wingfoot
    origin: base
    name: { en: "Speed", ru: "Ускорение" }
    description:
      en: "The target's Pace doubles. On a raise running gives no −2."
      ru: "Шаг цели вдвое больше. С подъёмом бег не даёт −2."
    system:
      cost: 1
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      effects:
        - {
            type: lasting,
            key: hastened,
            modifiers: [{ stat: pacePercent, value: 100 }, { stat: freeRun, value: 0, raise: 1 }],
          }

  - key: stun
    type: odessaPower
    icon: sonic-boom
    origin: base
    name: { en: "Stun", ru: "Оглушение" }
    description:
      en: "Everyone in a medium template rolls Vigor, at −2 on a raise, or is Shaken."
      ru: "Все в среднем шаблоне бросают Выносливость (при подъёме с −2); провал означает шок."
    system:
      cost: 2
      reach: ranged
      area: medium
      resist: vigor
      raisePenalty: -2
      effects:
        - { type: condition, key: shaken }

  - key: succor
    type: odessaPower
    icon: caduceus
    origin: base
    name: { en: "Succour", ru: "Поддержка" }
    description:
      en: "Ends Shaken and a level of Fatigue, or two on a raise, and wakes one who was knocked out. It heals no wounds."
      ru: "Снимает шок и уровень усталости (с подъёмом — два) и приводит в чувство оглушённого. Ран не лечит."
    system:
      cost: 1
      reach: touch
      effects:
        - { type: special, key: refresh }

  - key: summon-ally
    type: odessaPower
    icon: magic-portal
    origin: book
    name: { en: "Summon Ally", ru: "Призыв союзника" }
    description:
      en: |-
        An Extra comes to your side and acts at once; on a raise it is Hardy. A Red sets a machine going as a technobiote, a White calls a spirit or angel, a Green a spirit of the place, and to a Black somebody just happens along, who owes nothing afterwards. At Novice rank that is a gramophone, a guardian spirit, a house spirit or a soldier.
        For each rank you pay above the ally's own, one more comes.
      ru: |-
        Рядом появляется статист и сразу вступает в дело; с подъёмом он живуч. У красного машина оживает технобиотом, к белому нисходит дух или ангел, к зелёному выходит дух места, а мимо чёрного как раз кто-то проходил и потом ничего ему не должен. Новичку достаётся граммофон, дух-хранитель, домовой или солдат.
        За каждый оплаченный ранг сверх ранга союзника приходит ещё один.
    system:
      name: { en: Novice ally, ru: Союзник-новичок }
      cost: 3
      reach: smarts
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      choice: count
      most: 5
      extraCost: 1
      effects:
        - { type: lasting, key: summoning, on: caster, modifiers: [{ stat: allyRank, value: 1 }] }
      variants:
        - key: seasoned
          name: { en: "Seasoned ally", ru: "Союзник-закалённый" }
          text:
            {
              en: "A motor car, a lesser eidolon, a field spirit or a sailor.",
              ru: "Автомобиль, младший эйдолон, полевик или матрос.",
            }
          rank: seasoned
          cost: 4
          most: 4
          effects:
            - { type: lasting, key: summoning, on: caster, modifiers: [{ stat: allyRank, value: 2 }] }
        - key: veteran
          name: { en: "Veteran ally", ru: "Союзник-ветеран" }
          text:
            {
              en: "An armoured car, a greater eidolon, a water spirit or a swordsman.",
              ru: "Броневик, старший эйдолон, водяной или рубака.",
            }
          rank: veteran
          cost: 5
          most: 3
          effects:
            - { type: lasting, key: summoning, on: caster, modifiers: [{ stat: allyRank, value: 3 }] }
        - key: heroic
          name: { en: "Heroic ally", ru: "Союзник-герой" }
          text: { en: "A tank, an archon, a forest spirit or a gangster.", ru: "Танк, архонт, леший или налётчик." }
          rank: heroic
          cost: 6
          most: 2
          effects:
            - { type: lasting, key: summoning, on: caster, modifiers: [{ stat: allyRank, value: 4 }] }
        - key: legendary
          name: { en: "Legendary ally", ru: "Союзник-легенда" }
          text:
            {
              en: "An armoured train, an astral double, the lord of a barrow or a terrorist.",
              ru: "Бронепоезд, астральный двойник, хозяин кургана или бомбист.",
            }
          rank: legendary
          cost: 7
          most: 1
          effects:
            - { type: lasting, key: summoning, on: caster, modifiers: [{ stat: allyRank, value: 5 }] }

  - key: wall-walker
    type: odessaPower
    icon: spider-alt
    origin: base
    name: { en: "Wall Walker", ru: "Паучьи лапы" }
    description:
      en: "The target walks on walls and ceilings at half Pace, or at full Pace on a raise. Up to five targets, each paid for."
      ru: "Цель ходит по стенам и потолку на половину Шага, с подъёмом — на весь. Целей до пяти, плата за каждую."
    system:
      cost: 2
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      most: 5
      extraCost: 2
      extraUpkeep: 1
      effects:
        - { type: lasting, key: wallWalking, modifiers: [{ stat: wallPacePercent, value: 50, raise: 100 }] }
