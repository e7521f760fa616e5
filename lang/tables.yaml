FK:
  table:
    noRow: The table has no row for {number} | В таблице нет строки для {number}
  refusal:
    noTable: The table “{key}” is missing, or only the GM may read it. | Таблицы «{key}» нет, или читать её может только ведущий.
    tableFormula: The table “{name}” rolls “{formula}”. Give it plain dice, such as 1d20 or 2d6+1. | У таблицы «{name}» формула «{formula}». Укажите простые кубики, например 1d20 или 2d6+1.
