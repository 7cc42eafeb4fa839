# The Home screen of /arcade.
# Slots count from 0, nine to a row. `entries` take the menu's entries in order, `places` pins one by its id,
# and `items` are your own. An action is a /command, close, or one such as `casino:play mines`.
rows: 5
filler: BLACK_STAINED_GLASS_PANE
entries: [10-16, 19-25]
buttons: [37-39, 41-43]
previous: 36
next: 44
close: 40
items:
  - {slots: [0, 4, 8, 27, 35], item: MAGENTA_STAINED_GLASS_PANE, name: " "}
