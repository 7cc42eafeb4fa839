# Machine-translated.
name: Crash
tagline: Súbete al cohete y bájate a tiempo.
how: Un cohete despega y su multiplicador sube hasta que estalla, en un punto sorteado antes del despegue. Cobra a mano o fija un multiplicador para cobrar automáticamente.
win: Cobra antes del estallido para llevarte tu apuesta por el multiplicador, hasta {top}. Cerca del {pad} de los cohetes no llega a despegar. Un cobro manual cuenta cuando llega al servidor; el automático es exacto.
target: Cobro automático
by-hand: 'No'
rocket: Cohete
reaches: Llega a {multiple}
chances: "Probabilidad de llegar hasta aquí"
no-flights: "Aquí verás tus últimos vuelos"
pad: Preparados para el despegue…
flying: ¡Cobra antes de que estalle!
crashed: Estalló
blew-at: Estalló en {multiple}
topped: Voló hasta {multiple}
lost: El cohete estalló en {multiple}.
cashed-out: Cobraste {amount} en {multiple}.
