# Machine-translated.
prefix: '<gold><b>Croupier</b></gold> <dark_gray>»</dark_gray> '
currency:
  chips: çip
  coins: jeton
house:
  money: '{amount} {name}'
  things: '{amount} × {name}'
  amount:
    chips:
      other: '{amount} çip'
    coins:
      other: '{amount} jeton'
  bot: Bot {number}
  again: Tekrar
  change-bet: Bahsi değiştir
  leave: Ayrıl
  cancel: Vazgeç
  return: Geri dönüş {percent}
  simulated: "{percent} (simülasyon)"
  called-off: Bu tur iptal edildi.
  family:
    casino: Kumarhane
    arcade: Atari salonu
    tabletop: Masa oyunları
  heading:
    stake: 'Bahis: {amount}'
    pot: "Kazanana {amount}"
    practice: Alıştırma
  ask:
    currency: Neyle oynamak istersin?
    balance: 'Bakiyen: {amount}.'
    minimum: En düşük bahis {amount}.
    maximum: En yüksek bahis {amount}.
    range: '{option}: {low} ile {high} arası.'
  result:
    win: <gray>{game}:</gray> <green>{amount} kazandın.</green>
    loss: '<gray>{game}: {amount} kaybettin.</gray>'
    part: '<gray>{game}: {amount} geri geldi.</gray>'
    nothing: '<gray>{game}: bu sefer ödül yok.</gray>'
    draw: '<gray>{game}: başa baş, {amount} geri geldi.</gray>'
  practice:
    win: <gray>{game}:</gray> <green>botu yendin.</green>
    loss: '<gray>{game}: bu sefer bot kazandı.</gray>'
    draw: '<gray>{game}: botla berabere.</gray>'
  void:
    refund: <yellow>{amount} sana geri verildi.</yellow>
    error: <yellow>{game} oyununda bir hata çıktı, tur iptal edildi.</yellow>
    restart: <yellow>{game} turun sırasında sunucu durdu, tur iptal edildi.</yellow>
    upgrade: <yellow>Turun başladığından beri {game} değişti, tur iptal edildi.</yellow>
    cancelled: <yellow>{game} turun iptal edildi.</yellow>
    too-long: <yellow>{game} turun çok uzadığı için iptal edildi.</yellow>
    expired: <yellow>{game} masan zamanında dolmadı.</yellow>
    declined: <yellow>Yeterince oyuncu kabul etmedi, {game} masan kapandı.</yellow>
    host-left: <yellow>{game} masasını kurucusu kapattı.</yellow>
    all-lost: "<yellow>Tüm oyuncuların bağlantısı koptu, bu yüzden {game} maçın iptal edildi.</yellow>"
    left-early: <yellow>Bir oyuncu başlamadan ayrıldı, {game} maçı iptal.</yellow>
  paused: "<gray>{game} duraklatıldı.</gray> <green><u>{command}</u></green>"
  idle-soon:
    other: <yellow>{count} saniye içinde hamle yapmazsan tur senin yerine sonuçlandırılır.</yellow>
  next-spin: <gray>Bu tur için bahisler kapandı, seninki sonrakinde oynar.</gray>
  watching: <gray>{game} izliyorsun.</gray> <yellow>[{leave}]</yellow>
  not-opened: '<gray>{name} için açılmadı: {cause}</gray>'
  hint: <aqua>İpucu:</aqua> {advice}
  chat: <gray>{name}:</gray> {text}
  whisper:
    from: <light_purple>Kimden {name}:</light_purple> {text}
    to: <light_purple>Kime {name}:</light_purple> {text}
  balance: '%prefix%Bakiyen: <gold>{amounts}</gold>.'
  daily: '[sound:ENTITY_PLAYER_LEVELUP|0.6|1.4]%prefix%Günlük bonusun: <gold>{amounts}</gold>. {interval} sonra yine gel.'
  help: Komutlar
  help-games: Her oyunun kendi komutu da var, örneğin /mines 100 3.
  fair:
    next: '%prefix%Sonraki turunun tohum özeti <white>{hash}</white>. İstemci tohumun <white>{seed}</white>.'
    live: <gray>Şu an bahis alan turun özeti <white>{hash}</white>.</gray>
    last: <gray>{round} turunun tohumu <white>{seed}</white> idi.</gray>
