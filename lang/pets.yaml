FK:
  zhita:
    animals: Animals | Животные
    petNamed: "{name}, pet | {name}, питомец"
    keeper: Keeper | Хозяин
    isPet: "A pet: shares the keeper's wounds and heads | Питомец: делит с хозяином раны и головы"
    keeperHint: To give this creature a keeper, open it from the Actors list, set one there, and place it again. | Чтобы назначить хозяина, откройте существо из списка актёров, укажите его там и поставьте токен заново.
    petTraining: The pet's training | Выучка питомца
    petEdge: An edge that the GM gives it | Черта, которую выдаст ведущий
