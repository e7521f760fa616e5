FK:
  refusal:
    cardAltered: The card was altered after the GM had taken it. Whatever it did before stands. | Карточку изменили уже после того, как её принял ведущий. Всё, что она сделала раньше, остаётся в силе.
