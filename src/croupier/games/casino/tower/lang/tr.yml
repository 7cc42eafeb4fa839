# Machine-translated.
name: Kule
tagline: Bir kat daha mı, parayı almak mı?
how: Bir zorluk seç, sonra her katta bir karo aç. Anahtar seni üst kata çıkarır ve çarpanını artırır. Diğer karolarda bomba vardır.
win: İstediğin kattan sonra bozdurup bahsinin çarpan katını al. {floors}. kat zirvedir ve senin yerine bozdurur. Bomba bahsi götürür.
difficulty: Zorluk
level:
  easy: Kolay
  medium: Orta
  hard: Zor
  expert: Uzman
bombs:
  one: '{tiles} karoda {count} bomba'
  other: '{tiles} karoda {count} bomba'
up-to: En çok {multiple}
next: Sonraki kat
chance: Anahtar olasılığı
tile: Kat {floor}, karo {tile}
key: '{floor}. katta anahtar'
bomb: '{floor}. katta bomba'
first: En alt kattan bir karo seç.
again: 'Kat {floor}/{floors}: bir karo seç ya da bozdur.'
ending:
  bomb: Bombaydı.
  cashed-out: '{amount} aldın.'
  refunded: Karo seçilmedi, bahsin geri verildi.
