folder: { en: Armour, ru: Броня }
entries:
  - key: leather-jacket
    type: amakeKit
    icon: moncler-jacket
    origin: house
    name: { en: Leather Jacket, ru: Кожаная куртка }
    description:
      en: Takes 2 off melee damage while worn. Bullets go through.
      ru: Пока надета, снимает 2 урона в ближнем бою. Пулю не держит.
    system: { melee: 2, firearms: 0 }

  - key: ballistic-vest
    type: amakeKit
    icon: kevlar-vest
    origin: house
    name: { en: Ballistic Vest, ru: Бронежилет }
    description:
      en: Takes 15 off a gunshot and 3 off melee damage while worn. Only the best armour worn counts.
      ru: Пока надет, снимает 15 урона от выстрела и 3 в ближнем бою. Из надетой брони действует только лучшая.
    system: { melee: 3, firearms: 15 }
