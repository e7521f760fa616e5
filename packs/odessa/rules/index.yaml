topics:
  chips:
    - odessa.award
    - odessa.demand
    - odessa.newGame
    - odessa.standFast
    - odessa.motherEarth
    - odessa.baseAct
    - odessa.giveChip
    - odessa.chips.title
  heroes: [odessaHero, odessa.experience, growth.ledger]
  edges:
    - odessaFeature
    - odessa.onceAGame
    - odessa.companion
    - odessa.shellShock
    - odessa.stress
    - odessa.medicine
    - odessa.squander
    - odessa.reminder
    - odessa.ailments
    - odessa.companion.title
  society: [odessa.readOrigin, odessa.haggle, odessa.society]
  gear: [odessaGoods, odessa.purchase, odessa.shop.card, odessa.gearHint, stash.stock, stash.discard, handover]
  actions: [odessa.opening, odessa.colourDie, savage.run, savage.jump]
  attacks:
    [odessaWeapon, odessaAttack, savage.grapple, savage.struggle, savage.letGo, savage.disarm, savage.grapple.group]
  guns: [odessa.reload, odessa.suppress]
  hazards: [odessa.terror.title]
  vehicles: [odessaVehicle, odessa.board, odessa.alight, odessa.keepControl, odessa.battle, odessa.crew.title]
  powers:
    - odessaPower
    - odessa.backlash
    - odessa.atone
    - odessa.atoned
    - odessa.recharge
    - odessa.soulDrain
    - odessa.drinkPotion
    - odessa.bindSpirit
    - odessa.releaseSpirit
    - odessa.buildGadget
    - odessa.gift.title
    - odessa.gift.potions
  creatures: [odessaCreature, odessaAbility, odessa.rekindle, odessa.flamer.title]
