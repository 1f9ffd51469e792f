title: Was kommt zurück?
task: Hier ist ein Spiel mit anderen Regeln. Was gibt es aus? Gib jede Zeile ein.
explanation: Der erste Aufruf hat die Argumente 4 und 3 und gibt 7 zurück. Der zweite hat 7 und 5. Das ergibt mehr als 10. Also beendet `return 0` die Funktion, und die Zeile darunter wird gar nicht ausgeführt.
hints:
  - Nur `render` gibt etwas aus. Wie oft wird diese Funktion aufgerufen?
  - Verfolge `score` von Aufruf zu Aufruf. Die Variable beginnt bei 4, und jeder Aufruf von `update` gibt ihr einen neuen Wert.
original: 4f1fe4fd36c9b99f
