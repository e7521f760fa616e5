FK:
  refusal:
    noStatBlock: No stat block was found. One has a line such as “Parry 6 / Toughness 9”. | Статблок не найден. В нём должна быть строка вроде «Защита 6 / Стойкость 9».
