# Machine-translated.
name: 틱택토
tagline: 상대보다 먼저 세 개를 한 줄로.
how: 번갈아 빈칸에 표시합니다. 차례마다 {seconds}초가 주어집니다. {variant}
win: 가로, 세로 또는 대각선으로 표시 세 개를 먼저 이으세요.
vanishing: 표시는 {marks}개까지 남습니다. 하나 더 두면 줄을 완성하지 않는 한 가장 오래된 표시가 지워집니다. {moves}수 뒤에는 무승부입니다.
classic: 판이 가득 차면 무승부입니다.
your-turn: 내 차례입니다. 빈칸에 표시하세요.
oldest-goes: 내 차례입니다. 이번 수로 이기지 못하면 흐린 표시가 사라집니다.
line: 세 개 한 줄
