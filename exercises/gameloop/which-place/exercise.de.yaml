title: Welcher Platz?
task: Ein Tupel kann auch mehr als zwei Werte enthalten. In diesem stehen die vier Versuche eines Spielers. Klicke auf den, den `guesses[2]` liest.
explanation: Die Plätze sind 0, 1, 2 und 3. Also ist `guesses[2]` der dritte Versuch.
hints:
  - Der erste Platz hat die Nummer 0.
wrong:
  "0": Auf diesem Platz steht eine 2. Die Zahl in den eckigen Klammern sagt, welcher Platz gelesen wird, und nicht, wonach gesucht wird.
  "1": Das ist der zweite Versuch, aber die Plätze sind ab 0 nummeriert. Er hat die Nummer 1.
original: cd0b58e3a6b0f177
