# Joining from Minecraft.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>Casino, arcade and tabletop games for play money"
  other-version: "This server takes Minecraft Java {versions}.\nPlease join with one of those."
  no-transfers: This server does not take players sent from other servers. Please join it directly.
  bad-name: A name must be 1 to 16 letters, digits or underscores.
  not-signed-in: Your Minecraft sign-in could not be confirmed. Restart the game and try again.
  sign-in-down: The sign-in service is not answering. Please try again in a minute.
  proxy-only: Please join through this network's main address.
  bad-forwarding: The proxy and this server do not share the same secret. Please tell an admin.
  full: The hall is full. Please try again later.
  replaced: You joined from somewhere else.
  closing: The casino is closing. Your wallet is safe.
  error: Something went wrong on our side. Your wallet is safe; please join again.
  hub-help: Go back to the main server
  minecraft-only: That works only from inside Minecraft.
  no-hub: There is no other server to go back to.

# The signs in the default building.
hall:
  name: <#ffd24a><bold>CROUPIER
  casino: <#ffd24a><bold>CASINO
  arcade: <#ff6bf0><bold>ARCADE
  card-room: <#6be585><bold>CARD ROOM
  terrace: <#9ad7ff><bold>TERRACE
  lobby: <#fff7e6>Lobby
  welcome: "<#ffd24a><bold>Welcome!</bold>\n<white>Click a machine or a table to play.\nClick a seat to sit, sneak to stand.\n<#9ad7ff>It is all play money."
  directions: "<#ffd24a>/casino <white>every game\n<#ffd24a>/daily <white>your free chips\n<#ffd24a>/web <white>play in a browser\n<#ffd24a>/help <white>all commands"
