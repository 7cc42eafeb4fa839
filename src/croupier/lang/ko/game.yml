# Machine-translated.
game:
  multiplier: 배수
  cash-out: 캐시아웃
  cash-out-for: '{amount} 캐시아웃'
  stake: 베팅액
  score: 점수
  best: 최고 기록
  prize: 상금
  hint: 힌트
  you: 나
  won: '{amount} 획득!'
  lost: 이번에는 꽝입니다.
  stake-back: 베팅액을 돌려받았습니다.
