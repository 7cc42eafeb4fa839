# Machine-translated.
name: Blackjack Masaları
tagline: Bir sandalye çek. Bir krupiyeye karşı dört kişiye kadar.
how: Otur ve bahis koy. Herkes koyunca kartlar dağıtılır. Resimliler 10, as 1 ya da 11 sayılır. Sıran gelince Kart çek bir kart alır, Dur toplamını korur, İkiye katla tek bir kart için ikinci bir bahis ekler. {leaving}
win: Batmadan 21'e krupiyeden daha çok yaklaşırsan bahsin ikiye katlanır. Beraberlikte geri alırsın. İlk iki kartla 21, yani blackjack, ×2,5 öder. {dealer} ve kimse oynamadan blackjack'i kontrol eder. Kartlar ({decks} deste) her turda karılır.
leaving:
  refund-stand: Ayrılırsan elin durur ve her zamanki gibi ödenir.
  refund-true: Durmadan, katlamadan ya da batmadan ayrılırsan bahsin geri verilir.
  refund-false: Turun ortasında ayrılırsan bahsin yanar.
place-bets: Bahisler lütfen
free: Boş
turn: '{player} oynuyor.'
your-turn: Sıra sende
over:
  blackjack: Blackjack! {amount} kazandın.
  win: '{amount} kazandın.'
  push: Berabere. Bahsin geri verildi.
  lose: Krupiye kazandı.
  bust: Battın.
  refunded: Ayrıldın, bahsin geri verildi.
  forfeited: Ayrıldın, bahsin yandı.
  watched: Tur bitti.
