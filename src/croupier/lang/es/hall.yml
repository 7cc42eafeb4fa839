# Machine-translated.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>Casino, recreativos y juegos de mesa con dinero ficticio"
  other-version: "Este servidor admite Minecraft Java {versions}.\nEntra con una de esas versiones."
  no-transfers: "Este servidor no acepta jugadores enviados desde otros servidores. Entra directamente."
  bad-name: "Un nombre debe tener de 1 a 16 letras, dígitos o guiones bajos."
  not-signed-in: "No se pudo confirmar tu sesión de Minecraft. Reinicia el juego e inténtalo de nuevo."
  sign-in-down: "El servicio de inicio de sesión no responde. Inténtalo de nuevo en un minuto."
  proxy-only: "Entra por la dirección principal de esta red."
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
  welcome: "<#ffd24a><bold>¡Te damos la bienvenida!</bold>\n<white>Haz clic en una máquina o mesa para jugar.\nClic en un asiento; agáchate para levantarte.\n<#9ad7ff>Todo es dinero ficticio."
  directions: "<#ffd24a>/casino <white>todos los juegos\n<#ffd24a>/daily <white>tus fichas gratis\n<#ffd24a>/web <white>juega en el navegador\n<#ffd24a>/help <white>todos los comandos"
