FK:
  turns:
    opening: The opening | Первый натиск
  savage:
    nature:
      otherworldly: Being of the Otherworld | Создание Иного мира
    amount:
      laterDamage: Damage of hit {number} | Урон попадания {number}
    boost:
      rolled: "{label} (d6: {faces}) | {label} (d6: {faces})"
      spoiled: "{label} (d6: {faces}, so the roll fails) | {label} (d6: {faces}, бросок провален)"
    free:
      afterWill: Scare and Strike | Взять на испуг
    ploy:
      wheeler-dealer: Talk rings round them | Заговорить зубы
      femme-fatale: Beguile (the opposite sex) | Обольстить (противоположный пол)
