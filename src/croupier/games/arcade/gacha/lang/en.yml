name: Gacha
tagline: Turn the handle, and see who rolls out.
how: Choose one of four machines; the dearer ones hold rarer prizes. The list beside the machine shows your true chance of each prize. Set your wager and turn the handle.
win: Every capsule holds a prize, which is yours once it opens. A higher wager makes a species that you lack more likely, or evens out a machine's items. It never changes the chance of a rarity, a shiny or a special form.
which: Machine
machine:
  basic: Basic Gacha
  great: Great Gacha
  ultra: Ultra Gacha
  master: Master Gacha
from: From {coins}
closed: Closed
empty:
  creature: "{machine} has no creatures in it. Nothing was charged."
  item: "{machine} has no items in it. Nothing was charged."
choose:
  creature: Raise the wager for a better chance of a new species.
  item: Raise the wager for a better chance of the scarcer items.
  fixed: Turn the handle! Paying more would not change your chances.
inside: Inside
inside-page: Inside {page}/{pages}
previous: Previous page
next: Next page
owned: "{rarity} · owned"
pull: Pull for {coins}
pull-free: Free pull
turn: Turn the handle
least: Lowest
most: Highest
new-species: New species
collected: Collected
shiny: Shiny
form: Special form
opening: Here it comes…
new: New!
yours: "{prize} is yours!"
