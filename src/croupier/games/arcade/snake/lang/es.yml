# Machine-translated.
name: Serpiente Golosa
tagline: Cuanto más comes, menos sitio queda.
how: Inserta una moneda y gira con las flechas, los botones o W, A, S y D. Cada baya da un punto y hace a la serpiente más larga y algo más rápida.
win: 'La partida termina si chocas con el seto o contigo, o si llenas el jardín. Monedas por cada punto: {multiplier}.'
welcome: Toca la pantalla o pulsa Espacio para jugar.
steer: Ve a por la baya.
perfect: ¡Perfecto!
full-garden: Jardín lleno
head: La cabeza de la serpiente
berry: Baya
go:
  left: ← Izq.
  up: ↑ Arriba
  down: ↓ Abajo
  right: Der. →
