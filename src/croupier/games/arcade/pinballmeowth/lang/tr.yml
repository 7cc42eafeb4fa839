# Machine-translated.
name: Mücevher Hırsızı Pinball
tagline: Çatıdaki rakunun ganimetini döktür.
how: Mücevher düşürmesi için hırsıza vur, sönmeden üstlerinden geç. Art arda mücevherler 1, 2, 3 diye 6'ya kadar puan verir; yenileri düşünce sayım baştan başlar. A ve D ile ya da masanın iki yanına dokunarak vur. Ayrılırsan tur duraklar.
win: Masayı bitirmek için {seconds} saniyede 20 puana ulaş. Her puan 3 jeton öder. Kaçan top 4 puana mal olur.
hit: Hırsıza vur!
collect: 'Sıradaki mücevher: +{points}'
