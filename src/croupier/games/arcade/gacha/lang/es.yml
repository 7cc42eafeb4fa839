# Machine-translated.
name: Gacha
tagline: Gira la manivela y mira quién sale.
how: Elige una de las cuatro máquinas; las más caras guardan premios más raros. La lista junto a la máquina muestra tu probabilidad real de cada premio. Fija tu apuesta y gira la manivela.
win: Cada cápsula trae un premio, que es tuyo en cuanto se abre. Una apuesta mayor hace más probable una especie que te falta, o iguala los objetos de la máquina. Nunca cambia la probabilidad de una rareza, de un brillante ni de una forma especial.
which: Máquina
machine:
  basic: Gacha básico
  great: Gacha superior
  ultra: Gacha ultra
  master: Gacha maestro
from: Desde {coins}
closed: Cerrada
empty:
  creature: '{machine} no tiene criaturas. No se cobró nada.'
  item: '{machine} no tiene objetos. No se cobró nada.'
choose:
  creature: Sube la apuesta para tener más opciones de una especie nueva.
  item: Sube la apuesta para tener más opciones de los objetos escasos.
  fixed: ¡Gira la manivela! Pagar más no cambiaría tus opciones.
inside: Dentro
inside-page: Dentro {page}/{pages}
previous: Página anterior
next: Página siguiente
owned: '{rarity} · ya es tuyo'
pull: Tirar por {coins}
pull-free: Tirada gratis
turn: Girar la manivela
least: Mínimo
most: Máximo
new-species: Especie nueva
collected: Conseguidas
shiny: Brillante
form: Forma especial
opening: Ahí viene…
new: ¡Nuevo!
yours: ¡Consigues {prize}!
