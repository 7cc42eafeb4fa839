# Machine-translated.
cards:
  card: '{rank} de {suit}'
  face-down: Una carta boca abajo
  rank:
    j: Jota
    q: Reina
    k: Rey
    a: As
  suit:
    s: picas
    h: corazones
    d: diamantes
    c: tréboles
  decks: Barajas
  blackjack:
    pays: EL BLACKJACK PAGA {win} A {stake}
    stands-on-17: "El crupier se planta con 17"
    hits-soft17: El crupier pide con 17 blando
    insurance: Seguro
    insure-for: Asegurar por {amount}
    hint: 'Mejor jugada: {move}. Devuelve de media el {share} de tu apuesta.'
    hint-decline: 'Mejor jugada: sin seguro. Solo devuelve de media el {share} de su precio.'
    move:
      hit: Pedir
      stand: Plantarse
      double: Doblar
      split: Dividir
      decline: Sin seguro
    result:
      blackjack: Blackjack
      win: Gana
      push: Empate
      lose: Pierde
      bust: Se pasa
      refunded: Devuelta
      forfeited: Perdida
    status:
      betting: Elige tu apuesta y reparte.
      dealing: Repartiendo…
      insurance: El crupier muestra un as. ¿Quieres un seguro contra blackjack?
      peek: El crupier comprueba si tiene blackjack…
      turn: Tienes {total}. ¿Pides o te plantas?
      split-turn: La mano {hand} tiene {total}. ¿Pides o te plantas?
      drawing: Llega una carta…
      dealer: Juega el crupier…
      over: '{reason}. {verdict}.'
    why:
      blackjack: Blackjack
      bust: Te pasaste con {total}
      dealer-bust: El crupier se pasó con {total}
      dealer-has: El crupier tiene {total}
      dealer-natural: El crupier tiene blackjack
      insured: El seguro cubre el blackjack del crupier
    verdict:
      won: Ganas {amount}
      even: Ni ganas ni pierdes
      part: Recuperas {amount}
      lost: Gana el crupier
