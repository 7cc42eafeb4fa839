# Machine-translated.
name: 딸기 뱀
tagline: 먹을수록 자리가 좁아집니다.
how: 코인을 넣고 방향키, 버튼 또는 W, A, S, D로 조종하세요. 딸기마다 1점을 얻고 뱀이 길어지며 조금 빨라집니다.
win: '울타리나 자기 몸에 부딪히거나 정원을 가득 채우면 끝납니다. 1점당 코인: {multiplier}.'
welcome: 화면을 누르거나 스페이스로 시작하세요.
steer: 딸기를 향해 가세요.
perfect: 완벽해요!
full-garden: 정원 가득 채우기
head: 뱀의 머리
berry: 딸기
go:
  left: ← 왼쪽
  up: ↑ 위
  down: ↓ 아래
  right: 오른쪽 →
