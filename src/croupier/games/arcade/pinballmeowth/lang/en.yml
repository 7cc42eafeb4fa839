name: Gem Bandit Pinball
tagline: Shake the loot out of a rooftop raccoon.
how: Hit the bandit to make him drop jewels, then roll over them before they blink out. Jewels in a row score 1, 2, 3 and so on up to 6; a new drop starts the count again. Flip with A and D, or tap the two sides of the table. Leaving pauses the round.
win: Reach 20 points within {seconds} seconds to clear the table. Each point pays 3 coins. A lost ball costs 4 points.
hit: Hit the bandit!
collect: "Next jewel: +{points}"
