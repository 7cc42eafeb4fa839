# A tabletop game's lobby. Its entries are the open tables.
# Slots count from 0, nine to a row. `entries` take the menu's entries in order, `places` pins one by its id,
# and `items` are your own. An action is a /command, close, or one such as `casino:play mines`.
rows: 5
filler: BLACK_STAINED_GLASS_PANE
info: 4
entries: [10-16, 19-25]
places: {create: 38, cancel: 39, duel: 40, practice: 41, record: 42}
previous: 18
next: 26
close: 44
