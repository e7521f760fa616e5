FK:
  rulesJournal:
    open: Rules of the game | Правила игры
    link: Read the rule | Открыть правило
  refusal:
    noRules: There are no rules to open. No game is picked yet, or the GM has hidden its Rules compendium. | Правила не открыть. Игра ещё не выбрана, или ведущий скрыл библиотеку «Правила».
