title: Tam i z powrotem
task: Zanim zrobisz krok, przeczytaj program. Jakie trzy linie wypisze?
explanation: Nawiasy kwadratowe zamieniają numer na nazwę. `index` zamienia nazwę na numer. W klamrach f-stringa może stać dowolne wyrażenie, nawet odczyt z listy.
hints:
  - Indeksy zaczynają się od 0, więc woda ma numer 0, a ogień 1.
  - Przepisz tekst każdego f-stringa, ale klamry razem z zawartością zastąp wartością.
original: c3a4d958a9d8fe22
