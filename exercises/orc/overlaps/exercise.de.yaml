title: Überlappen sie sich?
task: Zwei Quadrate mit 32 Pixeln Seitenlänge haben ihre linken oberen Ecken bei `(ax, ay)` und `(bx, by)`. Schreibe `overlaps(ax, ay, bx, by)`. Die Funktion gibt `True` zurück, wenn sie sich überlappen, und `False`, wenn sie getrennt sind oder sich nur berühren.
explanation: Diese eine Prüfung wird die Heldin an Mauern stoppen, Edelsteine aufsammeln und dafür sorgen, dass der Ork dich fangen kann.
hints:
  - Stell dir die Heldin weit über einem Felsen vor, mit demselben `x`. Überlappen sich die beiden?
  - Die Quadrate müssen waagerecht und auch senkrecht nah beieinander sein. Jedes von beiden kann das linke sein.
  - Waagerecht lautet die Bedingung `abs(ax - bx) < SIZE`. Schreibe dasselbe für `y` und verbinde beides mit `and`.
mistakes:
  touching: Quadrate, die genau um 32 versetzt sind, berühren sich nur. Würde das zählen, könnte die Heldin nie an einer Mauer entlanggleiten.
  either: In einer Richtung nah zu sein reicht nicht. Sie müssen waagerecht und auch senkrecht nah beieinander sein.
  no-abs: Liegt das erste Quadrat links vom zweiten oder darüber, ist die Differenz negativ. Nimm `abs`.
  across-only: Du hast nur waagerecht geprüft. Zwei Quadrate mit demselben `x` können in `y` trotzdem weit auseinanderliegen.
original: df38a7bd0558a11e
