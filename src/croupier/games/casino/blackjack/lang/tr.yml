# Machine-translated.
name: Blackjack
tagline: 21'e krupiyeden çok yaklaş.
how: Sen ve krupiye ikişer kart alırsınız. Sayılar kendi değerinde, resimliler 10, as 1 ya da 11 sayılır. Kart çek bir kart daha alır, Dur toplamını korur. {double} {split}
win: Batmadan 21'e krupiyeden daha çok yaklaşırsan bahsin ikiye katlanır. Beraberlikte geri alırsın. İlk iki kartla 21, yani blackjack, {natural} öder. {dealer} ve sen oynamadan önce blackjack'i kontrol eder. Kartlar ({decks} deste) her turda karılır.
may-double: İkiye katla, tek bir kart için ikinci bir bahis ekler.
may-split: Böl, ikinci bir bahisle eşit değerli iki karttan iki el yapar.
