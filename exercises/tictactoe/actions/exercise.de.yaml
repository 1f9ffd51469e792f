title: Die erlaubten Züge
task: |
  Schreibe `actions(board)`. Die Funktion gibt alle leeren Zellen zurück, jede als Tupel `(i, j)`.

  Du kannst dafür eine Liste nehmen, und die Reihenfolge ist egal. Eine beendete Partie bekommst du nie.
hints:
  - Besuche mit zwei Schleifen jede Zelle und sammle die, die du brauchst.
  - Eine Zelle ist leer, wenn `board[i][j] is None` gilt. Sammle ihre Position, nicht ihren Inhalt.
  - Schreibe in das `if` die Zeile `moves.append((i, j))`. Gib `moves` zurück, wenn beide Schleifen fertig sind.
mistakes:
  swapped: Bei deinen Zügen steht die Spalte vorn. Ein Zug ist `(row, column)`, also Zeile und Spalte in derselben Reihenfolge wie bei `board[i][j]`.
  lists: Die Positionen stimmen, aber jede ist eine Liste. Ein Zug ist ein Tupel mit runden Klammern, wie bei `append((i, j))`.
  top-row: Du hast nur die Züge der obersten Zeile gefunden. Schiebe `return` nach links, aus beiden Schleifen heraus.
  contents: "Du hast den Inhalt der Zellen gesammelt, und der ist immer `None`. Sammle, wo sie liegen: `(i, j)`."
  single-brackets: "Prüfe deine Klammern. Eine Zelle braucht zwei eckige Paare: `board[i][j]`. Das Anhängen eines Zugs braucht zwei runde Paare: `append((i, j))`. Denn `append` nimmt nur ein Element."
original: a3c6c4d4236497ef
