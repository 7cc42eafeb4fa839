# Machine-translated.
name: 블랙잭 테이블
tagline: 자리에 앉으세요. 최대 네 명이 딜러와 겨룹니다.
how: 자리에 앉아 베팅하세요. 모두 베팅하면 카드를 나눕니다. 그림 카드는 10, 에이스는 1 또는 11입니다. 내 차례에 히트는 한 장을 받고, 스탠드는 합계를 유지하며, 더블은 베팅을 한 번 더 걸고 한 장만 받습니다. {leaving}
win: 21을 넘지 않고 딜러보다 21에 가까우면 베팅이 두 배가 됩니다. 비기면 돌려받습니다. 처음 두 장으로 21인 블랙잭은 ×2.5를 지급합니다. {dealer}. 딜러는 먼저 블랙잭인지 확인합니다. 슈({decks}덱)는 매 라운드 섞습니다.
leaving:
  refund-stand: 나가면 패는 스탠드 처리되어 평소대로 정산됩니다.
  refund-true: 스탠드, 더블, 버스트 전에 나가면 베팅을 돌려받습니다.
  refund-false: 라운드 도중에 나가면 베팅을 잃습니다.
place-bets: 베팅하세요
free: 빈자리
turn: '{player} 님의 차례입니다.'
your-turn: 내 차례
over:
  blackjack: 블랙잭! {amount} 획득.
  win: '{amount} 획득.'
  push: 무승부입니다. 베팅을 돌려받았습니다.
  lose: 딜러가 이겼습니다.
  bust: 버스트입니다.
  refunded: 나가서 베팅을 돌려받았습니다.
  forfeited: 나가서 베팅을 잃었습니다.
  watched: 라운드가 끝났습니다.
