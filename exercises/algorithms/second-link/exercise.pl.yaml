title: Jedno łącze dalej
task: Ile wynosi `head.next.value`, gdy łańcuch jest gotowy?
explanation: Liczba 4 przyszła ostatnia, więc jest głową. Jej łącze prowadzi do liczby 9, która była głową przed nią.
hints:
  - Każdy nowy węzeł dostaje łącze do starej głowy, a potem sam staje się głową.
wrong:
  "3": Każdy nowy węzeł dołącza z przodu, więc 8 i 3 lądują na samym końcu.
  "4": To jest `head.value`. Przejdź stamtąd po jednym łączu.
original: 044db5c93d5a524f
