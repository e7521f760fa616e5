FK:
  savage:
    nature:
      undead: Undead | Нежить
      construct: Construct | Конструкт
      certain: "{trait}: passed without a roll | {trait}: успех без броска"
    against:
      ethereal: Only magic can harm it | Вредит ему только магия
