# Machine-translated.
game:
  multiplier: Multiplicador
  cash-out: Cobrar
  cash-out-for: Cobrar {amount}
  stake: Apuesta
  score: Puntos
  best: Récord
  prize: Premio
  hint: Pista
  you: Tú
  won: Ganaste {amount}.
  lost: Esta vez no hubo premio.
  stake-back: Recuperas tu apuesta.
