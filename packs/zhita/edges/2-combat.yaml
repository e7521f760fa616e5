folder: { en: Combat, ru: Боевые }
entries:
  - key: block
    type: zhitaFeature
    icon: shield
    origin: base
    name: { en: Block, ru: Блок }
    description:
      en: "You have learned to turn blows aside: Parry +1."
      ru: "Вы научились отводить удары: Защита +1."
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [fighting], rating: d8 }
      modifiers:
        - { stat: parry, value: 1 }

  - key: improved-block
    type: zhitaFeature
    icon: shield-reflect
    origin: base
    name: { en: Improved Block, ru: Блок+ }
    description:
      en: Your Block gives Parry +2 in all.
      ru: Блок даёт в сумме +2 к Защите.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [block] }
      modifiers:
        - { stat: parry, value: 1 }

  - key: brawler
    type: zhitaFeature
    icon: punch
    origin: base
    name: { en: Brawler, ru: Тяжёлая рука }
    description:
      en: "+2 to damage with bare hands."
      ru: "+2 к урону, когда вы бьёте без оружия."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [strength], rating: d8 }
      modifiers:
        - { stat: unarmedDamage, value: 2 }

  - key: bruiser
    type: zhitaFeature
    icon: thor-fist
    origin: base
    name: { en: Bruiser, ru: Тяжёлая рука+ }
    description:
      en: A raise on an unarmed attack adds a d8 to damage in place of the d6.
      ru: За подъём в безоружной атаке вы добавляете к урону d8, а не d6.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: feature, keys: [brawler] }

  - key: combat-reflexes
    type: zhitaFeature
    icon: knocked-out-stars
    origin: base
    name: { en: Combat Reflexes, ru: Боевая закалка }
    description:
      en: "You come round quickly: +2 to recover from being Shaken."
      ru: "Вы быстро приходите в себя: +2 к выходу из шока."
    system:
      kind: edge
      rank: seasoned
      modifiers:
        - { stat: for.recovery, value: 2 }

  - key: counterattack
    type: zhitaFeature
    icon: sword-clash
    origin: base
    name: { en: Counterattack, ru: Контратака }
    description:
      en: Once a round, when a foe misses you in melee, you get a free Fighting attack on them at −2.
      ru: Раз в раунд вы можете свободным действием ударить с −2 того, кто промахнулся по вам в ближнем бою.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [fighting], rating: d8 }

  - key: improved-counterattack
    type: zhitaFeature
    icon: sword-break
    origin: base
    name: { en: Improved Counterattack, ru: Контратака+ }
    description:
      en: Your counterattack loses its −2.
      ru: Ответный удар вы наносите без штрафа −2.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [counterattack] }

  - key: dodge
    type: zhitaFeature
    icon: dodge
    origin: base
    name: { en: Dodge, ru: Уклонение }
    description:
      en: Ranged attacks on you take −1, and you have +1 to dive clear of an area attack.
      ru: Стрелять и метать в вас приходится с −1, а от атак по площади вы уходите с +1.
    system:
      kind: edge
      rank: seasoned
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
      modifiers:
        - { stat: dodge, value: 1 }
        - { stat: for.evade, value: 1 }

  - key: improved-dodge
    type: zhitaFeature
    icon: dodging
    origin: base
    name: { en: Improved Dodge, ru: Уклонение+ }
    description:
      en: Ranged attacks on you take −2 in all, and you have +2 to dive clear of an area attack.
      ru: Стрелять и метать в вас приходится уже с −2, а от атак по площади вы уходите с +2.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [dodge] }
      modifiers:
        - { stat: dodge, value: 1 }
        - { stat: for.evade, value: 1 }

  - key: elan
    type: zhitaFeature
    icon: embrassed-energy
    origin: base
    name: { en: Elan, ru: Упорство }
    description:
      en: "+2 to a trait roll that you buy or reroll with a head, soaking included."
      ru: "+2 к проверке, за которую или за переброс которой вы отдали голову, в том числе к поглощению ран."
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [spirit], rating: d8 }
      modifiers:
        - { stat: bennyRolls, value: 2 }

  - key: extraction
    type: zhitaFeature
    icon: exit-door
    origin: base
    name: { en: Extraction, ru: Разрыв дистанции }
    description:
      en: As you leave melee, roll Agility. A success denies one foe their free attack.
      ru: Выходя из ближнего боя, пройдите проверку Ловкости. При успехе один противник не сможет ударить вам вслед.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: improved-extraction
    type: zhitaFeature
    icon: sprint
    origin: base
    name: { en: Improved Extraction, ru: Разрыв дистанции+ }
    description:
      en: A raise on that Agility roll denies every foe their free attack.
      ru: Если Ловкость при выходе из боя дала подъём, вслед вам не ударит никто.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [extraction] }

  - key: first-strike
    type: zhitaFeature
    icon: spear-hook
    origin: base
    name: { en: First Strike, ru: Упреждающий удар }
    description:
      en: Once a round, you get a free Fighting attack on a foe who steps up to you.
      ru: Раз в раунд вы можете свободным действием ударить противника, который подошёл вплотную.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: improved-first-strike
    type: zhitaFeature
    icon: pointy-sword
    origin: base
    name: { en: Improved First Strike, ru: Упреждающий удар+ }
    description:
      en: You get the free attack on every foe who steps up to you.
      ru: Свободным ударом вы встречаете каждого, кто подошёл вплотную.
    system:
      kind: edge
      rank: heroic
      requirements:
        - { type: feature, keys: [first-strike] }

  - key: florentine
    type: zhitaFeature
    icon: crossed-sabres
    origin: base
    name: { en: Florentine, ru: Флорентийская школа }
    description:
      en: With a weapon in each hand, you have +1 to Fighting against a foe with a single weapon, and the gang-up bonus against you is 1 less.
      ru: С оружием в обеих руках вы получаете +1 к Драке против того, у кого оружие одно, а численный перевес даёт вашим врагам на 1 меньше.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
        - { type: trait, keys: [fighting], rating: d8 }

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

  - key: giant-killer
    type: zhitaFeature
    icon: giant
    origin: base
    name: { en: Giant Killer, ru: Убийца великанов }
    description:
      en: "+1d6 damage to a foe three or more Sizes larger than you."
      ru: "+1d6 к урону по тем, кто крупнее вас на три размера и больше."
    system:
      kind: edge
      rank: veteran

  - key: hard-to-kill
    type: zhitaFeature
    icon: half-dead
    origin: base
    name: { en: Hard to Kill, ru: Крепкий орешек }
    description:
      en: Your wounds give no penalty to Vigor rolls for being incapacitated or bleeding out.
      ru: Когда вы при смерти или истекаете кровью, раны не мешают вашим проверкам Выносливости.
    system:
      kind: edge
      requirements:
        - { type: wildCard }
        - { type: trait, keys: [spirit], rating: d8 }

  - key: harder-to-kill
    type: zhitaFeature
    icon: life-in-the-balance
    origin: base
    name: { en: Harder to Kill, ru: Крепкий орешек+ }
    description:
      en: When you should die, there is an even chance that you somehow live, incapacitated.
      ru: Когда вам полагается погибнуть, в половине случаев вы каким-то чудом остаётесь живы, хоть и при смерти.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [hard-to-kill] }

  - key: killer-instinct
    type: zhitaFeature
    icon: wolf-head
    origin: base
    name: { en: Killer Instinct, ru: Воля к победе }
    description:
      en: In an opposed roll you win ties, and reroll a 1 on your skill die.
      ru: Во встречной проверке ничья засчитывается вам, а единицу на кости навыка вы перебрасываете.
    system:
      kind: edge
      rank: heroic

  - key: marksman
    type: zhitaFeature
    icon: bullseye
    origin: base
    name: { en: Marksman, ru: Меткий стрелок }
    description:
      en: "In a turn in which you do not move, you shoot or throw as if you had aimed: +2."
      ru: "В ход, когда вы стоите на месте, выстрел или бросок считается прицельным: +2."
    system:
      kind: edge
      rank: seasoned

  - key: martial-artist
    type: zhitaFeature
    icon: high-kick
    origin: base
    name: { en: Martial Artist, ru: Мастер боевых искусств }
    description:
      en: Your bare hands deal Strength + d4, and you never count as unarmed.
      ru: Голыми руками вы наносите урон Сила + d4 и безоружным никогда не считаетесь.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [fighting], rating: d6 }

  - key: improved-martial-artist
    type: zhitaFeature
    icon: black-belt
    origin: base
    name: { en: Improved Martial Artist, ru: Мастер боевых искусств+ }
    description:
      en: Your bare hands deal Strength + d6.
      ru: Голыми руками вы наносите урон Сила + d6.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [martial-artist] }
        - { type: trait, keys: [fighting], rating: d10 }

  - key: martial-arts-master
    type: zhitaFeature
    icon: meditation
    origin: base
    name: { en: Martial Arts Master, ru: Великий мастер боевых искусств }
    description:
      en: A further +2 to damage with bare hands.
      ru: Ещё +2 к урону, когда вы бьёте без оружия.
    system:
      kind: edge
      rank: legendary
      requirements:
        - { type: feature, keys: [improved-martial-artist] }
        - { type: trait, keys: [fighting], rating: d12 }
      modifiers:
        - { stat: unarmedDamage, value: 2 }

  - key: nerves-of-steel
    type: zhitaFeature
    icon: metal-bar
    origin: base
    name: { en: Nerves of Steel, ru: Стальные нервы }
    description:
      en: You fight through pain, and ignore 1 point of wound penalty.
      ru: "Вы умеете терпеть боль: штраф за раны на 1 меньше."
    system:
      kind: edge
      requirements:
        - { type: wildCard }
        - { type: trait, keys: [vigor], rating: d8 }
      modifiers:
        - { stat: woundsIgnored, value: 1 }

  - key: improved-nerves-of-steel
    type: zhitaFeature
    icon: anvil
    origin: base
    name: { en: Improved Nerves of Steel, ru: Стальные нервы+ }
    description:
      en: You ignore 2 points of wound penalty in all.
      ru: Штраф за раны меньше уже на 2.
    system:
      kind: edge
      requirements:
        - { type: feature, keys: [nerves-of-steel] }
      modifiers:
        - { stat: woundsIgnored, value: 1 }

  - key: no-mercy
    type: zhitaFeature
    icon: executioner-hood
    origin: base
    name: { en: No Mercy, ru: Беспощадный }
    description:
      en: You may spend a head to reroll damage.
      ru: Отдав голову, вы можете перебросить урон.
    system:
      kind: edge
      rank: seasoned

  - key: quick-draw
    type: zhitaFeature
    icon: quick-slash
    origin: base
    name: { en: Quick Draw, ru: Быстрая реакция }
    description:
      en: You draw a weapon as a free action.
      ru: Оружие вы выхватываете свободным действием.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: steady-hands
    type: zhitaFeature
    icon: bowman
    origin: base
    name: { en: Steady Hands, ru: Твёрдая рука }
    description:
      en: You take no −2 for shooting from a mount or a moving deck, and running gives your other actions only −1.
      ru: Стрельба с седла или с качающейся палубы не даёт вам −2, а штраф за пробежку — всего −1.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }

  - key: sweep
    type: zhitaFeature
    icon: sword-spin
    origin: base
    name: { en: Sweep, ru: Круговой удар }
    description:
      en: With one Fighting roll at −2 you strike everybody next to you, friends too.
      ru: Одной проверкой Драки с −2 вы бьёте всех, кто стоит вплотную, не разбирая своих и чужих.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [strength], rating: d8 }
        - { type: trait, keys: [fighting], rating: d8 }

  - key: improved-sweep
    type: zhitaFeature
    icon: spinning-sword
    origin: base
    name: { en: Improved Sweep, ru: Круговой удар+ }
    description:
      en: Your Sweep loses its −2.
      ru: Круговой удар обходится без штрафа −2.
    system:
      kind: edge
      rank: veteran
      requirements:
        - { type: feature, keys: [sweep] }

  - key: trademark-weapon
    type: zhitaFeature
    icon: ancient-sword
    origin: base
    name: { en: Trademark Weapon, ru: Именное оружие }
    description:
      en: "+1 to hit with one particular weapon. Take the edge again for another."
      ru: "+1 к атакам одним-единственным оружием. Для другого черта берётся заново."
    system:
      kind: edge
      repeatable: true
      pick: weapon
      requirements:
        - { type: trait, keys: [fighting, shooting], rating: d10 }

  - key: improved-trademark-weapon
    type: zhitaFeature
    icon: relic-blade
    origin: base
    name: { en: Improved Trademark Weapon, ru: Именное оружие+ }
    description:
      en: Your trademark weapon gives +2 to hit in all.
      ru: Именное оружие даёт в сумме +2 к атакам.
    system:
      kind: edge
      rank: veteran
      repeatable: true
      pick: weapon
      requirements:
        - { type: feature, keys: [trademark-weapon] }

  - key: two-fisted
    type: zhitaFeature
    icon: daggers
    origin: base
    name: { en: Two-Fisted, ru: Атака с двух рук }
    description:
      en: Attacking once with each hand gives you no multi-action penalty.
      ru: Атакуя по разу каждой рукой, вы не получаете штрафа за несколько действий.
    system:
      kind: edge
      requirements:
        - { type: trait, keys: [agility], rating: d8 }
