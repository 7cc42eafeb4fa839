name: Horse Race
tagline: The favourite, or the long shot?
how: Back one horse, by its lane or its name, and watch the race. The winner is drawn before the gates open.
win: If your horse is first over the line, you take your stake times its odds. A favourite wins often and pays little. An outsider wins rarely and pays a lot.
horse: Horse
horses:
  comet: Comet
  nebula: Nebula
  pulsar: Pulsar
  quasar: Quasar
  nova: Nova
  eclipse: Eclipse
yours: Your horse
running: Come on, {horse}!
gates: At the gates…
"off": And they're off!
leads: "{horse} leads"
photo: Down to the line…
wins: "{horse} wins!"
