# Machine-translated.
name: Fok Havuzu Pinball
tagline: Nefes almaya çıkan fokları yakala.
how: Üç fok su altında yüzer ve kısa süre yüzeye çıkar. Art arda vuruşlar 1, 2, 3 diye artar ve fokları ürkekleştirir. Bir fok vurulmadan dalarsa sayım baştan başlar. A ve D ile ya da masanın iki yanına dokunarak vur. Ayrılırsan tur duraklar.
win: Masayı bitirmek için {seconds} saniyede 20 puana ulaş. Her puan 4 jeton öder. Kaçan top 4 puana mal olur.
hit: 'Sıradaki fok: +{points}'
