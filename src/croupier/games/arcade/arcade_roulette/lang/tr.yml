# Machine-translated.
name: Altı Toplu Rulet
tagline: Altı top, on iki yuva, her yuvada tek yer.
how: Topun fiyatını belirleyen bir masa seç. Her yedinci gün sağ masa {service} tutar. Bir yaratığa, renge ya da tek kareye oyna ve çevir. Top düştüğü yerde kalır, sonrakiler yalnızca boş yuvalara düşer. Ayrılırsan tahtan seni bekler.
win: Alanına düşen top, üzerinde yazan çarpanı öder. Boş karesi azaldıkça alan daha çok öder. Altı toptan sonra tahta temizlenir.
choose: Bir masa seç.
sit: 'Oyna: {table}'
each: Top başı {coins}
tables:
  red: Kırmızı masa
  green: Yeşil masa
  service: Özel gün
colours:
  orange: Turuncu
  green: Yeşil
  purple: Mor
kinds:
  colour: Bir renk, doldukça
  creature: Bir yaratık, doldukça
  square: Tek kare
keys:
  confirm: Onayla
  quit: Ayrıl
  up: Yukarı
  down: Aşağı
  left: Sol
  right: Sağ
  bet_up: Sağ masa
  bet_down: Sol masa
balls: Toplar
won: Kazanç
bet: Bahis
return: Getiri
spin: 'Çevir: {coins}'
finish: Tahtayı temizle
place: Top {ball}/{balls}. Bir alan seç ve çevir.
full: Bu alan dolu. Başkasını seç.
hit: +{coins}
miss: Iska
over: 'Tahta temizlendi. Ödeme: {coins}.'
