wording: { chip: head, фишку: голову, Фишка: Голова, Лечение: Знахарство, Лечения: Знахарства }
topics:
  heroes: [zhitaHero, zhita.oracle, zhita.work, callings.title, callings.work.group]
  edges: [zhitaFeature, zhita.acquaintances, zhita.withdrawal, zhita.dose, zhita.squander, zhita.reminder]
  transcendence: [zhita.ascent, growth.ledger]
  provisions:
    [
      zhitaSupply,
      zhita.award,
      zhita.larder,
      zhita.harvest,
      zhita.dry,
      zhita.livestock,
      provisions.heads,
      provisions.larder,
    ]
  gear:
    [
      zhitaArms,
      zhitaArmor,
      zhita.purchase,
      zhita.sale,
      zhita.paralysis,
      zhita.catch,
      zhita.music,
      zhita.gearHint,
      stash.stock,
      stash.discard,
      handover,
    ]
  true-names:
    - zhita.commission
    - zhita.kindle
    - zhita.unstrap
    - zhita.detonation
    - zhita.tieUp
    - zhita.takeOff
    - zhita.haggle
    - zhita.barter
    - forge.gear
    - forge.haggle.first
  attacks: [zhitaAttack, zhita.spot, zhita.saveEye, zhita.loosen, zhita.weakSpots]
  holds:
    - zhita.grab
    - zhita.breakFree
    - zhita.shakeOff
    - zhita.clamber
    - zhita.mount
    - zhita.release
    - zhita.embrace
    - zhita.tornHarness
    - holds.title
  movement: [zhita.jump, zhita.scale, zhita.move, zhita.sun, zhita.suffocation, moves.title, condition.suffocating]
  powers: [zhitaPower, zhita.miscast, zhita.miscastRow, zhita.likeness, zhita.rising]
  creatures:
    - zhitaCreature
    - zhitaAbility
    - zhita.ability
    - zhita.dyingHen
    - zhita.shave
    - zhita.mustLand
    - zhita.tame
    - zhita.unlockLore
    - zhita.giveLore
    - zhita.animals
    - zhita.keeper
    - zhita.petTraining
    - bestiary.ability.title
    - statBlock.asText
    - savage.trait.husbandry
  whale: [zhita.whaleModifiers, zhita.whaleDown, zhita.turtles, zhita.study]
