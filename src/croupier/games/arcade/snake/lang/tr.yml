# Machine-translated.
name: Obur Yılan
tagline: Yedikçe yerin daralır.
how: Jeton at; ok tuşları, düğmeler veya W, A, S ve D ile yön ver. Her meyve bir puandır, yılanı uzatır ve biraz hızlandırır.
win: 'Çite ya da kendine çarpınca veya bahçeyi doldurunca oyun biter. Puan başına jeton: {multiplier}.'
welcome: Oynamak için ekrana dokun veya Boşluk tuşuna bas.
steer: Meyveye doğru git.
perfect: Kusursuz!
full-garden: Dolu bahçe
head: Yılanın başı
berry: Meyve
go:
  left: ← Sol
  up: ↑ Yukarı
  down: ↓ Aşağı
  right: Sağ →
