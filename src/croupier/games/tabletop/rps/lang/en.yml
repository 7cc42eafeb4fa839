name: Rock Paper Scissors
tagline: Read their mind in three beats.
how: Both players pick a hand in secret, within {seconds} seconds. Rock beats scissors, scissors beat paper, and paper beats rock.
win: "Rounds needed to win: {wins}. Ties are played again. After {rounds} rounds without a winner, it is a draw."
rock: Rock
paper: Paper
scissors: Scissors
your-turn: Pick a hand. It stays secret until both have picked.
ready: Ready
round: Round {number}
round-fact: Round
wins-needed: Stars to win
chant: Rock, paper, scissors!
shows: "{name}: {sign}"
tie: A tie!
beats:
  rock: Rock blunts scissors
  paper: Paper wraps rock
  scissors: Scissors cut paper
prey:
  rock: beats scissors
  paper: beats rock
  scissors: beats paper
enough: First to win enough rounds
round-limit: The round limit was reached
