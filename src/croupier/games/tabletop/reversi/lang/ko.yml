# Machine-translated.
name: 리버시
tagline: 상대 돌을 가두고 판을 내 색으로.
how: 새 돌과 내 다른 돌 사이에 상대 돌이 일직선으로 놓이게 두세요. 그 돌들이 뒤집힙니다. 둘 곳이 없으면 차례를 넘깁니다. 차례마다 {seconds}초가 주어집니다.
win: 아무도 둘 수 없을 때 돌이 더 많으면 이깁니다. 모서리는 뒤집히지 않습니다.
your-turn: 내 차례입니다. 점 위에 돌을 두세요.
turns:
  one: 돌 {count}개 뒤집기
  other: 돌 {count}개 뒤집기
passes: '{name} 님은 둘 곳이 없어 넘깁니다.'
you-pass: 둘 곳이 없어 차례를 넘깁니다.
most: 돌이 더 많음
level: 돌의 수가 같습니다
