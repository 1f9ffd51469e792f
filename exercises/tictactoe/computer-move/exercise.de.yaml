title: Dein eigener Gegner
task: |
  Schreibe `computer_move(board)`. Die Funktion bekommt eine laufende Partie und gibt einen Zug für den Spieler zurück, der gerade dran ist.

  1. Wenn ein Zug sofort gewinnt, spiele ihn.
  2. Wenn nicht und der Gegner genau eine Zelle hat, mit der er gewinnen würde, blockiere sie.
  3. Sonst ist jede leere Zelle recht. Diesen Teil bestimmst du!

  Wenn die Funktion die Prüfung besteht, drücke auf **Mit meiner Funktion spielen** und versuche, sie zu schlagen. Bring ihr dann bei, deinen Trick zu verhindern. Kannst du sie unschlagbar machen?
explanation: Um diesen Spieler zu schlagen, musst du mit einem Zug zwei Drohungen aufbauen. Das nennt man eine Gabel. Kann er lernen, selbst Gabeln zu bauen und deine kommen zu sehen?
hints:
  - Probiere jeden Zug aus `actions(board)` auf einer Kopie aus und frage `winner` nach dieser Kopie.
  - Um eine Drohung zu finden, setzt du stattdessen das Zeichen des Gegners in die Kopie. Gewinnt er damit, musst du diese Zelle blockieren.
  - Schreibe eine Hilfsfunktion `winning_move(board, mark)`, die einen Zug oder `None` zurückgibt. Rufe sie erst für dich auf, dann für den Gegner.
mistakes:
  never-blocks: Dein Spieler holt sich seine Siege, verteidigt aber nie. Probiere in jeder leeren Zelle auch das Zeichen des Gegners aus.
  blocks-first: Dein Spieler blockiert, obwohl er hätte gewinnen können. Ein Sieg beendet das Spiel. Probiere also zuerst dein eigenes Zeichen aus.
  first-found: Dein Spieler nimmt den ersten Zug, der gewinnt oder blockiert. Suche erst in allen Zellen nach einem Sieg und danach nach einer Drohung.
  no-fallback: Gibt es nichts zu gewinnen oder zu blockieren, gibt deine Funktion `None` zurück. Sie muss trotzdem eine leere Zelle wählen.
phrases:
  A move is a tuple, such as `(0, 2)`.: Ein Zug ist ein Tupel, etwa `(0, 2)`.
  That is not an empty cell of the board.: Das ist keine leere Zelle des Bretts.
  "{me} could win at `{best[0]}`.": "{me} könnte bei `{best[0]}` gewinnen."
  That lets {other} win at `{best[0]}`.: So kann {other} bei `{best[0]}` gewinnen.
original: 5ac9e937173abcdf
