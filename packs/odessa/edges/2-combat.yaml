folder: { en: Combat, ru: Боевые }
entries:
  - from: savage/block
  - from: savage/improved-block
  - from: savage/brawler
  - from: savage/bruiser
  - from: savage/combat-reflexes
  - from: savage/counterattack
  - from: savage/improved-counterattack
  - from: savage/dodge
  - from: savage/improved-dodge
  - from: savage/elan
  - from: savage/extraction
  - from: savage/improved-extraction
  - from: savage/first-strike
  - from: savage/improved-first-strike
  - from: savage/florentine
  - from: savage/giant-killer
  - from: savage/hard-to-kill
  - from: savage/harder-to-kill
  - from: savage/killer-instinct
  - from: savage/marksman
  - from: savage/martial-artist
  - from: savage/improved-martial-artist
  - from: savage/martial-arts-master
  - from: savage/nerves-of-steel
  - from: savage/improved-nerves-of-steel
  - from: savage/no-mercy
  - from: savage/quick-draw
  - from: savage/steady-hands
  - from: savage/sweep
  - from: savage/improved-sweep
  - from: savage/trademark-weapon
  - from: savage/improved-trademark-weapon
  - from: savage/two-fisted

  - key: frenzy
    type: odessaFeature
    icon: sword-array
    origin: base
    name: { en: Frenzy, ru: Боевая ярость }
    description:
      en: You strike twice in one action, each blow at −2, with one Wild Die for both.
      ru: За одно действие вы бьёте дважды, оба раза с −2; дикий кубик общий.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [fighting], rating: d10 }

  - key: improved-frenzy
    type: odessaFeature
    icon: dervish-swords
    origin: base
    name: { en: Improved Frenzy, ru: Боевая ярость+ }
    description:
      en: Your two blows lose their −2.
      ru: Оба удара вы наносите без штрафа.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [frenzy] }

  - key: improvisational-fighter
    type: odessaFeature
    icon: broken-bottle
    origin: base
    name: { en: Improvisational Fighter, ru: Боец-импровизатор }
    description:
      en: An improvised weapon gives you no −1 to attack or Parry.
      ru: Подручное оружие не даёт вам −1 ни к атаке, ни к Защите.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [smarts], rating: d6 }

  - key: rock-and-roll
    type: odessaFeature
    icon: machine-gun
    origin: base
    name: { en: Rock and Roll!, ru: Рок-н-ролл! }
    description:
      en: In a turn in which you do not move, automatic fire loses its −2.
      ru: В ход, когда вы не двигались, автоматический огонь обходится без −2.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [shooting], rating: d8 }

  - key: war-chariot-gunner
    type: odessaFeature
    icon: old-wagon
    origin: book
    name: { en: War Chariot Gunner, ru: "Боевая колесница, пулемётчик молодой" }
    description:
      en: From a tachanka you take no −2 for the jolting, and have +2 to suppressive fire.
      ru: Тряска тачанки не даёт вам −2, а подавлять с неё противника вы будете с +2.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [shooting], rating: d8 }
        - { type: trait, keys: [driving], rating: d6 }

  - key: scare-and-strike
    type: odessaFeature
    icon: terror
    origin: book
    name: { en: Scare and Strike, ru: Взять на испуг }
    description:
      en: Once a turn, winning a test of will gives you a free attack on that foe.
      ru: Раз в ход, выиграв поединок воли, вы тут же атакуете этого противника свободным действием.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [intimidation], rating: d8 }

  - key: seven-on-one
    type: odessaFeature
    icon: three-friends
    origin: book
    name: { en: Seven on One, ru: Всемером на одного }
    description:
      en: "+1 to Fighting attacks for each ally within 3 cells who has this edge too, up to +4."
      ru: Каждый соратник не дальше 3 клеток, тоже взявший эту черту, даёт +1 к вашим ударам, но не больше +4.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [fighting], rating: d8 }

  - key: dirty-trick
    type: odessaFeature
    icon: boot-kick
    origin: book
    name: { en: Dirty Trick, ru: Запрещённый приём }
    description:
      en: "You do not fight fair: +2 to tricks."
      ru: "Честная драка не для вас: уловки удаются вам с +2."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility, smarts], rating: d8 }
      modifiers:
        - { stat: for.trick, value: 2 }

  - key: fire-broom
    type: odessaFeature
    icon: bullet-impacts
    origin: book
    name: { en: Fire Broom, ru: Огненная метла }
    description:
      en: Your suppressive fire hits whoever rolls 1 or 2 on the Spirit die.
      ru: Когда вы прижимаете врага огнём, пулю получает каждый, у кого на кости Характера 1 или 2.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: feature, keys: [rock-and-roll] }
        - { type: trait, keys: [shooting], rating: d8 }

  - key: bayonet-charge
    type: odessaFeature
    icon: bayonet
    origin: book
    name: { en: Bayonet Charge, ru: Штыковая атака }
    description:
      en: Parry +1 for each ally within 2 cells who has this edge too, up to +4.
      ru: Каждый соратник не дальше 2 клеток, тоже взявший эту черту, даёт вам +1 к Защите, но не больше +4.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [fighting], rating: d8 }
