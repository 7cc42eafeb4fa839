# Machine-translated.
name: 라이어 다이스
tagline: 부르고, 속이고, 때맞춰 의심하세요.
how: 모두 주사위 {dice}개를 몰래 굴립니다. 차례대로 모든 컵 아래에 한 눈이 몇 개 있는지 부릅니다. 올리려면 더 많은 개수나 같은 개수의 더 높은 눈을 부르세요. 또는 직전 선언을 거짓이라고 외치세요. {ones} 차례마다 {seconds}초가 주어집니다.
win: 거짓을 외치면 컵을 엽니다. 틀린 사람은 주사위 하나를 잃고 다음 판을 시작합니다. 마지막까지 주사위가 남은 사람이 이깁니다.
ones-wild: 1은 어떤 눈으로도 셉니다.
ones-plain: 1은 1로만 셉니다.
in-play: 남은 주사위
ones: "1의 값"
any-face: "아무 눈"
you-hold: "내 주사위"
rolled:
  one: 주사위 {count}개가 있습니다
  other: 주사위 {count}개가 있습니다
open: 먼저 부르세요. 눈을 고른 뒤 개수를 고릅니다.
raise: 눈과 개수를 골라 올리거나 거짓을 외치세요.
liar: 거짓말!
which-face: "1. 눈을 고르세요"
how-many: "2. 모든 컵 안의 개수를 선언하세요"
bid: '{bid} 선언'
bids: '{name} 님의 선언'
calls: '{name} 님이 {bid} 선언을 거짓이라고 합니다.'
found: '찾은 수: {number}'
'true': 사실이었습니다!
lie: 거짓이었습니다!
loses: '{name} 님이 주사위를 잃습니다'
out: 탈락
last-dice: 마지막까지 주사위가 남음
face:
  '1': 1의 눈
  '2': 2의 눈
  '3': 3의 눈
  '4': 4의 눈
  '5': 5의 눈
  '6': 6의 눈
