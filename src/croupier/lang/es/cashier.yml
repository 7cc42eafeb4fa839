# Machine-translated.
cashier:
  help:
    cashier: Mueve dinero, objetos y premios entre aquí y el servidor principal.
    deposit: Trae dinero u objetos desde el servidor principal.
    withdraw: Envía dinero u objetos al servidor principal.
    deliver: Envía tus premios al servidor principal.
  title: Caja
  about: Mueve dinero, objetos y premios entre aquí y el servidor principal.
  welcome: "%prefix%Para jugar con {name}, trae dinero del servidor principal: <gold>[{cashier}]</gold>"
  here: Aquí tienes {amount}.
  deposit: 'Depositar: {name}'
  withdraw: 'Retirar: {name}'
  deliver: Entregar premios y objetos
  deliver-all: Entregar todo
  ready: 'Listos para enviar: {number}'
  choose: Elige qué enviar. Llega cuando estés en el servidor principal, así que deja sitio en tu inventario.
  level: Nivel {level}
  amount: Cantidad
  all: Todo
  cancel: Recuperar lo que espera
  cancelled: Lo que esperaba se ha cancelado y sigue siendo tuyo.
  on-its-way: Va de camino y llegará en cuanto estés en el servidor principal.
  open:
    in: Depositando {amount}
    out: Enviando {amount}
  state:
    waiting: Esperándote a ti o al servidor principal
    sent: Esperando la respuesta del servidor principal
    parked: Un administrador debe revisarla. Su número es {id}.
  done:
    in: <green>Has depositado {amount}.
    out: <green>Has enviado {amount} al servidor principal.
  returned:
    in: El depósito de {amount} no se hizo. {why}
    out: No se pudo enviar {amount}, y vuelve a ti. {why}
  refused: 'El servidor principal dijo: "{reply}"'
  by-admin: Un administrador lo ha revisado.
  parked: <yellow>El servidor principal no respondió con claridad sobre {amount}. Queda registrado y un administrador lo revisará. Su número es {id}.
  whisper: Tu código para entrar al casino es {code}. No se lo digas a nadie. Si no lo has pedido, ignóralo.
  admin:
    link: 'RCON en {address}. Abierta para: {open}'
    counts: 'En espera: {waiting}. Retenidas: {parked}.'
    in: Depósito de {amount}
    out: Retirada de {amount}
    exchange: <gray>Se envió "{command}" y se recibió "{reply}"
    how: Comprueba en el servidor principal si el comando surtió efecto. Luego usa /cashier settle ID moved o /cashier settle ID not-moved.
    none: No hay ninguna.
  page:
    lead: Si una transferencia está retenida, comprueba en el servidor principal si su comando surtió efecto e indícalo aquí.
    parked: 'Transferencias de caja que esperan a un administrador: {number}.'
    moved: Surtió efecto
    not-moved: No surtió efecto
    number: Número
    when: Pedida
    player: Jugador
    what: Transferencia
    state: Estado
    command: Comando enviado
    reply: Respuesta
web:
  nav:
    cashier: Caja
  whisper:
    name: ¿Estás en nuestro servidor de Minecraft? Tu nombre allí
    send: Susúrrame un código
    code: El código que {name} acaba de recibir en el chat
    enter: Entrar
    again: Empezar de nuevo
    guest: O elige un nombre y juega como invitado
refusal:
  cashier-off: La caja está desactivada.
  cashier-down: La caja no puede conectar ahora con el servidor principal.
  cashier-parked: Un administrador debe revisar tu transferencia {id} antes de que hagas otra.
  cashier-limits: La caja acepta de {low} a {high} cada vez.
  guests-have-no-cashier: Los invitados no pueden usar la caja. Entra con tu nombre de Minecraft.
  guests-play-guests: Aquí los invitados y los jugadores de Minecraft no pueden apostar entre sí.
  cannot-go-in: 'Esto no se puede depositar: {name}.'
  cannot-go-out: 'Esto no se puede enviar al servidor principal: {name}.'
  not-an-item: '"{typed}" no es una cantidad ni un objeto.'
  not-there: Para eso debes estar en el servidor principal. Quédate allí y usa el casino en el navegador.
  no-balance-there: 'El servidor principal no indicó tu saldo. Dijo: "{reply}"'
  too-little-there: Solo tienes {balance} en el servidor principal.
  too-much-there: Tu saldo en el servidor principal no admite tanto.
  too-fine-there: El servidor principal cuenta en pasos de {amount}.
  too-many-orders: Es demasiado de una vez. Deja que llegue lo que espera, o envía menos.
  nothing-to-deliver: No tienes nada así que enviar. Los premios salen de la tienda y del gacha.
  nothing-waits: No tienes nada en espera.
  not-parked: Este servidor no tiene ninguna transferencia retenida {id}.
  more-than-parked: Esa transferencia era solo de {amount}.
  not-online-there: '"{name}" no está ahora en nuestro servidor de Minecraft. Entra primero en él.'
  not-whispered: No se pudo susurrar el código. Inténtalo de nuevo en un momento.
  too-many-codes: Se han pedido demasiados códigos. Espera un poco y vuelve a intentarlo.
  wrong-code: 'Ese no es el código. Intentos restantes: {left}.'
  code-expired: Ese código ha caducado o ha tenido demasiados intentos. Pide otro.
