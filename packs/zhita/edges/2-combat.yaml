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
    description:
      en: "+2 to a trait roll that you buy or reroll with a head, soaking included."
      ru: "+2 к проверке, за которую или за переброс которой вы отдали голову, в том числе к поглощению ран."

  - from: savage/extraction
  - from: savage/improved-extraction
  - from: savage/first-strike
  - from: savage/improved-first-strike
  - from: savage/florentine

  - key: frenzy
    type: zhitaFeature
    icon: sword-array
    origin: book
    name: { en: Frenzy, ru: Боевая ярость }
    description:
      en: One action gives you two Fighting attacks, both at −2, with one Wild Die between them.
      ru: Одним действием вы наносите два удара, каждый с −2; дикий кубик на оба один.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [fighting], rating: d10 }

  - key: improved-frenzy
    type: zhitaFeature
    icon: dervish-swords
    origin: book
    name: { en: Improved Frenzy, ru: Боевая ярость+ }
    description:
      en: The two attacks of your Frenzy lose their −2.
      ru: Оба удара Боевой ярости обходятся без штрафа −2.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: feature, keys: [frenzy] }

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
    description:
      en: You may spend a head to reroll damage.
      ru: Отдав голову, вы можете перебросить урон.

  - from: savage/quick-draw
  - from: savage/steady-hands
    description:
      en: You take no −2 for shooting from a mount or a moving deck, and running gives your other actions only −1.
      ru: Стрельба с седла или с качающейся палубы не даёт вам −2, а штраф за пробежку — всего −1.

  - from: savage/sweep
  - from: savage/improved-sweep
  - from: savage/trademark-weapon
  - from: savage/improved-trademark-weapon
  - from: savage/two-fisted
