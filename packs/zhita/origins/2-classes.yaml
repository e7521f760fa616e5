folder: { en: Classes, ru: Классы }
entries:
  - key: cat
    type: zhitaFeature
    icon: cat
    origin: book
    name: { en: Cat, ru: Кот }
    description:
      en: |-
        Raised from childhood to guard kings, and to kill them.
        You have [Princess's Blood](edges/princess-blood) for free.
        Any pchits on any island will hardly dare refuse you an audience, and you know Princess Zoy by sight.
      ru: |-
        Вас с детства учили стеречь королей — и убивать их.
        [Кровь королевны](edges/princess-blood) достаётся вам даром.
        Ни один пчиц ни на одном острове не рискнёт отказать вам в приёме, а королевну Зой вы узнаете при встрече.
    system:
      kind: class
      requirements:
        - { type: without, keys: [smoked-zhit] }

  - key: ocelot
    type: zhitaFeature
    icon: feline
    origin: book
    name: { en: Ocelot, ru: Оцелот }
    description:
      en: |-
        An agent of an old order of spies, who steal palace secrets and look for ways to stop the Reapers. Your accent gives you away: Charisma −1.
        You carry an Ocelot's Die, which answers questions and never lies.
        The order keeps a safe house in every town, and will do what it can for you.
      ru: |-
        Агент древнего ордена шпионов, который крадёт дворцовые тайны и ищет управу на жнецов. Вас выдаёт говор: Харизма −1.
        При вас оцелотов кубик: он отвечает на вопросы и не обманывает.
        В любом городе у ордена найдётся явка, где вам помогут чем смогут.
    system:
      kind: class
      requirements:
        - { type: feature, keys: [human, mermaid] }
      modifiers:
        - { stat: charisma, value: -1 }

  - key: pchits
    type: zhitaFeature
    icon: hammer-nails
    origin: book
    name: { en: Pchits, ru: Пчиц }
    description:
      en: |-
        One of the clerks and craftsmen who keep the islands fed, and whom nobody looks at twice.
        Stealth +2 in a building where nobody lives, and +2 in a crowd.
        In any town, four hours' work earns as many eggs as you roll on Art, Boating, Gambling, Healing, Husbandry, Investigation, Knowledge, Lockpicking, Repair or Survival.
      ru: |-
        Вы из тех писцов и мастеровых, что кормят острова и на кого никто не взглянет дважды.
        Маскировка +2 в постройках, где никто не живёт, и +2 в толпе.
        В городе четыре часа работы приносят столько яиц, сколько выпадет на проверке Азартных игр, Взлома, Выживания, Животноводства, Знания, Знахарства, Искусства, Расследования, Ремонта или Судовождения.
    system:
      kind: class
      modifiers:
        - stat: trait.stealth
          value: 2
          when: { en: in a building where nobody lives, ru: в нежилой постройке }
        - stat: trait.stealth
          value: 2
          when: { en: in a crowd, ru: в толпе }
