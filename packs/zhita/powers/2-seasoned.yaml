folder: { en: Seasoned, ru: Закалённый }
entries:
  - key: blast
    type: zhitaPower
    icon: bright-explosion
    origin: book
    name: { en: Blast, ru: Взрыв }
    description:
      en: |-
        Everyone in a medium template takes 2d6 damage. On a failure it still goes off, but strays like a fired shell.
        Miscast: the table, and it goes off where you stand.
      ru: |-
        Все в среднем шаблоне получают 2d6 урона. При провале взрыв всё равно гремит, но отклоняется, как выпущенный снаряд.
        Критический провал: таблица, а взрыв происходит у вас под ногами.
    system:
      rank: seasoned
      cost: 2
      reach: ranged
      area: medium
      roll: deviates
      effects:
        - { type: damage, dice: 2d6 }
      miscast:
        - { type: backfire, on: caster, key: centre }
      variants:
        - key: mighty
          name: { en: Mighty, ru: Мощный }
          text: { en: 3d6 damage., ru: Урон 3d6. }
          cost: 4
          effects: &mighty
            - { type: damage, dice: 3d6 }
        - key: large
          name: { en: Large, ru: Большой }
          text: { en: Covers a large template., ru: Накрывает большой шаблон. }
          cost: 4
          area: large
        - key: greater
          name: { en: Greater, ru: Великий }
          text: { en: 3d6 damage in a large template., ru: "Большой шаблон, урон 3d6." }
          rank: veteran
          cost: 6
          area: large
          effects: *mighty

  - key: suggestion
    type: zhitaPower
    icon: puppet
    origin: book
    name: { en: Suggestion, ru: Внушение }
    description:
      en: |-
        Opposed by Spirit. You decide what the victim does on their next turn. Only a raise makes them fight friends or hurt themselves.
        Miscast: no table; on the enemies' turn you get an extra one, and your would-be victim directs it.
      ru: |-
        Жертва сопротивляется Характером. Её следующим ходом распоряжаетесь вы. Поднять руку на друзей или на себя она согласится только при подъёме.
        Критический провал: без таблицы, в ход врагов вы ходите лишний раз, и командует вами несостоявшаяся жертва.
    system:
      rank: seasoned
      cost: 3
      reach: twiceSmarts
      resist: spirit
      opposed: true
      effects:
        - { type: lasting, key: controlled, lasts: turnEnd }
        - &unbound
          type: note
          when: raise
          text: { en: Will even fight friends or hurt themselves., ru: Поднимет руку даже на друзей и на себя. }
      table: false
      miscast:
        - type: lasting
          on: caster
          key: controlled
          lasts: turnStart
          text:
            en: Takes an extra turn among the enemies, as the would-be victim directs.
            ru: Ходит лишний раз вместе с врагами, по указке несостоявшейся жертвы.
      variants:
        - key: catatonia
          name: { en: Catatonia, ru: Кататония }
          text:
            en: The victim rolls Spirit at −2, or −4 on a raise. Passing leaves them Shaken; failing, senseless for 2d6 turns. An ally's action gives them another roll.
            ru: Жертва бросает Характер с −2 (при подъёме с −4). Успех оставляет её в шоке, провал — без чувств на 2d6 ходов. Действие союзника даёт новый бросок.
          rank: legendary
          cost: 4
          opposed: false
          penalty: -2
          raisePenalty: -4
          effects:
            - { type: lasting, key: senseless, lasts: rounds, dice: 2d6, traits: [spirit], value: -2, raise: -4 }
            - { type: condition, when: resisted, key: shaken }
        - key: conviction
          name: { en: Conviction, ru: Убеждение }
          text:
            en: For 1d12 hours the victim believes a sentence of five words; each word more is −1. They notice nothing unless warned beforehand.
            ru: На 1d12 часов жертва уверует во фразу из пяти слов; каждое лишнее слово — это −1. Если её не предупредили, она ничего не замечает.
          rank: veteran
          cost: 4
          time: turns
          timeDice: d6
          choice: words
          effects:
            - { type: lasting, key: controlled, lasts: hours, dice: d12 }
            - *unbound
        - key: puppet
          name: { en: Puppet, ru: Кукла }
          text:
            en: Lasts while you concentrate. Each turn that you set the victim on friends or themselves, they resist anew.
            ru: Держится на концентрации. Каждый ход, когда вы натравливаете жертву на друзей или на саму себя, она сопротивляется заново.
          rank: veteran
          cost: 4
          upkeep: concentration
          effects:
            - { type: lasting, key: controlled, traits: [spirit] }
            - type: note
              dice: d4
              text: { en: "Hours it holds outside a fight: {n}.", ru: "Вне боя продержится {n} ч." }

  - key: raise-zhit
    type: zhitaPower
    icon: raise-zombie
    origin: book
    name: { en: Raise Zhit, ru: Жит }
    description:
      en: |-
        Up to five corpses, none a slain zhit, rise as dull and literal servants. They obey for a day, and 1d6 days more on a raise. Then each gets a will of its own, and will likely run off unless it is alone with you in a small dark room.
        Two of each body's eggs must be from a creature exactly two Sizes smaller. Without 1d6 hours of curing and some 10 eggs' worth of materials, a zhit rots within a week. It keeps only part of what it could do alive.
        Miscast: the table, and the zhit rises against you, able to bear three wounds.
      ru: |-
        До пяти трупов (но не убитых житов) встают туповатыми и буквально всё понимающими слугами. Они слушаются сутки, с подъёмом — на 1d6 дней дольше. Затем у жита просыпается воля, и он почти наверняка удерёт, если не окажется с вами наедине в тесной тёмной комнате.
        Два яйца на каждое тело нужны от существа ровно на два размера мельче. Без выделки — 1d6 часов и материалов примерно на 10 яиц — жит сгниёт за неделю. Прижизненные умения остаются у него лишь отчасти.
        Критический провал: таблица, а жит встаёт против вас и выдерживает три раны.
    system:
      rank: seasoned
      cost: 4
      extraCost: 4
      most: 5
      choice: count
      reach: touch
      time: hours
      timeDice: d6
      effects:
        - type: lasting
          on: caster
          key: wielding
          lasts: days
          dice: "1"
          raiseDice: d6+1
          text: { en: The zhits obey., ru: Житы слушаются. }
        - { type: special, on: caster, key: raiseZhits }
      miscast:
        - { type: special, on: caster, key: raiseFoe }

  - key: slow
    type: zhitaPower
    icon: snail
    origin: book
    name: { en: Slow, ru: Замедление }
    description:
      en: Opposed by Spirit. Moving becomes an action for the victim, so whatever else they do that turn is at −2.
      ru: Жертва сопротивляется Характером. Движение становится для неё действием, так что всё прочее в тот же ход идёт с −2.
    system:
      rank: seasoned
      cost: 2
      reach: twiceSmarts
      upkeep: concentration
      resist: spirit
      opposed: true
      effects:
        - type: lasting
          key: slowed
          modifiers: [{ stat: rolls, value: -2, when: { en: also moves this turn, ru: в этот ход ещё и движется } }]
      variants:
        - key: mass
          name: { en: Mass, ru: Массовый }
          text: { en: Up to five targets., ru: До пяти целей. }
          cost: 3
          extraCost: 2
          most: 5

  - key: farsight
    type: zhitaPower
    icon: eye-target
    origin: book
    name: { en: Farsight, ru: Зоркость }
    description:
      en: |-
        The target's range penalties are halved. On a raise all their ranges double too.
        Miscast: no table; the target is Shaken, and blind until that ends: −6 to what needs sight, and Parry −2.
      ru: |-
        Штрафы цели за дистанцию вдвое меньше. С подъёмом вдвое растут и сами дистанции.
        Критический провал: без таблицы, цель в шоке и слепа, пока он не пройдёт: −6 ко всему, где нужно зрение, и −2 к Защите.
    system:
      rank: seasoned
      cost: 2
      reach: touch
      upkeep: concentration
      effects:
        - { type: lasting, key: farsighted }
      table: false
      miscast:
        - { type: condition, key: shaken }
        - type: lasting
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
      variants:
        - key: forget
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

  - key: invisibility
    type: zhitaPower
    icon: invisible
    origin: book
    name: { en: Invisibility, ru: Невидимость }
    description:
      en: |-
        You and what you carry fade to an outline; what you pick up later does not. One who has reason to look finds you with Notice at −4, and then attacks at −4. On a raise both are −6.
        Miscast: the table, and your belongings are invisible for good.
      ru: |-
        От вас и вашей ноши остаётся зыбкий контур; подобранное позже видно как обычно. Кому есть зачем приглядываться, находит вас Вниманием с −4 и затем атакует с −4. При подъёме оба штрафа равны −6.
        Критический провал: таблица, а ваши вещи невидимы навсегда.
    system:
      rank: seasoned
      cost: 4
      reach: self
      upkeep: concentration
      effects:
        - { type: lasting, key: unseen, modifiers: [{ stat: hardToHit, value: 4, raise: 6 }] }
        - { type: test, traits: [notice], value: -4, raise: -6, text: { en: Spot them, ru: Разглядеть } }
      miscast:
        - type: lasting
          lasts: ended
          text: { en: All their belongings are invisible for good., ru: Все вещи стали невидимыми навсегда. }
      variants:
        - key: friendly
          name: { en: Friendly, ru: Дружественный }
          text: { en: "By touch, on up to five targets.", ru: "Касанием, до пяти целей." }
          cost: 6
          extraCost: 3
          most: 5
          reach: touch
        - { <<: *ranged, rank: veteran, cost: 5, reach: ranged }

  - key: foresight
    type: zhitaPower
    icon: third-eye
    origin: book
    name: { en: Foresight, ru: Предсказание }
    description:
      en: |-
        Opposed by Smarts. The victim's attacks miss you, unless they cover an area. On a raise you also attack them at +2.
        Miscast: no table; you cannot concentrate on powers for 1d6 hours.
      ru: |-
        Жертва сопротивляется Смекалкой. Все её атаки, кроме площадных, проходят мимо вас. С подъёмом вы к тому же бьёте по ней с +2.
        Критический провал: без таблицы, 1d6 часов вы не можете концентрироваться на силах.
    system:
      rank: seasoned
      cost: 4
      reach: twiceSmarts
      upkeep: concentration
      resist: smarts
      opposed: true
      effects:
        - { type: lasting, key: foreseen }
      table: false
      miscast:
        - { type: lasting, on: caster, lasts: hours, dice: d6, modifiers: [{ stat: noConcentration, value: 1 }] }

  - key: quickness
    type: zhitaPower
    icon: speedometer
    origin: book
    name: { en: Quickness, ru: Проворство }
    description:
      en: |-
        The target takes two actions a round, one after the other, with no penalty. On a raise running is free.
        Miscast: the table, and next turn the target must run in a random direction.
      ru: |-
        Цель совершает за раунд два действия подряд без штрафа. С подъёмом бежать можно свободно.
        Критический провал: таблица, а в следующий ход цель бежит куда глаза глядят.
    system:
      rank: seasoned
      cost: 4
      reach: touch
      upkeep: concentration
      effects:
        - type: lasting
          key: quickened
          modifiers:
            - { stat: freeAction, value: 1 }
            - { stat: freeRun, value: 0, raise: 1 }
      miscast:
        - type: lasting
          lasts: rounds
          dice: "1"
          text: { en: Must run next turn., ru: В следующий ход обязан бежать. }
        - type: note
          dice: d12
          text: { en: "The run goes towards {n} o'clock.", ru: "Бежать придётся на {n} ч по циферблату." }

  - key: damage-field
    type: zhitaPower
    icon: aura
    origin: book
    name: { en: Damage Field, ru: Разрушительное поле }
    description:
      en: |-
        An aura deals 2d6 damage, or 2d8 on a raise, to whoever hits the target from an adjacent cell. It adds to the target's bare-handed blows, a mere touch (+2 to Fighting) deals it alone, and one they hold takes it on each of their turns.
        Miscast: no table; the target takes 2d8 at the start of each of their next three turns.
      ru: |-
        Аура наносит 2d6 урона (с подъёмом 2d8) каждому, кто попал по цели с соседней клетки. Она прибавляется к ударам цели голыми руками, простое касание (+2 к Драке) наносит только её, а схваченному она достаётся каждый ход.
        Критический провал: без таблицы, три следующих своих хода цель начинает с 2d8 урона.
    system:
      rank: seasoned
      cost: 4
      reach: touch
      upkeep: concentration
      effects:
        - { type: lasting, key: damageField }
        - { type: damage, when: later, dice: 2d6, raiseDice: 2d8 }
      table: false
      miscast:
        - { type: recurring, dice: 2d8, value: 3 }

  - key: dispel
    type: zhitaPower
    icon: cancel
    origin: book
    name: { en: Dispel, ru: Рассеивание }
    description:
      en: |-
        Opposed by the other caster's skill. Ends what they keep up or are casting with Nanotechnology; other gifts are beyond it. Aim it at the caster or at one who bears the power. To stop a power as it is cast, hold your turn and interrupt.
        Miscast: the table, and you lose Nanotechnology for 2d6 hours.
      ru: |-
        Против навыка другого заклинателя. Обрывает всё, что он держит или творит Нанотехнологиями; другие дары силе неподвластны. Цельтесь в заклинателя или в носителя чар. Чтобы сорвать силу в миг применения, будьте наготове и прервите ход.
        Критический провал: таблица, и на 2d6 часов вы теряете Нанотехнологии.
    system:
      rank: seasoned
      cost: 2
      reach: smarts
      resist: arcane
      opposed: true
      effects:
        - { type: special, key: dispel }
      miscast:
        - { type: lasting, on: caster, lasts: hours, dice: 2d6, modifiers: [{ stat: noNanotechnology, value: 1 }] }

  - key: whirlwind
    type: zhitaPower
    icon: tornado
    origin: book
    name: { en: Whirlwind, ru: Смерч }
    description:
      en: |-
        Everyone in a medium template rolls Strength, at −2 on a raise and −2 in flight, or lands prone 2d6 cells away in a random direction, less their cover. Hitting something Shakes them. A flier is also flung down, level or up.
        Miscast: the table, and the whirlwind stays for 1d6 turns, going 8 cells at random before the enemies act and scattering all in its way.
      ru: |-
        Все в среднем шаблоне бросают Силу (−2 при подъёме и −2 в полёте) или отлетают в случайную сторону на 2d6 клеток за вычетом укрытия и падают. Удар о преграду вгоняет в шок. Летуна вдобавок швыряет вниз, вбок или вверх.
        Критический провал: таблица, а смерч живёт ещё 1d6 ходов: перед врагами он проходит 8 клеток наугад и раскидывает всех на пути.
    system:
      rank: seasoned
      cost: 2
      reach: twiceSmarts
      area: medium
      resist: strength
      raisePenalty: -2
      effects:
        - { type: scatter, dice: 2d6 }
      miscast:
        - type: lasting
          on: caster
          lasts: rounds
          dice: d6
          text:
            en: The whirlwind is loose. Each round, strike with it those in its way.
            ru: Смерч вырвался. Каждый раунд бейте им тех, кто на пути.
        - type: note
          when: later
          on: caster
          dice: d12
          text: { en: "It goes 8 cells towards {n} o'clock.", ru: "Смерч идёт 8 клеток на {n} ч по циферблату." }
        - { type: scatter, when: later, dice: 2d6, traits: [strength] }
      variants:
        - key: greater
          name: { en: Greater, ru: Великий }
          text: { en: "A large template, and 2d8 cells.", ru: Большой шаблон и 2d8 клеток. }
          rank: veteran
          cost: 4
          area: large
          effects:
            - { type: scatter, dice: 2d8 }

  - key: pillar
    type: zhitaPower
    icon: fire-zone
    origin: book
    name: { en: Pillar, ru: Столп }
    description:
      en: |-
        A small template deals 2d4 damage to whoever meets it.
        On later turns you may move it with a free arcane roll: half your Smarts in cells, or all of it for 1 PP, never through the same cell twice. A failure ends it.
      ru: |-
        Малый шаблон наносит 2d4 урона всякому, кого заденет.
        В следующие ходы его можно двигать свободным броском навыка: на половину Смекалки клеток или за 1 ПС на всю, не заходя в одну клетку дважды. Провал гасит столп.
    system:
      rank: seasoned
      cost: 2
      reach: ranged
      area: small
      upkeep: concentration
      movable: true
      effects:
        - { type: damage, dice: 2d4 }
        - &zone { type: lasting, on: caster, key: wielding }
        - &burns { type: damage, when: later, dice: 2d4 }
      variants:
        - key: mighty
          name: { en: Mighty, ru: Мощный }
          text: { en: 3d4 damage., ru: Урон 3d4. }
          cost: 4
          effects: &mightyPillar
            - { type: damage, dice: 3d4 }
            - *zone
            - { type: damage, when: later, dice: 3d4 }
        - key: wide
          name: { en: Wide, ru: Широкий }
          text: { en: Covers a medium template., ru: Накрывает средний шаблон. }
          cost: 4
          area: medium
        - key: greater
          name: { en: Greater, ru: Великий }
          text: { en: 3d4 damage in a medium template., ru: "Средний шаблон, урон 3d4." }
          rank: veteran
          cost: 6
          area: medium
          effects: *mightyPillar
        - key: wall
          name: { en: Force Wall, ru: Силовая стена }
          text: &wall
            en: Joined segments along the cells' edges. Whoever goes through takes 2d4 damage, however many they touch.
            ru: Сплошной ряд сегментов по границам клеток. Прошедший насквозь получает 2d4 урона, сколько бы их ни задел.
          cost: 1
          extraCost: 1
          most: 20
          choice: count
          reach: smarts
          area: wall
          movable: false
          effects:
            - { <<: *zone, text: *wall }
            - *burns

  - key: telekinesis
    type: zhitaPower
    icon: psychic-waves
    origin: book
    name: { en: Telekinesis, ru: Телекинез }
    description:
      en: |-
        Lifts one thing or creature, even you, of up to your Spirit in hens, or five times that on a raise. It moves your Smarts in cells a round.
        An unwilling creature opposes with Spirit, and once lifted cannot get free; one with something to cling to holds on for the round by an opposed Strength roll. Dropped, it takes falling damage; slammed into something, your Spirit + d6.
        A lifted weapon attacks with your arcane skill, and uses Spirit for Strength.
      ru: |-
        Поднимает одну вещь или существо, хоть вас самих, весом до вашего Характера в курах, с подъёмом — впятеро больше. За раунд ноша смещается на Смекалку клеток.
        Несогласный отвечает Характером, а поднятый уже не вырвется; кому есть за что уцепиться, держится раунд встречным броском Силы. Уроненный получает урон от падения, брошенный о преграду — ваш Характер + d6.
        Поднятое оружие атакует вашим сверхъестественным навыком, а Силу ему заменяет Характер.
    system:
      rank: seasoned
      cost: 5
      reach: smarts
      upkeep: concentration
      resist: spirit
      opposed: true
      effects:
        - type: lasting
          on: caster
          key: wielding
          text:
            en: Lifts {spirit} hens and moves them {smarts} cells a round.
            ru: "Поднимает кур: {spirit}; за раунд смещает на {smarts} кл."
          modifiers: [{ stat: mindHand, value: 1 }]
        - type: note
          when: raise
          on: caster
          text: { en: "With the raise it lifts {spirit*5} hens.", ru: "С подъёмом поднимает кур: {spirit*5}." }
        - { type: lasting, key: lifted }
        - { type: damage, when: later, key: spirit, dice: d6 }
      variants:
        - key: lesser
          name: { en: Lesser, ru: Малый }
          text: &lesser
            en: Lifts 1 hen, and nobody who resists. It cannot miscast.
            ru: Поднимает 1 курицу и никого против воли. Критического провала не бывает.
          cost: 0
          roll: safe
          resist: ""
          opposed: false
          effects:
            - { type: lasting, on: caster, key: wielding, text: *lesser }
