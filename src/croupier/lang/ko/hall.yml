# Machine-translated.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>가상 머니로 즐기는 카지노, 아케이드, 보드게임"
  other-version: "이 서버는 Minecraft Java {versions} 버전을 지원합니다.\n이 중 하나로 접속해 주세요."
  no-transfers: "이 서버는 다른 서버에서 보낸 플레이어를 받지 않습니다. 직접 접속해 주세요."
  bad-name: "이름은 영문자, 숫자, 밑줄 1~16자여야 합니다."
  not-signed-in: "Minecraft 로그인을 확인할 수 없습니다. 게임을 다시 시작한 뒤 시도해 주세요."
  sign-in-down: "로그인 서비스가 응답하지 않습니다. 잠시 후 다시 시도해 주세요."
  proxy-only: "이 네트워크의 대표 주소로 접속해 주세요."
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
  directions: "<#ffd24a>/casino <white>모든 게임\n<#ffd24a>/daily <white>무료 칩 받기\n<#ffd24a>/web <white>브라우저에서 플레이\n<#ffd24a>/help <white>모든 명령어"
