# Machine-translated.
name: Bakara
tagline: Oyuncu, Banko ya da beraberlik. Dokuza yakın olan kazanır.
how: Oyuncuya, Bankoya ya da beraberliğe oyna; kartlar kendiliğinden oynanır. Onlular ve resimliler 0, as 1 sayılır ve toplamın yalnızca son basamağı geçerlidir. Her el iki kart alır. 8 ya da 9 dağıtımı bitirir; yoksa sabit kurallar üçüncü bir kart verebilir. Kartlar ({decks} deste) her turda karılır.
win: 9'a yakın olan el kazanır. Oyuncu ×2, Banko ×1,95, Beraberlik ×9 öder. Beraberlikte Oyuncu ve Banko bahisleri geri verilir.
bet: Bahis
back: 'Bahis: {side}'
choose: Oyuncuya, Bankoya ya da beraberliğe oyna.
dealing: Dağıtılıyor…
push: Berabere. Bahsin geri verildi.
side:
  player: Oyuncu
  banker: Banko
  tie: Beraberlik
letter:
  player: O
  banker: B
  tie: '='
call:
  bet: Bahsini koy
  natural: Doğal {total}
  player-draws: Oyuncuya bir kart
  banker-draws: Bankoya bir kart
  player-wins: Oyuncu kazandı, {high}-{low}
  banker-wins: Banko kazandı, {high}-{low}
  tie-wins: '{high} ile berabere'
