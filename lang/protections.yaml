FK:
  protection:
    sacrifice: Soak | Поглотить
    shattered: "Shattered by the blow: {name}. | Разлетается от удара: {name}."
    ward: "{name}: cancel a wound | {name}: отвести рану"
    warded: "{name} cancels one wound, and Shakes its bearer | {name}: одна рана отведена, но владелец в шоке"
    recoil: "{name} is Shaken too | {name} тоже в шоке"
    brittle: "{name}: breaks on {number} or less | {name}: ломается на {number} и ниже"
    broken: "Destroyed: {name} | Разрушено: {name}"
