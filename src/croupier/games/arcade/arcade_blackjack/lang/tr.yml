# Machine-translated.
name: Şanslı 21
tagline: Jetonla, sigortalı blackjack.
how: 10'ar jetonla bahis koy ve dağıt. Resimliler 10, as 1 ya da 11 sayılır. Kart çek bir kart alır, Dur toplamını korur. İlk toplamın 9, 10 ya da 11 ise tek bir kart için bahsini ikiye katlayabilirsin. Ayrılırsan elin seni bekler.
win: Batmadan 21'e krupiyeden çok yaklaşırsan bahsinin iki katını, blackjack ile iki buçuk katını alırsın. Beraberlikte bahsin geri döner. Asa karşı yarım bahisle sigorta yaptırabilirsin; krupiyede blackjack varsa tam bir bahis kazandırır. Krupiye 17'de durur. Kartlar ({decks} deste) her turda karılır.
minimum: En az bahis
bet: Bahsin
turn: Sıra
dealer: Krupiye
deal: 'Dağıt: {amount}'
raise: '{amount} ekle'
clear: Sıfırla
