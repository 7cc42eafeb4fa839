# Machine-translated.
name: 21 de la suerte
tagline: Blackjack por monedas, con seguro.
how: Apuesta de 10 en 10 monedas y reparte. Las figuras valen 10 y el as 1 u 11. Pedir toma una carta y Plantarse conserva tu total. Con un primer total de 9, 10 u 11 puedes doblar la apuesta por una sola carta más. Si te vas, tu mano te espera.
win: 'Termina más cerca de 21 que el crupier sin pasarte para cobrar el doble, o dos veces y media con un blackjack. Un empate devuelve la apuesta. Contra un as puedes asegurarte por media apuesta, que gana una entera si el crupier tiene blackjack. El crupier se planta con 17. El sabot (barajas: {decks}) se baraja en cada ronda.'
minimum: Apuesta mínima
bet: Tu apuesta
turn: Turno
dealer: Crupier
deal: Repartir por {amount}
raise: Añadir {amount}
clear: Reiniciar
