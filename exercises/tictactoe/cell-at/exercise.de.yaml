title: Fang den Ausreißer
task: Gefunden? Behebe den Fehler auch hier. Ein Klick irgendwo auf das Brett soll den Zug für die angeklickte Zelle liefern. Beide Zahlen des Klicks liegen im Bereich von 0 bis 299.
explanation: "Ein Punkt ist `(x, y)`: erst nach rechts, dann nach unten. Eine Zelle ist `(row, column)`: erst nach unten, dann nach rechts. Der Fehler hat sich auf der Diagonalen versteckt, wo beide Zahlen gleich sind."
hints:
  - Ein Klick bei `(250, 50)` liegt weit rechts und ziemlich weit oben. Welche Zeile ist das?
  - Bewegst du die Maus zur Seite, ändert sich `x`. Kommst du so in eine andere Zeile oder in eine andere Spalte?
  - Die Zeile `i` ergibt sich aus `y`, die Spalte `j` aus `x`.
mistakes:
  still-swapped: Zeile und Spalte sind immer noch vertauscht. Falls du sie an zwei Stellen getauscht hast, hebt der zweite Tausch den ersten auf.
  half-mended: Jetzt ergeben sich beide Zahlen aus `y`. Die Spalte hängt davon ab, wie weit rechts der Klick war.
  true-division: "`/` liefert Kommazahlen wie `2.5`, und die können keine Indizes sein. `//` rundet auf eine ganze Zahl ab."
phrases:
  An index must have no decimal point.: Ein Index darf keine Kommazahl sein.
original: b44e722498e878b3
