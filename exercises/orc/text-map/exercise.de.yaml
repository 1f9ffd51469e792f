title: Eine Karte in der Konsole
task: |
  Schreibe ein Programm, das eine Anzahl von Zeilen einliest und danach so viele CSV-Zeilen. Gib jede Zeile aus, mit `#` für ein Hindernis und `.` für jede andere Kachel. Gib zum Schluss aus, wie viele Hindernisse es waren.

  Für `2`, `8,0,-1` und `5,6,9` gibt es das hier aus:

  ```
  #..
  .##
  Obstacles: 3
  ```
explanation: Dieselben Zahlen, nur anders gezeichnet. Den Daten der Karte ist es egal, wie sie aussieht.
hints:
  - Nimm eine Schleife mit einem Durchlauf pro Zeile. Lies darin mit `input` eine Zeile ein und zerlege sie an den Kommas.
  - Baue jede Zeile als String auf und hänge für jede Zelle ein Zeichen an. Gib ihn aus, wenn die Zeile fertig ist.
  - Eine Zelle ist ein Hindernis, wenn `int(cell) > 5` gilt. Setze den Zähler einmal auf 0, vor beiden Schleifen.
mistakes:
  total-reset: Dein Zähler fängt in jeder Zeile von vorn an. Setze ihn nur einmal auf 0, vor den Schleifen.
  growing-rows: Vor jeder Zeile stehen noch die früheren Zeilen. Beginne für jede Zeile einen neuen, leeren String.
  paving-too: Kachel 5 ist Pflaster. Nur Nummern über 5 sind Hindernisse.
original: c2c741ba79dc1943
