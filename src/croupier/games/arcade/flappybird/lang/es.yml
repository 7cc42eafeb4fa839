# Machine-translated.
name: Pinzón Aleteador
tagline: Un botón, un pajarito y muchos postes.
how: Inserta una moneda y espera la cuenta atrás. Luego toca, haz clic o pulsa Espacio (saltar, en Minecraft) para aletear entre los huecos. Cada hueco da un punto y acelera un poco al pinzón.
win: 'El vuelo termina al tocar un poste o el suelo. Monedas por cada punto: {multiplier}.'
welcome: Toca la pantalla o pulsa Espacio para jugar.
fly: Toca o pulsa Espacio para aletear.
crashed: ¡Pum!
flap: Aletear
bird: El pinzón
