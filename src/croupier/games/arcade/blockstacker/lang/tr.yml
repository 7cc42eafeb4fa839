# Machine-translated.
name: Blok Dizici
tagline: Sekiz sıra, tek tuş, sağlam sinirler.
how: Bir sıra jöle blok sağa sola kayar. Alttaki sıranın üstünde durdurmak için dokun veya Boşluk tuşuna bas (Minecraft'ta zıpla). Taşan bloklar düşer ve her sıra daha hızlıdır.
win: 6. sıra {row6}, 7. sıra {row7} teklif eder. Teklifi al ya da vazgeçip sonraki sırayı dene. 8. sıra {row8} öder. Bütün bloklar ıskalarsa oyun ödülsüz biter.
welcome: Oynamak için ekrana dokun veya Boşluk tuşuna bas.
aim: Sırayı kulenin üstünde durdur.
missed: Iska!
choose: Ödülü al (sol) ya da sonraki sırada riske at (sağ).
question: Al mı, devam mı?
take: '{amount} al'
continue: '{amount} için dene'
stop: Durdur
rows: Sıralar
row: '{row}. sıra'
top: Büyük ödül!
taken: Güzel dizdin!
