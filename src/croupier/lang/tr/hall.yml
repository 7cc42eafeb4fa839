# Machine-translated.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>Oyun parasıyla kumarhane, atari ve masa oyunları"
  other-version: "Bu sunucu Minecraft Java {versions} sürümlerini kabul eder.\nLütfen bunlardan biriyle katıl."
  no-transfers: "Bu sunucu başka sunuculardan gönderilen oyuncuları kabul etmiyor. Lütfen doğrudan katıl."
  bad-name: "Ad, 1 ile 16 arasında harf, rakam veya alt çizgiden oluşmalı."
  not-signed-in: "Minecraft oturumun doğrulanamadı. Oyunu yeniden başlatıp tekrar dene."
  sign-in-down: "Oturum açma hizmeti yanıt vermiyor. Bir dakika sonra tekrar dene."
  proxy-only: "Lütfen bu ağın ana adresinden katıl."
  legacy-forwarding: "Bu sunucu Velocity'nin modern yönlendirmesini gerektiriyor, ancak proxy BungeeCord'un eski yönlendirmesini kullanıyor. Lütfen bir yöneticiye bildir."
  bad-forwarding: "Proxy ile bu sunucunun gizli anahtarı aynı değil. Lütfen bir yöneticiye bildir."
  full: "Salon dolu. Lütfen daha sonra tekrar dene."
  replaced: "Başka bir yerden katıldın."
  closing: "Kumarhane kapanıyor. Cüzdanın güvende."
  error: "Bizim tarafımızda bir sorun çıktı. Cüzdanın güvende; lütfen yeniden katıl."
  hub-help: "Ana sunucuya dön"
  minecraft-only: "Bu yalnızca Minecraft içinde çalışır."
  no-hub: "Dönülecek başka bir sunucu yok."

hall:
  name: <#ffd24a><bold>CROUPIER
  casino: <#ffd24a><bold>KUMARHANE
  arcade: <#ff6bf0><bold>ATARİ
  card-room: <#6be585><bold>KART ODASI
  terrace: <#9ad7ff><bold>TERAS
  lobby: <#fff7e6>Lobi
  welcome: "<#ffd24a><bold>Hoş geldin!</bold>\n<white>Bir makineye veya masaya tıkla.\nOturmak için tıkla, kalkmak için eğil.\n<#9ad7ff>Hepsi oyun parasıdır."
  directions: "<#ffd24a>{casino} <white>tüm oyunlar\n<#ffd24a>/daily <white>ücretsiz çiplerin\n<#ffd24a>/web <white>tarayıcıda oyna\n<#ffd24a>/help <white>tüm komutlar"

