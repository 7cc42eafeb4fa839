# Machine-translated.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>가상 머니로 즐기는 카지노, 아케이드, 보드게임"
  other-version: "이 서버는 Minecraft Java {versions} 버전을 지원합니다.\n이 중 하나로 접속해 주세요."
  no-transfers: "이 서버는 다른 서버에서 보낸 플레이어를 받지 않습니다. 직접 접속해 주세요."
  bad-name: "이름은 영문자, 숫자, 밑줄 1~16자여야 합니다."
  not-signed-in: "Minecraft 로그인을 확인할 수 없습니다. 게임을 다시 시작한 뒤 시도해 주세요."
  sign-in-down: "로그인 서비스가 응답하지 않습니다. 잠시 후 다시 시도해 주세요."
  proxy-only: "이 네트워크의 대표 주소로 접속해 주세요."
  legacy-forwarding: "이 서버에는 Velocity의 modern 포워딩이 필요하지만 프록시가 BungeeCord의 legacy 포워딩을 사용하고 있습니다. 관리자에게 알려 주세요."
  bad-forwarding: "프록시와 이 서버의 비밀 키가 다릅니다. 관리자에게 알려 주세요."
  full: "홀이 가득 찼습니다. 나중에 다시 시도해 주세요."
  replaced: "다른 곳에서 접속했습니다."
  closing: "카지노를 닫습니다. 지갑은 안전합니다."
  error: "서버에 문제가 생겼습니다. 지갑은 안전하니 다시 접속해 주세요."
  hub-help: "메인 서버로 돌아갑니다"
  minecraft-only: "Minecraft 안에서만 쓸 수 있습니다."
  no-hub: "돌아갈 다른 서버가 없습니다."

hall:
  name: <#ffd24a><bold>CROUPIER
  casino: <#ffd24a><bold>카지노
  arcade: <#ff6bf0><bold>아케이드
  card-room: <#6be585><bold>카드 룸
  terrace: <#9ad7ff><bold>테라스
  lobby: <#fff7e6>로비
  welcome: "<#ffd24a><bold>환영합니다!</bold>\n<white>기계나 테이블을 클릭하면 시작합니다.\n좌석을 클릭해 앉고, 웅크려서 일어납니다.\n<#9ad7ff>모두 가상 머니입니다."
  directions: "<#ffd24a>{casino} <white>모든 게임\n<#ffd24a>/daily <white>무료 칩 받기\n<#ffd24a>/web <white>브라우저에서 플레이\n<#ffd24a>/help <white>모든 명령어"

