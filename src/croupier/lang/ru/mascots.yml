# Machine-translated.
mascots:
  pip: Пип
  mochi: Моти
  tabby: Табби
  drip: Капля
  sprig: Росток
  dusk: Сумрак
