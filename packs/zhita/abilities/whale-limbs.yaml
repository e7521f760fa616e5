folder: { en: What whale modifiers bring, ru: Что дают китомодификаторы }
entries:
  - key: tentacle-grab
    type: zhitaAbility
    icon: curled-tentacle
    origin: book
    name: { en: Tentacle Grab, ru: Захват тентаклями }
    description:
      en: Fighting d12 against the Fighting of a creature of Size +2 or less within 4 cells. It holds up to four.
      ru: Драка d12 против Драки существа размера +2 и меньше не дальше 4 клеток. Удерживает до четырёх жертв.
    system:
      use: action
      effect:
        trigger: use
        reach: 4
        opposed: fighting
        rating: d12
        resist: fighting
        condition: grabbed
        maxSize: 2
        maxHeld: 4

  - key: tentacle-crush
    type: zhitaAttack
    icon: tentacle-strike
    origin: book
    name: { en: Tentacle Crush, ru: Удушение тентаклями }
    description:
      en: As its turn starts, it attacks everyone it holds with Fighting d12.
      ru: В начале хода атакует каждого, кого держит, с Дракой d12.
    system:
      addsStrength: false
      damage: "2d8"
      reach: 4
      rating: d12
      squeezes: true

  - key: mane-flare
    type: zhitaAbility
    icon: fire-ring
    origin: book
    name: { en: Flare the Mane, ru: Вспышка гривы }
    description:
      en: Everyone within 1 cell rolls Agility at −2 and moves clear, or takes 2d8+2 fire damage.
      ru: Все в пределах 1 клетки бросают Ловкость с −2 и отскакивают, иначе получают 2d8+2 урона огнём.
    system:
      use: action
      effect: { trigger: use, area: around, resist: agility, modifier: -2, damage: "2d8+2", fire: true }

  - key: raise-turtles
    type: zhitaAbility
    icon: sea-turtle
    origin: book
    name: { en: Raise Turtles, ru: Поднять черепах }
    description:
      en: "Three turtles take wing, each by a secret d4: 1 a [hatchling](bestiary/turtle-hatchling), 2–3 a [male](bestiary/turtle-male), 4 a [female](bestiary/turtle-female). They do not act this turn. Recharge 1."
      ru: "Взлетают три черепахи, каждая по тайному броску d4: 1 — [детёныш](bestiary/turtle-hatchling), 2–3 — [самец](bestiary/turtle-male), 4 — [самка](bestiary/turtle-female). В этот ход они не действуют. Перезарядка 1."
    system:
      use: action

  - key: arm-claws
    type: zhitaAttack
    icon: claw-slashes
    origin: book
    name: { en: Claws, ru: Когти }
    description:
      en: One target within 4 cells, with Fighting d8.
      ru: Одна цель не дальше 4 клеток, с Дракой d8.
    system:
      addsStrength: false
      damage: "2d12+6"
      reach: 4
      rating: d8

  - key: arm-grab
    type: zhitaAbility
    icon: grab
    origin: book
    name: { en: Grab, ru: Захват }
    description:
      en: An opposed Fighting roll to hold a creature of Size +3 or less within 4 cells.
      ru: Встречная проверка Драки, чтобы схватить существо размера +3 и меньше не дальше 4 клеток.
    system:
      use: action
      effect:
        trigger: use
        reach: 4
        opposed: fighting
        resist: fighting
        condition: grabbed
        maxSize: 3
        maxHeld: 2
