# Machine-translated.
name: 가챠
tagline: 손잡이를 돌려 누가 나오는지 보세요.
how: 네 기계 중 하나를 고르세요. 비싼 기계일수록 더 희귀한 상품이 들어 있습니다. 기계 옆 목록에 각 상품의 실제 확률이 표시됩니다. 금액을 정하고 손잡이를 돌리세요.
win: 모든 캡슐에는 상품이 들어 있고, 열리면 내 것이 됩니다. 금액을 올리면 없는 종이 나올 확률이 커지거나 아이템 확률이 고르게 됩니다. 등급, 빛나는 개체, 특별한 모습의 확률은 바뀌지 않습니다.
which: 기계
machine:
  basic: 베이직 가챠
  great: 그레이트 가챠
  ultra: 울트라 가챠
  master: 마스터 가챠
from: '{coins}부터'
closed: 닫힘
empty:
  creature: '{machine}에 생물이 없습니다. 코인은 차감되지 않았습니다.'
  item: '{machine}에 아이템이 없습니다. 코인은 차감되지 않았습니다.'
choose:
  creature: 금액을 올리면 새로운 종이 나올 확률이 커집니다.
  item: 금액을 올리면 드문 아이템이 나올 확률이 커집니다.
  fixed: 손잡이를 돌리세요! 더 내도 확률은 같습니다.
inside: 내용물
inside-page: 내용물 {page}/{pages}
previous: 이전 쪽
next: 다음 쪽
owned: '{rarity} · 보유'
pull: '{coins} 뽑기'
pull-free: 무료 뽑기
turn: 손잡이 돌리기
least: 최소
most: 최대
new-species: 새로운 종
collected: 수집
shiny: 빛나는 개체
form: 특별한 모습
opening: 나옵니다…
new: 신규!
yours: '{prize} 획득!'
