# Machine-translated.
prefix: '<gold><b>Croupier</b></gold> <dark_gray>»</dark_gray> '
currency:
  chips: fichas
  coins: monedas
house:
  money: '{amount} {name}'
  things: '{amount} × {name}'
  amount:
    chips:
      one: '{amount} ficha'
      other: '{amount} fichas'
    coins:
      one: '{amount} moneda'
      other: '{amount} monedas'
  bot: Bot {number}
  again: Otra vez
  change-bet: Cambiar apuesta
  leave: Salir
  cancel: Cancelar
  return: Retorno {percent}
  simulated: "{percent} (simulado)"
  called-off: Esta ronda se anuló.
  family:
    casino: Casino
    arcade: Arcade
    tabletop: Juegos de mesa
  heading:
    stake: 'Apuesta: {amount}'
    pot: "Ganar paga {amount}"
    practice: Práctica
  ask:
    currency: ¿Con qué quieres jugar?
    balance: Tienes {amount}.
    minimum: La apuesta mínima es {amount}.
    maximum: La apuesta máxima es {amount}.
    range: '{option}: de {low} a {high}.'
  result:
    win: <gray>{game}:</gray> <green>ganaste {amount}.</green>
    loss: '<gray>{game}: perdiste {amount}.</gray>'
    part: '<gray>{game}: recuperas {amount}.</gray>'
    nothing: '<gray>{game}: esta vez no hay premio.</gray>'
    draw: '<gray>{game}: empate; recuperas {amount}.</gray>'
  practice:
    win: <gray>{game}:</gray> <green>venciste al bot.</green>
    loss: '<gray>{game}: esta la ganó el bot.</gray>'
    draw: '<gray>{game}: empate con el bot.</gray>'
  void:
    refund: <yellow>Se te devolvió {amount}.</yellow>
    error: <yellow>{game} tuvo un fallo y la ronda se anuló.</yellow>
    restart: <yellow>El servidor se detuvo durante tu ronda de {game}, así que se anuló.</yellow>
    upgrade: <yellow>{game} cambió desde que empezó tu ronda, así que se anuló.</yellow>
    cancelled: <yellow>Tu ronda de {game} se anuló.</yellow>
    too-long: <yellow>Tu ronda de {game} duró demasiado y se anuló.</yellow>
    expired: <yellow>Tu mesa de {game} no se llenó a tiempo.</yellow>
    declined: '<yellow>Aceptaron muy pocos jugadores: tu mesa de {game} se cerró.</yellow>'
    host-left: <yellow>El anfitrión cerró la mesa de {game}.</yellow>
    all-lost: "<yellow>Todos los jugadores perdieron la conexión, así que tu partida de {game} se anuló.</yellow>"
    left-early: '<yellow>Un jugador se fue antes del inicio: la partida de {game} se cancela.</yellow>'
  paused: "<gray>{game} está en pausa.</gray> <green><u>{command}</u></green>"
  idle-soon:
    one: <yellow>Juega en {count} segundo o la ronda se resolverá por ti.</yellow>
    other: <yellow>Juega en {count} segundos o la ronda se resolverá por ti.</yellow>
  next-spin: '<gray>Las apuestas de esta ronda se cerraron: la tuya juega en la próxima.</gray>'
  watching: <gray>Estás mirando {game}.</gray> <yellow>[{leave}]</yellow>
  not-opened: '<gray>No se abrió para {name}: {cause}</gray>'
  hint: <aqua>Pista:</aqua> {advice}
  chat: <gray>{name}:</gray> {text}
  whisper:
    from: <light_purple>De {name}:</light_purple> {text}
    to: <light_purple>Para {name}:</light_purple> {text}
  balance: '%prefix%Tienes <gold>{amounts}</gold>.'
  daily: '[sound:ENTITY_PLAYER_LEVELUP|0.6|1.4]%prefix%Tu bono diario: <gold>{amounts}</gold>. Vuelve en {interval}.'
  help: Comandos
  help-games: Cada juego tiene además su propio comando, como /mines 100 3.
  fair:
    next: '%prefix%La semilla de tu próxima ronda tiene el hash <white>{hash}</white>. Tu semilla de cliente es <white>{seed}</white>.'
    live: <gray>La ronda que acepta apuestas tiene el hash <white>{hash}</white>.</gray>
    last: <gray>La ronda {round} tuvo la semilla <white>{seed}</white>.</gray>
