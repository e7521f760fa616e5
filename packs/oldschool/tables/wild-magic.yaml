tables:
  - key: boons
    icon: sun
    origin: house
    name: { en: "Wild Magic: Boons", ru: "Дикая магия: дары" }
    description:
      en: For a surge on a spell that worked. Rows 1–10 are for show, 11–17 soon pass, and 18–20 last. Import the table to change it.
      ru: Для всплеска при удавшемся заклинании. Строки 1–10 — для красоты, 11–17 скоро проходят, 18–20 остаются. Чтобы изменить таблицу, импортируйте её.
    formula: 1d20
    rows:
      - range: 1
        name: { en: Sudden spring, ru: Нежданная весна }
        description:
          en: Flowers open in the caster's footprints.
          ru: В следах заклинателя распускаются цветы.
      - range: 2
        name: { en: A far bell, ru: Далёкий колокол }
        description:
          en: Everyone near hears one clear note.
          ru: Все поблизости слышат один чистый удар колокола.
      - range: 3
        name: { en: Golden motes, ru: Золотая пыльца }
        description:
          en: Sparks circle the caster and slowly fade.
          ru: Вокруг заклинателя кружат и медленно гаснут искры.
      - range: 4
        name: { en: Fresh bread, ru: Свежий хлеб }
        description:
          en: The air smells of a bakery.
          ru: В воздухе пахнет пекарней.
      - range: 5
        name: { en: Laundered, ru: Как с иголочки }
        description:
          en: The caster's clothes are clean, dry and mended.
          ru: Одежда заклинателя чиста, суха и заштопана.
      - range: 6
        name: { en: A chorus, ru: Хор }
        description:
          en: Unseen voices sing the last word of the spell.
          ru: Невидимые голоса подхватывают последнее слово заклинания.
      - range: 7
        name: { en: Fine wind, ru: Попутный ветер }
        description:
          en: A breeze lifts the caster's cloak at just the right moment.
          ru: Ветер очень кстати вздымает плащ заклинателя.
      - range: 8
        name: { en: Bright flames, ru: Цветное пламя }
        description:
          en: Every fire in sight burns green for a minute.
          ru: Все огни вокруг минуту горят зелёным.
      - range: 9
        name: { en: Small admirers, ru: Маленькие поклонники }
        description:
          en: Moths or sparrows gather to watch.
          ru: Поглазеть слетаются мотыльки или воробьи.
      - range: 10
        name: { en: A courteous shadow, ru: Учтивая тень }
        description:
          en: The caster's shadow takes a bow.
          ru: Тень заклинателя отвешивает поклон.
      - range: 11
        name: { en: Second wind, ru: Второе дыхание }
        description:
          en: The caster regains 1d4 hit points.
          ru: Заклинатель восстанавливает 1d4 HP.
        data: { healing: d4 }
      - range: 12
        name: { en: Glass skin, ru: Стеклянная кожа }
        description:
          en: Armour class +2 for 3 rounds.
          ru: AC +2 на 3 раунда.
        data: { rounds: 3, modifiers: [{ stat: ac, value: 2 }] }
      - range: 13
        name: { en: In full flow, ru: Слова льются сами }
        description:
          en: Spell rolls +2 for 3 rounds.
          ru: Броски заклинаний +2 на 3 раунда.
        data: { rounds: 3, modifiers: [{ stat: spell, value: 2 }] }
      - range: 14
        name: { en: Guided hand, ru: Ведомая рука }
        description:
          en: Attacks +2 for 3 rounds.
          ru: Атаки +2 на 3 раунда.
        data: { rounds: 3, modifiers: [{ stat: attack, value: 2 }] }
      - range: 15
        name: { en: A moment ahead, ru: На миг вперёд }
        description:
          en: Reflexes rolls and defence +4 for 3 rounds.
          ru: Проверки и защита Рефлексов +4 на 3 раунда.
        data: { rounds: 3, modifiers: [{ stat: save.ref, value: 4 }] }
      - range: 16
        name: { en: Still water, ru: Тихая вода }
        description:
          en: Will rolls and defence +4 for 3 rounds.
          ru: Проверки и защита Воли +4 на 3 раунда.
        data: { rounds: 3, modifiers: [{ stat: save.will, value: 4 }] }
      - range: 17
        name: { en: Thunder in the fist, ru: Гром в кулаке }
        description:
          en: Weapon damage +3 for 2 rounds.
          ru: Урон оружием +3 на 2 раунда.
        data: { rounds: 2, modifiers: [{ stat: damage, value: 3 }] }
      - range: 18
        name: { en: A room in the mind, ru: Лишняя комната в памяти }
        description:
          en: One more spell slot, for good.
          ru: Ещё один слот заклинаний, навсегда.
        data: { lasting: true, modifiers: [{ stat: spellSlots, value: 1 }] }
      - range: 19
        name: { en: Salamander mark, ru: Метка саламандры }
        description:
          en: A warm red scale grows on the wrist. Fire deals 2 less, for good.
          ru: На запястье вырастает тёплая красная чешуйка. Огонь навсегда ранит на 2 слабее.
        data: { lasting: true, modifiers: [{ stat: resist.fire, value: 2 }] }
      - range: 20
        name: { en: Oak heart, ru: Дубовое сердце }
        description:
          en: "The pulse slows and deepens: 2 more hit points, for good."
          ru: "Сердце бьётся реже и гулче: на 2 HP больше, навсегда."
        data: { lasting: true, modifiers: [{ stat: hp, value: 2 }] }

  - key: mishaps
    icon: eclipse
    origin: house
    name: { en: "Wild Magic: Mishaps", ru: "Дикая магия: напасти" }
    description:
      en: For a surge on a spell that failed. Rows 1–10 are for show, 11–17 soon pass, and 18–20 last. Import the table to change it.
      ru: Для всплеска при неудавшемся заклинании. Строки 1–10 — для красоты, 11–17 скоро проходят, 18–20 остаются. Чтобы изменить таблицу, импортируйте её.
    formula: 1d20
    rows:
      - range: 1
        name: { en: Rotten eggs, ru: Тухлые яйца }
        description:
          en: The caster reeks of sulphur for an hour.
          ru: От заклинателя час несёт серой.
      - range: 2
        name: { en: Hair on end, ru: Волосы дыбом }
        description:
          en: It crackles, and will not lie flat until morning.
          ru: Они потрескивают и не улягутся до утра.
      - range: 3
        name: { en: A squeak, ru: Писк }
        description:
          en: The caster's next few words come out very high.
          ru: Несколько следующих слов заклинатель произносит очень тонким голосом.
      - range: 4
        name: { en: Sour milk, ru: Скисшее молоко }
        description:
          en: Every drink nearby tastes of vinegar.
          ru: Всё питьё поблизости отдаёт уксусом.
      - range: 5
        name: { en: A private cloud, ru: Личная туча }
        description:
          en: It drizzles on the caster alone for a minute.
          ru: Минуту моросит на одного заклинателя.
      - range: 6
        name: { en: Soot, ru: Сажа }
        description:
          en: A bang blackens the caster's face.
          ru: Хлопок — и лицо заклинателя в копоти.
      - range: 7
        name: { en: Frogs, ru: Лягушки }
        description:
          en: Three frogs climb out of the caster's sleeve.
          ru: Из рукава заклинателя выбираются три лягушки.
      - range: 8
        name: { en: A late shadow, ru: Запоздалая тень }
        description:
          en: The caster's shadow lags a step behind until dusk.
          ru: До заката тень заклинателя отстаёт на шаг.
      - range: 9
        name: { en: Laughter, ru: Смешок }
        description:
          en: Something just out of sight giggles.
          ru: Кто-то хихикает за самым краем зрения.
      - range: 10
        name: { en: Blue hands, ru: Синие руки }
        description:
          en: They stay the colour of ink for a day.
          ru: Целый день они цвета чернил.
      - range: 11
        name: { en: Backlash, ru: Отдача }
        description:
          en: The caster takes 1d4 damage, but keeps at least 1 hit point.
          ru: Заклинатель получает 1d4 урона, но хотя бы 1 HP у него остаётся.
        data: { damage: d4 }
      - range: 12
        name: { en: Thunderclap, ru: Гром в ушах }
        description:
          en: The caster is stunned, and loses the next action.
          ru: Заклинатель оглушён и теряет следующее действие.
        data: { condition: osStunned }
      - range: 13
        name: { en: The floor tilts, ru: Пол уходит из-под ног }
        description:
          en: The caster is knocked down.
          ru: Заклинатель падает.
        data: { condition: prone }
      - range: 14
        name: { en: White flash, ru: Белая вспышка }
        description:
          en: The caster is half blind for 2 rounds.
          ru: Заклинатель плохо видит 2 раунда.
        data: { condition: osDazzled, rounds: 2 }
      - range: 15
        name: { en: Rooted, ru: Прирос к месту }
        description:
          en: The caster cannot move for 2 rounds.
          ru: Заклинатель 2 раунда не может сойти с места.
        data: { condition: osRestrained, rounds: 2 }
      - range: 16
        name: { en: A tied tongue, ru: Заплетающийся язык }
        description:
          en: Spell rolls −2 for 3 rounds.
          ru: Броски заклинаний −2 на 3 раунда.
        data: { rounds: 3, modifiers: [{ stat: spell, value: -2 }] }
      - range: 17
        name: { en: A beacon, ru: Маяк }
        description:
          en: "The caster glows, and is easy to hit: armour class −2 for 3 rounds."
          ru: "Заклинатель светится, и в него легко попасть: AC −2 на 3 раунда."
        data: { rounds: 3, modifiers: [{ stat: ac, value: -2 }] }
      - range: 18
        name: { en: Goat eyes, ru: Козьи глаза }
        description:
          en: "The pupils turn sideways, and people look away: Persuasion/Intimidation −1, for good."
          ru: "Зрачки ложатся набок, и люди отводят взгляд: Убеждение/Устрашение −1, навсегда."
        data: { lasting: true, modifiers: [{ stat: skill.persuasion, value: -1 }] }
      - range: 19
        name: { en: Whispers, ru: Шёпот }
        description:
          en: "A voice comments on everything: Will rolls and defence −1, for good."
          ru: "Чей-то голос обсуждает каждый шаг: проверки и защита Воли −1, навсегда."
        data: { lasting: true, modifiers: [{ stat: save.will, value: -1 }] }
      - range: 20
        name: { en: A stolen year, ru: Украденный год }
        description:
          en: A lock of hair turns white, and Strength is drained by 1, though never to 0.
          ru: Прядь волос седеет, а Сила истощается на 1, но не до нуля.
        data: { damage: "1", drains: str }
