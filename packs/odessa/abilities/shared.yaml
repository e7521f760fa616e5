entries:
  - key: undead
    type: odessaAbility
    icon: shambling-zombie
    origin: base
    name: { en: Undead, ru: Нежить }
    description:
      en: Toughness +2 and +2 to recover from Shaken. It ignores wound penalties, disease, poison and the extra damage of called shots.
      ru: Стойкость +2 и +2 к выходу из шока. Ей нипочём штрафы за раны, болезни, яды и лишний урон от прицельных атак.

  - key: construct
    type: odessaAbility
    icon: gears
    origin: base
    name: { en: Construct, ru: Конструкт }
    description:
      en: "+2 to recover from Shaken. It ignores wound penalties, disease, poison and the extra damage of called shots."
      ru: "+2 к выходу из шока. Ему нипочём штрафы за раны, болезни, яды и лишний урон от прицельных атак."

  - key: otherworldly
    type: odessaAbility
    icon: angel-wings
    origin: book
    name: { en: Being of the Otherworld, ru: Создание Иного мира }
    description:
      en: Wounds do not hinder it, neither disease nor poison touches it, and it has no spot worth aiming at.
      ru: Раны ему не мешают, хворь и отрава его не берут, а целиться в уязвимые места бесполезно.

  - key: rekindling
    type: odessaAbility
    icon: burning-skull
    origin: house
    name: { en: The Flame rekindles, ru: Пламя не гаснет }
    description:
      en: If killed, it is back unhurt once midnight has passed, with its Smarts a step lower.
      ru: Убитый, он после полуночи возвращается целым, только Смекалка падает на ступень.

  - key: ethereal
    type: odessaAbility
    icon: ghost
    origin: base
    name: { en: Ethereal, ru: Бесплотность }
    description:
      en: Only magic can harm it.
      ru: Навредить ему может только магия.

  - key: hardy
    type: odessaAbility
    icon: stone-block
    origin: base
    name: { en: Hardy, ru: Живучесть }
    description:
      en: A second Shaken result is no wound to it.
      ru: Повторный шок не наносит ему раны.

  - key: fearless
    type: odessaAbility
    icon: lion
    origin: base
    name: { en: Fearless, ru: Бесстрашие }
    description:
      en: Neither fear nor Intimidation works on it.
      ru: На него не действуют ни страх, ни Запугивание.

  - key: fear
    type: odessaAbility
    icon: screaming
    origin: base
    name: { en: Fear, ru: Страх }
    description:
      en: Whoever sees it makes a fear roll.
      ru: Всякий, кто его увидит, проходит проверку храбрости.

  - key: dire-fear
    type: odessaAbility
    icon: terror
    origin: base
    name: { en: Fear −2, ru: Страх −2 }
    description:
      en: Whoever sees it makes a fear roll at −2.
      ru: Всякий, кто его увидит, проходит проверку храбрости с −2.

  - key: venom
    type: odessaAbility
    icon: snake-bite
    origin: house
    name: { en: Venom, ru: Яд }
    description:
      en: Whoever its bite leaves Shaken rolls Vigor or takes a level of Fatigue.
      ru: Кого укус вогнал в шок, тот проверяет Выносливость и при провале получает уровень усталости.

  - key: silver-only
    type: odessaAbility
    icon: silver-bullet
    origin: base
    name: { en: Wounded only by silver, ru: Ранит только серебро }
    description:
      en: Anything else leaves it Shaken at worst.
      ru: Всё прочее в худшем случае вгоняет его в шок.

  - key: night-vision
    type: odessaAbility
    icon: night-vision
    origin: base
    name: { en: Night vision, ru: Ночное зрение }
    description:
      en: It sees in dim light and darkness as by day.
      ru: В сумерках и темноте видит как днём.
    system:
      modifiers:
        - { stat: nightVision, value: 1 }
