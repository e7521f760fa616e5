folder: { en: Seasoned, ru: Закалённый }
entries:
  - key: barrier
    type: odessaPower
    icon: brick-wall
    origin: base
    name: { en: "Barrier", ru: "Стена" }
    description:
      en: "A wall of sections a cell long, each with Toughness 10. Climbing it is at −2. Every section is paid for, and so is its upkeep."
      ru: "Стена из секций длиной в клетку, у каждой Стойкость 10. Лезут через неё с −2. За каждую секцию платят и при сотворении, и при поддержании."
    system:
      rank: seasoned
      cost: 1
      reach: smarts
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      choice: count
      most: 20
      extraCost: 1
      extraUpkeep: 1
      area: wall
      effects:
        - {
            type: lasting,
            key: wielding,
            on: caster,
            text: { en: "Each section has Toughness 10.", ru: "У каждой секции Стойкость 10." },
          }
        - { type: test, traits: [climbing], value: -2, text: { en: "Climb over", ru: "Перелезть" } }
      variants:
        - key: fire
          name: { en: "Of fire", ru: "Огненная" }
          text: { en: "It can be crossed, for 2d4 damage.", ru: "Сквозь неё можно пройти, получив 2d4 урона." }
          effects:
            - { type: lasting, key: wielding, on: caster }
            - { type: damage, when: later, dice: 2d4 }

  - key: blast
    type: odessaPower
    icon: bright-explosion
    origin: base
    name: { en: "Blast", ru: "Взрыв" }
    description:
      en: "Everyone in a medium template takes 2d6 damage, which harms heavy armour. On a failure it strays like a shell."
      ru: "Все в среднем шаблоне получают 2d6 урона, и тяжёлая броня не спасает. При провале взрыв отклоняется, как снаряд."
    system:
      rank: seasoned
      cost: 2
      reach: ranged
      range: 24
      area: medium
      roll: deviates
      effects:
        - { type: damage, dice: 2d6 }
      variants:
        - key: mighty
          name: { en: "Mighty", ru: "Мощный" }
          text: { en: "3d6 damage.", ru: "Урон 3d6." }
          cost: 4
          effects:
            - { type: damage, dice: 3d6 }
        - key: large
          name: { en: "Large", ru: "Большой" }
          text: { en: "Covers a large template.", ru: "Накрывает большой шаблон." }
          cost: 4
          area: large
        - key: greater
          name: { en: "Mighty and large", ru: "Мощный и большой" }
          text: { en: "3d6 damage in a large template.", ru: "Большой шаблон, урон 3d6." }
          cost: 6
          area: large
          effects:
            - { type: damage, dice: 3d6 }

  - key: damage-field
    type: odessaPower
    icon: aura
    origin: base
    name: { en: "Damage Field", ru: "Разрушительное поле" }
    description:
      en: "Whoever hits the target from an adjacent cell takes 2d6 damage, or 2d8 on a raise. The same is added to the target's bare-handed blows."
      ru: "Кто попал по цели с соседней клетки, получает 2d6 урона, при подъёме 2d8. Столько же прибавляется к её ударам голыми руками."
    system:
      rank: seasoned
      cost: 4
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 2
      effects:
        - { type: lasting, key: damageField }
        - { type: damage, when: later, dice: 2d6, raiseDice: 2d8 }

  - key: disguise
    type: odessaPower
    icon: duality-mask
    origin: base
    name: { en: "Disguise", ru: "Маска" }
    description:
      en: "The target looks like somebody else. Those who know the original see through it with Notice at −2, and strangers at −4; a raise makes both 2 harder."
      ru: "Цель выглядит как другой человек. Знакомые с оригиналом разоблачают её Вниманием с −2, прочие с −4; подъём усложняет оба броска на 2."
    system:
      rank: seasoned
      cost: 3
      reach: touch
      upkeep: maintained
      unit: minutes
      duration: 10
      period: 10
      upkeepCost: 1
      effects:
        - { type: lasting, key: masked }
        - {
            type: test,
            traits: [notice],
            value: -2,
            raise: -4,
            text: { en: "Knows the original", ru: "Знает оригинал" },
          }
        - { type: test, traits: [notice], value: -4, raise: -6, text: { en: "A stranger", ru: "Не знает оригинала" } }
      variants:
        - key: oneSize
          name: { en: "One Size apart", ru: "Разница в размер" }
          text: { en: "The original is a Size larger or smaller.", ru: "Оригинал на размер больше или меньше." }
          cost: 4
        - key: twoSizes
          name: { en: "Two Sizes apart", ru: "Разница в два размера" }
          text: { en: "The original is two Sizes larger or smaller.", ru: "Оригинал на два размера больше или меньше." }
          cost: 5

  - key: dispel
    type: odessaPower
    icon: cancel
    origin: base
    name: { en: "Dispel", ru: "Рассеивание" }
    description:
      en: "Ends one power, if you beat its caster's arcane skill; against another Gift you roll at −2. Aim it at the caster, or at one who bears the power."
      ru: "Обрывает одну силу, если вы одолели навык её заклинателя; против чужого дара бросок идёт с −2. Цельтесь в заклинателя или в носителя чар."
    system:
      rank: seasoned
      cost: 3
      reach: smarts
      resist: arcane
      opposed: true
      effects:
        - { type: special, key: unravel }

  - key: farsight
    type: odessaPower
    icon: eye-target
    origin: base
    name: { en: "Farsight", ru: "Зоркость" }
    description:
      en: "The target's range penalties are halved. On a raise their ranges double too."
      ru: "Штрафы цели за дистанцию вдвое меньше. С подъёмом вдвое растут и сами дистанции."
    system:
      rank: seasoned
      cost: 3
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      effects:
        - { type: lasting, key: farsighted }

  - key: growth
    type: odessaPower
    icon: resize
    origin: base
    name: { en: "Growth/Shrink", ru: "Увеличение / уменьшение" }
    description:
      en: "For every 2 PP the target grows or shrinks a Size, and with it a step of Strength and 1 Toughness. Size −2 is the least. The unwilling oppose with Spirit."
      ru: "За каждые 2 ПС цель растёт или уменьшается на размер, а с ним — на ступень Силы и единицу Стойкости. Меньше размера −2 не стать. Несогласный сопротивляется Характером."
    system:
      rank: seasoned
      cost: 2
      reach: smarts
      choice: options
      upkeep: maintained
      duration: 3
      upkeepCost: 2
      effects:
        - { type: lasting, key: resized, modifiers: [{ stat: size, value: 1 }, { stat: step.strength, value: 1 }] }
      variants:
        - key: shrink
          name: { en: "Shrink", ru: "Уменьшение" }
          text: { en: "Smaller, down to Size −2.", ru: "Уменьшает, но не ниже размера −2." }
          effects:
            - {
                type: lasting,
                key: resized,
                modifiers: [{ stat: size, value: -1 }, { stat: step.strength, value: -1 }],
              }
        - key: growFoe
          name: { en: "Grow the unwilling", ru: "Увеличить против воли" }
          text: { en: "Opposed by Spirit.", ru: "Против Характера." }
          resist: spirit
          opposed: true
        - key: shrinkFoe
          name: { en: "Shrink the unwilling", ru: "Уменьшить против воли" }
          text: { en: "Opposed by Spirit.", ru: "Против Характера." }
          resist: spirit
          opposed: true
          effects:
            - {
                type: lasting,
                key: resized,
                modifiers: [{ stat: size, value: -1 }, { stat: step.strength, value: -1 }],
              }

  - key: havoc
    type: odessaPower
    icon: tornado
    origin: base
    name: { en: "Havoc", ru: "Смерч" }
    description:
      en: "Everyone in a medium template rolls Strength, at −2 on a raise, or lands prone 2d6 cells away in a random direction. Hitting something Shakes them."
      ru: "Все в среднем шаблоне бросают Силу (при подъёме с −2) или отлетают на 2d6 клеток в случайную сторону и падают. Удар о преграду вгоняет в шок."
    system:
      rank: seasoned
      cost: 2
      reach: twiceSmarts
      area: medium
      resist: strength
      raisePenalty: -2
      effects:
        - { type: scatter, dice: 2d6 }
      variants:
        - key: large
          name: { en: "Large", ru: "Большой" }
          text: { en: "Covers a large template.", ru: "Накрывает большой шаблон." }
          cost: 4
          area: large

  - key: invisibility
    type: odessaPower
    icon: invisible
    origin: base
    name: { en: "Invisibility", ru: "Невидимость" }
    description:
      en: "Noticing or attacking you is at −4, or −6 on a raise."
      ru: "Заметить или атаковать вас можно только с −4, при подъёме с −6."
    system:
      rank: seasoned
      cost: 5
      reach: self
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      effects:
        - { type: lasting, key: unseen, modifiers: [{ stat: hardToHit, value: 4, raise: 6 }] }
        - { type: test, traits: [notice], value: -4, raise: -6, text: { en: "Spot them", ru: "Разглядеть" } }
      variants:
        - key: company
          name: { en: "In company", ru: "На нескольких" }
          text: { en: "By touch, on up to five, each paid for.", ru: "Касанием, до пяти целей, с платой за каждую." }
          reach: touch
          most: 5
          extraCost: 5
          extraUpkeep: 1

  - key: pummel
    type: odessaPower
    icon: wind-slap
    origin: base
    name: { en: "Pummel", ru: "Волна" }
    description:
      en: "Everyone in a cone rolls Strength, at −2 on a raise, or lands prone 2d6 cells back. Hitting something Shakes them."
      ru: "Все в конусе бросают Силу (при подъёме с −2) или отлетают назад на 2d6 клеток и падают. Удар о преграду вгоняет в шок."
    system:
      rank: seasoned
      cost: 2
      reach: any
      area: cone
      sparesCaster: true
      resist: strength
      raisePenalty: -2
      effects:
        - { type: push, dice: 2d6 }

  - key: quickness
    type: odessaPower
    icon: speedometer
    origin: base
    name: { en: "Quickness", ru: "Проворство" }
    description:
      en: "The target takes two full turns a round, one after the other, so their second action has no penalty. A raise adds nothing, as no cards are dealt here."
      ru: "Цель делает за раунд два полных хода подряд, поэтому второе действие идёт без штрафа. Подъём ничего не добавляет: карт здесь не сдают."
    system:
      rank: seasoned
      cost: 4
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 2
      effects:
        - {
            type: lasting,
            key: quickened,
            text: { en: "Two turns a round.", ru: "Два хода за раунд." },
            modifiers: [{ stat: freeAction, value: 1 }],
          }

  - key: slow
    type: odessaPower
    icon: snail
    origin: base
    name: { en: "Slow", ru: "Замедление" }
    description:
      en: "Opposed by Spirit. Moving becomes an action for the victim, so whatever else they do that turn is at −2. A raise adds nothing. Up to five targets, each paid for."
      ru: "Жертва сопротивляется Характером. Движение становится для неё действием, и всё прочее в тот же ход идёт с −2. Подъём ничего не добавляет. Целей до пяти, плата за каждую."
    system:
      rank: seasoned
      cost: 1
      reach: twiceSmarts
      upkeep: maintained
      duration: 3
      upkeepCost: 2
      most: 5
      extraCost: 1
      extraUpkeep: 2
      resist: spirit
      opposed: true
      effects:
        - {
            type: lasting,
            key: slowed,
            modifiers:
              [{ stat: rolls, value: -2, when: { en: "also moves this turn", ru: "в этот ход ещё и движется" } }],
          }

  - key: slumber
    type: odessaPower
    icon: sleepy
    origin: base
    name: { en: "Slumber", ru: "Сон" }
    description:
      en: "The living in a medium template roll Spirit, at −2 on a raise, or fall asleep. A loud noise gives a sleeper a Notice roll to wake."
      ru: "Живые в среднем шаблоне бросают Характер (при подъёме с −2) или засыпают. От громкого шума спящий бросает Внимание, чтобы проснуться."
    system:
      rank: seasoned
      cost: 2
      reach: twiceSmarts
      upkeep: maintained
      unit: minutes
      duration: 1
      upkeepCost: 1
      area: medium
      resist: spirit
      raisePenalty: -2
      livingOnly: true
      effects:
        - { type: lasting, key: asleep, traits: [notice] }

  - key: telekinesis
    type: odessaPower
    icon: psychic-waves
    origin: base
    name: { en: "Telekinesis", ru: "Телекинез" }
    description:
      en: "Lifts 5 kg for each face of your Spirit die, or 25 on a raise, and moves it your Smarts in cells a round. The unwilling oppose with Spirit. Slamming a victim into something deals your Spirit + d6. A lifted weapon strikes with your arcane skill, and Spirit for Strength."
      ru: "Поднимает по 5 кг на грань кости Характера (с подъёмом по 25) и за раунд смещает ношу на Смекалку клеток. Несогласный сопротивляется Характером. Удар жертвой о преграду наносит ваш Характер + d6. Поднятое оружие бьёт навыком дара, а Силу ему заменяет Характер."
    system:
      rank: seasoned
      cost: 5
      reach: smarts
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      resist: spirit
      opposed: true
      effects:
        - {
            type: lasting,
            key: wielding,
            on: caster,
            text:
              {
                en: "Lifts {spirit*5} kg, and moves it {smarts} cells a round.",
                ru: "Поднимает {spirit*5} кг и смещает на {smarts} кл. за раунд.",
              },
            modifiers: [{ stat: mindHand, value: 1 }],
          }
        - {
            type: note,
            when: raise,
            on: caster,
            text: { en: "With the raise it lifts {spirit*25} kg.", ru: "С подъёмом поднимает {spirit*25} кг." },
          }
        - { type: lasting, key: lifted }
        - { type: damage, when: later, key: spirit, dice: d6 }

  - key: teleport
    type: odessaPower
    icon: teleport
    origin: base
    name: { en: "Teleport", ru: "Телепортация" }
    description:
      en: "You vanish and appear up to 10 cells away for every 3 PP, or 15 on a raise. Each passenger costs you a level of Fatigue. A spot out of sight calls for Smarts, and a failure leaves you Shaken."
      ru: "Вы исчезаете и появляетесь в другом месте: до 10 клеток за каждые 3 ПС, с подъёмом до 15. Каждый спутник стоит вам уровня усталости. Если места не видно, нужна проверка Смекалки, и провал вгоняет в шок."
    system:
      rank: seasoned
      cost: 3
      reach: self
      choice: options
      effects:
        - { type: special, on: caster, key: teleport }
        - {
            type: note,
            when: raise,
            on: caster,
            text: { en: "With the raise, half as far again.", ru: "С подъёмом — в полтора раза дальше." },
          }
      variants:
        - key: unseen
          name: { en: "Out of sight", ru: "Вслепую" }
          text:
            {
              en: "To a place you know and cannot see: Smarts at −2.",
              ru: "В знакомое место, которого не видно: Смекалка с −2.",
            }
          resist: smarts
          penalty: -2
          raisePenalty: -2
          effects:
            - { type: special, on: caster, key: teleport }
            - {
                type: note,
                when: raise,
                on: caster,
                text: { en: "With the raise, half as far again.", ru: "С подъёмом — в полтора раза дальше." },
              }
            - { type: condition, key: shaken }
        - key: unknown
          name: { en: "Into the unknown", ru: "В неизвестность" }
          text: { en: "To a place you have never seen: Smarts at −4.", ru: "Туда, где вы не бывали: Смекалка с −4." }
          resist: smarts
          penalty: -4
          raisePenalty: -4
          effects:
            - { type: special, on: caster, key: teleport }
            - {
                type: note,
                when: raise,
                on: caster,
                text: { en: "With the raise, half as far again.", ru: "С подъёмом — в полтора раза дальше." },
              }
            - { type: condition, key: shaken }

  - key: warriors-gift
    type: odessaPower
    icon: sword-brandish
    origin: base
    name: { en: "Warrior's Gift", ru: "Дар воина" }
    description:
      en: "The target has one combat edge of a rank below yours, whatever else it requires."
      ru: "Цель получает одну боевую черту рангом ниже вашего, невзирая на прочие её требования."
    system:
      rank: seasoned
      cost: 4
      reach: touch
      choice: options
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      effects:
        - { type: lasting, key: boosted }
