# Machine-translated.
name: Reversi
tagline: Pullarını kıstır, tahtayı kendi rengine çevir.
how: Pulunu, onunla başka bir pulun arasında düz bir rakip pul sırası kalacak şekilde koy. O pullar döner. Böyle bir hamle yoksa pas geçersin. Her tur için {seconds} saniyen var.
win: Kimse oynayamadığında en çok pula sahip ol. Köşeler asla çevrilemez.
your-turn: Sıra sende. Bir noktaya pul koy.
turns:
  one: '{count} pul çevirir'
  other: '{count} pul çevirir'
passes: '{name} hamlesi olmadığı için pas geçiyor.'
you-pass: Hamlen yok, pas geçiyorsun.
most: En çok pul
level: Pul sayıları eşit
