FK:
  notice:
    noInitiative: Nobody rolls for a place in the tracker in this game. Its own window keeps the order of turns. | В этой игре место в списке боя не разыгрывают броском. Очерёдность ведёт её собственное окно.
