title: Eine unter tausend
task: Für eine Geheimzahl von 1 bis 10 braucht der Bot nie mehr als 4 Versuche. Angenommen, wir stellen das Spiel und den Bot auf 1 bis 1.000 um. Wie viele Versuche braucht er dann höchstens?
explanation: Für eine Million Zahlen würden 20 Versuche reichen. Darum nutzen Computer die binäre Suche, um etwas nachzuschlagen.
hints:
  - Wie viele Zahlen können nach einem Fehlversuch übrig sein? Und nach zweien? Mach so weiter.
options:
  - id: 10 guesses
    text: 10 Versuche
    reason: Jeder Fehlversuch lässt höchstens die Hälfte übrig, also 500, 250, 125, 62, 31, 15, 7, 3 und dann 1. Nach neun Fehlversuchen muss der zehnte Versuch gewinnen.
  - id: 40 guesses
    text: 40 Versuche
    reason: Es sind weniger. Halbiere 1.000 immer wieder und zähle, wie schnell du bei 1 ankommst.
  - id: 400 guesses
    text: 400 Versuche
    reason: Für hundertmal so viele Zahlen braucht man nicht hundertmal so viele Versuche. Ein doppelt so großer Bereich kostet nur einen mehr.
  - id: 500 guesses
    text: 500 Versuche
    reason: 500 Zahlen können nach dem ersten Versuch übrig sein. Der zweite Versuch halbiert auch die.
original: 690423fc0644320f
