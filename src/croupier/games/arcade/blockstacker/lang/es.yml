# Machine-translated.
name: Apilabloques
tagline: Ocho filas, un botón y nervios de acero.
how: Una fila de bloques de gelatina va de lado a lado. Toca o pulsa Espacio (saltar, en Minecraft) para pararla sobre la fila de abajo. Los bloques que sobresalen se caen, y cada fila es más rápida.
win: La fila 6 ofrece {row6} y la 7, {row7}. Acepta, o renuncia y prueba la siguiente. La fila 8 paga {row8}. Si fallas con todos los bloques, terminas sin nada.
welcome: Toca la pantalla o pulsa Espacio para jugar.
aim: Para la fila sobre la torre.
missed: ¡Fallaste!
choose: Cobra el premio (izquierda) o arriésgalo en la siguiente fila (derecha).
question: ¿Cobras o sigues?
take: Cobrar {amount}
continue: Ir a por {amount}
stop: Parar
rows: Filas
row: Fila {row}
top: ¡Premio mayor!
taken: ¡Bien apilado!
