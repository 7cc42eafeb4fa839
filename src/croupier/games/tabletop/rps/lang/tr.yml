# Machine-translated.
name: Taş Kâğıt Makas
tagline: Üç vuruşta aklını oku.
how: İki oyuncu da {seconds} saniye içinde gizlice bir el seçer. Taş makası, makas kâğıdı, kâğıt taşı yener.
win: 'Kazanmak için gereken el: {wins}. Eşitlikte yeniden oynanır. {rounds} el sonunda kazanan yoksa berabere biter.'
rock: Taş
paper: Kâğıt
scissors: Makas
your-turn: Bir el seç. İkiniz de seçene kadar gizli kalır.
ready: Hazır
round: El {number}
round-fact: El
wins-needed: "Kazandıran yıldız"
chant: Taş, kâğıt, makas!
shows: '{name}: {sign}'
tie: Eşit!
beats:
  rock: Taş makası kırar
  paper: Kâğıt taşı sarar
  scissors: Makas kâğıdı keser
prey:
  rock: "makası yener"
  paper: "taşı yener"
  scissors: "kâğıdı yener"
enough: Gereken eli ilk kazanan
round-limit: El sınırına ulaşıldı
