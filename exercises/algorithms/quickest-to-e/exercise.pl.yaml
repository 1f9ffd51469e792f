title: Z A do E
task: Ile wynosi `best["E"]`, gdy program się kończy?
explanation: Trasa A, C, B, D, E zajmuje 2 + 3 + 1 + 2 = 8 minut. Tutaj najszybsza jest trasa z największą liczbą dróg.
hints:
  - Naszkicuj pięć miast. Którędy najszybciej dotrzeć do B?
wrong:
  "11": To trasa A, C, E, która ma najmniej dróg. To pierwszy czas znaleziony dla E, ale potem trafia się lepszy.
  "10": To trasa A, B, D, E. Do B da się dotrzeć szybciej.
original: b99347392dd5c1a7
