title: Pętla gry
summary: Zbuduj zgadywankę z pięciu małych funkcji, a potem daj w nią zagrać botowi.
glossary:
  game loop: Cykl, który jest sercem gry. Wczytaj dane od gracza, zaktualizuj stan gry, pokaż go i zacznij od nowa.
  game state: Wszystko, co gra musi pamiętać, żeby toczyć się dalej od miejsca, w którym jest.
  state machine: Coś, co zawsze jest w dokładnie jednym z kilku stanów i ma reguły przechodzenia między nimi.
  tuple: Kilka wartości trzymanych razem w ustalonej kolejności, na przykład ("win", 5). Raz utworzonej krotki nie da się zmienić.
  exception: Sygnał od Pythona, że jakaś linia nie mogła zrobić tego, co miała. Zatrzymuje program, chyba że coś go przechwyci.
  return value: To, co funkcja oddaje linii, która ją wywołała.
  argument: Wartość przekazywana funkcji w nawiasach wywołania.
  None: Wartość, która w Pythonie znaczy „nic tu nie ma”. To nie jest ani 0, ani tekst "None".
  binary search: "Szukanie czegoś w uporządkowanym zakresie: raz za razem sprawdzasz środek i odrzucasz połowę."
phrases:
  game loop: pętla gry
  game state: stan gry
  state machine: maszyna stanów
  tuple: krotka
  exception: wyjątek
  return value: wartość zwracana
  argument: argument
  None: None
  binary search: wyszukiwanie binarne
  The frog: Żaba
  What was typed: Co wpisano
original: 9309e1fe494ba98c
