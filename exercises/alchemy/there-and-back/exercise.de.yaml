title: Hin und zurück
task: Lies das Programm, bevor du einen Schritt machst. Welche drei Zeilen wird es ausgeben?
explanation: Eckige Klammern machen aus einer Nummer einen Namen. `index` macht aus einem Namen eine Nummer. In den geschweiften Klammern eines f-Strings darf jeder Ausdruck stehen, sogar ein Zugriff auf eine Liste.
hints:
  - Indizes beginnen bei 0, also ist water die 0 und fire die 1.
  - Schreibe den Text jedes f-Strings ab, aber ersetze die geschweiften Klammern samt Inhalt durch einen Wert.
original: c3a4d958a9d8fe22
