# Machine-translated.
name: 가위바위보
tagline: 세 박자 안에 상대의 마음을 읽으세요.
how: 두 사람이 {seconds}초 안에 몰래 손을 고릅니다. 바위는 가위를, 가위는 보를, 보는 바위를 이깁니다.
win: '승리에 필요한 판 수: {wins}. 비기면 다시 합니다. {rounds}판 동안 승자가 없으면 무승부입니다.'
rock: 바위
paper: 보
scissors: 가위
your-turn: 손을 고르세요. 둘 다 고를 때까지 비밀입니다.
ready: 준비
round: '{number}번째 판'
round-fact: 판
wins-needed: "승리에 필요한 별"
chant: 가위, 바위, 보!
shows: '{name}: {sign}'
tie: 비겼습니다!
beats:
  rock: 바위가 가위를 이깁니다
  paper: 보가 바위를 이깁니다
  scissors: 가위가 보를 이깁니다
prey:
  rock: "가위를 이김"
  paper: "바위를 이김"
  scissors: "보를 이김"
enough: 필요한 판을 먼저 이김
round-limit: 판 수 제한에 도달했습니다
