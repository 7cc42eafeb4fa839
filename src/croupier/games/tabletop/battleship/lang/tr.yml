# Machine-translated.
name: Deniz Savaşı
tagline: Onlar seninkini bulmadan filolarını bul.
how: 'Her taraf şu uzunlukta gemiler saklar: {ships}. Gemiler köşeden bile değmez. Beğenene kadar karıştır, sonra sırayla ateş edin. {again} Her atış için {seconds} saniyen var.'
win: Tüm düşman gemilerini önce sen batır. Her karesi vurulan gemi batar.
fires-again: İsabet bir atış daha kazandırır.
one-shot: Her tur tek atıştır.
your-fleet: Filon. Yalnızca sen görürsün.
placing: Filolar yerlerini alıyor.
place: Filonu beğenene kadar karıştır, sonra Hazır'a bas.
ready: Hazır
shuffle: Karıştır
your-turn: Sıra sende. Büyük denizde bir kareye ateş et.
firing: Bir mermi yolda…
hit: İsabet!
miss: Iska
sunk: Battı!
again: Yeniden ateş et.
ship: Gemi
afloat: "Yüzen: {left}/{of}"
shots: "Atışların"
hits: "İsabetlerin"
wreck: Batık gemi
all-sunk: Tüm filo battı
