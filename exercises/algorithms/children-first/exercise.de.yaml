title: Nach beiden Ästen
task: Wie sieht die Liste `after` (danach) aus, wenn das Programm endet?
explanation: Kinder kommen vor ihrem Elternknoten, also ist die Wurzel die letzte. In dieser Reihenfolge berechnet Minimax seine Werte.
hints:
  - Ein Knoten kommt erst in `after`, wenn alles unter ihm schon darin ist. Welcher muss also der letzte sein?
wrong:
  "[5, 2, 1, 4, 8, 9]": Das ist `before`. In `after` wartet ein Knoten auf seine beiden Äste.
  "[1, 2, 4, 5, 8, 9]": Das ist `between`. In `after` muss die 2 auch auf die 4 warten.
  "[1, 4, 9, 2, 8, 5]": Der ganze linke Ast wird fertig, samt der 2, bevor der rechte beginnt.
original: 4342295dcbc20b21
