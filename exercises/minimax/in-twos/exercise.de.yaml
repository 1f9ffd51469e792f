title: Ein Countdown in Zweierschritten
task: |
  `count_in_twos(n)` soll in Zweierschritten herunterzählen, dabei nur Zahlen über null ausgeben und dann einmal `Lift off!` ausgeben.

  Mit 6 klappt das, aber mit 5 hebt die Rakete nie ab. Behebe den Fehler, sodass es für jede ganze Zahl ab 0 funktioniert.
explanation: Dem Basisfall näher zu kommen, reicht nicht. Die Aufrufe müssen auch auf ihm landen. Eine Abfrage mit `<=` lässt sich schwerer überspringen als eine mit `==`.
hints:
  - Führe das Programm aus und geh die ersten Aufrufe Schritt für Schritt durch. Welche Werte nimmt `n` an?
  - Von 5 aus wird `n` zu 5, 3, 1, -1. Es springt glatt über den Basisfall hinweg.
  - Sorge dafür, dass der Basisfall null und alles unter null erfasst.
mistakes:
  stops-early: Dein Basisfall erfasst auch die 1, deshalb wird sie nie ausgegeben. Hör erst auf, wenn `n` null oder kleiner ist.
  prints-zero: Dein Basisfall lässt die 0 durch, deshalb wird sie ausgegeben. Erfasse die Null genauso wie die Zahlen darunter.
  odd-only: Jetzt halten die ungeraden Zahlen an, aber die geraden springen über deinen Basisfall. Er muss sowohl 0 als auch -1 erfassen.
original: deeda8ad5b0b80b1
