# Machine-translated.
mascots:
  pip: 핍
  mochi: 모찌
  tabby: 태비
  drip: 방울
  sprig: 새싹
  dusk: 노을
