# Machine-translated.
name: 동전 던지기
tagline: 앞면일까 뒷면일까, 맞히면 두 배.
how: 앞면이나 뒷면을 고르고 동전이 떨어지는 것을 지켜보세요.
win: 맞히면 베팅액이 두 배가 됩니다. 동전은 반반이 아니며 그것이 하우스의 몫입니다. 어느 면을 고르든 그 면이 나올 확률은 {chance}입니다.
heads: 앞면
tails: 뒷면
call: 내 선택
right: 적중
called: '선택: {side}'
flipping: 동전이 날아가는 중…
landed: '{side}!'
