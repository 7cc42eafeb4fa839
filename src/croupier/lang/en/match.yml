match:
  opened: "%prefix%<white>{name}</white> <gray>opened a table of</gray> {game} <gray>for</gray> <gold>{amount}</gold><gray>.</gray> {join}"
  joined: "<gray>{name} sat down. Free seats: {count}. Others join with <white>{command}</white>.</gray>"
  joined-last: "<gray>{name} sat down. Nobody else is coming.</gray>"
  declined: "<gray>{name} declined.</gray>"
  you-declined: "<gray>You declined the invitation from {name}.</gray>"
  withdrawn: "<gray>The invitation from {name} to {game} has ended.</gray>"
  left: "<gray>{name} left the table.</gray>"
  stood-up: "<gray>You left the table, and {amount} came back.</gray>"
  may-start: "<gray>Enough players are seated.</gray> {start}"
  against: against {names}
  join-link: "<green><b>[JOIN]</b></green>"
  start-link: "<green><b>[START]</b></green>"
  accept-link: "<green><b>[ACCEPT]</b></green>"
  decline-link: "<red><b>[DECLINE]</b></red>"
  rematch-link: "<green><b>[REMATCH]</b></green>"
  invitation:
    who: "[sound:BLOCK_NOTE_BLOCK_PLING|0.8|1.4][center]<gold><b>{name}</b></gold> challenges you to <gold>{game}</gold>"
    terms: "[center]<gray>Stake {amount} · pot {pot}</gray>"
    answer: "[center]{accept}   {decline}"
  rematch: Rematch
  start: Start now
  sit-down: Sit down
  stand-up: Leave the table
  close-table: Close the table
  invited: Waiting for {name}
  free-seat: Free seat
  winner-takes: The winner takes
  starting: The match is about to start.
  starts-in: Starts in
  closes-in: Closes in
  waiting: Waiting for players to sit down.
  waiting-answers: Waiting for an answer.
  players:
    one: "{count} player"
    other: "{count} players"
  ask:
    seats: How many will play?
    rival: Whom do you challenge?
    nobody: Nobody else is free now. You can practise against a bot, or open a table and wait.
    names: Names
    confirm: Join {name} at {game} for {amount}? The winner takes {prize}.
  lobby:
    empty: No table is open. Open one, challenge someone, or practise against a bot.
    no-hall-table: "Matches are played at the tables in the hall, and none is free for this game. You can practise against a bot."
    hall-table: "Table {id}"
    walk: "Walk to it, at {place}."
    open-tables: "Open tables: {number}"
    table: Join {name}
    yours: Your table
    invitation: Accept the challenge from {name}
    seats: "{seated} of {size} seated · open for {age}"
    hash: Seed hash {hash}…
    watch: Under way. Click to watch.
    create: Open a table
    duel: Challenge a player
    practice: Practise
    practice-detail: Against a bot, for no stake.
    record: Your record
    counts: Won {wins} · lost {losses} · drawn {draws}
  hologram:
    free: "<green>Free. Click to sit down.</green>"
    closed: "<gray>Closed</gray>"
    filling: "<yellow>{seated} of {size} seated, for {amount}</yellow>"
    playing: "<gray>Playing: {names}</gray>"
