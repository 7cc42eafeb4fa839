# Joining from Minecraft.
door:
  description: "<gold><bold>Croupier</bold></gold>\n<gray>Casino, arcade and tabletop games for play money"
  other-version: "This server takes Minecraft Java {versions}.\nPlease join with one of those."
  no-transfers: This server does not take players sent from other servers. Please join it directly.
  bad-name: A name must be 1 to 16 letters, digits or underscores.
  not-signed-in: Your Minecraft sign-in could not be confirmed. Restart the game and try again.
  sign-in-down: The sign-in service is not answering. Please try again in a minute.
  proxy-only: Please join through this network's main address.
  legacy-forwarding: "This server needs Velocity's modern forwarding, but the proxy uses BungeeCord's legacy forwarding. Please tell an admin."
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
  directions: "<#ffd24a>{casino} <white>every game\n<#ffd24a>/daily <white>your free chips\n<#ffd24a>/web <white>play in a browser\n<#ffd24a>/help <white>all commands"

# Playing in Minecraft.
play:
  refused: "<red>{reason}"
  blocked: Leave the game with {command} first.
  how: How to play
  win: How to win
  pays: Pays
  watching: Watching
  balance: "You have {amount}"
  buy-coins: Buy coins
  daily: Daily bonus
  clock: "{label} · {time}"
  fact: "{label}: <white>{value}"
  key-hint: "<#ffd24a>{key}</#ffd24a> {action}"
  sneak-again: "<yellow>{warning} Sneak again to leave."
  key:
    forward: W
    back: S
    left: A
    right: D
    jump: Space
    sprint: Ctrl
    left-click: Left click
    right-click: Right click
  leave:
    item: <red><bold>LEAVE
    lore: Right-click to leave the game.
    title: Leave the game?
    stay: Stay
    match: Leaving now gives up the match.
    round: The round is still on. If you leave, it is settled without you, and you may lose your stake.
    pause: The game will be paused, and you can go on with it later.
  menu:
    confirm: Confirm
    close: Close
    previous: Previous page
    next: Next page
    page: "{title} ({page}/{pages})"
  ask:
    title: <#ffd24a><bold>{title}
    type: "<gray>{label}: type it in chat, or click</gray> {buttons}"
    button: <green>[{label}]</green>
  sidebar:
    title: <#ffd24a><bold>CROUPIER
    lines: "<white>%croupier_name%\n\n<gray>Chips <#ffd24a>%croupier_balance_chips%\n<gray>Coins <#ff6bf0>%croupier_balance_coins%\n\n<gray>Online <white>%croupier_online%\n<#9ad7ff>{casino} /arcade {games}"
  tab:
    header: "<#ffd24a><bold>CROUPIER</bold>\n<gray>It is all play money"
    footer: "<gray>Type <white>/help</white> for the commands"
  pack:
    prompt: These are the pictures for the games. You can also play without them.
    required: This server needs its resource pack. Please allow server resource packs and join again.
    declined: <gray>Without the resource pack, the games use plainer pictures.
    failed: <gray>The resource pack could not be loaded, so the games use plainer pictures.
  web:
    help: Open this account in a browser
    link: <green><underlined>Click here to play in your browser.
    warning: <gray>The link works once, within ten minutes. Whoever has it gets your wallet, so do not share it.
  machine:
    arcade: Arcade
    shop: SHOP
    gacha-basic: Basic Gacha
    gacha-great: Great Gacha
    gacha-ultra: Ultra Gacha
    gacha-master: Master Gacha
  table:
    name: <#ffd24a><bold>{name}
    free-chair: <green>Free
  build:
    help: Place and remove machines
    placed: <green>{id} now stands in the hall.
    removed: <green>{id} is removed.
    row: <white>{id} <gray>at {position}
    none: <gray>There are none.
    unknown: There is no machine or hologram called {id}.
    nothing-near: There is none within {blocks} blocks. Go closer, or give its id.
    no-room: There is no free floor for it two blocks in front of you.
    furnished: "<green>Added: {ids}."
    nothing-new: "Nothing was added."
    no-spot: "There is no free spot for {ids}. Place those yourself."
    own-building: "This hall is your own building, so place each machine and table yourself."
    not-crafted: "You need to craft this machine first: {machine}."
  chairs:
    begin: "<gray>Right-click each chair, or the floor where one should stand. A second click takes it back.</gray> {done} {cancel}"
    count: "<gray>Chairs: {chairs} of at most {most}.</gray> {done} {cancel}"
    done: <green>[Done]</green>
    cancel: <red>[Cancel]</red>
    cancelled: <gray>Nothing was changed.
    enough: <red>This game seats at most {most}.
    too-far: <red>A table's chairs must be within {blocks} blocks of each other.
    too-few: This game needs at least {least} chairs.
    in-use: A match is on at this table. Wait until it is over.
    bad-id: An id is up to 32 small letters, digits, - and _, and not only digits.
    id-taken: The id {id} is taken.
    not-begun: You are not setting up a table.
