# Machine-translated.
name: 해전
tagline: 내 함대가 들키기 전에 상대 함대를 찾으세요.
how: '양쪽 모두 다음 길이의 배를 숨깁니다: {ships}. 배는 모서리로도 닿지 않습니다. 마음에 들 때까지 섞은 뒤 번갈아 포격하세요. {again} 한 발에 {seconds}초가 주어집니다.'
win: 적의 배를 먼저 모두 격침하세요. 모든 칸을 맞은 배는 가라앉습니다.
fires-again: 명중하면 한 번 더 쏩니다.
one-shot: 차례마다 한 발을 쏩니다.
your-fleet: 내 함대입니다. 나만 볼 수 있습니다.
placing: 함대가 자리를 잡고 있습니다.
place: 마음에 들 때까지 함대를 섞고 준비를 누르세요.
ready: 준비
shuffle: 섞기
your-turn: 내 차례입니다. 큰 바다의 칸을 포격하세요.
firing: 포탄이 날아갑니다…
hit: 명중!
miss: 빗나감
sunk: 격침!
again: 다시 쏘세요.
ship: 배
afloat: "남은 배: {left}/{of}"
shots: "내 포격"
hits: "내 명중"
wreck: 격침된 배
all-sunk: 함대가 모두 격침되었습니다
