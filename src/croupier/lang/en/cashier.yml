cashier:
  help:
    cashier: Moves money, items and prizes between here and the main server.
    deposit: Brings money or items here from the main server.
    withdraw: Sends money or items to the main server.
    deliver: Sends your prizes to the main server.
  title: Cashier
  about: Move money, items and prizes between here and the main server.
  welcome: "%prefix%To play for {name}, bring money from the main server: <gold>[{cashier}]</gold>"
  here: You have {amount} here.
  deposit: "Deposit: {name}"
  withdraw: "Withdraw: {name}"
  deliver: Deliver prizes and items
  deliver-all: Deliver everything
  ready: "Ready to go: {number}"
  choose: Pick what to send. It arrives when you are on the main server, so keep some room in your inventory.
  level: Level {level}
  amount: Amount
  all: All
  cancel: Take back what waits
  cancelled: What was waiting has been called off, and is yours as before.
  on-its-way: It is on its way, and arrives as soon as you are on the main server.
  open:
    in: Depositing {amount}
    out: Sending {amount}
  state:
    waiting: Waiting for you or for the main server
    sent: Waiting for the main server's answer
    parked: An admin has to check this one. Its number is {id}.
  done:
    in: <green>Deposited {amount}.
    out: <green>Sent {amount} to the main server.
  returned:
    in: The deposit of {amount} did not happen. {why}
    out: "{amount} could not be sent, and is back with you. {why}"
  refused: 'The main server said: "{reply}"'
  by-admin: An admin has checked it.
  parked: <yellow>The main server gave no clear answer about {amount}. It is on record, and an admin will check it. Its number is {id}.
  whisper: Your casino sign-in code is {code}. Tell it to nobody. If you did not ask for it, ignore it.
  admin:
    link: "RCON at {address}. Open for: {open}"
    counts: "Waiting: {waiting}. Parked: {parked}."
    in: Deposit of {amount}
    out: Withdrawal of {amount}
    exchange: '<gray>Sent "{command}" and got "{reply}"'
    how: Check on the main server whether the command took effect. Then use /cashier settle ID moved, or /cashier settle ID not-moved.
    none: There are none.
  page:
    lead: For a parked transfer, check on the main server whether its command took effect, then say so here.
    parked: "Cashier transfers that wait for an admin: {number}."
    moved: It took effect
    not-moved: It did not
    number: Number
    when: Ordered
    player: Player
    what: Transfer
    state: State
    command: Command sent
    reply: Reply
web:
  nav:
    cashier: Cashier
  whisper:
    name: Online on our Minecraft server? Your name there
    send: Whisper me a code
    code: The code that {name} just got in chat
    enter: Sign in
    again: Start again
    guest: Or pick a name and play as a guest
refusal:
  cashier-off: The cashier is switched off.
  cashier-down: The cashier cannot reach the main server just now.
  cashier-parked: An admin has to check your transfer {id} before you can make another.
  cashier-limits: The cashier takes from {low} to {high} at a time.
  guests-have-no-cashier: Guests cannot use the cashier. Sign in with your Minecraft name.
  guests-play-guests: Guests and Minecraft players cannot play each other for stakes here.
  cannot-go-in: "This cannot be deposited: {name}."
  cannot-go-out: "This cannot be sent to the main server: {name}."
  not-an-item: '"{typed}" is neither an amount nor an item.'
  not-there: You must be on the main server for that. Stay there, and use the casino in your browser.
  no-balance-there: 'The main server did not tell your balance. It said: "{reply}"'
  too-little-there: You have only {balance} on the main server.
  too-much-there: Your balance on the main server cannot hold that much.
  too-fine-there: The main server counts in steps of {amount}.
  too-many-orders: That is too much at once. Let what is waiting arrive first, or send less.
  nothing-to-deliver: You have nothing like that to send. Prizes come from the shop and the gacha.
  nothing-waits: Nothing of yours is waiting.
  not-parked: This server has no parked transfer {id}.
  more-than-parked: That transfer was only {amount}.
  not-online-there: '"{name}" is not on our Minecraft server just now. Join it first.'
  not-whispered: The code could not be whispered. Try again in a moment.
  too-many-codes: Too many codes have been asked for. Wait a while, then try again.
  wrong-code: "That is not the code. Tries left: {left}."
  code-expired: That code is too old, or has had too many tries. Ask for a new one.
