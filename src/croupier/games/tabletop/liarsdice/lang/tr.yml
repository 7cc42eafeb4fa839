# Machine-translated.
name: Yalancı Zarı
tagline: Artır, blöf yap, zamanında itiraz et.
how: Herkes gizlice {dice} zar atar. Sırayla, tüm kupaların altında bir yüzden kaç tane olduğunu söyle. Artırmak için daha çok zar ya da aynı sayıda daha yüksek bir yüz söyle. Ya da son iddiaya yalan de. {ones} Her tur için {seconds} saniyen var.
win: İtirazdan sonra kupalar kalkar. Yanılan bir zar kaybeder ve sonraki eli açar. Zarı kalan son oyuncu kazanır.
ones-wild: Birler her yüzün yerine geçer.
ones-plain: Birler yalnızca bir sayılır.
in-play: Oyundaki zarlar
ones: "Birler"
any-face: "Her yüz"
you-hold: "Sende"
rolled:
  one: Masada {count} zar var
  other: Masada {count} zar var
open: İlk iddiayı yap. Bir yüz, sonra adet seç.
raise: Artırmak için yüz ve adet seç ya da yalan de.
liar: Yalan!
which-face: "1. Bir yüz seç"
how-many: "2. Tüm kupalarda kaç tane var, söyle"
bid: 'İddia: {bid}'
bids: '{name} diyor ki'
calls: '{name}, {bid} iddiasına yalan diyor.'
found: 'Bulunan: {number}'
'true': İddia doğruydu!
lie: Yalanmış!
loses: '{name} bir zar kaybetti'
out: elendi
last-dice: Zarı kalan son oyuncu
face:
  '1': bir
  '2': iki
  '3': üç
  '4': dört
  '5': beş
  '6': altı
