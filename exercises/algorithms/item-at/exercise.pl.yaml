title: Odliczaj wzdłuż łańcucha
task: |
  Napisz funkcję `item_at(head, index)`. Ma zwracać wartość oddaloną od głowy o `index` łączy, więc indeks 0 to wartość samej głowy. Jeśli łańcuch jest za krótki, funkcja zwraca `None`.

  `index` nigdy nie jest ujemny. Pusty łańcuch to po prostu `None`. Nie zmieniaj łączy.
explanation: Lista Pythona skacze od razu pod dowolny indeks. W łańcuchu trzeba tam dojść, więc wyszukiwanie binarne nic by w nim nie dało.
hints:
  - Zacznij od `node = head` i w każdym kroku przechodź po jednym łączu.
  - "`None` nie ma ani `next`, ani `value`. Zanim sięgniesz po któryś z tych atrybutów, sprawdź, czy nie masz `None`."
  - Powtarzaj, dopóki `node is not None`. Jeśli `index` wynosi 0, zwróć `node.value`. W przeciwnym razie przejdź dalej i odejmij 1 od `index`.
mistakes:
  falls-off: Gdy łańcuch jest za krótki, pytasz `None` o atrybut. Najpierw sprawdź `node is None`.
  returns-node: Zwracasz cały węzeł. Zwróć jego `value`.
  misses-last: Twoja pętla kończy się, gdy nie ma następnego węzła, więc nigdy nie podaje ostatniej wartości. Sprawdzaj `node`, a nie `node.next`.
original: 6a700b644bb5fb35
