# Machine-translated.
name: 비디오 포커
tagline: 좋은 카드를 남기고 로열을 노리세요.
how: 한 덱에서 다섯 장을 받습니다. 남길 카드를 누르고 나머지를 한 번 바꿉니다.
win: 최종 패는 잭 원 페어부터 로열 플러시까지 표에 따라 지급됩니다. 표시된 환수율은 항상 최선으로 남겼을 때의 값입니다.
choose: 남길 카드를 고르세요
hold: 홀드
held: 홀드됨
hold-card: '{card} 홀드'
let-go: '{card} 홀드 해제'
your-hand: 내 패
keep-all: 다섯 장 모두 유지
draw:
  other: '{count}장 바꾸기'
hint: '최선의 선택: {cards} 홀드. 평균적으로 베팅의 {share}가 돌아옵니다.'
hint-nothing: '최선의 선택: 모두 바꾸기. 평균적으로 베팅의 {share}가 돌아옵니다.'
status:
  dealing: 카드를 나누는 중…
  holding: 남길 카드를 누른 뒤 바꾸세요.
  drawing: 바꾸는 중…
hand:
  royal-flush: 로열 플러시
  straight-flush: 스트레이트 플러시
  four-of-a-kind: 포카드
  full-house: 풀하우스
  flush: 플러시
  straight: 스트레이트
  three-of-a-kind: 트리플
  two-pair: 투 페어
  jacks-or-better: 잭 이상 페어
  nothing: 족보 없음