play:
  refused: "<red>{reason}"
  blocked: "Önce {command} ile oyundan çık."
  how: "Nasıl oynanır"
  win: "Nasıl kazanılır"
  pays: "Ödemeler"
  watching: "İzliyorsun"
  balance: "Bakiyen: {amount}"
  buy-coins: "Jeton al"
  daily: "Günlük bonus"
  clock: "{label} · {time}"
  fact: "{label}: <white>{value}"
  key-hint: "<#ffd24a>{key}</#ffd24a> {action}"
  sneak-again: "<yellow>{warning} Ayrılmak için yeniden eğil."
  key:
    forward: "W"
    back: "S"
    left: "A"
    right: "D"
    jump: "Boşluk"
    sprint: "Ctrl"
    left-click: "Sol tık"
    right-click: "Sağ tık"
  leave:
    item: "<red><bold>AYRIL"
    lore: "Oyundan çıkmak için sağ tıkla."
    title: "Oyundan çıkılsın mı?"
    stay: "Kal"
    match: "Şimdi çıkarsan maçı kaybedersin."
    round: "Tur sürüyor. Çıkarsan sensiz sonuçlanır ve bahsini kaybedebilirsin."
    pause: "Oyun duraklatılır; daha sonra devam edebilirsin."
  menu:
    confirm: "Onayla"
    close: "Kapat"
    previous: "Önceki sayfa"
    next: "Sonraki sayfa"
    page: "{title} ({page}/{pages})"
  ask:
    title: "<#ffd24a><bold>{title}"
    type: "<gray>{label}: sohbete yaz ya da tıkla</gray> {buttons}"
    button: "<green>[{label}]</green>"
  sidebar:
    title: "<#ffd24a><bold>CROUPIER"
    lines: "<white>%croupier_name%\n\n<gray>Çip <#ffd24a>%croupier_balance_chips%\n<gray>Jeton <#ff6bf0>%croupier_balance_coins%\n\n<gray>Çevrimiçi <white>%croupier_online%\n<#9ad7ff>{casino} /arcade {games}"
  tab:
    header: "<#ffd24a><bold>CROUPIER</bold>\n<gray>Hepsi oyun parası"
    footer: "<gray>Komutlar için <white>/help</white> yaz"
  pack:
    prompt: "Bunlar oyunların görselleri. Onlar olmadan da oynayabilirsin."
    required: "Bu sunucu kendi kaynak paketini gerektiriyor. Sunucu kaynak paketlerine izin verip yeniden katıl."
    declined: "<gray>Kaynak paketi olmadan oyunlar daha sade görseller kullanır."
    failed: "<gray>Kaynak paketi yüklenemedi; oyunlar daha sade görseller kullanacak."
  web:
    help: "Bu hesabı tarayıcıda aç"
    link: "<green><underlined>Tarayıcıda oynamak için buraya tıkla."
    warning: "<gray>Bağlantı on dakika içinde bir kez çalışır. Onu alan cüzdanına erişir; kimseyle paylaşma."
  machine:
    arcade: "Atari Salonu"
    shop: "MAĞAZA"
    gacha-basic: "Temel Gacha"
    gacha-great: "Büyük Gacha"
    gacha-ultra: "Ultra Gacha"
    gacha-master: "Usta Gacha"
  table:
    name: "<#ffd24a><bold>{name}"
    free-chair: "<green>Boş"
  build:
    help: "Makine yerleştir ve kaldır"
    placed: "<green>{id} artık salonda."
    removed: "<green>{id} kaldırıldı."
    row: "<white>{id} <gray>konum {position}"
    none: "<gray>Hiç yok."
    unknown: "{id} adında bir makine ya da hologram yok."
    nothing-near: "{blocks} blok içinde yok. Yaklaş ya da kimliğini yaz."
    no-room: "İki blok önünde boş zemin yok."
    furnished: "<green>Eklendi: {ids}."
    nothing-new: "Hiçbir şey eklenmedi."
    no-spot: "{ids} için boş yer yok. Onları kendin yerleştir."
    own-building: "Bu salon senin yapın, bu yüzden her makineyi ve masayı kendin yerleştir."
    not-crafted: "Önce bu makineyi üretmelisin: {machine}."
  chairs:
    begin: "<gray>Her sandalyeye ya da sandalye konacak zemine sağ tıkla. İkinci tık geri alır.</gray> {done} {cancel}"
    count: "<gray>Sandalye: {chairs} (en çok {most}).</gray> {done} {cancel}"
    done: "<green>[Bitti]</green>"
    cancel: "<red>[İptal]</red>"
    cancelled: "<gray>Hiçbir şey değişmedi."
    enough: "<red>Bu oyun en çok {most} kişilik."
    too-far: "<red>Bir masanın sandalyeleri birbirine en çok {blocks} blok uzakta olmalı."
    too-few: "Bu oyun için en az {least} sandalye gerekir."
    in-use: "Bu masada bir maç var. Bitmesini bekle."
    bad-id: "Kimlik en çok 32 küçük harf, rakam, - ve _ içerir; yalnızca rakam olamaz."
    id-taken: "{id} kimliği kullanılıyor."
    not-begun: "Şu anda bir masa kurmuyorsun."
