# Machine-translated.
name: Gacha
tagline: Kolu çevir, bakalım kim çıkacak.
how: Dört makineden birini seç; pahalı olanlarda daha nadir ödüller var. Makinenin yanındaki liste her ödül için gerçek şansını gösterir. Bahsini belirle ve kolu çevir.
win: Her kapsülde bir ödül vardır ve açılınca senin olur. Yüksek bahis, sende olmayan bir türün şansını artırır ya da eşyaların şansını eşitler. Nadirlik, parlaklık ve özel biçim şansı hiç değişmez.
which: Makine
machine:
  basic: Temel Gacha
  great: Büyük Gacha
  ultra: Ultra Gacha
  master: Usta Gacha
from: En az {coins}
closed: Kapalı
empty:
  creature: '{machine} içinde yaratık yok. Ücret alınmadı.'
  item: '{machine} içinde eşya yok. Ücret alınmadı.'
choose:
  creature: Yeni bir tür şansını artırmak için bahsi yükselt.
  item: Az bulunan eşyaların şansını artırmak için bahsi yükselt.
  fixed: Kolu çevir! Fazla ödemek şansını değiştirmez.
inside: İçinde
inside-page: İçinde {page}/{pages}
previous: Önceki sayfa
next: Sonraki sayfa
owned: '{rarity} · sende var'
pull: '{coins} ile çek'
pull-free: Ücretsiz çekiş
turn: Kolu çevir
least: En az
most: En çok
new-species: Yeni tür
collected: Toplanan
shiny: Parlak
form: Özel biçim
opening: Geliyor…
new: Yeni!
yours: '{prize} senin!'
