entries:
  - key: birds-embrace
    type: zhitaAbility
    icon: feathered-wing
    origin: book
    name: { en: Bird's Embrace, ru: Объятия птицы }
    description:
      en: As its turn starts, it picks one Fish or Grass that it holds or is held by. That creature is Shaken.
      ru: Начиная ход, существо вводит в шок одну рыбу или траву, с которой сцепилось.
    system:
      use: free

  - key: vermins-embrace
    type: zhitaAbility
    icon: brain-tentacle
    origin: book
    name: { en: Vermin's Embrace, ru: Объятия гада }
    description:
      en: As its turn starts, it picks one Bird, Fish or Grass that it holds or is held by. That creature is Shaken.
      ru: Начиная ход, существо вводит в шок одну птицу, рыбу или траву, с которой сцепилось.
    system:
      use: free

  - key: tough-beast
    type: zhitaAbility
    icon: heart-beats
    origin: book
    name: { en: Tough Beast, ru: Крепкая тварь }
    description:
      en: Though an Extra, it stays up after one wound. As a pet it lets its owner bear one wound more, and the first gives no penalty.
      ru: Хоть и статист, после одной раны остаётся на ногах. Став питомцем, добавляет хозяину одну рану к пределу, и первая не даёт штрафа.

  - key: swimmer
    type: zhitaAbility
    icon: wave-crest
    origin: book
    name: { en: Swimmer, ru: Водоплавание }
    description:
      en: Swimming is plain movement for it, and takes no action.
      ru: Плавание для него — обычное движение, действие не тратится.

  - key: night-vision
    type: zhitaAbility
    icon: night-vision
    origin: book
    name: { en: Night Vision, ru: Ночное зрение }
    description:
      en: No penalty in dim light or darkness, and only −2 in pitch darkness.
      ru: Сумерки и темнота ему не мешают, а полный мрак даёт лишь −2.
    system:
      modifiers:
        - { stat: nightVision, value: 1 }

  - key: flammable
    type: zhitaAbility
    icon: flame
    origin: book
    name: { en: Vulnerable to Fire, ru: Уязвимость к огню }
    description:
      en: It takes double damage from fire, and catches alight on 4–6 on a d6.
      ru: Существо получает от огня двойной урон и загорается, если на d6 выпало 4–6.

  - key: tiny
    type: zhitaAbility
    icon: ant
    origin: book
    name: { en: Tiny, ru: Крошечная тварь }
    description:
      en: Parry +2, already counted in its stat block.
      ru: Защита +2; в параметрах это уже учтено.

  - key: limited-flight
    type: zhitaAbility
    icon: fluffy-wing
    origin: book
    name: { en: Limited Flight, ru: Ограниченный полёт }
    description:
      en: It can fly, but must land by the end of each turn.
      ru: Существо умеет летать, но к концу каждого хода должно приземлиться.

  - key: dive
    type: zhitaAbility
    icon: bubbles
    origin: book
    name: { en: Dive, ru: Погружение }
    description:
      en: "It sinks until its next turn: Parry +4, which counts against ranged attacks too, and Stealth d12."
      ru: "Уходит под воду до следующего хода: Защита +4, в том числе против стрельбы и метания, и Маскировка d12."
    system:
      use: action
      effect: { trigger: use, area: self, condition: dived }

  - key: mindless
    type: zhitaAbility
    icon: brain-freeze
    origin: book
    name: { en: Mindless, ru: Без мозгов }
    description:
      en: There is no talking to it, and it passes every Smarts and Spirit roll.
      ru: Говорить с ним не о чем, а любая проверка Смекалки или Характера ему удаётся.

  - key: frail
    type: zhitaAbility
    icon: broken-bone
    origin: book
    name: { en: Frail, ru: Хлипкость }
    description:
      en: Though a Wild Card, it bears only two wounds; the third puts it down.
      ru: Хоть и дикая карта, выносит лишь две раны; третья валит его.
