name: Seal Splash Pinball
tagline: Catch the seals as they come up for air.
how: Three seals swim under the water and surface for a moment. Hits in a row score 1, 2, 3 and so on, and make the seals shyer. The count starts again when a seal dives without being hit. Flip with A and D, or tap the two sides of the table. Leaving pauses the round.
win: Reach 20 points within {seconds} seconds to clear the table. Each point pays 4 coins. A lost ball costs 4 points.
hit: "Next seal: +{points}"
