folder: { en: Major, ru: Крупные }
entries:
  - key: arrogant
    type: zhitaFeature
    icon: laurels-trophy
    origin: base
    name: { en: Arrogant, ru: Заносчивость }
    description:
      en: "Winning is not enough: you seek out the strongest foe, and humble them for all to see."
      ru: "Просто победить вам мало: вы ищете сильнейшего противника, чтобы посрамить его у всех на виду."
    system:
      kind: hindrance
      severity: major

  - key: bad-eyes
    type: zhitaFeature
    icon: spectacles
    origin: book
    name: { en: Bad Eyes, ru: Плохое зрение }
    description:
      en: Without [spectacles](gear/spectacles), −2 to attack or notice anything more than 5 cells away. In Zhita this is always a Major hindrance.
      ru: Без [очков](gear/spectacles) у вас −2, чтобы попасть во что-то или разглядеть что-то дальше 5 клеток. В Жите этот изъян всегда крупный.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [blind] }
      modifiers:
        - stat: rangedAttack
          value: -2
          when: { en: "beyond 5 cells, without spectacles", ru: "дальше 5 клеток, без очков" }
        - stat: trait.notice
          value: -2
          when: { en: "beyond 5 cells, without spectacles", ru: "дальше 5 клеток, без очков" }

  - from: savage/blind

  - key: bloodthirsty
    type: zhitaFeature
    icon: bloody-sword
    origin: base
    name: { en: Bloodthirsty, ru: Жажда крови }
    description:
      en: You take no prisoners. Charisma −4 with those who know it.
      ru: Пленных вы не берёте. Для тех, кто об этом наслышан, ваша Харизма ниже на 4.
    system:
      kind: hindrance
      severity: major
      modifiers:
        - stat: trait.persuasion
          value: -4
          when: { en: where your cruelty is known, ru: где знают о вашей жестокости }
        - stat: trait.streetwise
          value: -4
          when: { en: where your cruelty is known, ru: где знают о вашей жестокости }

  - from: savage/clueless

  - key: code-of-honor
    type: zhitaFeature
    icon: scales
    origin: base
    name: { en: Code of Honour, ru: Кодекс чести }
    description:
      en: You keep your word, spare prisoners and fight fair.
      ru: Вы держите слово, щадите пленных и бьётесь честно.
    system:
      kind: hindrance
      severity: major

  - key: curious
    type: zhitaFeature
    icon: magnifying-glass
    origin: base
    name: { en: Curious, ru: Любопытство }
    description:
      en: You cannot leave a mystery alone, however dangerous it looks.
      ru: Мимо загадки вы не пройдёте, какой бы опасной она ни казалась.
    system:
      kind: hindrance
      severity: major

  - key: delusional-major
    type: zhitaFeature
    icon: thought-bubble
    origin: base
    name: { en: Delusional (Major), ru: Заблуждения (крупный изъян) }
    description:
      en: You hold an odd belief, preach it, and act on it even when that is dangerous.
      ru: Вы верите в какую-то нелепость, твердите о ней всем и следуете ей даже с риском для жизни.
    system:
      kind: hindrance
      severity: major
      pick: text
      requirements:
        - { type: without, keys: [delusional-minor] }

  - from: savage/enemy-major

  - key: greedy-major
    type: zhitaFeature
    icon: coins
    origin: base
    name: { en: Greedy (Major), ru: Жадность (крупный изъян) }
    description:
      en: You will fight for more than your share, and may kill if you feel cheated.
      ru: За лишнюю долю вы полезете в драку, а сочтя себя обделённым, можете и убить.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [greedy-minor] }

  - key: habit-major
    type: zhitaFeature
    icon: smoking-pipe
    origin: book
    name: { en: Habit (Major), ru: Дурная привычка (крупный изъян) }
    description:
      en: |-
        You are an addict. For each day without a dose, roll Vigor or take a wound.
        Only a dose removes these wounds. The Healing skill cannot, and they count against attempts to heal your other wounds.
      ru: |-
        У вас зависимость. За каждый день без дозы — проверка Выносливости, при провале рана.
        Такие раны снимает только доза. Знахарство против них бессильно, а лечить остальные раны они мешают.
    system:
      kind: hindrance
      severity: major
      pick: text
      requirements:
        - { type: without, keys: [habit-minor] }

  - from: savage/hard-of-hearing-major

  - key: heroic
    type: zhitaFeature
    icon: shining-heart
    origin: base
    name: { en: Heroic, ru: Герой }
    description:
      en: You never turn away somebody who needs help.
      ru: Тому, кто попал в беду, вы отказать не можете.
    system:
      kind: hindrance
      severity: major

  - from: savage/lame
    description:
      en: Pace −2, and a Run of 4.
      ru: Шаг −2, Пробежка 4.

  - from: savage/one-arm

  - key: one-eye
    type: zhitaFeature
    icon: eyepatch
    origin: book
    name: { en: One Eye, ru: Одноглазый }
    description:
      en: "−2 to attacks and to any other roll that needs sight. Losing the other eye leaves you [Blind](hindrances/blind)."
      ru: "−2 к атакам и любым другим проверкам, где нужно зрение. Потеря второго глаза — это [Слепота](hindrances/blind)."
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [blind] }
      modifiers:
        - { stat: attack, value: -2 }
        - stat: rolls
          value: -2
          when: { en: "needs sight, and is no attack", ru: "нужно зрение, кроме атак" }

  - from: savage/one-leg

  - key: overconfident
    type: zhitaFeature
    icon: strong
    origin: base
    name: { en: Overconfident, ru: Самоуверенность }
    description:
      en: You are sure that you can handle anything, and never back down from a challenge.
      ru: Вы убеждены, что вам всё по плечу, и от вызова не уклоняетесь.
    system:
      kind: hindrance
      severity: major

  - from: savage/pacifist-major
  - from: savage/phobia-major

  - key: small
    type: zhitaFeature
    icon: body-height
    origin: book
    name: { en: Small, ru: Коротышка }
    description:
      en: Toughness −1. You weigh 15 hens.
      ru: Стойкость −1. Весите вы 15 кур.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [brawny, obese] }
      modifiers:
        - { stat: toughness, value: -1 }
        - { stat: mass, value: -5 }

  - key: vengeful-major
    type: zhitaFeature
    icon: dripping-blade
    origin: base
    name: { en: Vengeful (Major), ru: Мстительность (крупный изъян) }
    description:
      en: You repay every slight, and will kill to do it.
      ru: Вы не спускаете ни одной обиды и ради мести готовы убить.
    system:
      kind: hindrance
      severity: major
      requirements:
        - { type: without, keys: [vengeful-minor] }

  - key: vow-major
    type: zhitaFeature
    icon: prayer
    origin: base
    name: { en: Vow (Major), ru: Клятва (крупный изъян) }
    description:
      en: You have sworn an oath that rules your life, and often puts it at risk.
      ru: Вы дали обет, который правит вашей жизнью и часто ставит её под угрозу.
    system:
      kind: hindrance
      severity: major
      pick: text
      requirements:
        - { type: without, keys: [vow-minor] }

  - from: savage/wanted-major
  - from: savage/yellow
