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
  item:
    cookie: "쿠키"
    sweet_berries: "달콤한 열매"
    bread: "빵"
    melon_slice: "수박 조각"
    cake: "케이크"
    golden_carrot: "황금 당근"
    golden_apple: "황금 사과"
    enchanted_golden_apple: "마법이 부여된 황금 사과"
    lapis_lazuli: "청금석"
    amethyst_shard: "자수정 조각"
    diamond: "다이아몬드"
    emerald: "에메랄드"
    netherite_ingot: "네더라이트 주괴"
    gold_ingot: "금 주괴"
    iron_ingot: "철 주괴"
    iron_nugget: "철 조각"
    firework_rocket: "폭죽 로켓"
    spyglass: "망원경"
    name_tag: "이름표"
    ender_pearl: "엔더 진주"
    experience_bottle: "경험치 병"
    music_disc_cat: "음반"
    shulker_box: "셜커 상자"
    trident: "삼지창"
    totem_of_undying: "불사의 토템"
    beacon: "신호기"
    elytra: "겉날개"
    oak_planks: "참나무 판자"
    glass: "유리"
    redstone: "레드스톤"
    leather: "가죽"
    pink_dye: "분홍색 염료"
    red_dye: "빨간색 염료"
    orange_dye: "주황색 염료"
    yellow_dye: "노란색 염료"
    green_dye: "초록색 염료"
    light_blue_dye: "하늘색 염료"
    blue_dye: "파란색 염료"
    purple_dye: "보라색 염료"
    brown_dye: "갈색 염료"
    black_dye: "검은색 염료"
    white_dye: "하얀색 염료"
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
