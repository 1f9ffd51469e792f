title: Zähle die Partien
task: |
  Schreibe `count_games(board)`. Die Funktion gibt zurück, wie viele verschiedene Partien sich von `board` aus spielen lassen: die Blätter seines Baums. Ein Brett, auf dem das Spiel vorbei ist, zählt als eine Partie.

  Du kannst `terminal`, `actions` und `result` benutzen, ohne sie zu importieren.
hints:
  - Fang mit dem Basisfall an. Wie viele Partien hat ein Brett, auf dem das Spiel vorbei ist?
  - Jede andere Partie beginnt mit einem der Züge. Addiere die Partien aller Folgebretter.
  - Beginne mit der Summe 0. Addiere für jeden Zug `count_games(result(board, move))`. Gib die Summe nach der Schleife zurück.
mistakes:
  counts-nodes: Du zählst jeden Knoten. Ein Brett, auf dem noch gespielt wird, ist keine eigene Partie. Lass deine Summe also bei 0 beginnen.
  first-move-only: Du folgst von jedem Brett aus nur einem Zug. Addiere in der Schleife zu einer Summe und gib sie nach der Schleife zurück.
  plays-on: Deine Partien gehen weiter, obwohl schon jemand gewonnen hat. Nimm `terminal(board)` für den Basisfall, denn eine Partie kann enden, während noch Zellen leer sind.
original: 879ec1ee23b50aa1
