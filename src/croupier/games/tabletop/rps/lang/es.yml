# Machine-translated.
name: Piedra, papel o tijera
tagline: Léele la mente en tres tiempos.
how: Ambos eligen una mano en secreto, en {seconds} segundos. La piedra gana a la tijera, la tijera al papel y el papel a la piedra.
win: 'Rondas para ganar: {wins}. Los empates se repiten. Tras {rounds} rondas sin ganador, es empate.'
rock: Piedra
paper: Papel
scissors: Tijera
your-turn: Elige una mano. Es secreta hasta que ambos elijan.
ready: Listo
round: Ronda {number}
round-fact: Ronda
wins-needed: "Estrellas para ganar"
chant: ¡Piedra, papel o tijera!
shows: '{name}: {sign}'
tie: ¡Empate!
beats:
  rock: La piedra rompe la tijera
  paper: El papel envuelve la piedra
  scissors: La tijera corta el papel
prey:
  rock: "gana a tijera"
  paper: "gana a piedra"
  scissors: "gana a papel"
enough: Primero en ganar las rondas necesarias
round-limit: Se alcanzó el límite de rondas
