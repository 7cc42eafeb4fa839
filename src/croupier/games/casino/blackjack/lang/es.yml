# Machine-translated.
name: Blackjack
tagline: Acércate a 21 más que el crupier.
how: Tú y el crupier recibís dos cartas. Los números valen su número, las figuras 10 y el as 1 u 11. Pedir toma otra carta y Plantarse conserva tu total. {double} {split}
win: 'Termina más cerca de 21 que el crupier sin pasarte y tu apuesta se duplica. Un empate la devuelve. Un blackjack, 21 con tus dos primeras cartas, paga {natural}. {dealer}, y comprueba si tiene blackjack antes de que juegues. El sabot (barajas: {decks}) se baraja en cada ronda.'
may-double: Doblar añade una segunda apuesta a cambio de una sola carta más.
may-split: Dividir hace dos manos con dos cartas de igual valor, por una segunda apuesta.
