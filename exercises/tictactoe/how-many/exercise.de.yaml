title: Ein Zug
task: Das Programm erzeugt mit `[[None] * 3] * 3` ein Brett und führt dann `board[0][0] = "X"` aus. Wie sieht das Brett danach aus?
explanation: "`board[0]`, `board[1]` und `board[2]` sind drei Pfeile auf **eine** Zeile. Das innere `[None] * 3` ist harmlos. Wer in eine Zelle schreibt, ersetzt ihr `None` und lässt die Zellen daneben in Ruhe."
options:
  - id: One X, in the top left corner
    text: Ein X, in der Ecke oben links
    reason: So wollten wir es. Aber wurde überhaupt eine zweite Zeile erzeugt? Überlege, was `* 3` wiederholt.
  - id: An X in every cell of the top row
    text: Ein X in jeder Zelle der obersten Zeile
    reason: Eine Zeile hat drei getrennte Plätze, und `=` ändert nur einen davon. Denk an die äußere Liste.
  - id: An X in every cell of the left column
    text: Ein X in jeder Zelle der linken Spalte
    reason: Das äußere `* 3` wiederholt den Pfeil, nicht die Zeile. Es gibt nur eine Zeile, und wir sehen sie dreimal.
  - id: An X in all nine cells
    text: Ein X in allen neun Zellen
    reason: Geschrieben wird nur bei Index 0 einer Zeile. Bei den Indizes 1 und 2 steht weiterhin `None`.
original: a9e0bf2704ee8f4e
