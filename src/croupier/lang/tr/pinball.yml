# Machine-translated.
pinball:
  welcome: Fırlatmak için masaya dokun veya Boşluk tuşuna bas. Paletler A ve D ile ya da masanın iki yanıyla çalışır.
  left: Sol palet
  right: Sağ palet
  pause: Duraklat
  time: Süre
  ball: Top
  per-point: Her puan
  cleared: Masayı bitirmek
  ending:
    cleared: Masa tamam!
    drained: Top kaçtı
    time: Süre doldu!
