FK:
  modifier:
    outnumbered: Outnumbered | Перевес у противника
  refusal:
    noCommander: Target the enemy's commander first. | Сначала выберите целью командира противника.
  odessa:
    flamer:
      title: Back from the dead | С того света
      returns: "{name} is about the streets again, without a scratch | {name} снова гуляет по улицам, и ни царапины"
      addled: Each death costs some Smarts (house rule). | Каждая смерть отнимает часть Смекалки (домашнее правило).
      waits: Comes back when the clock passes midnight. | Вернётся, когда часы минуют полночь.
      now: Bring back now | Вернуть сейчас
    companion:
      title: Animal companion | Зверь-спутник
      call: Find an animal companion | Завести зверя-спутника
      joins: "New companion: {animal}. It is under Actors. | Новый спутник: {animal}. Он во вкладке «Актёры»."
      has: "Has a companion already: {name} | Спутник уже есть: {name}"
      with: "Companion: {name} | Спутник: {name}"
      animal:
        dog: dog | пёс
        wolf: wolf | волк
        cat: cat | кот
        hawk: hawk | ястреб
        snake: snake | змея
        rabbit: rabbit | кролик
        horse: horse | конь
    battle:
      title: Mass battle | Массовое сражение
      hint: "House rule. The greater force starts at 10 and the lesser in proportion; the weaker side rolls less the difference. | Домашнее правило. Большее войско начинает с силой 10, меньшее — соразмерно; слабейшая сторона вычитает разницу из броска."
      own: Strength of your force | Сила вашего войска
      enemy: Strength of the enemy | Сила противника
      untaught: No Military Science, so the force fights unled and does no harm. | Командир не знает Военного дела, и войско не наносит потерь.
      holds: "No losses; strength {left} | Без потерь; сила — {left}"
      loses: "Loses {lost}; strength {left} | Потери — {lost}; сила — {left}"
      routed: The force is destroyed | Войско разбито
      morale: "Morale: on a failure the force withdraws | Боевой дух: при провале войско отступает"
    house:
      flamerWits:
        name: "House rule: what death costs a flamer | Домашнее правило: цена смерти для пламенника"
        hint: Steps of Smarts lost with each return, down to d4. | На сколько ступеней падает Смекалка при каждом возвращении, но не ниже d4.
