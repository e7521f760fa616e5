folder: { en: Melee weapons, ru: Оружие ближнего боя }
entries:
  - key: hand-axe
    type: oldschoolWeapon
    icon: hatchet
    origin: book
    name: { en: Hand Axe, ru: Лёгкий топор }
    description:
      en: Splits kindling at camp and flies true in a fight.
      ru: В лагере колет щепу, а в бою метко летит в цель.
    system:
      damage: d6
      range: 4
      properties: [thrown]

  - key: battle-axe
    type: oldschoolWeapon
    icon: battle-axe
    origin: book
    name: { en: Battle Axe, ru: Боевой топор }
    description:
      en: A broad blade that makes short work of a shield.
      ru: Широкое лезвие быстро превращает щит в щепки.
    system:
      damage: d8
      properties: [shieldBreaker]

  - key: greataxe
    type: oldschoolWeapon
    icon: war-axe
    origin: book
    name: { en: Greataxe, ru: Двуручный топор }
    description:
      en: Needs room to swing, and leaves little standing.
      ru: Требует места для замаха и мало что оставляет целым.
    system:
      damage: d12
      properties: [twoHanded, shieldBreaker]

  - key: club
    type: oldschoolWeapon
    icon: wood-club
    origin: book
    name: { en: Club, ru: Деревянная дубинка }
    description:
      en: A knotted length of hardwood, to be had in any forest.
      ru: Узловатый сук, какой найдётся в любом лесу.
    system:
      damage: d6
      critical: 19
      properties: [stun]

  - key: mace
    type: oldschoolWeapon
    icon: flanged-mace
    origin: book
    name: { en: Hammer or Mace, ru: Одноручный молот или дубина }
    description:
      en: A heavy head on a short haft. A helmet only makes it ring louder.
      ru: Тяжёлое навершие на короткой рукояти. От шлема только звону больше.
    system:
      damage: d8
      properties: [stun]

  - key: flail
    type: oldschoolWeapon
    icon: flail
    origin: book
    name: { en: Flail, ru: Боевой цеп }
    description:
      en: The chain carries the blow over the rim of a shield.
      ru: Цепь заносит удар за кромку щита.
    system:
      damage: d6
      properties: [ignoresShield]

  - key: maul
    type: oldschoolWeapon
    icon: warhammer
    origin: book
    name: { en: Maul, ru: Двуручный молот }
    description:
      en: Would drive a fence post in one blow.
      ru: Таким вгоняют столб в землю с одного удара.
    system:
      damage: d12
      properties: [twoHanded, stun]

  - key: staff
    type: oldschoolWeapon
    icon: bo
    origin: book
    name: { en: Staff, ru: Посох }
    description:
      en: A traveller leans on it, and a mage can make the gestures of a spell with it.
      ru: Путнику — опора, а магу заменяет руки в жестах заклинания.
    system:
      damage: d6
      properties: [versatile, stun]

  - key: dagger
    type: oldschoolWeapon
    icon: plain-dagger
    origin: book
    name: { en: Dagger, ru: Кинжал }
    description:
      en: "A dagger or fighting knife: quick to find a gap in a guard."
      ru: Кинжал или боевой нож. Легко находит брешь в обороне.
    system:
      damage: d4
      critical: 19
      attack: 1
      properties: [bleed]

  - key: short-sword
    type: oldschoolWeapon
    icon: gladius
    origin: book
    name: { en: Short Sword, ru: Короткий меч }
    description:
      en: Handy in a corridor, where a longer blade would catch on the walls.
      ru: Удобен в коридоре, где длинный клинок цеплялся бы за стены.
    system:
      damage: d6
      critical: 19
      properties: [bleed, disarm]

  - key: longsword
    type: oldschoolWeapon
    icon: broadsword
    origin: book
    name: { en: Longsword, ru: Длинный меч }
    description:
      en: A long or hand-and-a-half sword, with room on the hilt for a second hand.
      ru: "Длинный или полуторный меч: на рукояти хватит места и второй руке."
    system:
      damage: d8
      properties: [versatile, disarm]

  - key: greatsword
    type: oldschoolWeapon
    icon: two-handed-sword
    origin: book
    name: { en: Greatsword, ru: Двуручный меч }
    description:
      en: As tall as its owner, and its cuts are slow to close.
      ru: Ростом с хозяина. Раны от него закрываются не скоро.
    system:
      damage: d12
      properties: [twoHanded, bleed]

  - key: spear
    type: oldschoolWeapon
    icon: spear-hook
    origin: book
    name: { en: Spear, ru: Копьё }
    description:
      en: Good behind a shield, better in both hands, and it can be thrown.
      ru: Хорошо со щитом, ещё лучше в двух руках, а можно и метнуть.
    system:
      damage: d6
      range: 4
      properties: [versatile, thrown]

  - key: long-spear
    type: oldschoolWeapon
    icon: barbed-spear
    origin: book
    name: { en: Long Spear, ru: Длинное копьё }
    description:
      en: At its best with a galloping horse behind it.
      ru: Страшнее всего, когда за ним несётся конь.
    system:
      damage: "2d4"
      properties: [twoHanded, charge]

  - key: polearm
    type: oldschoolWeapon
    icon: halberd
    origin: book
    name: { en: Polearm, ru: Древковое оружие }
    description:
      en: A halberd, glaive or bill. It keeps a foe at a distance, and is clumsy once they are past the blade.
      ru: Алебарда, глефа или бердыш. Держит врага на расстоянии, но вблизи неповоротливо.
    system:
      damage: d10
      critical: 19
      properties: [twoHanded, reach, awkwardClose]

  - key: whip
    type: oldschoolWeapon
    icon: whip
    origin: book
    name: { en: Whip, ru: Хлыст }
    description:
      en: Cuts skin and plucks weapons from hands, given room to crack.
      ru: Рассекает кожу и вырывает оружие из рук, если есть где размахнуться.
    system:
      damage: d4
      properties: [reach, notClose, bleed, disarm]
