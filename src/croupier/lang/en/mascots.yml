# The creatures of the arcade's derby and roulette.
mascots:
  pip: Pip
  mochi: Mochi
  tabby: Tabby
  drip: Drip
  sprig: Sprig
  dusk: Dusk