play:
  refused: "<red>{reason}"
  blocked: "먼저 {command} 명령으로 게임에서 나가세요."
  how: "게임 방법"
  win: "이기는 방법"
  pays: "배당"
  watching: "관전 중"
  balance: "보유: {amount}"
  buy-coins: "코인 구매"
  daily: "일일 보너스"
  clock: "{label} · {time}"
  fact: "{label}: <white>{value}"
  key-hint: "<#ffd24a>{key}</#ffd24a> {action}"
  sneak-again: "<yellow>{warning} 나가려면 한 번 더 웅크리세요."
  key:
    forward: "W"
    back: "S"
    left: "A"
    right: "D"
    jump: "스페이스"
    sprint: "Ctrl"
    left-click: "좌클릭"
    right-click: "우클릭"
  leave:
    item: "<red><bold>나가기"
    lore: "우클릭하면 게임에서 나갑니다."
    title: "게임에서 나갈까요?"
    stay: "계속하기"
    match: "지금 나가면 경기를 포기하게 됩니다."
    round: "라운드가 진행 중입니다. 나가면 자동으로 정산되며 베팅금을 잃을 수 있습니다."
    pause: "게임이 일시 정지되며 나중에 이어서 할 수 있습니다."
  menu:
    confirm: "확인"
    close: "닫기"
    previous: "이전 페이지"
    next: "다음 페이지"
    page: "{title} ({page}/{pages})"
  ask:
    title: "<#ffd24a><bold>{title}"
    type: "<gray>{label}: 채팅에 입력하거나 클릭하세요</gray> {buttons}"
    button: "<green>[{label}]</green>"
  sidebar:
    title: "<#ffd24a><bold>CROUPIER"
    lines: "<white>%croupier_name%\n\n<gray>칩 <#ffd24a>%croupier_balance_chips%\n<gray>코인 <#ff6bf0>%croupier_balance_coins%\n\n<gray>접속 중 <white>%croupier_online%\n<#9ad7ff>{casino} /arcade {games}"
  tab:
    header: "<#ffd24a><bold>CROUPIER</bold>\n<gray>모두 게임 머니입니다"
    footer: "<gray>명령어는 <white>/help</white>로 확인하세요"
  pack:
    prompt: "게임에 쓰이는 그림입니다. 없어도 플레이할 수 있습니다."
    required: "이 서버에는 리소스 팩이 필요합니다. 서버 리소스 팩을 허용하고 다시 접속하세요."
    declined: "<gray>리소스 팩이 없으면 더 단순한 그림으로 표시됩니다."
    failed: "<gray>리소스 팩을 불러오지 못해 더 단순한 그림으로 표시됩니다."
  web:
    help: "이 계정을 브라우저에서 엽니다"
    link: "<green><underlined>브라우저에서 플레이하려면 여기를 클릭하세요."
    warning: "<gray>링크는 10분 안에 한 번만 쓸 수 있습니다. 링크를 가진 사람은 지갑을 쓸 수 있으니 공유하지 마세요."
  machine:
    arcade: "아케이드"
    shop: "상점"
    gacha-basic: "베이직 가챠"
    gacha-great: "그레이트 가챠"
    gacha-ultra: "울트라 가챠"
    gacha-master: "마스터 가챠"
  table:
    name: "<#ffd24a><bold>{name}"
    free-chair: "<green>빈자리"
  build:
    help: "기계를 설치하고 제거합니다"
    placed: "<green>{id}을(를) 홀에 설치했습니다."
    removed: "<green>{id}을(를) 제거했습니다."
    row: "<white>{id} <gray>위치 {position}"
    none: "<gray>아무것도 없습니다."
    unknown: "{id}(이)라는 기계나 홀로그램이 없습니다."
    nothing-near: "{blocks}블록 안에 없습니다. 더 가까이 가거나 ID를 입력하세요."
    no-room: "두 블록 앞에 빈 바닥이 없습니다."
    furnished: "<green>추가됨: {ids}."
    nothing-new: "추가된 것이 없습니다."
    no-spot: "{ids}을(를) 놓을 빈자리가 없습니다. 직접 놓으세요."
    own-building: "직접 만든 건물이므로 기계와 테이블을 하나씩 직접 놓으세요."
    not-crafted: "먼저 이 기계를 제작해야 합니다: {machine}."
  chairs:
    begin: "<gray>각 의자나 의자를 놓을 바닥을 우클릭하세요. 다시 클릭하면 취소됩니다.</gray> {done} {cancel}"
    count: "<gray>의자: {chairs}개 (최대 {most}개).</gray> {done} {cancel}"
    done: "<green>[완료]</green>"
    cancel: "<red>[취소]</red>"
    cancelled: "<gray>바뀐 것이 없습니다."
    enough: "<red>이 게임은 최대 {most}명까지 앉을 수 있습니다."
    too-far: "<red>의자는 서로 {blocks}블록 안에 있어야 합니다."
    too-few: "이 게임에는 의자가 {least}개 이상 필요합니다."
    in-use: "이 테이블에서 경기가 진행 중입니다. 끝날 때까지 기다리세요."
    bad-id: "ID는 소문자, 숫자, -, _로 32자까지이며 숫자만으로는 안 됩니다."
    id-taken: "{id} ID는 이미 사용 중입니다."
    not-begun: "설정 중인 테이블이 없습니다."
