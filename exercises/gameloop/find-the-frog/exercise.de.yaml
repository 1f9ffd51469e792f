title: Finde den Frosch
task: Wo sitzt der Frosch, kurz **bevor** die Zeile `frog = frog * 3` ausgeführt wird? Sieh mit **Schritt** und **Zurück** nach.
explanation: Markiert ist immer die Zeile, die *gleich* ausgeführt wird. Die Ansicht zeigt den Stand kurz davor.
hints:
  - Die markierte Zeile wird als Nächstes ausgeführt. Halte an, wenn das `frog = frog * 3` ist.
wrong:
  "6": Dort sitzt er, kurz nachdem die Zeile ausgeführt wurde. Geh noch einen Schritt zurück.
  "0": Das ist einen Hüpfer zu früh. Geh noch einen Schritt weiter.
  "9": Dort landet der Frosch ganz am Ende. Spule zu einem früheren Moment zurück.
original: 3b74ceb50cf2f3f9
