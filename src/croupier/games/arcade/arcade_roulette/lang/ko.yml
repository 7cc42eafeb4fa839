# Machine-translated.
name: 여섯 공 룰렛
tagline: 공 여섯 개, 칸 열두 개, 한 칸에 하나씩.
how: 테이블을 고르면 공의 가격이 정해집니다. 7일마다 오른쪽 테이블은 {service}입니다. 캐릭터, 색, 또는 한 칸에 걸고 돌리세요. 공은 들어간 칸에 남고 다음 공은 빈칸에만 들어갑니다. 자리를 떠나도 판은 그대로 기다립니다.
win: 건 구역에 공이 들어가면 적힌 배수를 받습니다. 빈칸이 적을수록 배당이 큽니다. 공 여섯 개가 끝나면 판을 비웁니다.
choose: 테이블을 고르세요.
sit: '플레이: {table}'
each: 공 하나에 {coins}
tables:
  red: 빨간 테이블
  green: 초록 테이블
  service: 서비스 데이
colours:
  orange: 주황
  green: 초록
  purple: 보라
kinds:
  colour: 색 (채워질수록)
  creature: 캐릭터 (채워질수록)
  square: 한 칸
keys:
  confirm: 확인
  quit: 나가기
  up: 위
  down: 아래
  left: 왼쪽
  right: 오른쪽
  bet_up: 오른쪽 테이블
  bet_down: 왼쪽 테이블
balls: 공
won: 획득
bet: 베팅
return: 환수율
spin: '{coins}으로 돌리기'
finish: 판 비우기
place: '{balls}개 중 {ball}번째 공. 구역을 고르고 돌리세요.'
full: 그 구역은 가득 찼습니다. 다른 곳을 고르세요.
hit: +{coins}
miss: 꽝
over: '판을 비웠습니다. 획득: {coins}.'
