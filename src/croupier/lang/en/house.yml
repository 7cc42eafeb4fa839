prefix: "<gold><b>Croupier</b></gold> <dark_gray>»</dark_gray> "
currency:
  chips: chips
  coins: coins
house:
  money: "{amount} {name}"
  things: "{amount} × {name}"
  amount:
    chips:
      one: "{amount} chip"
      other: "{amount} chips"
    coins:
      one: "{amount} coin"
      other: "{amount} coins"
  bot: Bot {number}
  again: Again
  change-bet: Change bet
  leave: Leave
  cancel: Cancel
  return: Return {percent}
  simulated: "{percent} (simulated)"
  called-off: This round was called off.
  family:
    casino: Casino
    arcade: Arcade
    tabletop: Tabletop games
  heading:
    stake: "Stake: {amount}"
    pot: "A win pays {amount}"
    practice: Practice
  ask:
    currency: What do you want to play for?
    balance: You have {amount}.
    minimum: The smallest stake is {amount}.
    maximum: The largest stake is {amount}.
    range: "{option}: from {low} to {high}."
  result:
    win: "<gray>{game}:</gray> <green>you won {amount}.</green>"
    loss: "<gray>{game}: you lost {amount}.</gray>"
    part: "<gray>{game}: {amount} came back.</gray>"
    nothing: "<gray>{game}: no prize this time.</gray>"
    draw: "<gray>{game}: even, and {amount} came back.</gray>"
  practice:
    win: "<gray>{game}:</gray> <green>you beat the bot.</green>"
    loss: "<gray>{game}: the bot won this one.</gray>"
    draw: "<gray>{game}: a draw with the bot.</gray>"
  void:
    refund: "<yellow>{amount} came back to you.</yellow>"
    error: "<yellow>{game} ran into a fault, so the round was called off.</yellow>"
    restart: "<yellow>The server stopped during your round of {game}, so it was called off.</yellow>"
    upgrade: "<yellow>{game} has changed since your round began, so it was called off.</yellow>"
    cancelled: "<yellow>Your round of {game} was called off.</yellow>"
    too-long: "<yellow>Your round of {game} went on too long, and was called off.</yellow>"
    expired: "<yellow>Your {game} table did not fill in time.</yellow>"
    declined: "<yellow>Too few players accepted, so your {game} table is closed.</yellow>"
    host-left: "<yellow>The {game} table was closed by its host.</yellow>"
    all-lost: "<yellow>Every player lost the connection, so your {game} match was called off.</yellow>"
    left-early: "<yellow>A player left before the start, so the {game} match is off.</yellow>"
  paused: "<gray>{game} is paused.</gray> <green><u>{command}</u></green>"
  idle-soon:
    one: "<yellow>Make a move within {count} second, or the round is settled for you.</yellow>"
    other: "<yellow>Make a move within {count} seconds, or the round is settled for you.</yellow>"
  next-spin: "<gray>Bets on this round have closed, so yours plays the next one.</gray>"
  watching: "<gray>You are watching {game}.</gray> <yellow>[{leave}]</yellow>"
  not-opened: "<gray>Not opened for {name}: {cause}</gray>"
  hint: "<aqua>Hint:</aqua> {advice}"
  chat: "<gray>{name}:</gray> {text}"
  whisper:
    from: "<light_purple>From {name}:</light_purple> {text}"
    to: "<light_purple>To {name}:</light_purple> {text}"
  balance: "%prefix%You have <gold>{amounts}</gold>."
  daily: "[sound:ENTITY_PLAYER_LEVELUP|0.6|1.4]%prefix%Your daily bonus: <gold>{amounts}</gold>. Come back in {interval}."
  help: Commands
  help-games: Every game has its own command too, such as /mines 100 3.
  fair:
    next: "%prefix%Your next round's seed has the hash <white>{hash}</white>. Your client seed is <white>{seed}</white>."
    live: "<gray>The round that takes bets now has the hash <white>{hash}</white>.</gray>"
    last: "<gray>Round {round} had the seed <white>{seed}</white>.</gray>"
help:
  help: Lists these commands.
  casino: Opens the casino's games.
  arcade: Opens the arcade's games.
  tabletop: Opens the games against other players.
  again: Repeats your last bet.
  leave: Leaves your game or table.
  balance: Shows what you have.
  daily: Claims your daily bonus.
  fair: Shows the hash of your next round. /fair <seed> sets your client seed.
  watch: Watches a player's table.
  msg: Sends a private message.
argument:
  amount: amount
  coins: coins
  currency: currency
  game: game
  group: group
  id: id
  item: item
  length: length
  line: line
  machine: machine
  name: name
  player: player
  quantity: quantity
  radius: radius
  reason: reason
  round: round
  table: table
  text: text
  value: value
