FK:
  savage:
    noArmor: No armour | Без брони
    die:
      capped: Weapon die, {die} held down by Strength | Кость оружия, {die} ограничена Силой
    use:
      passive: always on | действует всегда
      action: action | действие
      free: free action | свободное действие
    arms:
      attacks: Attacks | Атаки
      features: Properties and abilities | Свойства и способности
      adjustments: Adjustments to computed numbers | Поправки к рассчитанным числам
      reachOf: reach {cells} | досягаемость {cells}
      unarmed: Bare hands | Голые руки
      thrown: "{name}, thrown | {name}, метание"
      throw: Throw | Метнуть
      throwIt: "Throw: {name} | Метнуть: {name}"
      draw: Draw | Достать
      reload: Reload | Зарядить
      strengthAlone: Str | Сила
      strengthPlus: Str+{dice} | Сила+{dice}
      addsStrength: Adds Strength | Прибавляет Силу
      use: Use | Применение
      reach: Reach | Досягаемость
      ap: AP | ББ
      sweeps: Strikes all in reach | Бьёт всех рядом
      heavy: Heavy weapon | Тяжёлое оружие
    number:
      size: Size | Размер
      hide: Natural armour | Природная броня
      damage: Damage | Урон
      woundLimit: Wounds it can bear | Выдерживает ран
      bennyRolls: Rolls paid for with a chip | Проверки, оплаченные фишкой
      rangedArmor: Armour against ranged attacks | Броня от дистанционных атак
      attack: All attack rolls | Все броски атаки
      ownAttack: Attacks with it | Атаки этим оружием
      ownDamage: Its damage | Урон этого оружия
      rolls: All trait rolls | Все проверки
      arcane: Arcane skill rolls | Сверхъестественные навыки
      capacityPercent: Capacity, % | Грузоподъёмность, %
      pacePercent: Pace, % | Шаг, %
      powerArmor: Armour against powers | Броня от мистических сил
      dodge: Penalty to shoot or throw at it | Штраф к стрельбе и метанию по нему
      woundsIgnored: Wound penalty ignored | Снижение штрафа за раны
      nightVision: Night vision | Ночное зрение
      meleeAttack: Melee attack rolls | Атаки в ближнем бою
      rangedAttack: Ranged attack rolls | Дистанционные атаки
      meleeDamage: Melee damage | Урон в ближнем бою
      unarmedDamage: Unarmed damage | Урон без оружия
      attributePoints: "At creation: attribute points | При создании: очки характеристик"
      skillPoints: "At creation: skill points | При создании: очки навыков"
      freeEdges: "At creation: free edges | При создании: бесплатные черты"
