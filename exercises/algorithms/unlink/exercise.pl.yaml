title: Wyjmij jeden
task: |
  Napisz funkcję `unlink(head, value)`. Ma wyjmować z łańcucha **pierwszy** węzeł z wartością `value`, zmieniając łącze. Ma zwracać głowę łańcucha, którą może teraz być inny węzeł albo `None`.

  Jeśli tej wartości nie ma, łańcuch zostaje bez zmian. Nie twórz nowych węzłów.

  Każdy test buduje łańcuch za pomocą `chain_of(values)`, a potem podaje listę wartości, które zostały.
explanation: Nic nie zostało wymazane. Do tego węzła nie prowadzi już żadne łącze, więc nie ma go w łańcuchu.
hints:
  - Zatrzymaj się na węźle przed tym, który ma zniknąć. Dokąd powinno teraz prowadzić jego łącze?
  - Najpierw zajmij się dwoma przypadkami. Łańcuch może być pusty albo wartość może być w samej głowie.
  - Powtarzaj, dopóki `node.next is not None`. Jeśli `node.next.value` pasuje, ustaw `node.next = node.next.next` i zakończ. Zwróć `head`.
mistakes:
  keeps-head: Gdy wartość jest w głowie, nie ma łącza do zmiany. Zwróć `head.next` jako nową głowę.
  cuts-chain: Przepada też wszystko za tym węzłem. Poprowadź łącze do węzła za nim, czyli `node.next.next`.
  moves-name: Przypisanie do `node` tylko przesuwa nazwę. Żeby zmienić łańcuch, przypisz do `node.next`.
  every-match: Po pierwszym trafieniu idziesz dalej i wyjmujesz też inne węzły. Zakończ, gdy tylko zniknie jeden.
phrases:
  something that is not a chain: coś, co nie jest łańcuchem
  a chain with a new node, or a loop: łańcuch z nowym węzłem albo zapętlony
original: d2577ff0b6f9823a
