folder: { en: Melee, ru: Ближний бой }
entries:
  - key: unarmed
    type: amakeAttack
    icon: high-punch
    origin: house
    name: { en: Unarmed, ru: Без оружия }
    description:
      en: Fists, elbows and knees. A hit deals the sum of the dice.
      ru: Кулаки, локти и колени. Попадание наносит урон по сумме костей.
    system: { ability: brawl, bonus: 0, delay: 0 }

  - key: knife
    type: amakeWeapon
    icon: bowie-knife
    origin: house
    name: { en: Knife, ru: Нож }
    description:
      en: Quick, quiet, and in every kitchen.
      ru: Быстрый, тихий и найдётся на любой кухне.
    system: { ability: weaponry, bonus: 3, delay: 0, blade: true }

  - key: baseball-bat
    type: amakeWeapon
    icon: baseball-bat
    origin: house
    name: { en: Baseball Bat, ru: Бейсбольная бита }
    description:
      en: Stands in for a pipe, a crowbar or a truncheon.
      ru: Так же бьют обрезок трубы, монтировка и дубинка.
    system: { ability: weaponry, bonus: 3, delay: 1 }

  - key: sword
    type: amakeWeapon
    icon: katana
    origin: house
    name: { en: Sword, ru: Меч }
    description:
      en: An heirloom, a collector's piece or a machete. Hard to explain to a patrol.
      ru: Семейная реликвия, вещь из коллекции или мачете. Патрулю такое не объяснишь.
    system: { ability: weaponry, bonus: 6, delay: 1, blade: true }

  - key: fire-axe
    type: amakeWeapon
    icon: fire-axe
    origin: house
    name: { en: Fire Axe, ru: Пожарный топор }
    description:
      en: Slow and heavy, and opens doors as well.
      ru: Медленный, тяжёлый и заодно открывает двери.
    system: { ability: weaponry, bonus: 9, delay: 2 }
