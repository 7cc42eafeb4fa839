# Machine-translated.
name: 바카라
tagline: 플레이어, 뱅커, 타이. 9에 가까운 쪽이 이깁니다.
how: 플레이어, 뱅커, 타이 중 하나에 걸면 카드는 자동으로 진행됩니다. 10과 그림 카드는 0, 에이스는 1이며 합계의 끝자리만 셉니다. 양쪽이 두 장씩 받습니다. 8이나 9가 나오면 끝나고, 아니면 정해진 규칙에 따라 세 번째 카드를 받을 수 있습니다. 슈({decks}덱)는 매 라운드 섞습니다.
win: 9에 가까운 쪽이 이깁니다. 플레이어 ×2, 뱅커 ×1.95, 타이 ×9입니다. 타이가 나오면 플레이어와 뱅커 베팅은 돌려받습니다.
bet: 베팅
back: '{side}에 베팅'
choose: 플레이어, 뱅커, 타이 중에서 고르세요.
dealing: 카드를 나누는 중…
push: 타이입니다. 베팅을 돌려받았습니다.
side:
  player: 플레이어
  banker: 뱅커
  tie: 타이
letter:
  player: P
  banker: B
  tie: T
call:
  bet: 베팅하세요
  natural: 내추럴 {total}
  player-draws: 플레이어에게 한 장
  banker-draws: 뱅커에게 한 장
  player-wins: 플레이어 승, {high} 대 {low}
  banker-wins: 뱅커 승, {high} 대 {low}
  tie-wins: '{high} 타이'
