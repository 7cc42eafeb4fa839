# Machine-translated.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>Oyun parasıyla kumarhane, atari ve masa oyunları"
  other-version: "Bu sunucu Minecraft Java {versions} sürümlerini kabul eder.\nLütfen bunlardan biriyle katıl."
  no-transfers: "Bu sunucu başka sunuculardan gönderilen oyuncuları kabul etmiyor. Lütfen doğrudan katıl."
  bad-name: "Ad, 1 ile 16 arasında harf, rakam veya alt çizgiden oluşmalı."
  not-signed-in: "Minecraft oturumun doğrulanamadı. Oyunu yeniden başlatıp tekrar dene."
  sign-in-down: "Oturum açma hizmeti yanıt vermiyor. Bir dakika sonra tekrar dene."
  proxy-only: "Lütfen bu ağın ana adresinden katıl."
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
  welcome: "<#ffd24a><bold>Hoş geldin!</bold>\n<white>Oynamak için bir makineye veya masaya tıkla.\nOturmak için tıkla, kalkmak için eğil.\n<#9ad7ff>Hepsi oyun parasıdır."
  directions: "<#ffd24a>/casino <white>tüm oyunlar\n<#ffd24a>/daily <white>ücretsiz çiplerin\n<#ffd24a>/web <white>tarayıcıda oyna\n<#ffd24a>/help <white>tüm komutlar"
