# Machine-translated.
match:
  opened: '%prefix%<white>{name}</white> <gray>bir</gray> {game} <gray>masası açtı:</gray> <gold>{amount}</gold> {join}'
  joined: '<gray>{name} oturdu. Boş yer: {count}. Katılmak için: <white>{command}</white>.</gray>'
  joined-last: '<gray>{name} oturdu. Başka gelecek kimse yok.</gray>'
  declined: <gray>{name} reddetti.</gray>
  you-declined: <gray>{name} adlı oyuncunun davetini reddettin.</gray>
  withdrawn: <gray>{name} adlı oyuncunun {game} daveti sona erdi.</gray>
  left: <gray>{name} masadan ayrıldı.</gray>
  stood-up: <gray>Masadan ayrıldın, {amount} geri geldi.</gray>
  may-start: <gray>Yeterince oyuncu oturdu.</gray> {start}
  against: 'rakip: {names}'
  join-link: <green><b>[KATIL]</b></green>
  start-link: <green><b>[BAŞLAT]</b></green>
  accept-link: <green><b>[KABUL ET]</b></green>
  decline-link: <red><b>[REDDET]</b></red>
  rematch-link: <green><b>[RÖVANŞ]</b></green>
  invitation:
    who: '[sound:BLOCK_NOTE_BLOCK_PLING|0.8|1.4][center]<gold><b>{name}</b></gold> seni <gold>{game}</gold> maçına çağırıyor'
    terms: '[center]<gray>Bahis {amount} · pot {pot}</gray>'
    answer: '[center]{accept}   {decline}'
  rematch: Rövanş
  start: Şimdi başlat
  sit-down: Otur
  stand-up: Masadan kalk
  close-table: Masayı kapat
  invited: '{name} bekleniyor'
  free-seat: Boş yer
  winner-takes: Kazanan alır
  starting: Maç başlamak üzere.
  starts-in: Başlamasına
  closes-in: Kapanmasına
  waiting: Oyuncuların oturması bekleniyor.
  waiting-answers: Yanıt bekleniyor.
  players:
    other: '{count} oyuncu'
  ask:
    seats: Kaç kişi oynayacak?
    rival: Kime meydan okuyorsun?
    nobody: Şu an boşta kimse yok. Botla alıştırma yapabilir ya da masa açıp bekleyebilirsin.
    names: Adlar
    confirm: '{name} ile {amount} bahisle {game} oynar mısın? Kazanan {prize} alır.'
  lobby:
    empty: Açık masa yok. Bir masa aç, birine meydan oku ya da botla alıştırma yap.
    no-hall-table: "Maçlar salondaki masalarda oynanır ve bu oyun için boş masa yok. Botla alıştırma yapabilirsin."
    hall-table: "Masa {id}"
    walk: "Yanına git: {place}."
    open-tables: "Açık masalar: {number}"
    table: '{name} masasına katıl'
    yours: Senin masan
    invitation: '{name} adlı oyuncunun davetini kabul et'
    seats: '{size} yerden {seated} dolu · {age} süredir açık'
    hash: Tohum özeti {hash}…
    watch: Sürüyor. İzlemek için tıkla.
    create: Masa aç
    duel: Bir oyuncuya meydan oku
    practice: Alıştırma yap
    practice-detail: Bota karşı, bahissiz.
    record: Karnen
    counts: Galibiyet {wins} · yenilgi {losses} · beraberlik {draws}
  hologram:
    free: <green>Boş. Oturmak için tıkla.</green>
    closed: <gray>Kapalı</gray>
    filling: <yellow>{size} yerden {seated} dolu, {amount}</yellow>
    playing: '<gray>Oynayanlar: {names}</gray>'
