# Machine-translated.
name: 경마
tagline: 우승 후보냐, 복병이냐?
how: 레인 번호나 이름으로 말 한 마리를 고르고 경주를 지켜보세요. 우승마는 출발 전에 정해집니다.
win: 고른 말이 1등으로 들어오면 베팅액에 배당을 곱한 금액을 받습니다. 우승 후보는 자주 이기지만 배당이 낮고, 복병은 드물게 이기지만 배당이 높습니다.
horse: 말
horses:
  comet: "혜성"
  nebula: "성운"
  pulsar: "펄서"
  quasar: "퀘이사"
  nova: "신성"
  eclipse: "일식"
yours: 내 말
running: 달려라, {horse}!
gates: 출발 대기…
'off': 출발했습니다!
leads: '{horse} 선두'
photo: 결승선 앞…
wins: '{horse} 우승!'
