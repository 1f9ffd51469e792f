title: Viermal Pop
task: Was gibt das Programm aus?
explanation: Die 2 kommt spät, drängelt sich aber vor. Die 10 wartet, bis alle anderen weg sind.
hints:
  - Jeder Pop nimmt die kleinste Zahl, die in diesem Moment im Heap ist.
wrong:
  7 3 9 4: Das wäre eine gewöhnliche Warteschlange. Ein Heap liefert das Kleinste zuerst.
  2 3 4 6: Die 2 ist noch nicht da, wenn die ersten beiden abgehoben werden.
  3 4 6 7: Vor dem dritten Pop wird eine 2 abgelegt, und sie geht direkt nach vorn.
  3 4 2 10: Die 6, 7, 8 und 9 warten noch, und alle sind kleiner als 10.
original: 5c8058f5817d7e7b
