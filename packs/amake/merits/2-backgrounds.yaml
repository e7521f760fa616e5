folder: { en: Backgrounds, ru: Связи и положение }
entries:
  - key: wealth
    type: amakeMerit
    icon: money-stack
    origin: house
    name: { en: Wealth, ru: Богатство }
    description:
      en: Roll it by itself to see whether you can pay. At 10 you count coins, at 50 you live well, and at 100 you have millions.
      ru: Бросайте его само по себе, чтобы узнать, хватит ли денег. При 10 вы считаете мелочь, при 50 живёте безбедно, при 100 ворочаете миллионами.
    system:
      kind: background
      points: 10
      maxPoints: 100

  - key: allies
    type: amakeMerit
    icon: three-friends
    origin: house
    name: { en: Allies, ru: Союзники }
    description:
      en: Roll it by itself to see whether help comes. At 10 it is one old friend, and at 100 a favour is owed to you in every town.
      ru: Бросайте его само по себе, чтобы узнать, придёт ли помощь. При 10 это один старый друг, при 100 должник найдётся в любом городе.
    system:
      kind: background
      points: 10
      maxPoints: 100

  - key: status
    type: amakeMerit
    icon: ribbon-medal
    origin: house
    name: { en: Status, ru: Статус }
    description:
      en: Roll it by itself to see whether your name or badge opens a door. At 10 the neighbours know you, and at 100 the whole country does.
      ru: Бросайте его само по себе, чтобы узнать, откроет ли дверь ваше имя или удостоверение. При 10 вас знают соседи, при 100 — вся страна.
    system:
      kind: background
      points: 10
      maxPoints: 100