help:
  help: Bu komutları listeler.
  casino: Kumarhane oyunlarını açar.
  arcade: Atari oyunlarını açar.
  tabletop: Başka oyunculara karşı oyunları açar.
  again: Son bahsini tekrarlar.
  leave: Oyundan ya da masadan ayrılır.
  balance: Bakiyeni gösterir.
  daily: Günlük bonusunu alır.
  fair: Sonraki turunun özetini gösterir. /fair <tohum> istemci tohumunu ayarlar.
  watch: Bir oyuncunun masasını izler.
  msg: Özel mesaj gönderir.
argument:
  amount: miktar
  coins: jeton
  currency: birim
  game: oyun
  group: grup
  id: kimlik
  item: eşya
  length: süre
  line: satır
  machine: makine
  name: ad
  player: oyuncu
  quantity: adet
  radius: yarıçap
  reason: sebep
  round: tur
  table: masa
  text: metin
  value: değer
refusal:
  internal: Bizim tarafta bir şey ters gitti. Kaydedildi.
  store-down: Sunucu şu an kayıt yapamıyor, oyun beklemede. Hiçbir ücret alınmadı.
  store-pending: Sunucu şu an kayıt yapamıyor. Düzelince son işlemin geçerli olacak.
  busy-elsewhere: '{name} bu kumarhanenin başka bir sunucusunda oynuyor. O oyunu bitir ya da bırak, sonra yeniden dene.'
  name-busy: Bu kumarhanenin başka bir sunucusu o adla giriş yapıyor. Birazdan yeniden dene.
  cannot-write: '{file} yazılamadı: {cause}'
  bad-name: Ad; A-Z, rakam ve _ karakterlerinden 2 ile 16 tane içerir ve en az bir harfi olmalıdır.
  name-taken: '{name} adı alınmış.'
  bad-link: Bu bağlantı kullanılmış ya da süresi dolmuş.
  bad-line: Bir satır en çok {count} karakter olabilir ve kontrol karakteri içeremez.
  bad-seed: İstemci tohumu en çok 64 harf, rakam, nokta, tire ve alt çizgiden oluşan tek bir sözcüktür.
  unknown-command: "/{typed} diye bir komut yok. <click:run_command:'/help'><u>/help</u></click> hepsini listeler."
  misspelt-command: /{typed} diye bir komut yok. /{nearest} mi demek istedin?
  usage: 'Şöyle yaz: {usage}'
  no-permission: '{permission} iznin yok.'
  players-only: Bunu yalnızca bir oyuncu yapabilir.
  unknown-player: '{name} adında bir oyuncu yok.'
  not-here: '{name} burada değil.'
  nobody-to-answer: Henüz kimse sana yazmadı.
  muted: Susturuldun.
  chatting-too-fast: Çok hızlı yazıyorsun. Biraz bekle.
  not-a-number: '"{typed}" bir miktar değil. 100, 2.5k ya da all dene.'
  exponent: '"{typed}" üs içeriyor. Miktarı açık yaz ya da k veya M kullan.'
  unclear-comma: '"{typed}" içindeki virgül ondalık işareti olabilir. Ondalık için nokta kullan.'
  not-positive: Miktar sıfırdan büyük olmalı.
  too-many-decimals: '"{typed}" çok fazla ondalık içeriyor. En çok {count} olabilir.'
  too-large: '"{typed}" kasanın sayabileceğinden fazla.'
  nothing-left: "Hiçbir şeyin kalmadı."
  below-minimum: En düşük bahis {amount}.
  above-maximum: En yüksek bahis {amount}.
  cannot-afford: Bunun için {amount} gerek, sende {balance} var.
  could-win-too-much: Bu bahis {most} sınırından fazla kazanabilir. En çok {stake} yatır.
  wallet-full: Cüzdanın tamamen dolu.
  currency-not-offered: Bu oyun {currency} ile oynanmaz.
  unknown-currency: '"{typed}" bir para birimi değil. Şunlarla oynayabilirsin: {allowed}.'
  cooldown:
    other: Yeniden denemeden önce {count} saniye bekle.
  game-off: '{game} şimdilik kapalı.'
  in-a-round: "Önce {game} turunu bitir ya da <click:run_command:'/leave'><u>turdan ayrıl</u></click>."
  at-a-table: "{game} oyununda zaten bir yerin var. Önce <click:run_command:'/leave'><u>masadan kalk</u></click>."
  no-options: Bu oyun seçenek almaz, "{typed}" fazla.
  bad-choice: '{option}: "{typed}" şunlardan biri değil: {allowed}.'
  out-of-range: '{option}, "{typed}" değil, {low} ile {high} arasında bir sayı olmalı.'
  empty-hand: "Yatırmaya hazır bir eşyan yok. Minecraft'ta birini eline al."
  no-such-item: Sende {typed} yok.
  not-in-that-round: O tur bitti ya da senin değil.
  not-on-offer: '"{move}" hamlesi şu an yapılamaz.'
  nothing-to-leave: Bir oyunda değilsin.
  nothing-to-repeat: Henüz tekrarlanacak bir şey yok.
  nothing-to-watch: İzlenecek bir {name} masası yok.
  again-off: Burada bahis tekrarı kapalı.
  no-hint: Şu an verilecek bir ipucu yok.
  no-daily: Bu sunucuda günlük bonus yok.
  daily-claimed: Bonusunu aldın. Sonraki {hours} sa {minutes} dk sonra hazır.
  no-proof: Yalnızca oynadığın ve bitmiş bir turun kanıtı olur.
  no-free-matches: "Burada her maç bahisle oynanır."
  no-staked-matches: "Burada maçlar bahissiz oynanır. Yerine free yaz."
  terms-changed: "Koşullar değişti, bu yüzden hiçbir şey alınmadı. Şimdiki bahis: {amount}."
  just-declined: "{name} az önce reddetti. {seconds} sn sonra yeniden sorabilirsin."
  no-notation: "Yalnızca satranç gibi standart notasyonu olan bitmiş bir oyunun kaydı olur."
  no-clock: "{game} saatsiz oynanır."
  bad-clock: "“{typed}” bir saat değil. Dakikayı ve eklenen saniyeyi clock:5+3 gibi yaz; en çok {minutes}+{seconds}."
  unknown-match-option: "Burada “{typed}” diye bir seçenek yok. Olanlar: {allowed}."
  bad-match-option: "{name}, “{typed}” olamaz. Şunlardan seç: {allowed}."
  match-option-twice: "{name} farklı değerlerle iki kez verilmiş."
  round-pruned: "O tur silindi: bu sunucu biten turları yalnızca bir süre saklar."
  round-restored: O tur açıkken alınan bir yedek geri yüklendi; bu yüzden iade edildi ve kanıtı yok.
  id-used: Bu id başka bir istek için zaten kullanıldı. Her isteğe ayrı bir id ver.
  rules-changed: O tur, bu sürümde artık olmayan kurallarla oynandı. Tohumu {seed} idi.
  tables-only: Burada maçlar salondaki masalarda oynanır.
  own-table: Kendine karşı oynayamazsın.
  table-closed: O masada şu an sana yer yok.
  no-open-table: Böyle açık bir {game} masası yok.
  no-such-table: '{typed} diye bir masa yok.'
  too-far: O masa çok uzakta.
  bad-seat-count: '{game} şu kadar kişiyle oynanır: {allowed}.'
  rival-busy: '{name} başka bir masada.'
  no-invitation: '{game} için davetin yok.'
  not-hosting: Bekleyen bir masanın kurucusu değilsin.
  too-few-seated: Başlamak için yeterli oyuncu oturmadı.
  no-bot: '{game} için alıştırma botu yok.'
