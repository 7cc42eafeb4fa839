# Machine-translated.
name: Pinball de los Topos
tagline: Una bola contra 31 topos y su rey.
how: Golpea a los 31 topos y luego tres veces al Rey Topo. Tienes una bola y {seconds} segundos. Usa A y D, o toca cada lado de la mesa. Si sales, la ronda queda en pausa.
win: Cada topo paga 3 monedas. Con todos son 100 en total, y con el rey, 150.
moles: ¡Dale a todos los topos!
king: ¡Dale al Rey Topo!
each-mole: Cada topo
all-moles: Todos los topos
