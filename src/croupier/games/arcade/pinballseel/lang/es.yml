# Machine-translated.
name: Pinball de las Focas
tagline: Dale a las focas cuando salgan a respirar.
how: Tres focas nadan bajo el agua y asoman un momento. Los golpes seguidos valen 1, 2, 3 y más, y las vuelven más tímidas. La cuenta vuelve a empezar si una se sumerge sin golpe. Usa A y D, o toca cada lado de la mesa. Si sales, la ronda queda en pausa.
win: Consigue 20 puntos en {seconds} segundos para completar la mesa. Cada punto paga 4 monedas. Perder la bola cuesta 4 puntos.
hit: 'Siguiente foca: +{points}'
