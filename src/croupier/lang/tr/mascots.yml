# Machine-translated.
mascots:
  pip: Pip
  mochi: Moçi
  tabby: Tekir
  drip: Damla
  sprig: Filiz
  dusk: Alaca
