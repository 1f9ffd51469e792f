title: W połowie drogi
task: Po trzech obrotach pętli `previous` to węzeł z liczbą 3. Ile wynosi `previous.next.value`?
explanation: Od `previous` łącza biegną przez 3, 2, 1. Od `node` nadal biegną przez 4, 5, 6.
hints:
  - Trzeci obrót właśnie zmienił łącze tego węzła.
wrong:
  "4": Kiedyś prowadził do 4, ale jego łącze zostało odwrócone.
  "1": Każde łącze odwraca się ku węzłowi tuż przed nim, a nie ku starej głowie.
original: 34c2b359e67f1243
