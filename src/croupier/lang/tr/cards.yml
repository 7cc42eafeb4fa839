# Machine-translated.
cards:
  card: '{suit} {rank}'
  face-down: Kapalı bir kart
  rank:
    j: Vale
    q: Kız
    k: Papaz
    a: As
  suit:
    s: maça
    h: kupa
    d: karo
    c: sinek
  decks: Deste
  blackjack:
    pays: BLACKJACK {win}:{stake} ÖDER
    stands-on-17: Krupiye her 17'de durur
    hits-soft17: Krupiye yumuşak 17'de kart çeker
    insurance: Sigorta
    insure-for: 'Sigortala: {amount}'
    hint: 'En iyi hamle: {move}. Ortalama geri dönüş: {share}.'
    hint-decline: 'En iyi hamle: sigorta yok. Ortalama geri dönüşü yalnızca {share}.'
    move:
      hit: Kart çek
      stand: Dur
      double: İkiye katla
      split: Böl
      decline: Sigorta yok
    result:
      blackjack: Blackjack
      win: Kazandı
      push: Berabere
      lose: Kaybetti
      bust: Battı
      refunded: İade
      forfeited: Yandı
    status:
      betting: Bahsini seç, sonra dağıt.
      dealing: Dağıtılıyor…
      insurance: Krupiyede as var. Blackjack'e karşı sigorta ister misin?
      peek: Krupiye blackjack'i kontrol ediyor…
      turn: Elin {total}. Kart mı, durmak mı?
      split-turn: '{hand}. el {total}. Kart mı, durmak mı?'
      drawing: Kart geliyor…
      dealer: Krupiye oynuyor…
      over: '{reason}. {verdict}.'
    why:
      blackjack: Blackjack
      bust: '{total} ile battın'
      dealer-bust: Krupiye {total} ile battı
      dealer-has: Krupiyenin eli {total}
      dealer-natural: Krupiyede blackjack var
      insured: Sigorta krupiyenin blackjack'ini karşılar
    verdict:
      won: '{amount} kazandın'
      even: Başa baş
      part: '{amount} geri döndü'
      lost: Krupiye kazandı
