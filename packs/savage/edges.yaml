entries:
  - key: alertness
    type: Feature
    icon: eyeball
    origin: base
    name: { en: Alertness, ru: Бдительность }
    description:
      en: "Little gets past you: Notice +2."
      ru: "От вас мало что ускользает: Внимание +2."
    system:
      kind: edge
      modifiers:
        - { stat: trait.notice, value: 2 }

  - key: ambidextrous
    type: Feature
    icon: juggler
    origin: base
    name: { en: Ambidextrous, ru: Амбидекстр }
    description:
      en: "Either hand serves you as well as the other: no −2 for the off hand."
      ru: "Обе руки служат вам одинаково: штрафа −2 за неосновную нет."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: attractive
    type: Feature
    icon: rose
    origin: base
    name: { en: Attractive, ru: Привлекательность }
    description:
      en: "People like the look of you: Charisma +2."
      ru: "На вас приятно смотреть: Харизма +2."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [vigor], rating: d6 }
      modifiers:
        - { stat: charisma, value: 2 }

  - key: very-attractive
    type: Feature
    icon: charm
    origin: base
    name: { en: Very Attractive, ru: Привлекательность+ }
    description:
      en: "Heads turn as you pass: your looks give Charisma +4 in all."
      ru: "Вам оборачиваются вслед: внешность даёт в сумме +4 к Харизме."
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [attractive] }
      modifiers:
        - { stat: charisma, value: 2 }

  - key: berserk
    type: Feature
    icon: enrage
    origin: base
    name: { en: Berserk, ru: Берсерк }
    description:
      en: |-
        When you take a wound, roll Smarts or fly into a rage.
        In a rage you have +2 to Fighting, Strength rolls, melee damage and Toughness, Parry −2, and no wound penalties. A 1 on the Fighting die strikes a random neighbour, friend or foe.
        Calming down takes a Smarts roll at −2.
      ru: |-
        Получив рану, пройдите проверку Смекалки, иначе впадёте в бешенство.
        В бешенстве у вас +2 к Драке, проверкам Силы, урону в ближнем бою и Стойкости, Защита −2, а раны не дают штрафов. При единице на кости Драки удар достаётся случайному соседу, своему или чужому.
        Чтобы опомниться, нужна Смекалка с −2.
    system:
      kind: edge

  - key: brave
    type: Feature
    icon: lion
    origin: base
    name: { en: Brave, ru: Смелость }
    description:
      en: "You are hard to frighten: +2 to fear rolls."
      ru: "Вас трудно напугать: +2 к проверкам храбрости."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d6 }
      modifiers:
        - { stat: for.fear, value: 2 }

  - key: fast-healer
    type: Feature
    icon: health-increase
    origin: base
    name: { en: Fast Healer, ru: Здоров как бык }
    description:
      en: "Your wounds close quickly: +2 to natural healing."
      ru: "Раны на вас затягиваются быстро: +2 к естественному выздоровлению."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [vigor], rating: d8 }
      modifiers:
        - { stat: for.naturalHealing, value: 2 }

  - key: block
    type: Feature
    icon: shield
    origin: base
    name: { en: Block, ru: Блок }
    description:
      en: "You have learned to turn blows aside: Parry +1."
      ru: "Вы научились отводить удары: Защита +1."
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [fighting], rating: d8 }
      modifiers:
        - { stat: parry, value: 1 }

  - key: improved-block
    type: Feature
    icon: shield-reflect
    origin: base
    name: { en: Improved Block, ru: Блок+ }
    description:
      en: Your Block gives Parry +2 in all.
      ru: Блок даёт в сумме +2 к Защите.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [block] }
      modifiers:
        - { stat: parry, value: 1 }

  - key: brawler
    type: Feature
    icon: punch
    origin: base
    name: { en: Brawler, ru: Тяжёлая рука }
    description:
      en: "+2 to damage with bare hands."
      ru: "+2 к урону, когда вы бьёте без оружия."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [strength], rating: d8 }
      modifiers:
        - { stat: unarmedDamage, value: 2 }

  - key: bruiser
    type: Feature
    icon: thor-fist
    origin: base
    name: { en: Bruiser, ru: Тяжёлая рука+ }
    description:
      en: A raise on an unarmed attack adds a d8 to damage in place of the d6.
      ru: За подъём в безоружной атаке вы добавляете к урону d8, а не d6.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: feature, keys: [brawler] }

  - key: combat-reflexes
    type: Feature
    icon: knocked-out-stars
    origin: base
    name: { en: Combat Reflexes, ru: Боевая закалка }
    description:
      en: "You come round quickly: +2 to recover from being Shaken."
      ru: "Вы быстро приходите в себя: +2 к выходу из шока."
    system:
      kind: edge
      rank: seasoned
      modifiers:
        - { stat: for.recovery, value: 2 }

  - key: counterattack
    type: Feature
    icon: sword-clash
    origin: base
    name: { en: Counterattack, ru: Контратака }
    description:
      en: Once a round, when a foe misses you in melee, you get a free Fighting attack on them at −2.
      ru: Раз в раунд вы можете свободным действием ударить с −2 того, кто промахнулся по вам в ближнем бою.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [fighting], rating: d8 }

  - key: improved-counterattack
    type: Feature
    icon: sword-break
    origin: base
    name: { en: Improved Counterattack, ru: Контратака+ }
    description:
      en: Your counterattack loses its −2.
      ru: Ответный удар вы наносите без штрафа −2.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [counterattack] }

  - key: dodge
    type: Feature
    icon: dodge
    origin: base
    name: { en: Dodge, ru: Уклонение }
    description:
      en: Ranged attacks on you take −1, and you have +1 to dive clear of an area attack.
      ru: Стрелять и метать в вас приходится с −1, а от атак по площади вы уходите с +1.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
      modifiers:
        - { stat: dodge, value: 1 }
        - { stat: for.evade, value: 1 }

  - key: improved-dodge
    type: Feature
    icon: dodging
    origin: base
    name: { en: Improved Dodge, ru: Уклонение+ }
    description:
      en: Ranged attacks on you take −2 in all, and you have +2 to dive clear of an area attack.
      ru: Стрелять и метать в вас приходится уже с −2, а от атак по площади вы уходите с +2.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [dodge] }
      modifiers:
        - { stat: dodge, value: 1 }
        - { stat: for.evade, value: 1 }

  - key: elan
    type: Feature
    icon: embrassed-energy
    origin: base
    name: { en: Elan, ru: Упорство }
    description:
      en: "+2 to a trait roll that you buy or reroll with a chip, soaking included."
      ru: "+2 к проверке, за которую или за переброс которой вы отдали фишку, в том числе к поглощению ран."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
      modifiers:
        - { stat: bennyRolls, value: 2 }

  - key: extraction
    type: Feature
    icon: exit-door
    origin: base
    name: { en: Extraction, ru: Разрыв дистанции }
    description:
      en: As you leave melee, roll Agility. A success denies one foe their free attack.
      ru: Выходя из ближнего боя, пройдите проверку Ловкости. При успехе один противник не сможет ударить вам вслед.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: improved-extraction
    type: Feature
    icon: sprint
    origin: base
    name: { en: Improved Extraction, ru: Разрыв дистанции+ }
    description:
      en: A raise on that Agility roll denies every foe their free attack.
      ru: Если Ловкость при выходе из боя дала подъём, вслед вам не ударит никто.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [extraction] }

  - key: first-strike
    type: Feature
    icon: spear-hook
    origin: base
    name: { en: First Strike, ru: Упреждающий удар }
    description:
      en: Once a round, you get a free Fighting attack on a foe who steps up to you.
      ru: Раз в раунд вы можете свободным действием ударить противника, который подошёл вплотную.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: improved-first-strike
    type: Feature
    icon: pointy-sword
    origin: base
    name: { en: Improved First Strike, ru: Упреждающий удар+ }
    description:
      en: You get the free attack on every foe who steps up to you.
      ru: Свободным ударом вы встречаете каждого, кто подошёл вплотную.
    system:
      kind: edge
      rank: heroic
      requirements:
        - { type: feature, keys: [first-strike] }

  - key: florentine
    type: Feature
    icon: crossed-sabres
    origin: base
    name: { en: Florentine, ru: Флорентийская школа }
    description:
      en: With a weapon in each hand, you have +1 to Fighting against a foe with a single weapon, and the gang-up bonus against you is 1 less.
      ru: С оружием в обеих руках вы получаете +1 к Драке против того, у кого оружие одно, а численный перевес даёт вашим врагам на 1 меньше.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [fighting], rating: d8 }

  - key: giant-killer
    type: Feature
    icon: giant
    origin: base
    name: { en: Giant Killer, ru: Убийца великанов }
    description:
      en: "+1d6 damage to a foe three or more Sizes larger than you."
      ru: "+1d6 к урону по тем, кто крупнее вас на три размера и больше."
    system:
      kind: edge
      rank: veteran

  - key: hard-to-kill
    type: Feature
    icon: half-dead
    origin: base
    name: { en: Hard to Kill, ru: Крепкий орешек }
    description:
      en: Your wounds give no penalty to Vigor rolls for being incapacitated or bleeding out.
      ru: Когда вы при смерти или истекаете кровью, раны не мешают вашим проверкам Выносливости.
    system:
      kind: edge
      requirements:
        - { type: wildCard }
        - { type: trait, keys: [spirit], rating: d8 }

  - key: harder-to-kill
    type: Feature
    icon: life-in-the-balance
    origin: base
    name: { en: Harder to Kill, ru: Крепкий орешек+ }
    description:
      en: When you should die, there is an even chance that you somehow live, incapacitated.
      ru: Когда вам полагается погибнуть, в половине случаев вы каким-то чудом остаётесь живы, хоть и при смерти.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [hard-to-kill] }

  - key: killer-instinct
    type: Feature
    icon: wolf-head
    origin: base
    name: { en: Killer Instinct, ru: Воля к победе }
    description:
      en: In an opposed roll you win ties, and reroll a 1 on your skill die.
      ru: Во встречной проверке ничья засчитывается вам, а единицу на кости навыка вы перебрасываете.
    system:
      kind: edge
      rank: heroic

  - key: marksman
    type: Feature
    icon: bullseye
    origin: base
    name: { en: Marksman, ru: Меткий стрелок }
    description:
      en: "In a turn in which you do not move, you shoot or throw as if you had aimed: +2."
      ru: "В ход, когда вы стоите на месте, выстрел или бросок считается прицельным: +2."
    system:
      kind: edge
      rank: seasoned

  - key: martial-artist
    type: Feature
    icon: high-kick
    origin: base
    name: { en: Martial Artist, ru: Мастер боевых искусств }
    description:
      en: Your bare hands deal Strength + d4, and you never count as unarmed.
      ru: Голыми руками вы наносите урон Сила + d4 и безоружным никогда не считаетесь.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [fighting], rating: d6 }

  - key: improved-martial-artist
    type: Feature
    icon: black-belt
    origin: base
    name: { en: Improved Martial Artist, ru: Мастер боевых искусств+ }
    description:
      en: Your bare hands deal Strength + d6.
      ru: Голыми руками вы наносите урон Сила + d6.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [martial-artist] }
        - { type: trait, keys: [fighting], rating: d10 }

  - key: martial-arts-master
    type: Feature
    icon: meditation
    origin: base
    name: { en: Martial Arts Master, ru: Великий мастер боевых искусств }
    description:
      en: A further +2 to damage with bare hands.
      ru: Ещё +2 к урону, когда вы бьёте без оружия.
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: feature, keys: [improved-martial-artist] }
        - { type: trait, keys: [fighting], rating: d12 }
      modifiers:
        - { stat: unarmedDamage, value: 2 }

  - key: nerves-of-steel
    type: Feature
    icon: metal-bar
    origin: base
    name: { en: Nerves of Steel, ru: Стальные нервы }
    description:
      en: You fight through pain, and ignore 1 point of wound penalty.
      ru: "Вы умеете терпеть боль: штраф за раны на 1 меньше."
    system:
      kind: edge
      requirements:
        - { type: wildCard }
        - { type: trait, keys: [vigor], rating: d8 }
      modifiers:
        - { stat: woundsIgnored, value: 1 }

  - key: improved-nerves-of-steel
    type: Feature
    icon: anvil
    origin: base
    name: { en: Improved Nerves of Steel, ru: Стальные нервы+ }
    description:
      en: You ignore 2 points of wound penalty in all.
      ru: Штраф за раны меньше уже на 2.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [nerves-of-steel] }
      modifiers:
        - { stat: woundsIgnored, value: 1 }

  - key: no-mercy
    type: Feature
    icon: executioner-hood
    origin: base
    name: { en: No Mercy, ru: Беспощадный }
    description:
      en: "You may spend a chip to reroll damage."
      ru: "Отдав фишку, вы можете перебросить урон."
    system:
      kind: edge
      rank: seasoned

  - key: quick-draw
    type: Feature
    icon: quick-slash
    origin: base
    name: { en: Quick Draw, ru: Быстрая реакция }
    description:
      en: You draw a weapon as a free action.
      ru: Оружие вы выхватываете свободным действием.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: steady-hands
    type: Feature
    icon: bowman
    origin: base
    name: { en: Steady Hands, ru: Твёрдая рука }
    description:
      en: "You take no −2 for shooting from a mount or a vehicle, and running gives your other actions only −1."
      ru: "Стрельба с седла или с повозки не даёт вам −2, а штраф за пробежку — всего −1."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: sweep
    type: Feature
    icon: sword-spin
    origin: base
    name: { en: Sweep, ru: Круговой удар }
    description:
      en: With one Fighting roll at −2 you strike everybody next to you, friends too.
      ru: Одной проверкой Драки с −2 вы бьёте всех, кто стоит вплотную, не разбирая своих и чужих.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [strength], rating: d8 }
        - { type: trait, keys: [fighting], rating: d8 }

  - key: improved-sweep
    type: Feature
    icon: spinning-sword
    origin: base
    name: { en: Improved Sweep, ru: Круговой удар+ }
    description:
      en: Your Sweep loses its −2.
      ru: Круговой удар обходится без штрафа −2.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [sweep] }

  - key: trademark-weapon
    type: Feature
    icon: ancient-sword
    origin: base
    name: { en: Trademark Weapon, ru: Именное оружие }
    description:
      en: "+1 to hit with one particular weapon. Take the edge again for another."
      ru: "+1 к атакам одним-единственным оружием. Для другого черта берётся заново."
    system:
      kind: edge
      repeatable: true
      pick: weapon
      requirements:
        - { type: trait, keys: [fighting, shooting], rating: d10 }

  - key: improved-trademark-weapon
    type: Feature
    icon: relic-blade
    origin: base
    name: { en: Improved Trademark Weapon, ru: Именное оружие+ }
    description:
      en: Your trademark weapon gives +2 to hit in all.
      ru: Именное оружие даёт в сумме +2 к атакам.
    system:
      kind: edge
      rank: veteran
      repeatable: true
      pick: weapon
      requirements:
        - { type: feature, keys: [trademark-weapon] }

  - key: two-fisted
    type: Feature
    icon: daggers
    origin: base
    name: { en: Two-Fisted, ru: Атака с двух рук }
    description:
      en: Attacking once with each hand gives you no multi-action penalty.
      ru: Атакуя по разу каждой рукой, вы не получаете штрафа за несколько действий.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: acrobat
    type: Feature
    icon: acrobatic
    origin: base
    name: { en: Acrobat, ru: Акробат }
    description:
      en: "+2 to Agility rolls for feats of acrobatics, and Parry +1 while you are not overloaded."
      ru: "+2 к Ловкости в прыжках, кувырках и прочей акробатике, а пока вы не перегружены — Защита +1."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [strength], rating: d6 }
      modifiers:
        - stat: trait.agility
          value: 2
          when: { en: acrobatics, ru: акробатика }

  - key: assassin
    type: Feature
    icon: backstab
    origin: base
    name: { en: Assassin, ru: Убийца }
    description:
      en: "+2 to damage against a foe who does not know that you are there."
      ru: "+2 к урону по тому, кто о вас не подозревает."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [climbing], rating: d6 }
        - { type: trait, keys: [fighting], rating: d6 }
        - { type: trait, keys: [stealth], rating: d8 }
      modifiers:
        - stat: damage
          value: 2
          when: { en: the foe is unaware, ru: жертва не ждёт удара }

  - key: investigator
    type: Feature
    icon: spyglass
    origin: base
    name: { en: Investigator, ru: Исследователь }
    description:
      en: "+2 to Investigation and Streetwise, and to Notice when you sift evidence."
      ru: "+2 к Расследованию и Уличному чутью, а когда вы ищете улики — и к Вниманию."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d8 }
        - { type: trait, keys: [investigation], rating: d8 }
        - { type: trait, keys: [streetwise], rating: d8 }
      modifiers:
        - { stat: trait.investigation, value: 2 }
        - { stat: trait.streetwise, value: 2 }
        - stat: trait.notice
          value: 2
          when: { en: sifting evidence, ru: поиск улик }

  - key: jack-of-all-trades
    type: Feature
    icon: swiss-army-knife
    origin: base
    name: { en: Jack-of-All-Trades, ru: Мастер на все руки }
    description:
      en: You roll untrained Smarts skills at d4, without the −2.
      ru: Неизученные навыки Смекалки вы проверяете костью d4 без штрафа −2.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d10 }

  - key: mcgyver
    type: Feature
    icon: toolbox
    origin: base
    name: { en: McGyver, ru: Народный умелец }
    description:
      en: You can rig a simple device from whatever lies about, and take no penalty for lacking tools.
      ru: Вы смастерите нехитрое приспособление из чего угодно, и отсутствие инструментов не даёт вам штрафа.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [smarts], rating: d6 }
        - { type: trait, keys: [repair], rating: d6 }
        - { type: trait, keys: [notice], rating: d8 }

  - key: thief
    type: Feature
    icon: lockpicks
    origin: base
    name: { en: Thief, ru: Вор }
    description:
      en: "+2 to Climbing and Lockpicking, to Stealth in a town, and to Notice and Repair when dealing with traps."
      ru: "+2 к Лазанию и Взлому, к Маскировке в городе, а в работе с ловушками — к Вниманию и Ремонту."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [climbing], rating: d6 }
        - { type: trait, keys: [lockpicking], rating: d6 }
        - { type: trait, keys: [stealth], rating: d8 }
      modifiers:
        - { stat: trait.climbing, value: 2 }
        - { stat: trait.lockpicking, value: 2 }
        - stat: trait.stealth
          value: 2
          when: { en: in a town, ru: в городе }
        - stat: trait.notice
          value: 2
          when: { en: traps, ru: ловушки }
        - stat: trait.repair
          value: 2
          when: { en: traps, ru: ловушки }

  - key: woodsman
    type: Feature
    icon: forest
    origin: base
    name: { en: Woodsman, ru: Егерь }
    description:
      en: In the wild you have +2 to Stealth, Survival and Tracking.
      ru: Вдали от жилья у вас +2 к Выживанию, Выслеживанию и Маскировке.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d6 }
        - { type: trait, keys: [survival], rating: d8 }
        - { type: trait, keys: [tracking], rating: d8 }
      modifiers:
        - stat: trait.stealth
          value: 2
          when: { en: in the wild, ru: в глуши }
        - stat: trait.survival
          value: 2
          when: { en: in the wild, ru: в глуши }
        - stat: trait.tracking
          value: 2
          when: { en: in the wild, ru: в глуши }

  - key: charismatic
    type: Feature
    icon: public-speaker
    origin: base
    name: { en: Charismatic, ru: Харизматичный }
    description:
      en: "You know how to win people over: Charisma +2."
      ru: "Вы умеете расположить к себе: Харизма +2."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
      modifiers:
        - { stat: charisma, value: 2 }

  - key: connections
    type: Feature
    icon: shaking-hands
    origin: base
    name: { en: Connections, ru: Полезные связи }
    description:
      en: "You can ask favours of one group: roll Streetwise to reach your contact, and Persuasion to get help. Take the edge again for another group."
      ru: "В одном сообществе вам готовы оказать услугу: Уличное чутьё поможет выйти на нужного человека, Убеждение — уговорить его. Для другого сообщества черта берётся заново."
    system:
      kind: edge
      repeatable: true
      pick: text

  - key: strong-willed
    type: Feature
    icon: stone-bust
    origin: base
    name: { en: Strong Willed, ru: Железная воля }
    description:
      en: "+2 to Intimidation and Taunt, and +2 to resist a test of will."
      ru: "+2 к Запугиванию и Провокации и +2, когда вы защищаетесь в поединке воли."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [intimidation], rating: d6 }
        - { type: trait, keys: [taunt], rating: d6 }
      modifiers:
        - { stat: trait.intimidation, value: 2 }
        - { stat: trait.taunt, value: 2 }
        - { stat: for.resistWill, value: 2 }

  - key: danger-sense
    type: Feature
    icon: third-eye
    origin: base
    name: { en: Danger Sense, ru: Шестое чувство }
    description:
      en: Just before an ambush or another nasty surprise, you get a Notice roll at −2 to sense it in time.
      ru: За миг до засады или иной внезапной беды вам положена проверка Внимания с −2, чтобы почуять её вовремя.
    system:
      kind: edge
      modifiers:
        - stat: trait.notice
          value: -2
          when: { en: sensing an ambush, ru: чутьё на засаду }

  - key: healer
    type: Feature
    icon: healing
    origin: base
    name: { en: Healer, ru: Целитель }
    description:
      en: "+2 to rolls to heal, with the Healing skill or with a power."
      ru: "+2, когда вы лечите — навыком или мистической силой."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
      modifiers:
        - { stat: trait.healing, value: 2 }
        - stat: arcane
          value: 2
          when: { en: a healing power, ru: исцеляющая сила }

  - key: liquid-courage
    type: Feature
    icon: beer-stein
    origin: base
    name: { en: Liquid Courage, ru: Глоток мужества }
    description:
      en: For an hour after a strong drink, your Vigor is a step higher and you ignore 1 point of wound penalty.
      ru: Целый час после крепкой выпивки ваша Выносливость на ступень выше, а штраф за раны на 1 меньше.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [vigor], rating: d8 }

  - key: followers
    type: Feature
    icon: meeple-group
    origin: base
    name: { en: Followers, ru: Верные спутники }
    description:
      en: Five Extras join you, and expect to be fed and given a share. Take the edge again for five more.
      ru: К вам примыкают пятеро статистов; их надо кормить и брать в долю. Взяв черту снова, вы получите ещё пятерых.
    system:
      kind: edge
      rank: legendary
      repeatable: true
      requirements:
        - { type: wildCard }

  - key: sidekick
    type: Feature
    icon: backup
    origin: base
    name: { en: Sidekick, ru: Помощник }
    description:
      en: A Novice Wild Card joins you, and you play them beside your hero.
      ru: К вам примыкает дикая карта ранга «новичок», и вы играете ею наравне со своим героем.
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: wildCard }

  - key: professional
    type: Feature
    icon: medal
    origin: base
    name: { en: Professional, ru: Профессионал }
    description:
      en: One trait that you have at d12 becomes d12+1. Take the edge again for another trait.
      ru: Один ваш параметр вырастает с d12 до d12+1. Для другого параметра черта берётся заново.
    system:
      kind: edge
      rank: legendary
      repeatable: true
      pick: trait
      requirements:
        - { type: anyTrait, rating: d12 }
      modifiers:
        - { stat: step.chosen, value: 1 }

  - key: expert
    type: Feature
    icon: star-medal
    origin: base
    name: { en: Expert, ru: Эксперт }
    description:
      en: A trait in which you are a Professional becomes d12+2.
      ru: Параметр, в котором вы Профессионал, вырастает до d12+2.
    system:
      kind: edge
      rank: legendary
      repeatable: true
      pick: trait
      requirements:
        - { type: feature, keys: [professional] }
      modifiers:
        - { stat: step.chosen, value: 1 }

  - key: master
    type: Feature
    icon: laurel-crown
    origin: base
    name: { en: Master, ru: Мастер }
    description:
      en: When you roll a trait in which you are an Expert, your Wild Die is a d10.
      ru: В проверках параметра, где вы Эксперт, ваш дикий кубик — d10.
    system:
      kind: edge
      rank: legendary
      repeatable: true
      pick: trait
      requirements:
        - { type: wildCard }
        - { type: feature, keys: [expert] }

  - key: tough-as-nails
    type: Feature
    icon: stone-block
    origin: base
    name: { en: Tough as Nails, ru: Несгибаемый }
    description:
      en: "Old scars have hardened you: Toughness +1."
      ru: "Старые шрамы вас закалили: Стойкость +1."
    system:
      kind: edge
      rank: legendary
      modifiers:
        - { stat: toughness, value: 1 }

  - key: improved-tough-as-nails
    type: Feature
    icon: rock-golem
    origin: base
    name: { en: Improved Tough as Nails, ru: Несгибаемый+ }
    description:
      en: Your scars give Toughness +2 in all.
      ru: Шрамы дают в сумме +2 к Стойкости.
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: feature, keys: [tough-as-nails] }
      modifiers:
        - { stat: toughness, value: 1 }

  - key: weapon-master
    type: Feature
    icon: fencer
    origin: base
    name: { en: Weapon Master, ru: Искусный воин }
    description:
      en: "Few can get past your guard: Parry +1."
      ru: "Мало кому удаётся вас достать: Защита +1."
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: trait, keys: [fighting], rating: d12 }
      modifiers:
        - { stat: parry, value: 1 }

  - key: master-of-arms
    type: Feature
    icon: swords-emblem
    origin: base
    name: { en: Master of Arms, ru: Искусный воин+ }
    description:
      en: Your mastery gives Parry +2 in all.
      ru: Воинское искусство даёт в сумме +2 к Защите.
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: feature, keys: [weapon-master] }
      modifiers:
        - { stat: parry, value: 1 }
