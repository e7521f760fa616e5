folder: { en: Races, ru: Расы }
entries:
  - key: human
    type: zhitaFeature
    icon: person
    origin: book
    name: { en: Human, ru: Человек }
    description:
      en: |-
        The Birds who talk and build in stone.
        Many talents: one more edge at creation, whose requirements you must meet.
        Embrace: as your turn starts, one Fish or Grass locked in a hold with you is Shaken.
      ru: |-
        Птицы, которые умеют говорить и строить из камня.
        Разносторонние таланты: при создании — ещё одна черта, если вы отвечаете её требованиям.
        Объятия: начиная ход, вы вводите в шок одну рыбу или траву, с которой сцепились.
    system:
      kind: race
      modifiers:
        - { stat: freeEdges, value: 1 }

  - key: serpent
    type: zhitaFeature
    icon: snake
    origin: book
    name: { en: Serpent, ru: Змей }
    description:
      en: |-
        A tall, pale people of the Bird kingdom, who fled the Reapers from the icy north. Islanders take them for kings' bastards: Charisma −2.
        Night hunter: no penalty in dim light or darkness, and only −2 in pitch darkness.
        Clinging: you start with Climbing d8, and can cross a ceiling.
        Grabber: your grab is a Fighting roll at +2 against Parry, and is not opposed.
        Embrace: as your turn starts, one Fish or Grass locked in a hold with you is Shaken.
      ru: |-
        Рослый бледный народ из царства птиц, бежавший от жнецов с ледяного севера. Островитяне видят в них королевских бастардов: Харизма −2.
        Ночной хищник: сумерки и темнота вам не мешают, а полный мрак даёт лишь −2.
        Цепкость: вы начинаете с Лазанием d8 и держитесь даже на потолке.
        Хвататель: ваш захват — Драка с +2 против Защиты, без встречного броска.
        Объятия: начиная ход, вы вводите в шок одну рыбу или траву, с которой сцепились.
    system:
      kind: race
      modifiers:
        - { stat: charisma, value: -2 }
        - { stat: nightVision, value: 1 }
        - { stat: for.grab, value: 2 }

  - key: smoked-zhit
    type: zhitaFeature
    icon: mummy-head
    origin: book
    name: { en: Smoked Zhit, ru: Копчёный жит }
    description:
      en: |-
        A dried and lacquered corpse with painted eggs for eyes, made to work and somehow gone free. People treat you as furniture: Charisma −2.
        You start at Transcendence 8, with one more attribute point, and with two skills of your choice free at the dice of their attributes.
        A wound to your egg eyes counts double. You still need air, but Slumber has no hold on you.
        Embrace: as your turn starts, one Bird, Fish or Grass locked in a hold with you is Shaken.
      ru: |-
        Высушенный лакированный мертвец с расписными яйцами вместо глаз: сделан для работы, но как-то оказался на воле. Для людей вы мебель: Харизма −2.
        На старте у вас Трансцендентность 8, лишнее очко характеристик и два любых навыка даром — с теми же костями, что у их характеристик.
        Рана в глаза-яйца идёт за две. Воздух вам по-прежнему нужен, зато «Сон» вас не берёт.
        Объятия: начиная ход, вы вводите в шок одну птицу, рыбу или траву, с которой сцепились.
    system:
      kind: race
      modifiers:
        - { stat: charisma, value: -2 }
        - { stat: transcendence, value: 5 }
        - { stat: attributePoints, value: 1 }
        - { stat: freeSkills, value: 2 }

  - key: mermaid
    type: zhitaFeature
    icon: mermaid
    origin: house
    name: { en: Mermaid, ru: Русалка }
    description:
      en: |-
        A sea maiden of the Fish kingdom, who was once a girl from the shore. The book lets you play one but gives no numbers, so these traits are a house rule.
        Sea-born: you breathe under water, with Swim +4 and +2 to Swimming rolls.
        Eyes of the deep: no penalty in dim light or darkness, and only −2 in pitch darkness.
        Child-stealer: every village knows where its daughters go. Charisma −2.
      ru: |-
        Морская дева из царства рыб, когда-то — девочка с побережья. Книга разрешает играть русалкой, но чисел не даёт, так что эти свойства — домашнее правило.
        Дочь моря: вы дышите под водой, Гребок +4 и +2 к проверкам Плавания.
        Глаза глубин: сумерки и темнота вам не мешают, а полный мрак даёт лишь −2.
        Похитительница: в каждой деревне знают, куда пропадают дочери. Харизма −2.
    system:
      kind: race
      modifiers:
        - { stat: swim, value: 4 }
        - { stat: trait.swimming, value: 2 }
        - { stat: nightVision, value: 1 }
        - { stat: charisma, value: -2 }

  - key: chimera
    type: zhitaFeature
    icon: evil-tree
    origin: house
    name: { en: Chimera, ru: Химера }
    description:
      en: |-
        A forest creature of the Grass kingdom, woven from living stems on a bird's skeleton. The book lets you play one but gives no numbers, so these traits are a house rule.
        Stem and bone: Toughness +1 and Pace +1.
        Forest bogey: +2 to Stealth and Intimidation in a forest.
        Half a mind: people find you hard to talk to. Charisma −2.
      ru: |-
        Лесное создание из царства трав: живые стебли, сплетённые на птичьем скелете. Книга разрешает играть химерой, но чисел не даёт, так что эти свойства — домашнее правило.
        Стебель и кость: Стойкость +1 и Шаг +1.
        Лесное пугало: в лесу +2 к Маскировке и Запугиванию.
        Полразума: людям трудно с вами столковаться. Харизма −2.
    system:
      kind: race
      modifiers:
        - { stat: toughness, value: 1 }
        - { stat: pace, value: 1 }
        - { stat: charisma, value: -2 }
        - stat: trait.stealth
          value: 2
          when: { en: in a forest, ru: в лесу }
        - stat: trait.intimidation
          value: 2
          when: { en: in a forest, ru: в лесу }
