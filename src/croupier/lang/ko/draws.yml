# Machine-translated.
draws:
  back: '{amount}을(를) 돌려받습니다.'
  spin: 돌리기
  spinning: 도는 중…
  pays: 배당
  chance: 확률
  pays-detail: 배당 {multiple}
  chance-detail: 확률 {chance}
  with-chance: '{multiple} · {chance}'
