# Machine-translated.
prefix: '<gold><b>Croupier</b></gold> <dark_gray>»</dark_gray> '
currency:
  chips: 칩
  coins: 코인
house:
  money: '{amount} {name}'
  things: '{amount} × {name}'
  amount:
    chips:
      other: '{amount}칩'
    coins:
      other: '{amount}코인'
  bot: 봇 {number}
  again: 다시 하기
  change-bet: 베팅 변경
  leave: 나가기
  cancel: 취소
  return: 환수율 {percent}
  simulated: "{percent} (시뮬레이션)"
  called-off: 이 라운드는 취소되었습니다.
  family:
    casino: 카지노
    arcade: 아케이드
    tabletop: 보드게임
  heading:
    stake: '베팅액: {amount}'
    pot: "이기면 {amount}"
    practice: 연습
  ask:
    currency: 무엇을 걸고 하시겠습니까?
    balance: '보유: {amount}'
    minimum: '최소 베팅액: {amount}'
    maximum: '최대 베팅액: {amount}'
    range: '{option}: {low}부터 {high}까지'
  result:
    win: <gray>{game}:</gray> <green>{amount} 획득!</green>
    loss: '<gray>{game}: {amount} 잃었습니다.</gray>'
    part: '<gray>{game}: {amount} 돌려받았습니다.</gray>'
    nothing: '<gray>{game}: 이번에는 상품이 없습니다.</gray>'
    draw: '<gray>{game}: 본전, {amount} 돌려받았습니다.</gray>'
  practice:
    win: <gray>{game}:</gray> <green>봇을 이겼습니다.</green>
    loss: '<gray>{game}: 이번에는 봇이 이겼습니다.</gray>'
    draw: '<gray>{game}: 봇과 비겼습니다.</gray>'
  void:
    refund: <yellow>{amount} 돌려받았습니다.</yellow>
    error: <yellow>{game}에 오류가 생겨 라운드가 취소되었습니다.</yellow>
    restart: <yellow>{game} 도중 서버가 멈춰 라운드가 취소되었습니다.</yellow>
    upgrade: <yellow>라운드 시작 후 {game} 규칙이 바뀌어 취소되었습니다.</yellow>
    cancelled: <yellow>{game} 라운드가 취소되었습니다.</yellow>
    too-long: <yellow>{game} 라운드가 너무 길어져 취소되었습니다.</yellow>
    expired: <yellow>{game} 테이블이 시간 안에 차지 않았습니다.</yellow>
    declined: <yellow>수락한 사람이 부족해 {game} 테이블이 닫혔습니다.</yellow>
    host-left: <yellow>방장이 {game} 테이블을 닫았습니다.</yellow>
    all-lost: "<yellow>모든 플레이어의 연결이 끊겨 {game} 경기가 취소되었습니다.</yellow>"
    left-early: <yellow>시작 전에 한 명이 나가 {game} 경기가 취소되었습니다.</yellow>
  paused: "<gray>{game} 일시정지.</gray> <green><u>{command}</u></green>"
  idle-soon:
    other: <yellow>{count}초 안에 움직이지 않으면 라운드가 자동으로 정산됩니다.</yellow>
  next-spin: <gray>이번 라운드의 베팅이 마감되어 다음 라운드에 참여합니다.</gray>
  watching: <gray>{game} 관전 중입니다.</gray> <yellow>[{leave}]</yellow>
  not-opened: '<gray>{name}에게 열지 못함: {cause}</gray>'
  hint: <aqua>힌트:</aqua> {advice}
  chat: <gray>{name}:</gray> {text}
  whisper:
    from: <light_purple>{name}님으로부터:</light_purple> {text}
    to: <light_purple>{name}님에게:</light_purple> {text}
  balance: '%prefix%보유: <gold>{amounts}</gold>'
  daily: '[sound:ENTITY_PLAYER_LEVELUP|0.6|1.4]%prefix%오늘의 보너스: <gold>{amounts}</gold>. {interval} 뒤에 다시 오세요.'
  help: 명령어
  help-games: 게임마다 /mines 100 3 같은 전용 명령어도 있습니다.
  fair:
    next: '%prefix%다음 라운드 시드의 해시: <white>{hash}</white>. 클라이언트 시드: <white>{seed}</white>'
    live: '<gray>지금 베팅을 받는 라운드의 해시: <white>{hash}</white></gray>'
    last: '<gray>라운드 {round}의 시드: <white>{seed}</white></gray>'
