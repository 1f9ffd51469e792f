title: Welke plek?
task: In een tuple passen meer dan twee waarden. In deze staan de vier gokken van een speler. Klik op de gok die `guesses[2]` leest.
explanation: De plekken zijn 0, 1, 2 en 3, dus `guesses[2]` is de derde gok.
hints:
  - De eerste plek heeft nummer 0.
wrong:
  "0": Op die plek staat een 2. Het getal tussen de vierkante haken zegt welke plek je leest, niet wat je zoekt.
  "1": Dat is de tweede gok, maar de plekken zijn genummerd vanaf 0. Deze heeft nummer 1.
original: cd0b58e3a6b0f177
