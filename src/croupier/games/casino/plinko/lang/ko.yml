# Machine-translated.
name: 플링코
tagline: 공을 떨어뜨리고 가장자리로 가길 응원하세요.
how: 위험도를 고르고 공을 떨어뜨리세요. 공은 못마다 같은 확률로 왼쪽이나 오른쪽으로 튑니다.
win: 베팅액에 공이 들어간 칸의 숫자를 곱한 금액을 받습니다. 가운데는 가장 자주 나오고 배당이 가장 낮습니다. 위험도가 높을수록 배당이 가장자리에 몰립니다.
risk: 위험도
low: 낮음
medium: 보통
high: 높음
top: 최대 {multiple}
best: 최고 배당
rows:
  other: '{count}줄'
drop: 공 떨어뜨리기
waiting: 준비되면 공을 떨어뜨리세요.
moving: 내려갑니다…
