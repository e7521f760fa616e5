/** What Zhita's book prints after the name of a power or a variant: its reach, and its time or upkeep. */
export const HEADINGS = `
burden | smarts | concentration
breeze | self | d6 turns
sledge | self | concentration
armor | touch | concentration
armor forget | | action
armor ranged | twiceSmarts |
breath | self | concentration
breath forget | | action
breath friendly | touch |
breath ranged | ranged 12 |
illusion | twiceSmarts | concentration
healing | touch | action
healing greater | | d6 tenMinutes
healing injury | | d6 hours
mask | touch | concentration
mask forget | | action
mask ranged | twiceSmarts |
night-vision | self | concentration
night-vision friendly | touch |
stun | ranged 12 | action
stun greater | | action
blind | self | action
blind ranged | ranged 12 |
spider-legs | self | concentration
spider-legs friendly | touch |
burst | cone | action
burst torch | self | concentration
void | self | concentration
entangle | twiceSmarts | action
entangle thicket | | concentration
meld | self | concentration
confusion | twiceSmarts | action
smite | self | concentration
smite friendly | touch |
slumber | twiceSmarts | action
slumber deep | | concentration
slumber greater | | concentration
bolt | ranged 12 | action
conjure | self | concentration
conjure wall | smarts |
telepathy | smarts | concentration
telepathy read | | action
boost-trait | smarts | concentration
speed | touch | concentration
fear | twiceSmarts | action
deflection | touch | concentration
blast | ranged 12 | action
suggestion | twiceSmarts | action
suggestion conviction | | d6 turns
suggestion puppet | | concentration
raise-zhit | touch | d6 hours
slow | twiceSmarts | concentration
farsight | touch | concentration
farsight forget | | action
farsight ranged | twiceSmarts |
invisibility | self | concentration
invisibility friendly | touch |
invisibility ranged | ranged 12 |
foresight | twiceSmarts | concentration
quickness | touch | concentration
damage-field | touch | concentration
dispel | smarts | action
whirlwind | twiceSmarts | action
pillar | ranged 12 | concentration
pillar wall | smarts |
telekinesis | smarts | concentration`;
