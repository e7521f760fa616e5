entries:
  - key: weapon-specialisation
    type: oldschoolFeat
    icon: sword-brandish
    origin: book
    name: { en: Weapon Specialisation, ru: Специализация в оружии }
    description:
      en: "Name one kind of weapon: you hit with it at +1. Take this again for another kind."
      ru: "Назовите одно оружие: ваши атаки им получают +1. Черту можно взять снова для другого оружия."
    system:
      pick: weapon
      modifiers: [{ stat: chosen, value: 1 }]

  - key: improved-hit-die
    type: oldschoolFeat
    icon: heart-plus
    origin: book
    name: { en: Improved Hit Die, ru: Улучшить HD }
    description:
      en: From this level on you roll a d6 for hit points; taken again, a d8. Levels already gained keep their dice.
      ru: Начиная с этого уровня вы бросаете на здоровье d6, а взяв черту снова — d8. Кости прежних уровней остаются как были.
    system:
      times: 2

  - key: good-memory
    type: oldschoolFeat
    icon: brain
    origin: book
    name: { en: Good Memory, ru: Хорошая память }
    description:
      en: You keep two more spells prepared.
      ru: Вы держите наготове на два заклинания больше.
    system:
      modifiers: [{ stat: spellSlots, value: 2 }]

  - key: sneak-attack
    type: oldschoolFeat
    icon: backstab
    origin: book
    name: { en: Sneak Attack, ru: Внезапная атака }
    description:
      en: Your hit deals 1d6 more when you open a fight unseen, strike from behind, or catch a foe who is attacking another or cannot move freely.
      ru: Ваш удар наносит на 1d6 больше, когда вас не заметили до начала схватки, когда вы заходите сзади, а также когда враг занят другим или лишён свободы движений.

  - key: armour-training
    type: oldschoolFeat
    icon: armor-upgrade
    origin: book
    name: { en: Armour Training, ru: Тренировка доспехов }
    description:
      en: "You are at ease with medium armour and shields; taken again, with heavy ones.\nHouse rule: each missing rank costs −2 on attacks, spell rolls, and Strength and Dexterity skills."
      ru: "Вам больше не мешают средние доспехи и щиты, а со второй такой чертой — и тяжёлые.\nДомашнее правило: каждая недостающая ступень даёт −2 к атакам, заклинаниям и навыкам Силы и Ловкости."
    system:
      times: 2

  - key: fencing
    type: oldschoolFeat
    icon: fencer
    origin: book
    name: { en: Fencing, ru: Фехтование }
    description:
      en: With a single one-handed weapon and no shield, you hit at +1.
      ru: Когда у вас в руке один клинок или другое одноручное оружие, а щита нет, ваши атаки получают +1.

  - key: mighty
    type: oldschoolFeat
    icon: muscle-up
    origin: book
    name: { en: Mighty, ru: Богатырь }
    description:
      en: You can hold a shield beside a two-handed melee weapon, whose damage die is then halved. Taken again, the die stays whole.
      ru: Двуручное оружие ближнего боя не мешает вам держать щит, но его кость урона становится вдвое меньше. Со второй такой чертой кость остаётся полной.
    system:
      times: 2

  - key: specialist
    type: oldschoolFeat
    icon: skills
    origin: book
    name: { en: Specialist, ru: Специалист }
    description:
      en: "Name one of your skills: you roll it at +1. Take this again for another skill."
      ru: "Назовите один из своих навыков: его проверки получают +1. Черту можно взять снова для другого навыка."
    system:
      pick: skill
      modifiers: [{ stat: chosen, value: 1 }]

  - key: equilibrist
    type: oldschoolFeat
    icon: tightrope
    origin: book
    name: { en: Equilibrist, ru: Эквилибрист }
    description:
      en: With no armour on, your armour class has your Reflexes bonus as well as your Dexterity modifier.
      ru: Пока на вас нет брони, в AC идёт не только Ловкость, но и бонус Рефлексов.

  - key: thick-skinned
    type: oldschoolFeat
    icon: elephant
    origin: book
    name: { en: Thick-Skinned, ru: Толстокожий }
    description:
      en: When you take a critical hit, a Constitution save makes it an ordinary one.
      ru: Когда по вам проходит крит, удачный спасбросок Телосложения делает его простым попаданием.

  - key: nimble
    type: oldschoolFeat
    icon: sprint
    origin: book
    name: { en: Nimble, ru: Проворный }
    description:
      en: In melee you act before others of your level.
      ru: В рукопашной вы успеваете раньше тех, кто равен вам по уровню.

  - key: ancient-blood
    type: oldschoolFeat
    icon: bleeding-heart
    origin: book
    name: { en: Ancient Blood, ru: Древняя кровь }
    description:
      en: A great mage's blood has woken in you. Your spell rolls have +1, and your body starts to change; agree with the GM how.
      ru: В вас проснулась кровь великого чародея. Ваши заклинания получают +1, а тело понемногу меняется; как именно, решите с ведущим.
    system:
      modifiers: [{ stat: spell, value: 1 }]

  - key: cool-headed
    type: oldschoolFeat
    icon: meditation
    origin: book
    name: { en: Cool-Headed, ru: Хладнокровный }
    description:
      en: Your Will rolls and your Will defence have +1.
      ru: Ваши проверки Воли и защита Волей получают +1.
    system:
      modifiers: [{ stat: save.will, value: 1 }]

  - key: lightning-reflexes
    type: oldschoolFeat
    icon: lightning-trio
    origin: book
    name: { en: Lightning Reflexes, ru: Молниеносная реакция }
    description:
      en: Your Reflexes rolls and your Reflexes defence have +1.
      ru: Ваши проверки Рефлексов и защита Рефлексами получают +1.
    system:
      modifiers: [{ stat: save.ref, value: 1 }]

  - key: divine-favour
    type: oldschoolFeat
    icon: angel-wings
    origin: book
    name: { en: Divine Favour, ru: Божественная благосклонность }
    description:
      en: Once in each fight, press the button on a card to throw one of your rolls again. The better throw stands.
      ru: Раз в бою кнопка на карточке позволяет повторить любой свой бросок. В счёт идёт тот, что удачнее.

  - key: furious
    type: oldschoolFeat
    icon: enrage
    origin: book
    name: { en: Furious, ru: Яростный }
    description:
      en: "Once in each fight you can fly into a rage. In melee you then hit at +2 and deal 2 more, and your armour class is 2 lower.\nHouse rule: it takes no action, and lasts until the fight ends."
      ru: "Раз в бою вы можете впасть в ярость. В рукопашной ваши атаки и урон тогда выше на 2, а AC на 2 ниже.\nДомашнее правило: это не тратит действия и длится до конца боя."

  - key: eagle-eye
    type: oldschoolFeat
    icon: eagle-head
    origin: book
    name: { en: Eagle Eye, ru: Орлиный глаз }
    description:
      en: You shoot and throw at +1, and an enemy at your elbow does not spoil your aim.
      ru: Ваши выстрелы и броски оружия получают +1, а враг рядом не сбивает вам прицел.
    system:
      modifiers: [{ stat: rangedAttack, value: 1 }]

  - key: brutal
    type: oldschoolFeat
    icon: chopped-skull
    origin: book
    name: { en: Brutal, ru: Жестокий }
    description:
      en: "If you have Persuasion/Intimidation, your kills can be so grisly that nearby enemies must save with Will.\nHouse rule: those within 2 hexes who fail flee for a round."
      ru: "С навыком «Убеждение/Устрашение» вы можете расправиться с врагом так, что его товарищам понадобится спасбросок Воли.\nДомашнее правило: кто в 2 гексах от вас и не справился, тот бежит один раунд."

  - key: beast-speaker
    type: oldschoolFeat
    icon: wolf-howl
    origin: book
    name: { en: Beast Speaker, ru: Звероуст }
    description:
      en: You can tell what an animal wants. Your companion hits at +1, and you roll Animal Lore at +1 if you have it.
      ru: Вам ясно, чего хочет зверь. Атаки вашего спутника получают +1, как и ваше Знание животных, если оно есть.
    system:
      modifiers: [{ stat: companionAttack, value: 1 }, { stat: skill.animalLore, value: 1 }]

  - key: loyal-companion
    type: oldschoolFeat
    icon: sitting-dog
    origin: book
    name: { en: Loyal Companion, ru: Верный компаньон }
    description:
      en: A domestic animal goes everywhere with you. Pick it on the Feats tab.
      ru: За вами повсюду следует домашнее животное. Выберите его на вкладке «Черты».

  - key: familiar
    type: oldschoolFeat
    icon: raven
    origin: book
    name: { en: Familiar, ru: Фамильяр }
    description:
      en: Your companion is a tiny creature that never attacks. You learn [Familiar's Senses](spells/familiar-senses), which has a slot all its own.
      ru: "Ваш спутник — крохотный зверёк, который не вступает в бой. Вы узнаёте [«Чувства фамильяра»](spells/familiar-senses): у этого заклинания свой, отдельный слот."
    system:
      needsSkill: arcaneLore
      needsFeat: loyal-companion

  - key: defender
    type: oldschoolFeat
    icon: shield-reflect
    origin: book
    name: { en: Defender, ru: Защитник }
    description:
      en: "Once a blow's damage is known, you can take all of it on your shield, which wears out.\nHouse rule: a small shield of wood, iron or steel bears 1, 2 or 3 blows, and a large one twice as many."
      ru: "Узнав урон от удара, вы можете целиком принять его на щит, и тот износится.\nДомашнее правило: малый щит из дерева, железа или стали выдерживает 1, 2 или 3 удара, большой — вдвое больше."

  - key: hardy
    type: oldschoolFeat
    icon: snowflake-1
    origin: book
    name: { en: Hardy, ru: Закалённый }
    description:
      en: Cold deals you 2 less damage.
      ru: Холод ранит вас на 2 слабее.
    system:
      modifiers: [{ stat: resist.cold, value: 2 }]

  - key: steady-hand
    type: oldschoolFeat
    icon: bullseye
    origin: book
    name: { en: Steady Hand, ru: Твёрдая рука }
    description:
      en: You score a critical on a roll one lower than your weapon needs.
      ru: Для крита вам хватает на единицу меньше, чем требует оружие.
    system:
      modifiers: [{ stat: critRange, value: 1 }]

  - key: ambidextrous
    type: oldschoolFeat
    icon: crossed-swords
    origin: book
    name: { en: Ambidextrous, ru: Амбидекстр }
    description:
      en: With a weapon in each hand you hit at −2 and −4 in place of −4 and −6; taken again, at 0 and −2.
      ru: С оружием в каждой руке ваши штрафы не −4 и −6, а −2 и −4. Со второй такой чертой — 0 и −2.
    system:
      times: 2

  - key: oracle
    type: oldschoolFeat
    icon: crystal-ball
    origin: book
    name: { en: Oracle, ru: Оракул }
    description:
      en: Now and then the GM shows you something that has not happened yet.
      ru: Порой ведущий показывает вам то, чего ещё не случилось.
