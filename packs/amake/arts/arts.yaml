entries:
  - key: second-sight
    type: amakeArt
    icon: third-eye
    origin: house
    name: { en: Second Sight, ru: Второе зрение }
    description:
      en: You see what was never meant to show. Each full 10 of the Art opens its next gift. To use one, spend Energy and roll Power + Second Sight.
      ru: Вы видите то, что не должно быть видно. Каждые полные 10 Умения открывают следующий дар. Чтобы применить его, потратьте Энергию и бросьте Мощь + Второе зрение.
    system:
      gifts:
        - name: { en: Cold Spot, ru: Холодок }
          text:
            {
              en: "Learn whether anything unnatural is within as many metres as the sum of the dice, and which way it lies.",
              ru: "Вы узнаёте, есть ли что-то противоестественное в пределах суммы костей в метрах и в какой оно стороне.",
            }
        - name: { en: Afterimage, ru: Отпечаток }
          text:
            {
              en: "Hold a thing and feel the strongest emotion it has witnessed, with one detail for each degree of success.",
              ru: "Взяв вещь в руки, вы ощущаете самое сильное чувство, которому она была свидетелем, и по одной подробности за степень успеха.",
            }
        - name: { en: True Face, ru: Истинное лицо }
          text:
            {
              en: "See through disguise, possession and glamour for as many minutes as the ones die shows.",
              ru: "Вы видите сквозь личины, одержимость и мороки столько минут, сколько выпало на кости единиц.",
            }
        - name: { en: Yesterday's Room, ru: Вчерашняя комната }
          text:
            {
              en: "Watch, without sound, a scene that took place here up to as many days ago as the whole number.",
              ru: "Вы видите без звука сцену, случившуюся здесь не больше дней назад, чем выпавшее число.",
            }
        - name: { en: Tomorrow's Paper, ru: Завтрашняя газета }
          text:
            {
              en: Name a plan for the coming day. The GM truthfully shows you the worst that waits in it.,
              ru: "Назовите замысел на ближайшие сутки. Ведущий честно покажет худшее, что в нём поджидает.",
            }
