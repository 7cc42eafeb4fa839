# Machine-translated.
name: 사목
tagline: 떨어뜨리고, 쌓고, 네 개를 이으세요.
how: 번갈아 열을 고릅니다. 말은 가장 낮은 빈자리로 떨어집니다. 차례마다 {seconds}초가 주어집니다.
win: 가로, 세로 또는 대각선으로 말 네 개를 먼저 이으세요. 판이 가득 차면 무승부입니다.
your-turn: 내 차례입니다. 열을 고르세요.
column: '{column}열에 넣기'
four: 네 개 한 줄
