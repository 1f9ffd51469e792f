title: Wie hoch klettert sie?
task: Der Heap ist `[2, 6, 3, 9, 7, 8, 5]`. Die 4 kommt bei Index 7 dazu. Bei welchem Index bleibt sie stehen?
explanation: Sie überholt die 9 und die 6 und bleibt unter der 2 stehen. Mit der 3 im anderen Ast wird sie nie verglichen.
hints:
  - Der Elternknoten von Index 7 ist Index 3. Der Elternknoten von Index 3 ist Index 1.
wrong:
  "3": Sie tauscht mit der 9 und vergleicht sich dann mit ihrem neuen Elternknoten, der 6.
  "2": Das wäre ihr Platz in einer sortierten Liste. In einem Heap bewegt sie sich nur vom Kind zum Elternknoten.
  "0": Die Wurzel ist 2, und das ist kleiner als 4.
original: 54f000bb32b15c5e
