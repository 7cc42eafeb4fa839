# Machine-translated.
name: Carrera de caballos
tagline: ¿El favorito o la sorpresa?
how: Apuesta por un caballo, por su calle o su nombre, y mira la carrera. El ganador se sortea antes de la salida.
win: Si tu caballo llega primero, te llevas tu apuesta por su cuota. Un favorito gana a menudo y paga poco. Un tapado gana poco y paga mucho.
horse: Caballo
horses:
  comet: "Cometa"
  nebula: "Nebulosa"
  pulsar: "Púlsar"
  quasar: "Cuásar"
  nova: "Nova"
  eclipse: "Eclipse"
yours: Tu caballo
running: ¡Vamos, {horse}!
gates: En los cajones…
'off': ¡Salieron!
leads: '{horse} va delante'
photo: Hasta la meta…
wins: ¡Gana {horse}!
