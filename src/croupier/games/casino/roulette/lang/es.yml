# Machine-translated.
name: Ruleta
tagline: Un cero, treinta y seis números y una bolita blanca.
how: Apuesta a un número del 0 al 36 o a un grupo de números, y la rueda gira. Todas las casillas son igual de probables.
win: Ganas si tu apuesta cubre la casilla de la bola. Cuantos menos números cubra, más paga. El cero no pertenece a ningún grupo. El resultado se sortea antes de girar, y un «casi» es solo animación.
