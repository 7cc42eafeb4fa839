# Choosing a bet in Roulette and Live Roulette.
# Slots count from 0, nine to a row. entries take the menu's entries in order, places pins one by its id,
# and items are your own. An action is a /command, close, or one such as casino:play mines.
rows: 6
filler: BLACK_STAINED_GLASS_PANE
places: {
  "1": 0, "2": 1, "3": 2, "4": 3, "5": 4, "6": 5, "7": 6, "8": 7, "9": 8,
  "10": 9, "11": 10, "12": 11, "13": 12, "14": 13, "15": 14, "16": 15, "17": 16, "18": 17,
  "19": 18, "20": 19, "21": 20, "22": 21, "23": 22, "24": 23, "25": 24, "26": 25, "27": 26,
  "28": 27, "29": 28, "30": 29, "31": 30, "32": 31, "33": 32, "34": 33, "35": 34, "36": 35,
  dozen_1: 36, dozen_2: 37, dozen_3: 38, column_1: 42, column_2: 43, column_3: 44, "0": 40,
  red: 46, black: 47, even: 48, odd: 50, low: 51, high: 52,
}
close: 49
