title: Der kleinsten Karte auf der Spur
task: |
  Das ist eine Runde von Selectionsort. Fülle jedes Kästchen aus: mit dem neuen Wert einer Variablen, mit `True` oder `False`
  für die Bedingung und mit dem, was ausgegeben wird.
explanation: Die letzte Karte wurde mit 2 verglichen, nicht mit 6, weil `best` inzwischen weitergerückt war.
hints:
  - "`best` ist ein Platz, keine Karte. Sieh nach, welche beiden Karten dort liegen, bevor du sie vergleichst."
  - "`best` ändert sich nur nach einer Bedingung, die `True` war."
original: 6ebf71a2478ea926
