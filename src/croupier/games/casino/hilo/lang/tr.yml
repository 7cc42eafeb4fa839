# Machine-translated.
name: Yüksek-Düşük
tagline: Yüksek mi, düşük mü? Seriyi sürdür.
how: Tek desteden bir kart açıktır. Sonrakinin yüksek mi düşük mü olacağını söyle. As en yüksektir, aynı değer kaybeder. Kartlar desteye dönmez; üstteki sıra her değerden kaç tane kaldığını gösterir.
win: Her doğru tahmin çarpanını artırır; zor tahmin daha çok artırır. Her doğru tahminden sonra çekilebilirsin. Yanlış tahmin bahsi götürür.
higher: Yüksek
lower: Düşük
start: İlk
left: Kalan kart
first: Sonraki kart yüksek mi, düşük mü?
again: Doğru! Devam et ya da çekil.
turning: Kart geliyor…
wrong: Yanlış tahmin.
equal: Aynı değer kaybeder.
cashed-out: '{amount} ile çekildin.'
pay-row: 'İlk tahmin: {rank} üstü'
