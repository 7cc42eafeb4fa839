# Machine-translated.
name: İngiliz Daması
tagline: Atla, zincirle, damaya çık.
how: Taşlar çapraz ileri gider ve atlayarak alır. Atlama zinciri sonuna kadar oynanır. {captures} Son sıraya varan taş dama olur ve geri de gider. Her tur için {seconds} saniyen var.
win: Rakibin tüm taşlarını al ya da onu hamlesiz bırak. {moves} hamleden ya da taş alınmayan art arda {quiet} hamleden sonra berabere biter.
forced: Alabiliyorsan almak zorundasın.
optional: Taş almayabilirsin.
pick: Sıra sende. Halkalı bir taşı seç.
put: Gideceğin noktayı seç.
must-capture: Sıra sende. Taş almak zorundasın.
pick-up: seç
king: 'dama: {name}'
takes:
  one: '{count} taş alır'
  other: '{count} taş alır'
no-move: Bir tarafın hamlesi kalmadı
too-quiet: Taş alınmadan çok fazla hamle
