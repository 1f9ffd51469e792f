title: Dwa w dół, dwa w bok
task: Ile wyniesie `ways[2][2]`?
explanation: Trzy trasy przychodzą z góry i trzy z lewej, co daje 6.
hints:
  - W wierszu 0 są same jedynki. Wiersz 1 zaczyna się od 1, 2, 3. Teraz oblicz wiersz 2.
wrong:
  "4": Każda trasa ma cztery kroki, ale ile jest tras? Dodaj komórkę z góry do komórki z lewej.
  "2": To jest `ways[1][1]`. Wiersze i kolumny liczymy od 0.
  "3": Trzy trasy przychodzą z góry. A ile jeszcze przychodzi z lewej?
original: 90691eb4ee9f91d2
