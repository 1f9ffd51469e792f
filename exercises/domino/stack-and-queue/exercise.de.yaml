title: Gleich rein, anders raus
task: Gib alles ein, was das Programm dieser Seite ausgibt. In jeder Zeile stehen zwei Zahlen mit einem Leerzeichen dazwischen.
explanation: Die Warteschlange gibt die Zahlen in der Reihenfolge zurück, in der sie angekommen sind. Der Stapel gibt immer die neueste zurück, die er hat.
hints:
  - Schreibe beide Listen auf und streiche jede Zahl durch, sobald sie herausgenommen wird.
  - "`pop()` nimmt vom rechten Ende einer Liste, `pop(0)` vom linken."
  - Nach dem ersten `print` und dem zweimaligen Ablegen ist der Stapel `[1, 2, 4]` und die Warteschlange `[2, 3, 4]`.
original: fc0f638cff608ea7
