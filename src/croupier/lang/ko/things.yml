# Machine-translated.
thing:
  coin: 아케이드 코인
  coin_case: 코인 케이스
  relic_coin: 유물 코인
  relic_coin_pouch: 유물 코인 주머니
  arcade: 아케이드 기계
  shop: 상점 기계
  machine: '{game} 기계'
  shiny: 빛나는 {name}
  form: '{name} ({form})'
  royal: 로열
  rarity:
    common: 일반
    uncommon: 고급
    rare: 희귀
    ultra-rare: 초희귀
  bloop: 블룹
  nibble: 니블
  toadle: 토들
  pebbo: 페보
  chirrup: 치럽
  snoozle: 스누즐
  bumbo: 범보
  prickle: 프리클
  inkle: 잉클
  hootle: 후틀
  cinder: 신더
  floe: 플로
  wisp: 위습
  nimbo: 님보
  drako: 드라코
  stella: 스텔라
