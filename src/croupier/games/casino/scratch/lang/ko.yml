# Machine-translated.
name: 즉석 복권
tagline: 은색 칸 아홉 개, 그 아래에는?
how: 아홉 칸을 하나씩 또는 한꺼번에 긁으세요. 복권은 미리 인쇄되어 있어 순서는 상관없습니다.
win: 어디든 같은 그림 세 개가 나오면 그 그림의 배수를 받습니다. 한 장에 당첨은 최대 한 번입니다.
match: 같은 그림 3개면 당첨
paid: '{multiple} · {amount}'
all: 모두 긁기
left: 남은 칸
prompt: 칸을 긁어 같은 그림 세 개를 찾으세요.
tile: '{row}행 {column}열'
symbols:
  star: 별
  diamond: 다이아몬드
  emerald: 에메랄드
  gold: 금
  iron: 철
  copper: 구리
