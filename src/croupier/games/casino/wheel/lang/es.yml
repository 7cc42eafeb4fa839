# Machine-translated.
name: Rueda de la fortuna
tagline: Hazla girar y mira dónde para.
how: Pulsa Girar. El sector que quede bajo la flecha decide la ronda.
win: 'Te llevas tu apuesta por el multiplicador de ese sector. Los sectores se dibujan iguales, pero no son igual de probables: consulta la tabla. El resultado se sortea antes de girar, y un «casi» es solo animación.'
ready: Gira la rueda.
auto: Gira sola en
