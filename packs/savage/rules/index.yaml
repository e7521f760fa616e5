topics:
  dice:
    [
      savage.test,
      savage.request,
      savage.groupRoll,
      savage.cooperation,
      savage.cooperation.group,
      savage.skills,
      savage.attributes,
    ]
  edges:
    - savage.rage
    - savage.vesselSoak
    - savage.contacting
    - savage.rigging
    - savage.mending
    - savage.followers
    - savage.edge.title
    - savage.feature.group
    - retinue.title
  actions: [savage.stance, savage.ploy, savage.withdrawal, savage.thisTurn, savage.ploys, turns.state.held]
  attacks: [savage.attack, savage.arms.attacks]
  damage: [savage.recovery, savage.damage, savage.damage.proposed, condition, condition.proposed, modifier.wounds]
  healing:
    - savage.incapacitation
    - savage.bleeding
    - savage.aftermath
    - savage.healing
    - savage.naturalHealing
    - savage.waking
    - savage.healing.group
  hazards:
    - savage.fatigue
    - savage.fatigueRest
    - savage.fatigueLifts
    - savage.fear
    - savage.fright
    - savage.heartFailure
    - savage.fire
    - savage.dousing
    - savage.fall
  powers:
    - savage.cast
    - savage.forcedCast
    - savage.longCast
    - savage.continueCast
    - savage.payUpkeep
    - savage.dropConcentration
    - savage.shedPower
    - savage.dismissPower
    - savage.forgetting
    - savage.concentration
    - savage.escapePower
    - savage.freeFromPower
    - savage.powerStrike
    - power.list
  creatures: [savage.arms.features]
