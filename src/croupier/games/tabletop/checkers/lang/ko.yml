# Machine-translated.
name: 체커
tagline: 뛰어넘고, 이어 잡고, 왕이 되세요.
how: 말은 대각선 앞으로 가며 뛰어넘어 잡습니다. 연속 점프는 끝까지 진행합니다. {captures} 끝줄에 닿은 말은 왕이 되어 뒤로도 움직입니다. 차례마다 {seconds}초가 주어집니다.
win: 상대 말을 모두 잡거나 움직일 수 없게 하세요. {moves}수가 지나거나 잡지 않고 {quiet}수가 이어지면 무승부입니다.
forced: 잡을 수 있으면 반드시 잡아야 합니다.
optional: 잡지 않아도 됩니다.
pick: 내 차례입니다. 테두리가 있는 말을 집으세요.
put: 이동할 점을 고르세요.
must-capture: 내 차례입니다. 반드시 잡아야 합니다.
pick-up: 집기
king: '{name} 님의 왕'
takes:
  one: 말 {count}개 잡기
  other: 말 {count}개 잡기
no-move: 한쪽이 더 움직일 수 없습니다
too-quiet: 잡지 않은 수가 너무 많습니다
