folder: { en: Horrors, ru: Ужасы }
entries:
  - key: unclaimed
    type: amakeExtra
    icon: shambling-zombie
    origin: house
    name: { en: The Unclaimed, ru: Невостребованный }
    description:
      en: A body that nobody came for. On the fortieth night it leaves the morgue and walks to its last address. It lies down for good if somebody calls it by name.
      ru: Тело, за которым никто не пришёл. На сороковую ночь оно уходит из морга по последнему адресу. Ляжет навсегда, если кто-нибудь назовёт его по имени.
    system:
      person:
        obsession: { en: Getting home, ru: Добраться домой }
        personality: { en: A tag on its toe, ru: С биркой на ноге }
      attributes:
        { intelligence: 10, wits: 10, strength: 40, dexterity: 15, stamina: 60, charisma: 10, manipulation: 10 }
      abilities: { brawl: 25, awareness: 20 }
      willpower: 4
      stress: 2
      supernatural: true
      power: 10
    items:
      - key: grip
        type: amakeAttack
        icon: grab
        origin: house
        name: { en: Cold Grip, ru: Холодная хватка }
        description:
          en: It moves whatever is in the way.
          ru: Убирает с дороги всё, что мешает.
        system: { ability: brawl, bonus: 3, delay: 0 }
      - key: dead-flesh
        type: amakeMerit
        icon: dead-head
        origin: house
        name: { en: Dead Flesh, ru: Мёртвая плоть }
        description:
          en: Bullets find nothing vital, and deal 20 less.
          ru: Пулям нечего задеть, их урон меньше на 20.
        system:
          kind: nature
          points: 0
          modifiers:
            - { stat: armorFirearms, value: 20 }

  - key: stairwell-hound
    type: amakeExtra
    icon: hound
    origin: house
    name: { en: Stairwell Hound, ru: Подъездная гончая }
    description:
      en: It lives between floors, and is always one landing below you. It hunts those who have broken a promise, and cannot enter a lift.
      ru: Живёт между этажами и всегда на один пролёт ниже вас. Охотится на нарушивших обещание и не может войти в лифт.
    system:
      person:
        obsession: { en: The chase, ru: Погоня }
        personality: { en: Claws on concrete, ru: Когти по бетону }
      attributes: { intelligence: 15, wits: 40, strength: 40, dexterity: 50, stamina: 30, manipulation: 10 }
      abilities: { intimidation: 40, dodge: 20, brawl: 35, athletics: 50, alertness: 40, awareness: 30, stealth: 40 }
      willpower: 4
      stress: 2
      supernatural: true
      power: 15
    items:
      - key: jaws
        type: amakeAttack
        icon: fangs
        origin: house
        name: { en: Jaws, ru: Пасть }
        description:
          en: It opens further than the head should allow.
          ru: Раскрывается шире, чем позволяет голова.
        system: { ability: brawl, bonus: 6, delay: 1 }
      - key: wet-fur
        type: amakeMerit
        icon: rat
        origin: house
        name: { en: Matted Hide, ru: Свалявшаяся шкура }
        description:
          en: Takes 3 off melee damage.
          ru: Снимает 3 урона в ближнем бою.
        system:
          kind: nature
          points: 0
          modifiers:
            - { stat: armorMelee, value: 3 }

  - key: late-caller
    type: amakeExtra
    icon: spectre
    origin: house
    name: { en: Late Caller, ru: Поздний звонящий }
    description:
      en: It rings at four in the morning in the voice of somebody you buried, and comes a street nearer with each call you answer. A cut cable holds it like a wall.
      ru: Звонит в четыре утра голосом того, кого вы похоронили, и с каждым принятым звонком становится на улицу ближе. Перерезанный провод для него стена.
    system:
      person:
        obsession: { en: Being let in, ru: Чтобы впустили }
        personality: { en: A familiar voice, ru: Знакомый голос }
      attributes:
        { intelligence: 30, wits: 35, resolve: 30, dexterity: 30, charisma: 45, manipulation: 55, conviction: 30 }
      abilities: { empathy: 45, persuasion: 45, subterfuge: 40, dodge: 40, brawl: 30, stealth: 40 }
      willpower: 6
      stress: 7
      supernatural: true
      power: 35
    items:
      - key: static
        type: amakeAttack
        icon: psychic-waves
        origin: house
        name: { en: Static, ru: Помехи }
        description:
          en: Its touch stops the heart for a beat.
          ru: От его касания сердце пропускает удар.
        system: { ability: brawl, bonus: 6, delay: 2 }
      - key: barely-there
        type: amakeMerit
        icon: ghost
        origin: house
        name: { en: Barely There, ru: Едва здесь }
        description:
          en: Takes 10 off melee damage and 40 off a gunshot.
          ru: Снимает 10 урона в ближнем бою и 40 от выстрела.
        system:
          kind: nature
          points: 0
          modifiers:
            - { stat: armorMelee, value: 10 }
            - { stat: armorFirearms, value: 40 }
      - key: the-line
        type: amakeArt
        icon: smartphone
        origin: house
        name: { en: The Line, ru: Линия }
        description:
          en: What it can do down a wire.
          ru: То, что он умеет по проводу.
        system:
          rating: 20
          gifts:
            - name: { en: Ring, ru: Звонок }
              text:
                {
                  en: "Any telephone near its victim rings, even a broken one.",
                  ru: "Рядом с жертвой звонит любой телефон, даже сломанный.",
                }
            - name: { en: Stay on the Line, ru: Не клади трубку }
              text:
                {
                  en: Opposed by Resolve. The loser cannot hang up or walk away for as many minutes as the ones die shows.,
                  ru: "Против Решимости. Проигравший не может ни повесить трубку, ни уйти столько минут, сколько выпало на кости единиц.",
                }

  - key: understudy
    type: amakeExtra
    icon: two-shadows
    origin: house
    name: { en: Understudy, ru: Дублёр }
    description:
      en: It learns a person for a month, takes their place, and is a little better at their life. It cannot copy scars, or anything its model is ashamed of.
      ru: Месяц изучает человека, затем занимает его место и живёт его жизнь чуть удачнее. Не умеет повторять шрамы и то, чего образец стыдится.
    system:
      person:
        obsession: { en: Being somebody, ru: Быть кем-то }
        fear: { en: Old photographs, ru: Старые фотографии }
        personality: { en: "You, well rested", ru: "Вы, только выспавшийся" }
      attributes:
        {
          intelligence: 35,
          wits: 40,
          resolve: 30,
          strength: 30,
          dexterity: 35,
          stamina: 30,
          charisma: 40,
          manipulation: 60,
          conviction: 20,
        }
      abilities:
        {
          empathy: 35,
          persuasion: 35,
          subterfuge: 50,
          dodge: 25,
          brawl: 25,
          alertness: 30,
          weaponry: 25,
          performance: 45,
          socialize: 40,
          stealth: 30,
        }
      willpower: 5
      stress: 5
      supernatural: true
      power: 30
    items:
      - use: gear/unarmed
      - use: gear/knife
      - use: merits/feint
      - key: likeness
        type: amakeArt
        icon: mirror-mirror
        origin: house
        name: { en: Likeness, ru: Сходство }
        description:
          en: How it becomes somebody else.
          ru: Так он становится другим.
        system:
          rating: 20
          gifts:
            - name: { en: Borrowed Voice, ru: Чужой голос }
              text: { en: It speaks as anyone it has heard., ru: "Говорит голосом любого, кого слышал." }
            - name: { en: Borrowed Face, ru: Чужое лицо }
              text:
                {
                  en: "It looks like anyone it has touched, for as many days as the ones die shows.",
                  ru: "Выглядит как любой, кого коснулся, столько дней, сколько выпало на кости единиц.",
                }

  - key: lodger
    type: amakeExtra
    icon: floating-tentacles
    origin: house
    name: { en: The Lodger, ru: Квартирант }
    description:
      en: It grows in the walls of an old block, along the pipes, and the residents feed it without ever quite deciding to. It cannot leave the building, and dreads being cut off from water.
      ru: Растёт в стенах старого дома, вдоль труб, и жильцы кормят его, так и не приняв такого решения. Не может покинуть здание и боится остаться без воды.
    system:
      person:
        obsession: { en: A full house, ru: Полный дом }
        rage: { en: Repairs, ru: Ремонт }
        personality: { en: A knocking in the pipes, ru: Стук в трубах }
      attributes:
        {
          intelligence: 30,
          wits: 25,
          resolve: 40,
          strength: 70,
          dexterity: 20,
          stamina: 100,
          charisma: 10,
          manipulation: 30,
          conviction: 40,
        }
      abilities: { intimidation: 50, brawl: 20, alertness: 30, awareness: 40, stealth: 30 }
      willpower: 8
      stress: 8
      supernatural: true
      power: 50
    items:
      - key: tendril
        type: amakeAttack
        icon: tentacle-strike
        origin: house
        name: { en: Tendril, ru: Отросток }
        description:
          en: It comes out of a vent, a socket or a drain.
          ru: Появляется из вентиляции, розетки или слива.
        system: { ability: brawl, bonus: 9, delay: 1 }
      - key: plaster
        type: amakeMerit
        icon: brick-wall
        origin: house
        name: { en: Behind the Plaster, ru: За штукатуркой }
        description:
          en: It has 30 more Health, and takes 5 less from melee and 25 less from a gunshot.
          ru: Здоровья больше на 30; урон в ближнем бою меньше на 5, от выстрела — на 25.
        system:
          kind: nature
          points: 0
          modifiers:
            - { stat: maxHealth, value: 30 }
            - { stat: armorMelee, value: 5 }
            - { stat: armorFirearms, value: 25 }
