title: Ein Spieler, der nie verliert
summary: Berechne mit Rekursion jede mögliche Partie Tic-Tac-Toe voraus und mach die Suche dann schnell.
glossary:
  recursion: Ein Problem mit einer Funktion lösen, die sich selbst für ein kleineres Problem derselben Art aufruft.
  base case: Ein Problem, das so klein ist, dass eine rekursive Funktion es sofort beantwortet, ohne sich selbst aufzurufen.
  call stack: Der Stapel der Aufrufe, die begonnen haben, aber noch nicht fertig sind. Der oberste läuft, die anderen warten.
  turtle: Ein Stift, den ein Programm mit Befehlen wie `forward` und `left` über den Bildschirm lenkt. Er ist bei Python dabei.
  game tree: Alle Möglichkeiten, wie ein Spiel von einem Brett aus weitergehen kann, mit einem Ast für jeden Zug.
  node: Eine Stelle in einem Baum. In einem Spielbaum enthält jeder Knoten ein Brett.
  leaf: Ein Knoten, unter dem keine Äste mehr kommen. In einem Spielbaum ist ein Blatt eine beendete Partie.
  minimax: Einen Zug wählen, indem man bis zum Ende vorausschaut. Dabei nimmt man an, dass ein Spieler immer den höchsten Wert nimmt und der andere den niedrigsten.
  memo table: Ein Dictionary mit schon berechneten Antworten. Man hebt sie auf, damit keine zweimal berechnet wird.
  pruning: Äste eines Baums überspringen, die an der Antwort nichts ändern können.
phrases:
  recursion: Rekursion
  base case: Basisfall
  call stack: Aufrufstapel
  turtle: Schildkröte
  game tree: Spielbaum
  node: Knoten
  leaf: Blatt
  minimax: Minimax
  memo table: Memo-Tabelle
  pruning: Abschneiden
  Nodes, by marks on the board: Knoten, nach Zahl der Zeichen auf dem Brett
  Different boards: Verschiedene Bretter
original: 855fe71d62f33bd8
