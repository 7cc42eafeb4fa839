# Machine-translated.
cards:
  card: '{suit} {rank}'
  face-down: 뒤집힌 카드
  rank:
    j: 잭
    q: 퀸
    k: 킹
    a: 에이스
  suit:
    s: 스페이드
    h: 하트
    d: 다이아몬드
    c: 클로버
  decks: 덱 수
  blackjack:
    pays: 블랙잭 배당 {win} 대 {stake}
    stands-on-17: 딜러는 모든 17에서 멈춥니다
    hits-soft17: 딜러는 소프트 17에서 카드를 받습니다
    insurance: 인슈어런스
    insure-for: 인슈어런스 {amount}
    hint: '최선의 선택: {move}. 평균적으로 베팅의 {share}가 돌아옵니다.'
    hint-decline: '최선의 선택: 인슈어런스 거절. 평균적으로 비용의 {share}만 돌아옵니다.'
    move:
      hit: 히트
      stand: 스탠드
      double: 더블
      split: 스플릿
      decline: 인슈어런스 안 함
    result:
      blackjack: 블랙잭
      win: 승
      push: 무승부
      lose: 패
      bust: 버스트
      refunded: 환불
      forfeited: 포기
    status:
      betting: 베팅을 정한 뒤 카드를 받으세요.
      dealing: 카드를 나누는 중…
      insurance: 딜러의 카드가 에이스입니다. 인슈어런스를 드시겠습니까?
      peek: 딜러가 블랙잭인지 확인합니다…
      turn: 합계 {total}. 히트 또는 스탠드?
      split-turn: '{hand}번 핸드 합계 {total}. 히트 또는 스탠드?'
      drawing: 카드가 나옵니다…
      dealer: 딜러 차례입니다…
      over: '{reason}. {verdict}.'
    why:
      blackjack: 블랙잭
      bust: 합계 {total}, 버스트
      dealer-bust: 딜러 합계 {total}, 버스트
      dealer-has: 딜러 합계 {total}
      dealer-natural: 딜러 블랙잭
      insured: 인슈어런스가 딜러의 블랙잭을 보상합니다
    verdict:
      won: '{amount} 획득'
      even: 본전입니다
      part: '{amount} 반환'
      lost: 딜러 승리
