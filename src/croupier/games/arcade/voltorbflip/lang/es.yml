# Machine-translated.
name: Cartas Trueno
tagline: Lee las pistas. Encuentra cada 2 y 3.
how: Cada carta es un 1, un 2, un 3 o un rayo. La pista junto a cada fila y columna da la suma de sus cartas y cuántos rayos tiene. Voltea cartas, o elige una nota para marcarlas mientras piensas. Puedes salir y seguir más tarde.
win: Cada 2 y 3 multiplica el valor del tablero. Encuéntralos todos para sumarlo a tu banco, y cobra o arriesga el banco en el siguiente de ocho niveles. Un rayo se lleva todo el banco.
level: Nivel {level}
worth: "{low}–{high} monedas"
board: Tablero {coins}
bank: Banco {coins}
flip: Voltea cada 2 y 3. Una línea sin rayos es segura.
note: Pulsa cartas para poner o quitar esta nota. Elige Voltear para seguir.
flip-tool: Voltear
notes: Notas
noted: nota {notes}
zapper: rayo
cell: Fila {row}, columna {column}
row-clue: 'Fila {number}: suma {total}, rayos {zappers}'
column-clue: 'Columna {number}: suma {total}, rayos {zappers}'
choose: ¡Tablero superado! Llévate {amount}, o arriésgalo todo en el siguiente nivel.
continue: Jugar el nivel {level}
zapped: ¡Un rayo! Se acabó la partida.
topped: ¡Todos los niveles superados!
cashed-out: ¡Cobrado!
