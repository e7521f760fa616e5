folder: { en: Movements, ru: Движения }
entries:
  - key: red
    type: odessaFeature
    icon: diamonds
    origin: book
    name: { en: Red Movement, ru: Красное движение }
    description:
      en: "Progress, New Science and the New Man; the collective before the self, and matter before spirit. A Red works powers by shouting a slogan, which a mandate gives its force. Coloured chip, a house rule: All as One adds the comrades near you to your own or an ally's roll."
      ru: "Прогресс, Новая наука и Новый человек; коллектив важнее личности, материя важнее духа. Силы красный пускает в ход громким лозунгом, а вес словам даёт спецмандат. Цветная фишка, домашнее правило: «Все как один» прибавляет товарищей рядом с вами к вашей или союзной проверке."
    system:
      kind: movement

  - key: white
    type: odessaFeature
    icon: hearts
    origin: book
    name: { en: White Movement, ru: Белое движение }
    description:
      en: "Order, rank and the occult. A White prays, and a guardian angel answers through a holy amulet such as a cross or a rosary. Coloured chip, a house rule: Stand Fast ends Shaken for you and the allies near you."
      ru: "Строй, чин и тайные науки. Белый молится, и ангел-хранитель слышит его через святыню — крест или чётки. Цветная фишка, домашнее правило: «Ни шагу назад» выводит из шока вас и союзников поблизости."
    system:
      kind: movement

  - key: green
    type: odessaFeature
    icon: clubs
    origin: book
    name: { en: Green Movement, ru: Зелёное движение }
    description:
      en: "Away from the towns: the elements, instinct and witchcraft. A Green speaks a charm to Mother Earth, and wears a pouch of soil. Coloured chip, a house rule: Mother Earth buys a better soak, or lifts a level of Fatigue."
      ru: "Прочь от городов — к земле, чутью и ведовству. Зелёный шепчет наговор и носит при себе горсть родной земли. Цветная фишка, домашнее правило: «Мать-земля» даёт поглощение с бонусом или снимает уровень усталости."
    system:
      kind: movement

  - key: black
    type: odessaFeature
    icon: spades
    origin: book
    name: { en: Black Movement, ru: Чёрное движение }
    description:
      en: "No masters and no laws but the strong hand. A Black calls on the Flame within, through a lucky token such as a card or a ring. Coloured chip, a house rule: All In adds an acing d6 to a roll you have seen, and its 1 ruins the roll."
      ru: "Ни хозяев, ни законов: кто сильнее, тот и прав. Чёрный будит в себе Пламя, сжимая счастливую вещицу вроде карты или перстня. Цветная фишка, домашнее правило: «Ва-банк» добавляет к уже сделанному броску взрывающуюся d6, но единица на ней губит весь бросок."
    system:
      kind: movement
