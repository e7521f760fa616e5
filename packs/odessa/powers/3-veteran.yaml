folder: { en: Veteran, ru: Ветеран }
entries:
  - key: banish
    type: odessaPower
    icon: holy-symbol
    origin: base
    name: { en: "Banish", ru: "Изгнание" }
    description:
      en: "Opposed by the Spirit of a being of the Otherworld. It is Shaken, and a raise sends it home. A Wild Card takes a wound for each raise instead, and goes with the fourth."
      ru: "Создание Иного мира сопротивляется Характером. Успех вгоняет его в шок, а подъём отправляет восвояси. Дикая карта вместо этого получает по ране за подъём и уходит с четвёртой."
    system:
      rank: veteran
      cost: 3
      reach: smarts
      resist: spirit
      opposed: true
      effects:
        - { type: special, key: banish }

  - key: create-undead
    type: odessaPower
    icon: raise-zombie
    origin: book
    name: { en: "Create Undead", ru: "Создать нежить" }
    description:
      en: |-
        The dead of your own Movement rise as its lesser undead: necrobiotes for the Reds, immortals for the Whites, ghouls for the Greens. Blacks cannot learn it. Each body costs 3 PP, and serves for an hour, or 1d6 hours on a raise.
        A second casting makes one of them greater, once.
      ru: |-
        Павшие сторонники вашего движения встают его низшей нежитью: у красных некробиотами, у белых бессмертными, у зелёных упырями. Чёрным эта сила недоступна. Каждое тело стоит 3 ПС и служит час, с подъёмом — 1d6 часов.
        Повторное применение один раз делает нежить высшей.
    system:
      rank: veteran
      cost: 3
      reach: smarts
      choice: count
      most: 10
      extraCost: 3
      effects:
        - { type: lasting, key: summoning, on: caster, lasts: hours, dice: "1", raiseDice: d6 }
        - { type: special, on: caster, key: raiseDead }
      variants:
        - key: promote
          name: { en: "Promote", ru: "Возвысить" }
          text:
            {
              en: "One lesser undead becomes a necrobiote soldier, an immortal warrior or a ghoul king.",
              ru: "Низшая нежить становится некробиотом-солдатом, бессмертным воином или упыриным царём.",
            }
          choice: ""
          most: 1
          extraCost: 0
          effects:
            - {
                type: lasting,
                key: shaped,
                lasts: ended,
                modifiers:
                  [
                    { stat: greater, value: 1 },
                    { stat: least.smarts, value: 6 },
                    { stat: least.spirit, value: 8 },
                    { stat: least.strength, value: 8 },
                    { stat: least.vigor, value: 8 },
                    { stat: least.fighting, value: 8 },
                    { stat: becomes.pace, value: 6 },
                  ],
              }

  - key: fly
    type: odessaPower
    icon: feathered-wing
    origin: base
    name: { en: "Fly", ru: "Полёт" }
    description:
      en: "The target flies at their Pace. Up to five targets, each paid for."
      ru: "Цель летает со скоростью своего Шага. Целей до пяти, плата за каждую."
    system:
      rank: veteran
      cost: 3
      reach: touch
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      most: 5
      extraCost: 3
      extraUpkeep: 1
      effects:
        - { type: lasting, key: soaring, modifiers: [{ stat: flyPercent, value: 100 }] }
      variants:
        - key: fast
          name: { en: "Fast", ru: "Быстрый" }
          text: { en: "At twice their Pace.", ru: "Вдвое быстрее Шага." }
          cost: 6
          extraCost: 6
          effects:
            - { type: lasting, key: soaring, modifiers: [{ stat: flyPercent, value: 200 }] }

  - key: greater-healing
    type: odessaPower
    icon: health-increase
    origin: base
    name: { en: "Greater Healing", ru: "Великое исцеление" }
    description:
      en: "Heals a wound of any age, or two on a raise. The patient's wounds are a penalty to the roll."
      ru: "Лечит рану любой давности, с подъёмом — две. Раны пациента идут штрафом к броску."
    system:
      rank: veteran
      cost: 10
      reach: touch
      effects:
        - { type: heal, key: anyAge, value: 1, raise: 2 }
      variants:
        - key: injury
          name: { en: "Heal an injury", ru: "Исцеление увечья" }
          text:
            {
              en: "At −4, ends one permanent injury. There is only one try.",
              ru: "Со штрафом −4 убирает одно постоянное увечье. Попытка только одна.",
            }
          cost: 20
          time: hours
          timeDice: d6
          modifier: -4
          effects:
            - { type: special, key: mendInjury }

  - key: puppet
    type: odessaPower
    icon: puppet
    origin: base
    name: { en: "Puppet", ru: "Кукла" }
    description:
      en: "Opposed by Spirit. You direct all that the victim does. An order to harm themselves or a friend lets them resist anew."
      ru: "Жертва сопротивляется Характером. Вы распоряжаетесь всеми её действиями. Получив приказ навредить себе или другу, она сопротивляется заново."
    system:
      rank: veteran
      cost: 3
      reach: smarts
      upkeep: maintained
      duration: 3
      upkeepCost: 1
      resist: spirit
      opposed: true
      effects:
        - { type: lasting, key: controlled, traits: [spirit] }
