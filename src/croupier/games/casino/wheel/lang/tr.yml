# Machine-translated.
name: Şans Çarkı
tagline: Çevir, bakalım nerede duracak.
how: Çevir'e bas. İbrenin altında duran dilim turu belirler.
win: Bahsinin o dilimin çarpanı kadar katını alırsın. Dilimler aynı boyda çizilir ama olasılıkları eşit değildir; tabloya bak. Sonuç çark dönmeden çekilir, kıl payı kaçırma yalnızca animasyondur.
ready: Çarkı çevir.
auto: Kendiliğinden dönmesine
