# Machine-translated.
pinball:
  welcome: 테이블을 누르거나 스페이스로 발사하세요. 플리퍼는 A와 D, 또는 테이블 양쪽을 눌러 움직입니다.
  left: 왼쪽 플리퍼
  right: 오른쪽 플리퍼
  pause: 일시 정지
  time: 시간
  ball: 공
  per-point: 1점당
  cleared: 테이블 클리어
  ending:
    cleared: 테이블 클리어!
    drained: 공을 잃었습니다
    time: 시간 종료!
