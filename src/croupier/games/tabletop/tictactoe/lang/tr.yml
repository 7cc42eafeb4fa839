# Machine-translated.
name: XOX
tagline: Rakibinden önce üçünü diz.
how: Sırayla boş bir kareyi işaretleyin. Her tur için {seconds} saniyen var. {variant}
win: Üç işaretini yatay, dikey ya da çapraz dizen ilk oyuncu ol.
vanishing: '{marks} işaretin kalır. Bir fazlası, sırayı tamamlamıyorsa en eskisini siler. {moves} hamleden sonra berabere biter.'
classic: Tahta dolarsa berabere biter.
your-turn: Sıra sende. Boş bir kareyi işaretle.
oldest-goes: Sıra sende. Bu hamle kazandırmazsa soluk işaretin silinir.
line: Üçü bir sırada
