folder: { en: Invincible, ru: Непобедимые }
entries:
  - key: barrow-king
    type: oldschoolCreature
    icon: crowned-skull
    origin: house
    name: { en: Barrow King, ru: Курганный король }
    description:
      en: Died once, and did not care for it. Bargain, or give back what you took.
      ru: Однажды он уже умирал, и ему не понравилось. Торгуйтесь или верните взятое.
    system:
      tier: invincible
    items:
      - key: touch
        type: oldschoolAttack
        icon: spectre
        origin: house
        name: { en: Grave Touch, ru: Могильное касание }
        description:
          en: The cold of a thousand winters.
          ru: Холод тысячи зим.
        system:
          damageType: cold
      - use: spells/fright

  - key: sleeping-god
    type: oldschoolCreature
    icon: tentacles-skull
    origin: house
    name: { en: God Under the Hill, ru: Бог под холмом }
    description:
      en: Older than any prayer. Heroes can hope only to lull it again.
      ru: Старше любой молитвы. Героям остаётся разве что убаюкать его снова.
    system:
      tier: invincible
    items:
      - key: tendril
        type: oldschoolAttack
        icon: tentacle-strike
        origin: house
        name: { en: Tendril, ru: Щупальце }
        description:
          en: It hardly notices what it crushes.
          ru: Он едва замечает, кого раздавил.
        system:
          properties: [reach, stun]
