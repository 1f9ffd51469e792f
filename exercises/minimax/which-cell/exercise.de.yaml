title: Wohin setzt X?
task: "Einer der drei Züge erzwingt den Sieg. Bevor du weitergehst: Klicke auf die Zelle, in die das Programm sein X schreiben wird."
explanation: Mit diesem Zug droht X in der obersten Zeile und in der mittleren Spalte zugleich. Das nennt man eine Gabel. O blockiert die eine Drohung, und X gewinnt mit der anderen.
hints:
  - O kann eine Reihe blockieren, aber nicht zwei auf einmal.
  - Zähle für jede leere Zelle die Reihen, in denen X dann zwei Zeichen und eine Lücke hätte.
original: 3bfb90120d2d18e4
