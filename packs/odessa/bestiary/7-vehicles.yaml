folder: { en: Vehicles, ru: Транспорт }
entries:
  - key: tachanka
    type: odessaVehicle
    icon: old-wagon
    origin: house
    name: { en: Tachanka with a Maxim, ru: Тачанка с «максимом» }
    description:
      en: A sprung cart behind three horses, for a driver and three more. It is an unstable platform and light cover, and costs 1,500 roubles without a gun.
      ru: "Рессорная повозка с тройкой: возница и трое седоков. Ненадёжная опора и лёгкое укрытие; без пулемёта стоит 1500 рублей."
    system:
      size: 3
      pace: 10
      hull: 8
      hide: 2
      seats: 4
    items:
      - use: gear/maxim
      - use: gear/rifle-cartridges
        system: { quantity: 500 }

  - key: bare-tachanka
    type: odessaVehicle
    icon: old-wagon
    origin: house
    name: { en: Tachanka, ru: Тачанка }
    description:
      en: A sprung cart behind three horses, for a driver and three more. It is an unstable platform and light cover, and costs 1,500 roubles without a gun.
      ru: "Рессорная повозка с тройкой: возница и трое седоков. Ненадёжная опора и лёгкое укрытие; без пулемёта стоит 1500 рублей."
    system:
      size: 3
      pace: 10
      hull: 8
      hide: 2
      seats: 4
