# Machine-translated.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>Casino, recreativos y juegos de mesa con dinero ficticio"
  other-version: "Este servidor admite Minecraft Java {versions}.\nEntra con una de esas versiones."
  no-transfers: "Este servidor no acepta jugadores enviados desde otros servidores. Entra directamente."
  bad-name: "Un nombre debe tener de 1 a 16 letras, dígitos o guiones bajos."
  not-signed-in: "No se pudo confirmar tu sesión de Minecraft. Reinicia el juego e inténtalo de nuevo."
  sign-in-down: "El servicio de inicio de sesión no responde. Inténtalo de nuevo en un minuto."
  proxy-only: "Entra por la dirección principal de esta red."
  legacy-forwarding: "Este servidor necesita el reenvío «modern» de Velocity, pero el proxy usa el reenvío antiguo de BungeeCord. Avisa a un administrador."
  bad-forwarding: "El proxy y este servidor no comparten el mismo secreto. Avisa a un administrador."
  full: "La sala está llena. Inténtalo más tarde."
  replaced: "Has entrado desde otro lugar."
  closing: "El casino va a cerrar. Tu cartera está a salvo."
  error: "Algo ha fallado por nuestra parte. Tu cartera está a salvo; vuelve a entrar."
  hub-help: "Vuelve al servidor principal"
  minecraft-only: "Eso solo funciona dentro de Minecraft."
  no-hub: "No hay otro servidor al que volver."

hall:
  name: <#ffd24a><bold>CROUPIER
  casino: <#ffd24a><bold>CASINO
  arcade: <#ff6bf0><bold>ARCADE
  card-room: <#6be585><bold>NAIPES
  terrace: <#9ad7ff><bold>TERRAZA
  lobby: <#fff7e6>Vestíbulo
  welcome: "<#ffd24a><bold>¡Te damos la bienvenida!</bold>\n<white>Haz clic en una máquina o mesa.\nClic en un asiento para sentarte.\nAgáchate para levantarte.\n<#9ad7ff>Todo es dinero ficticio."
  directions: "<#ffd24a>{casino} <white>todos los juegos\n<#ffd24a>/daily <white>tus fichas gratis\n<#ffd24a>/web <white>juega en el navegador\n<#ffd24a>/help <white>todos los comandos"

play:
  refused: "<red>{reason}"
  blocked: "Sal primero del juego con {command}."
  how: "Cómo se juega"
  win: "Cómo se gana"
  pays: "Premios"
  watching: "Mirando"
  balance: "Tienes {amount}"
  buy-coins: "Comprar monedas"
  daily: "Bono diario"
  clock: "{label} · {time}"
  fact: "{label}: <white>{value}"
  key-hint: "<#ffd24a>{key}</#ffd24a> {action}"
  sneak-again: "<yellow>{warning} Agáchate otra vez para salir."
  key:
    forward: "W"
    back: "S"
    left: "A"
    right: "D"
    jump: "Espacio"
    sprint: "Ctrl"
    left-click: "Clic izquierdo"
    right-click: "Clic derecho"
  leave:
    item: "<red><bold>SALIR"
    lore: "Clic derecho para salir del juego."
    title: "¿Salir del juego?"
    stay: "Quedarme"
    match: "Si sales ahora, pierdes la partida."
    round: "La ronda sigue en curso. Si sales, se resuelve sin ti y puedes perder tu apuesta."
    pause: "El juego quedará en pausa y podrás seguir más tarde."
  menu:
    confirm: "Confirmar"
    close: "Cerrar"
    previous: "Página anterior"
    next: "Página siguiente"
    page: "{title} ({page}/{pages})"
  ask:
    title: "<#ffd24a><bold>{title}"
    type: "<gray>{label}: escríbelo en el chat o haz clic en</gray> {buttons}"
    button: "<green>[{label}]</green>"
  sidebar:
    title: "<#ffd24a><bold>CROUPIER"
    lines: "<white>%croupier_name%\n\n<gray>Fichas <#ffd24a>%croupier_balance_chips%\n<gray>Monedas <#ff6bf0>%croupier_balance_coins%\n\n<gray>En línea <white>%croupier_online%\n<#9ad7ff>{casino} /arcade {games}"
  tab:
    header: "<#ffd24a><bold>CROUPIER</bold>\n<gray>Todo es dinero ficticio"
    footer: "<gray>Escribe <white>/help</white> para ver los comandos"
  pack:
    prompt: "Son las imágenes de los juegos. También puedes jugar sin ellas."
    required: "Este servidor necesita su paquete de recursos. Permite los paquetes del servidor y vuelve a entrar."
    declined: "<gray>Sin el paquete de recursos, los juegos usan imágenes más sencillas."
    failed: "<gray>No se pudo cargar el paquete de recursos, así que los juegos usan imágenes más sencillas."
  web:
    help: "Abre esta cuenta en un navegador"
    link: "<green><underlined>Haz clic aquí para jugar en tu navegador."
    warning: "<gray>El enlace sirve una vez, durante diez minutos. Quien lo tenga accede a tu cartera, así que no lo compartas."
  machine:
    arcade: "Recreativos"
    shop: "TIENDA"
    gacha-basic: "Gacha básico"
    gacha-great: "Gacha superior"
    gacha-ultra: "Gacha ultra"
    gacha-master: "Gacha maestro"
  table:
    name: "<#ffd24a><bold>{name}"
    free-chair: "<green>Libre"
  build:
    help: "Coloca y quita máquinas"
    placed: "<green>{id} ya está en la sala."
    removed: "<green>Se ha quitado {id}."
    row: "<white>{id} <gray>en {position}"
    none: "<gray>No hay nada."
    unknown: "No hay ninguna máquina ni holograma con el nombre {id}."
    nothing-near: "No hay nada a menos de {blocks} bloques. Acércate o indica su id."
    no-room: "No hay suelo libre dos bloques delante de ti."
    furnished: "<green>Añadido: {ids}."
    nothing-new: "No se añadió nada."
    no-spot: "No queda sitio libre para {ids}. Colócalos tú."
    own-building: "Esta sala es un edificio tuyo, así que coloca tú cada máquina y cada mesa."
    not-crafted: "Primero tienes que fabricar esta máquina: {machine}."
  chairs:
    begin: "<gray>Haz clic derecho en cada silla, o en el suelo donde deba ir una. Otro clic la quita.</gray> {done} {cancel}"
    count: "<gray>Sillas: {chairs} de un máximo de {most}.</gray> {done} {cancel}"
    done: "<green>[Listo]</green>"
    cancel: "<red>[Cancelar]</red>"
    cancelled: "<gray>No se ha cambiado nada."
    enough: "<red>Este juego admite como máximo a {most}."
    too-far: "<red>Las sillas de una mesa deben estar a menos de {blocks} bloques entre sí."
    too-few: "Este juego necesita al menos {least} sillas."
    in-use: "Hay una partida en esta mesa. Espera a que termine."
    bad-id: "Un id tiene hasta 32 letras minúsculas, dígitos, - y _, y no solo dígitos."
    id-taken: "El id {id} ya está en uso."
    not-begun: "No estás preparando ninguna mesa."
