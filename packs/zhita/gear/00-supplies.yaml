folder: { en: Eggs and heads, ru: Яйца и головы }
entries:
  - key: egg
    type: zhitaSupply
    icon: big-egg
    origin: book
    name: { en: Eggs, ru: Яйца }
    description:
      en: The money of the islands, and the fuel of guns and powers. An egg keeps for a week.
      ru: Островные деньги, а ещё топливо для ружей и колдовства. Яйцо хранится неделю.
    system:
      supply: egg
      weight: 0

  - key: dried-head
    type: zhitaSupply
    icon: totem-head
    origin: book
    name: { en: Dried heads, ru: Сушёные головы }
    description:
      en: Any Bird's head, dried with its eyes whole. Spend one to reroll a trait roll, to soak wounds or to end Shaken at once. It can also stand in for an egg.
      ru: Голова любой птицы, высушенная с целыми глазами. Её тратят, чтобы перебросить проверку, поглотить раны или сразу выйти из шока. Может заменить и яйцо.
    system:
      supply: driedHead
      weight: 0

  - key: fresh-head
    type: zhitaSupply
    icon: chicken
    origin: book
    name: { en: Fresh heads, ru: Свежие головы }
    description:
      en: A Bird's head, good for one day. It does all that a [dried one](gear/dried-head) does, and is spent only when those run out.
      ru: Птичья голова, годная одни сутки. Заменяет [сушёную](gear/dried-head) и тратится, лишь когда сушёные кончились.
    system:
      supply: freshHead
      weight: 1
