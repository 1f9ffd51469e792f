title: Das vergessliche Spiel
task: |
  Eine Freundin gibt eine Geheimzahl ein, und du hast drei Versuche. Nach jedem soll das Programm den neuen Status ausgeben, etwa `lower`. Es gibt aber immer `None` aus. Behebe den Fehler.

  Das Programm benutzt das gewöhnliche `update` von der vorigen Seite. Das ist schon für dich da.
explanation: Der Aufruf von `update` berechnet den nächsten Zustand nur. Erst durch das `=` geht das Spiel weiter.
hints:
  - Geh das Programm schrittweise durch. Ändert sich `status` überhaupt einmal?
  - "`update` berechnet den nächsten Zustand und gibt ihn zurück. Was passiert mit diesem Rückgabewert?"
  - Speichere beide Teile davon. Schreibe dazu `status, secret =` vor den Aufruf.
mistakes:
  one-name: "`update` gibt ein Tupel aus zwei Werten zurück, und du hast das ganze Tupel in `status` gespeichert. Schreibe zwei Namen links vom `=`."
  swapped: Die Namen auf der linken Seite werden der Reihe nach gefüllt. `update` gibt zuerst den Status zurück und dann die Geheimzahl.
original: b91f1a695db37021