refusal:
  internal: Something went wrong on our side. It has been logged.
  store-down: The server cannot save anything just now, so play is on hold. Nothing was charged.
  store-pending: The server cannot save just now. Your last action will count once it can.
  busy-elsewhere: "{name} is playing on another server of this casino. Finish or leave that game there, then try again."
  name-busy: Another server of this casino is signing that name in. Try again in a moment.
  cannot-write: "{file} could not be written: {cause}"
  bad-name: A name has 2 to 16 characters from A to Z, digits and _, with at least one letter.
  name-taken: The name {name} is taken.
  bad-link: That link has been used, or is too old.
  bad-line: A line has at most {count} characters, and no control characters.
  bad-seed: A client seed is one word of up to 64 letters, digits, dots, dashes and underscores.
  unknown-command: "There is no command /{typed}. <click:run_command:'/help'><u>/help</u></click> lists them."
  misspelt-command: There is no command /{typed}. Did you mean /{nearest}?
  usage: "Write it like this: {usage}"
  no-permission: You lack the permission {permission}.
  players-only: Only a player can do that.
  unknown-player: There is no player called {name}.
  not-here: "{name} is not here."
  nobody-to-answer: Nobody has written to you yet.
  muted: You have been muted.
  chatting-too-fast: You are writing too fast. Wait a moment.
  not-a-number: '"{typed}" is not an amount. Try 100, 2.5k or all.'
  exponent: '"{typed}" has an exponent. Write the amount out, or use k or M.'
  unclear-comma: The comma in "{typed}" could be a decimal mark. Use a dot for decimals.
  not-positive: The amount must be above zero.
  too-many-decimals: '"{typed}" has too many decimals. The most is {count}.'
  too-large: '"{typed}" is more than the house can count.'
  nothing-left: "You have nothing left."
  below-minimum: The smallest stake is {amount}.
  above-maximum: The largest stake is {amount}.
  cannot-afford: That takes {amount}, and you have {balance}.
  could-win-too-much: That stake could win more than the limit of {most}. Stake at most {stake}.
  wallet-full: Your wallet is as full as it can get.
  currency-not-offered: This game is not played for {currency}.
  unknown-currency: '"{typed}" is not a currency. You can play for: {allowed}.'
  cooldown:
    one: Wait {count} second before you do that again.
    other: Wait {count} seconds before you do that again.
  game-off: "{game} is closed for now."
  in-a-round: "Finish or <click:run_command:'/leave'><u>leave</u></click> your round of {game} first."
  at-a-table: "You have a seat at {game}. <click:run_command:'/leave'><u>Leave it</u></click> first."
  no-options: This game takes no option, so "{typed}" is one word too many.
  bad-choice: '{option}: "{typed}" is not one of {allowed}.'
  out-of-range: '{option} must be a number from {low} to {high}, not "{typed}".'
  empty-hand: "You have no item ready to stake. In Minecraft, hold one."
  no-such-item: You have no {typed}.
  not-in-that-round: That round is over, or is not yours.
  not-on-offer: The move "{move}" cannot be made now.
  nothing-to-leave: You are not in a game.
  nothing-to-repeat: There is nothing to repeat yet.
  nothing-to-watch: There is no table of {name} to watch.
  again-off: Repeating a bet is switched off here.
  no-hint: There is no hint to give now.
  no-daily: This server has no daily bonus.
  daily-claimed: You have had your bonus. The next one is ready in {hours} h {minutes} min.
  no-proof: Only a finished round that you sat in has a proof.
  no-free-matches: "Every match here is played for a stake."
  no-staked-matches: "Matches here are played without a stake. Write free in its place."
  terms-changed: "The terms have changed, so nothing was taken. The stake is now: {amount}."
  just-declined: "{name} has just declined. You can ask again in {seconds} s."
  no-notation: "Only a finished game with a standard notation, such as chess, has one."
  no-clock: "{game} is played without a clock."
  bad-clock: "“{typed}” is no clock. Write minutes and added seconds, such as clock:5+3, up to {minutes}+{seconds}."
  unknown-match-option: "There is no option “{typed}” here. These are: {allowed}."
  bad-match-option: "{name} cannot be “{typed}”. Choose from: {allowed}."
  match-option-twice: "{name} is given twice, with different values."
  round-pruned: "That round is gone: this server keeps finished rounds only for a time."
  round-restored: A backup was restored while that round was open, so it was refunded and has no proof.
  id-used: That id was already used for a different request. Give each request an id of its own.
  rules-changed: That round was played under rules that this release no longer has. Its seed was {seed}.
  tables-only: Matches are played at the tables in the hall here.
  own-table: You cannot play against yourself.
  table-closed: That table has no seat for you now.
  no-open-table: No such {game} table is open.
  no-such-table: There is no table {typed}.
  too-far: That table is too far away.
  bad-seat-count: "{game} is played by this many: {allowed}."
  rival-busy: "{name} is at another table."
  no-invitation: You have no invitation to {game}.
  not-hosting: You are not the host of a waiting table.
  too-few-seated: Too few players have sat down to start.
  no-bot: "{game} has no bot to practise with."
