title: Sterta prac domowych
task: |
  Napisz program, który wczytuje linie, aż jedną z nich będzie `stop`.

  - Liczba całkowita to nowa praca, do oddania za tyle dni. Dodaj ją do sterty i nic nie wypisuj.
  - `next` (następna) zdejmuje ze sterty najpilniejszą pracę i wypisuje jej liczbę. Jeśli sterta jest pusta, wypisuje `Free time` („czas wolny”).

  Po wpisaniu `12`, `3`, `next`, `next`, `next` i `stop` program wypisuje `3`, `12` i `Free time`.
hints:
  - W pętli są dwa przypadki. Linia to albo `next`, albo liczba.
  - '`input` daje tekst, a jako tekst `"12"` jest przed `"3"`. Użyj `int`, zanim odłożysz pracę na kopiec.'
  - Dla `next` wypisz `heappop(jobs)`, jeśli są jakieś prace, a jeśli nie, `Free time`. Dla każdej innej linii wywołaj `heappush(jobs, int(line))`.
mistakes:
  as-text: Twoje prace to napisy, więc „12” jest przed „3”. Zamień każdą na liczbę za pomocą `int`.
  only-appends: "`heappop` oczekuje kopca. Dodawaj prace przez `heappush`, bo `append` nie przesuwa ich w górę."
  empty-pile: "`heappop` na pustej liście kończy się błędem. Najpierw to sprawdź i wypisz `Free time`."
  only-looks: Wypisujesz najpilniejszą pracę, ale zostawiasz ją na stercie. Zdejmuje ją `heappop`.
original: 1ec172fa338a1033
