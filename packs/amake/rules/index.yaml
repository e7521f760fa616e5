topics:
  rolls: [amake.test, amake.request]
  traits: [amakeAbility, amake.attributes, amake.personal.title, amake.personal.own]
  willpower: [amake.will, amake.inspiration, amake.will.forOne]
  sanity: [amakePsychosis, amake.stress, amake.fear, amake.psychosis, amake.calm, amake.therapy, amake.psychosis.list]
  health:
    - amake.firstAid
    - amake.mishap
    - amake.rest
    - amake.damage
    - amake.damage.proposed
    - amake.state
    - amake.health
  clock: [amake.manoeuvre, amake.weapon]
  attacks:
    - amakeWeapon
    - amakeKit
    - amakeAttack
    - amake.attack
    - amake.feint
    - amake.attacks
    - amake.gearHint
    - stash.stock
    - stash.discard
    - handover
    - condition
    - condition.proposed
  merits: [amakeMerit, amake.creation.step.merits.title]
  supernatural: [amakeArt, amake.gift, amake.energy, amake.trait.power]
  creation: [amakeHero, amakeExtra, amake.growth.freebies]
  experience: [amake.learn, amake.award, amake.growth.title]
