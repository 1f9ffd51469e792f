title: Robimy miejsce
task: Lista to `[4, 7, 9, 5, 2, 8]` i podnosimy kartę 5. Jak wygląda `cards` po przesunięciach, tuż **przed** położeniem karty 5?
explanation: „Luka” to tak naprawdę dodatkowa kopia karty 7. Karty 5 w ogóle nie ma na liście i dlatego potrzebujemy `held`.
hints:
  - Przesunięcie kopiuje kartę do następnej komórki. Czy opróżnia komórkę, z której ją wzięło?
wrong:
  "[4, 5, 7, 9, 2, 8]": Tak jest o krok później. Karta 5 jest na razie tylko w `held`.
  "[4, 7, 9, 9, 2, 8]": Tak jest po jednym przesunięciu. Karta 7 też jest większa niż 5.
  "[4, None, 7, 9, 2, 8]": Luka jest we właściwym miejscu, ale nic nie opróżnia tej komórki. Zostaje w niej stara wartość.
original: 2445f1d391dedd64
