title: Tausend Elemente
task: Dein Spiel wächst auf 1.000 Elemente und 2.000 Rezepte. Das Dictionary speichert jedes Rezept in beiden Reihenfolgen. Wie groß sind die beiden Versionen im Vergleich?
explanation: Eine Matrix passt gut, wenn die meisten Paare einen Wert haben, wie bei den Entfernungen zwischen Städten. Haben nur wenige einen, ist ein Dictionary besser.
options:
  - id: The matrix has 2,000 cells, and the dictionary has 4,000 keys.
    text: Die Matrix hat 2.000 Zellen und das Dictionary 4.000 Schlüssel.
    reason: Eine Matrix hat eine Zelle für jedes Paar von Elementen, ob es dafür ein Rezept gibt oder nicht.
  - id: The matrix has 1,000,000 cells, and the dictionary has 1,000,000 keys.
    text: Die Matrix hat 1.000.000 Zellen und das Dictionary 1.000.000 Schlüssel.
    reason: Ein Dictionary enthält nur die Schlüssel, die du einträgst. Ein Paar ohne Rezept braucht keinen Platz.
  - id: The matrix has 1,000,000 cells, and the dictionary has 4,000 keys.
    text: Die Matrix hat 1.000.000 Zellen und das Dictionary 4.000 Schlüssel.
    reason: Es sind 1.000 Zeilen mit je 1.000 Zellen, und in fast allen steht `None`. Das Dictionary hat zwei Schlüssel pro Rezept.
  - id: The matrix has 500,000 cells, and the dictionary has 4,000 keys.
    text: Die Matrix hat 500.000 Zellen und das Dictionary 4.000 Schlüssel.
    reason: Die eine Hälfte einer symmetrischen Matrix wiederholt die andere, aber unsere verschachtelte Liste speichert trotzdem beide.
original: 51f17ca5de3d455d
