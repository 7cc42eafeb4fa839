# Machine-translated.
name: Kazı Kazan
tagline: Dokuz gümüş kare. Altında ne var?
how: Dokuz kareyi tek tek ya da hepsini birden kazı. Kart sen başlamadan basılır, sıra fark etmez.
win: Kartın herhangi bir yerindeki üç aynı simge, o simgenin çarpanını öder. Bir kart en çok bir kez kazanır.
match: 3 AYNI KAZANIR
paid: '{multiple} · {amount}'
all: Hepsini kazı
left: Kalan kare
prompt: Üç aynı simge için kareleri kazı.
tile: Satır {row}, sütun {column}
symbols:
  star: Yıldız
  diamond: Elmas
  emerald: Zümrüt
  gold: Altın
  iron: Demir
  copper: Bakır
