# Machine-translated.
name: 지뢰찾기
tagline: 보석을 찾고, 터지기 전에 멈추세요.
how: 25칸에 숨길 지뢰 수를 고른 뒤 한 칸씩 여세요. 보석을 찾을 때마다 배수가 오릅니다.
win: 보석을 찾은 뒤 언제든 캐시아웃하면 베팅액에 배수를 곱해 받습니다. 지뢰를 열면 베팅액을 잃습니다. 지뢰가 많을수록 보석의 가치가 큽니다.
mines: 지뢰
next: 다음 보석
chance: 보석 확률
tile: '{row}행 {column}열'
gem: '{row}행 {column}열의 보석'
mine: '{row}행 {column}열의 지뢰'
first: 칸을 고르세요.
again: 다른 칸을 고르거나 캐시아웃하세요.
ending:
  mine: 지뢰였습니다.
  cashed-out: '{amount} 캐시아웃 완료.'
  refunded: 연 칸이 없어 베팅액을 돌려받았습니다.
pay-row:
  other: 보석 {count}개 (지뢰 {mines}개)
