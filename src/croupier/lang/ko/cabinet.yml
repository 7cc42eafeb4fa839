# Machine-translated.
cabinet:
  insert:
    other: 코인 {count}개 넣기
  coins:
    other: 코인 {count}개
  free-play: 무료 플레이
  get-ready: 준비하세요!
  game-over: 게임 오버
  result: 점수 {score} · 최고 {best}
  new-best: '신기록: {score}!'
  per-point: 1점당
