# Machine-translated.
mascots:
  pip: Pip
  mochi: Mochi
  tabby: Tabby
  drip: Gota
  sprig: Brote
  dusk: Ocaso
