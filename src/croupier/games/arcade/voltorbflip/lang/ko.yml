# Machine-translated.
name: 번개 뒤집기
tagline: 단서를 읽고 2와 3을 모두 찾으세요.
how: 카드는 1, 2, 3 또는 번개입니다. 각 행과 열 옆의 단서는 카드의 합과 번개의 수를 알려 줍니다. 카드를 뒤집거나 메모를 골라 표시하세요. 나갔다가 나중에 이어 할 수 있습니다.
win: 2와 3은 판의 값을 곱합니다. 모두 찾으면 적립되며, 받아 가거나 여덟 단계 중 다음 단계에 걸 수 있습니다. 번개는 적립금을 모두 가져갑니다.
level: 단계 {level}
worth: "코인 {low}–{high}개"
board: 판 {coins}
bank: 적립 {coins}
flip: 2와 3을 모두 뒤집으세요. 번개가 없는 줄은 안전합니다.
note: 카드를 눌러 메모를 넣거나 지웁니다. 계속하려면 뒤집기를 고르세요.
flip-tool: 뒤집기
notes: 메모
noted: 메모 {notes}
zapper: 번개
cell: '{row}행 {column}열'
row-clue: '{number}행: 합 {total}, 번개 {zappers}'
column-clue: '{number}열: 합 {total}, 번개 {zappers}'
choose: 판을 깼습니다! {amount} 받기, 또는 다음 단계에 모두 걸기.
continue: '{level}단계 도전'
zapped: 번개! 도전이 끝났습니다.
topped: 모든 단계 완료!
cashed-out: 수령 완료!
