# Machine-translated.
name: Video Poker
tagline: En iyileri tut, royal için çek.
how: Tek desteden beş kart alırsın. Tutmak istediklerine bas, kalanları bir kez değiştir.
win: Son elin, vale çiftinden royal floşa kadar tabloya göre öder. Gösterilen getiri, hep en iyi kartları tutmanın getirisidir.
choose: Tutacağın kartları seç
hold: TUT
held: TUTULDU
hold-card: 'Tut: {card}'
let-go: 'Bırak: {card}'
your-hand: Elin
keep-all: Beşini de tut
draw:
  one: '{count} kart çek'
  other: '{count} kart çek'
hint: 'En iyi hamle: {cards} tut. Ortalama geri dönüş: {share}.'
hint-nothing: 'En iyi hamle: hiçbirini tutma. Ortalama geri dönüş: {share}.'
status:
  dealing: Dağıtılıyor…
  holding: Tutacağın kartlara bas, sonra çek.
  drawing: Çekiliyor…
hand:
  royal-flush: Royal floş
  straight-flush: Sıralı floş
  four-of-a-kind: Kare
  full-house: Ful
  flush: Floş
  straight: Kent
  three-of-a-kind: Üçlü
  two-pair: İki çift
  jacks-or-better: Vale ve üstü
  nothing: Ödeyen el yok
