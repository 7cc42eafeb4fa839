# Machine-translated.
name: 타워
tagline: 한 층 더 오를까요, 여기서 멈출까요?
how: 난이도를 고른 뒤 층마다 타일을 하나 고르세요. 열쇠가 나오면 다음 층으로 올라가고 배수가 커집니다. 나머지 타일에는 폭탄이 있습니다.
win: 어느 층에서든 캐시아웃하면 베팅액에 배수를 곱한 금액을 받습니다. 꼭대기인 {floors}층에서는 자동으로 캐시아웃됩니다. 폭탄이 나오면 베팅액을 잃습니다.
difficulty: 난이도
level:
  easy: 쉬움
  medium: 보통
  hard: 어려움
  expert: 전문가
bombs:
  other: 타일 {tiles}개 중 폭탄 {count}개
up-to: 최대 {multiple}
next: 다음 층
chance: 열쇠 확률
tile: '{floor}층, {tile}번 타일'
key: '{floor}층의 열쇠'
bomb: '{floor}층의 폭탄'
first: 맨 아래층에서 타일을 고르세요.
again: '{floors}층 중 {floor}층에서 타일을 고르거나 캐시아웃하세요.'
ending:
  bomb: 폭탄이었습니다.
  cashed-out: '{amount}을(를) 받았습니다.'
  refunded: 타일을 고르지 않아 베팅액을 돌려드립니다.
