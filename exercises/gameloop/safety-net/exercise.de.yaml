title: Ab ins Netz
task: Was gibt dieses Programm aus? Gib jede Zeile ein.
explanation: '`int("4")` klappt, also wird `total` zu 4. `int("2.5")` löst einen `ValueError` aus, also überspringt Python den Rest des `try`-Teils. Die 1 wird nie addiert, und `added` wird nie ausgegeben.'
hints:
  - "`int` nimmt nur Text an, der eine ganze Zahl ist. Ist `2.5` eine?"
  - Scheitert eine Zeile, wird der Rest des `try`-Teils übersprungen. Schon ausgeführte Zeilen werden nicht rückgängig gemacht.
original: 4ad7adb50a2ebee9
