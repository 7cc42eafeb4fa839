# Machine-translated.
name: Dörtlü Sıra
tagline: Bırak, üst üste koy, dördünü diz.
how: Sırayla bir sütun seçin. Pulun en alttaki boş yere düşer. Her tur için {seconds} saniyen var.
win: Dört pulunu yatay, dikey ya da çapraz dizen ilk oyuncu ol. Tahta dolarsa berabere biter.
your-turn: Sıra sende. Bir sütun seç.
column: Sütun {column} içine bırak
four: Dördü bir sırada