help:
  help: 이 명령어 목록을 봅니다.
  casino: 카지노 게임을 엽니다.
  arcade: 아케이드 게임을 엽니다.
  tabletop: 다른 플레이어와 하는 게임을 엽니다.
  again: 마지막 베팅을 반복합니다.
  leave: 게임이나 테이블에서 나갑니다.
  balance: 잔액을 봅니다.
  daily: 일일 보너스를 받습니다.
  fair: 다음 라운드의 해시를 봅니다. /fair <시드>로 클라이언트 시드를 정합니다.
  watch: 다른 플레이어의 테이블을 관전합니다.
  msg: 귓속말을 보냅니다.
argument:
  amount: 금액
  coins: 코인
  currency: 화폐
  game: 게임
  group: 그룹
  id: ID
  item: 아이템
  length: 기간
  line: 줄
  machine: 기계
  name: 이름
  player: 플레이어
  quantity: 수량
  radius: 반경
  reason: 사유
  round: 라운드
  table: 테이블
  text: 내용
  value: 값
refusal:
  internal: 서버에 문제가 생겼습니다. 기록해 두었습니다.
  store-down: 지금은 서버가 저장할 수 없어 게임이 멈췄습니다. 차감된 금액은 없습니다.
  store-pending: 지금은 서버가 저장할 수 없습니다. 복구되면 마지막 행동이 반영됩니다.
  busy-elsewhere: '{name}님은 이 카지노의 다른 서버에서 게임 중입니다. 그 게임을 끝내거나 나간 뒤 다시 시도하세요.'
  name-busy: 다른 서버에서 그 이름으로 로그인 중입니다. 잠시 후 다시 시도하세요.
  cannot-write: '{file} 파일을 쓸 수 없습니다: {cause}'
  bad-name: 이름은 A~Z, 숫자, _로 2~16자이며 영문자가 하나 이상 있어야 합니다.
  name-taken: '{name}은(는) 이미 사용 중인 이름입니다.'
  bad-link: 이미 사용했거나 만료된 링크입니다.
  bad-line: 한 줄은 최대 {count}자이며 제어 문자는 쓸 수 없습니다.
  bad-seed: 클라이언트 시드는 영문자, 숫자, 점, 하이픈, 밑줄로 된 64자 이하의 한 단어입니다.
  unknown-command: "/{typed} 명령어는 없습니다. <click:run_command:'/help'><u>/help</u></click>로 목록을 보세요."
  misspelt-command: /{typed} 명령어는 없습니다. /{nearest} 아닌가요?
  usage: '사용법: {usage}'
  no-permission: '{permission} 권한이 없습니다.'
  players-only: 플레이어만 할 수 있습니다.
  unknown-player: '{name}(이)라는 플레이어는 없습니다.'
  not-here: '{name}님은 접속해 있지 않습니다.'
  nobody-to-answer: 아직 받은 귓속말이 없습니다.
  muted: 채팅이 금지되었습니다.
  chatting-too-fast: 너무 빠르게 입력하고 있습니다. 잠시 기다리세요.
  not-a-number: '"{typed}"은(는) 금액이 아닙니다. 100, 2.5k, all처럼 입력하세요.'
  exponent: '"{typed}"에 지수가 있습니다. 숫자를 그대로 쓰거나 k, M을 쓰세요.'
  unclear-comma: '"{typed}"의 쉼표가 소수점일 수 있습니다. 소수점은 점으로 쓰세요.'
  not-positive: 금액은 0보다 커야 합니다.
  too-many-decimals: '"{typed}"의 소수 자릿수가 너무 많습니다. 최대 {count}자리입니다.'
  too-large: '"{typed}"은(는) 너무 큰 금액입니다.'
  nothing-left: "남은 금액이 없습니다."
  below-minimum: 최소 베팅액은 {amount}입니다.
  above-maximum: 최대 베팅액은 {amount}입니다.
  cannot-afford: '{amount}이(가) 필요하지만 {balance}만 있습니다.'
  could-win-too-much: 당첨금이 한도 {most}을(를) 넘을 수 있습니다. {stake} 이하로 베팅하세요.
  wallet-full: 지갑이 가득 찼습니다.
  currency-not-offered: 이 게임에는 {currency}을(를) 걸 수 없습니다.
  unknown-currency: '"{typed}"은(는) 화폐가 아닙니다. 사용 가능: {allowed}'
  cooldown:
    other: '{count}초 뒤에 다시 시도하세요.'
  game-off: '{game}은(는) 지금 닫혀 있습니다.'
  in-a-round: "먼저 {game} 라운드를 끝내거나 <click:run_command:'/leave'><u>나가세요</u></click>."
  at-a-table: "이미 {game}에 참여 중입니다. 먼저 <click:run_command:'/leave'><u>나가세요</u></click>."
  no-options: 이 게임에는 옵션이 없어 "{typed}"은(는) 필요 없습니다.
  bad-choice: '{option}: "{typed}"은(는) {allowed} 중에 없습니다.'
  out-of-range: '{option}: "{typed}" 말고 {low}부터 {high}까지의 숫자를 입력하세요.'
  empty-hand: "걸 수 있는 아이템이 없습니다. Minecraft에서는 아이템을 손에 드세요."
  no-such-item: '{typed}이(가) 없습니다.'
  not-in-that-round: 이미 끝났거나 본인의 라운드가 아닙니다.
  not-on-offer: 지금은 "{move}"을(를) 할 수 없습니다.
  nothing-to-leave: 참여 중인 게임이 없습니다.
  nothing-to-repeat: 아직 반복할 것이 없습니다.
  nothing-to-watch: 관전할 {name}의 테이블이 없습니다.
  again-off: 이 서버에서는 베팅 반복이 꺼져 있습니다.
  no-hint: 지금은 줄 힌트가 없습니다.
  no-daily: 이 서버에는 일일 보너스가 없습니다.
  daily-claimed: 이미 보너스를 받았습니다. 다음 보너스까지 {hours}시간 {minutes}분 남았습니다.
  no-proof: 직접 참여했고 끝난 라운드만 증명을 볼 수 있습니다.
  no-free-matches: "이 서버에서는 모든 대국에 판돈이 필요합니다."
  no-staked-matches: "이 서버의 대국에는 판돈이 없습니다. 대신 free라고 쓰세요."
  terms-changed: "조건이 바뀌어 아무것도 차감되지 않았습니다. 현재 판돈: {amount}."
  just-declined: "{name} 님이 방금 거절했습니다. {seconds}초 뒤에 다시 도전할 수 있습니다."
  no-notation: "체스처럼 표준 기보가 있는 게임의 끝난 대국만 기보를 볼 수 있습니다."
  no-clock: "{game}에는 시계를 쓸 수 없습니다."
  bad-clock: "“{typed}”은(는) 올바른 시계가 아닙니다. clock:5+3처럼 분과 추가 초를 쓰세요. 최대 {minutes}+{seconds}입니다."
  unknown-match-option: "여기에는 “{typed}” 옵션이 없습니다. 가능한 옵션: {allowed}."
  bad-match-option: "{name}에 “{typed}”은(는) 쓸 수 없습니다. 가능한 값: {allowed}."
  match-option-twice: "{name}이(가) 서로 다른 값으로 두 번 입력되었습니다."
  round-pruned: "그 라운드는 삭제되었습니다. 이 서버는 끝난 라운드를 일정 기간만 보관합니다."
  round-restored: 그 라운드가 진행 중일 때의 백업이 복원되어 환불되었으며, 증명이 없습니다.
  id-used: 그 id는 이미 다른 요청에 사용되었습니다. 요청마다 다른 id를 사용하세요.
  rules-changed: '그 라운드는 이 버전에 없는 규칙으로 진행되었습니다. 시드: {seed}'
  tables-only: 이 서버에서는 홀의 테이블에서만 경기할 수 있습니다.
  own-table: 자기 자신과는 대결할 수 없습니다.
  table-closed: 그 테이블에는 지금 자리가 없습니다.
  no-open-table: 열려 있는 {game} 테이블이 없습니다.
  no-such-table: '{typed} 테이블은 없습니다.'
  too-far: 테이블이 너무 멉니다.
  bad-seat-count: '{game}의 가능한 인원: {allowed}'
  rival-busy: '{name}님은 다른 테이블에 있습니다.'
  no-invitation: 받은 {game} 초대가 없습니다.
  not-hosting: 대기 중인 테이블의 방장이 아닙니다.
  too-few-seated: 시작하기에는 인원이 부족합니다.
  no-bot: '{game}에는 연습용 봇이 없습니다.'
