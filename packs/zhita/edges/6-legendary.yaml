folder: { en: Legendary, ru: Легендарные }
entries:
  - key: followers
    type: zhitaFeature
    icon: meeple-group
    origin: base
    name: { en: Followers, ru: Верные спутники }
    description:
      en: Five Extras join you, and expect to be fed and given a share. Take the edge again for five more.
      ru: К вам примыкают пятеро статистов; их надо кормить и брать в долю. Взяв черту снова, вы получите ещё пятерых.
    system:
      kind: edge
      rank: legendary
      repeatable: true
      requirements:
        - { type: wildCard }

  - key: sidekick
    type: zhitaFeature
    icon: backup
    origin: base
    name: { en: Sidekick, ru: Помощник }
    description:
      en: A Novice Wild Card joins you, and you play them beside your hero.
      ru: К вам примыкает дикая карта ранга «новичок», и вы играете ею наравне со своим героем.
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: wildCard }

  - key: professional
    type: zhitaFeature
    icon: medal
    origin: base
    name: { en: Professional, ru: Профессионал }
    description:
      en: One trait that you have at d12 becomes d12+1. Take the edge again for another trait.
      ru: Один ваш параметр вырастает с d12 до d12+1. Для другого параметра черта берётся заново.
    system:
      kind: edge
      rank: legendary
      repeatable: true
      pick: trait
      requirements:
        - { type: anyTrait, rating: d12 }
      modifiers:
        - { stat: step.chosen, value: 1 }

  - key: expert
    type: zhitaFeature
    icon: star-medal
    origin: base
    name: { en: Expert, ru: Эксперт }
    description:
      en: A trait in which you are a Professional becomes d12+2.
      ru: Параметр, в котором вы Профессионал, вырастает до d12+2.
    system:
      kind: edge
      rank: legendary
      repeatable: true
      pick: trait
      requirements:
        - { type: feature, keys: [professional] }
      modifiers:
        - { stat: step.chosen, value: 1 }

  - key: master
    type: zhitaFeature
    icon: laurel-crown
    origin: base
    name: { en: Master, ru: Мастер }
    description:
      en: When you roll a trait in which you are an Expert, your Wild Die is a d10.
      ru: В проверках параметра, где вы Эксперт, ваш дикий кубик — d10.
    system:
      kind: edge
      rank: legendary
      repeatable: true
      pick: trait
      requirements:
        - { type: wildCard }
        - { type: feature, keys: [expert] }

  - key: tough-as-nails
    type: zhitaFeature
    icon: stone-block
    origin: base
    name: { en: Tough as Nails, ru: Несгибаемый }
    description:
      en: "Old scars have hardened you: Toughness +1."
      ru: "Старые шрамы вас закалили: Стойкость +1."
    system:
      kind: edge
      rank: legendary
      modifiers:
        - { stat: toughness, value: 1 }

  - key: improved-tough-as-nails
    type: zhitaFeature
    icon: rock-golem
    origin: base
    name: { en: Improved Tough as Nails, ru: Несгибаемый+ }
    description:
      en: Your scars give Toughness +2 in all.
      ru: Шрамы дают в сумме +2 к Стойкости.
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: feature, keys: [tough-as-nails] }
      modifiers:
        - { stat: toughness, value: 1 }

  - key: weapon-master
    type: zhitaFeature
    icon: fencer
    origin: base
    name: { en: Weapon Master, ru: Искусный воин }
    description:
      en: "Few can get past your guard: Parry +1."
      ru: "Мало кому удаётся вас достать: Защита +1."
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: trait, keys: [fighting], rating: d12 }
      modifiers:
        - { stat: parry, value: 1 }

  - key: master-of-arms
    type: zhitaFeature
    icon: swords-emblem
    origin: base
    name: { en: Master of Arms, ru: Искусный воин+ }
    description:
      en: Your mastery gives Parry +2 in all.
      ru: Воинское искусство даёт в сумме +2 к Защите.
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: feature, keys: [weapon-master] }
      modifiers:
        - { stat: parry, value: 1 }
