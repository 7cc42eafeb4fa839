# Machine-translated.
name: Cara o cruz
tagline: Cara o cruz, por el doble.
how: Elige cara o cruz y mira cómo cae la moneda.
win: 'Si aciertas, doblas tu apuesta. La moneda no está equilibrada: esa es la ventaja de la casa. El lado que elijas sale el {chance} de las veces.'
heads: Cara
tails: Cruz
call: Tu elección
right: Un acierto
called: 'Elegiste: {side}'
flipping: La moneda está en el aire…
landed: ¡{side}!
