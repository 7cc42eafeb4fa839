# Machine-translated.
name: 크래시
tagline: 로켓에 올라타고 제때 내리세요.
how: 로켓이 발사되면 폭발할 때까지 배수가 올라갑니다. 폭발 지점은 발사 전에 정해집니다. 직접 캐시아웃하거나 자동 캐시아웃 배수를 정하세요.
win: 폭발 전에 캐시아웃하면 베팅액에 배수를 곱한 금액을 받습니다(최대 {top}). 로켓의 약 {pad}는 발사대를 떠나지 못합니다. 수동 캐시아웃은 서버에 도착한 시점이 기준이고, 자동 캐시아웃은 정확합니다.
target: 자동 캐시아웃
by-hand: 끔
rocket: 로켓
reaches: '{multiple} 도달'
chances: "여기까지 도달할 확률"
no-flights: "최근 비행이 여기에 표시됩니다"
pad: 발사 준비…
flying: 폭발하기 전에 캐시아웃하세요!
crashed: 폭발
blew-at: '{multiple}에서 폭발'
topped: '{multiple}까지 비행'
lost: 로켓이 {multiple}에서 폭발했습니다.
cashed-out: '{multiple}에서 {amount}을(를) 받았습니다.'
