# Choosing the risk in Plinko.
# Slots count from 0, nine to a row. `entries` take the menu's entries in order, `places` pins one by its id,
# and `items` are your own. An action is a /command, close, or one such as `casino:play mines`.
rows: 3
filler: BLACK_STAINED_GLASS_PANE
info: 4
places: {low: 11, medium: 13, high: 15}
close: 22
