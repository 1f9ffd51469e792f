title: Is het origineel veilig?
task: Wat is `board[1][1]` als het programma klaar is? Typ het zoals je het in Python zou schrijven.
explanation: De elementen van `board` zijn pijlen, dus de ondiepe kopie kreeg drie pijlen naar **dezelfde** rijen. Door in zo'n rij te schrijven veranderde het origineel. De diepe kopie heeft eigen rijen, dus de X daarin kon geen kwaad.
hints:
  - In een ondiepe kopie staan dezelfde elementen als in `board`. Wat zijn de elementen van `board`?
  - Het zijn pijlen naar rijen. `shallow[1]` en `board[1]` wijzen dus naar dezelfde rij.
wrong:
  None: Dat zou kloppen als beide kopieën eigen rijen hadden. Kopieert `.copy()` de rijen, of de pijlen ernaartoe?
  "'X'": De X kwam in `deep`, en die heeft eigen rijen. Kijk naar de andere kopie.
original: 527ce5eead5d2e88