help:
  help: Lista estos comandos.
  casino: Abre los juegos del casino.
  arcade: Abre los juegos del arcade.
  tabletop: Abre los juegos contra otros jugadores.
  again: Repite tu última apuesta.
  leave: Sale de tu juego o mesa.
  balance: Muestra lo que tienes.
  daily: Reclama tu bono diario.
  fair: Muestra el hash de tu próxima ronda. /fair <semilla> fija tu semilla de cliente.
  watch: Mira la mesa de un jugador.
  msg: Envía un mensaje privado.
argument:
  amount: cantidad
  coins: monedas
  currency: divisa
  game: juego
  group: grupo
  id: id
  item: objeto
  length: duración
  line: línea
  machine: máquina
  name: nombre
  player: jugador
  quantity: cantidad
  radius: radio
  reason: motivo
  round: ronda
  table: mesa
  text: texto
  value: valor
refusal:
  internal: Algo falló de nuestro lado. Quedó registrado.
  store-down: El servidor no puede guardar nada ahora, así que el juego está en espera. No se cobró nada.
  store-pending: El servidor no puede guardar ahora. Tu última acción contará en cuanto pueda.
  busy-elsewhere: '{name} está jugando en otro servidor de este casino. Termina o deja esa partida allí y vuelve a intentarlo.'
  name-busy: Otro servidor de este casino está dando entrada a ese nombre. Inténtalo en un momento.
  cannot-write: 'No se pudo escribir {file}: {cause}'
  bad-name: Un nombre tiene de 2 a 16 caracteres entre A-Z, dígitos y _, con al menos una letra.
  name-taken: El nombre {name} ya está en uso.
  bad-link: Ese enlace ya se usó o caducó.
  bad-line: Una línea tiene como máximo {count} caracteres, y ninguno de control.
  bad-seed: Una semilla de cliente es una palabra de hasta 64 letras, dígitos, puntos, guiones y guiones bajos.
  unknown-command: "No existe el comando /{typed}. <click:run_command:'/help'><u>/help</u></click> los lista."
  misspelt-command: No existe el comando /{typed}. ¿Querías decir /{nearest}?
  usage: 'Escríbelo así: {usage}'
  no-permission: Te falta el permiso {permission}.
  players-only: Solo un jugador puede hacer eso.
  unknown-player: No hay ningún jugador llamado {name}.
  not-here: '{name} no está aquí.'
  nobody-to-answer: Nadie te ha escrito todavía.
  muted: Te han silenciado.
  chatting-too-fast: Escribes demasiado rápido. Espera un momento.
  not-a-number: '"{typed}" no es una cantidad. Prueba 100, 2.5k o all.'
  exponent: '"{typed}" tiene un exponente. Escribe la cantidad entera, o usa k o M.'
  unclear-comma: La coma de "{typed}" podría ser decimal. Usa un punto para los decimales.
  not-positive: La cantidad debe ser mayor que cero.
  too-many-decimals: '"{typed}" tiene demasiados decimales. El máximo es {count}.'
  too-large: '"{typed}" es más de lo que la casa puede contar.'
  nothing-left: "No te queda nada."
  below-minimum: La apuesta mínima es {amount}.
  above-maximum: La apuesta máxima es {amount}.
  cannot-afford: Eso cuesta {amount} y tienes {balance}.
  could-win-too-much: Esa apuesta podría ganar más que el límite de {most}. Apuesta como mucho {stake}.
  wallet-full: Tu cartera no puede llenarse más.
  currency-not-offered: Este juego no se juega con {currency}.
  unknown-currency: '"{typed}" no es una moneda. Puedes jugar con: {allowed}.'
  cooldown:
    one: Espera {count} segundo antes de repetirlo.
    other: Espera {count} segundos antes de repetirlo.
  game-off: '{game} está cerrado por ahora.'
  in-a-round: "Primero termina tu ronda de {game} o <click:run_command:'/leave'><u>sal de ella</u></click>."
  at-a-table: "Ya tienes un asiento en {game}. <click:run_command:'/leave'><u>Déjalo</u></click> primero."
  no-options: Este juego no lleva opciones, así que sobra "{typed}".
  bad-choice: '{option}: "{typed}" no es ninguno de {allowed}.'
  out-of-range: '{option} debe ser un número de {low} a {high}, no "{typed}".'
  empty-hand: "No tienes ningún objeto listo para apostar. En Minecraft, sostén uno."
  no-such-item: No tienes {typed}.
  not-in-that-round: Esa ronda terminó o no es tuya.
  not-on-offer: La jugada "{move}" no se puede hacer ahora.
  nothing-to-leave: No estás en ningún juego.
  nothing-to-repeat: Aún no hay nada que repetir.
  nothing-to-watch: No hay ninguna mesa de {name} que mirar.
  again-off: Aquí no se puede repetir una apuesta.
  no-hint: Ahora no hay ninguna pista.
  no-daily: Este servidor no tiene bono diario.
  daily-claimed: Ya recibiste tu bono. El próximo estará listo en {hours} h {minutes} min.
  no-proof: Solo tiene prueba una ronda terminada en la que jugaste.
  no-free-matches: "Aquí todas las partidas llevan apuesta."
  no-staked-matches: "Aquí las partidas son sin apuesta. Escribe free en su lugar."
  terms-changed: "Las condiciones cambiaron y no se cobró nada. La apuesta ahora es: {amount}."
  just-declined: "{name} acaba de rechazar. Puedes volver a retarle en {seconds} s."
  no-notation: "Solo tiene notación una partida terminada de un juego que la use, como el ajedrez."
  no-clock: "{game} se juega sin reloj."
  bad-clock: "«{typed}» no es un reloj. Escribe minutos y segundos añadidos, como clock:5+3, hasta {minutes}+{seconds}."
  unknown-match-option: "Aquí no existe la opción «{typed}». Hay estas: {allowed}."
  bad-match-option: "{name} no puede ser «{typed}». Elige entre: {allowed}."
  match-option-twice: "{name} aparece dos veces con valores distintos."
  round-pruned: "Esa ronda ya no existe: este servidor guarda las rondas terminadas solo por un tiempo."
  round-restored: Se restauró una copia de seguridad con esa ronda abierta, así que se reembolsó y no tiene prueba.
  id-used: Ese id ya se usó para otra petición. Da a cada petición su propio id.
  rules-changed: Esa ronda se jugó con reglas que esta versión ya no tiene. Su semilla fue {seed}.
  tables-only: Aquí las partidas se juegan en las mesas del salón.
  own-table: No puedes jugar contra ti mismo.
  table-closed: Esa mesa no tiene sitio para ti ahora.
  no-open-table: No hay abierta ninguna mesa así de {game}.
  no-such-table: No existe la mesa {typed}.
  too-far: Esa mesa está demasiado lejos.
  bad-seat-count: 'Jugadores posibles en {game}: {allowed}.'
  rival-busy: '{name} está en otra mesa.'
  no-invitation: No tienes ninguna invitación a {game}.
  not-hosting: No eres el anfitrión de una mesa en espera.
  too-few-seated: Faltan jugadores para empezar.
  no-bot: '{game} no tiene un bot con el que practicar.'
