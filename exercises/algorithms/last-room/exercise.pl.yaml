title: Ostatnia komnata
task: Program wypisuje wszystkie siedem komnat. Która będzie ostatnia?
explanation: Studnia (well) jest tuż obok bramy. A jednak odkrywczyni dociera do niej okrężną drogą, przez sześć tuneli.
hints:
  - "Z każdej komnaty idź do pierwszej nieodwiedzonej z listy jej sąsiadów. Zacznij tak: gate, hall, den."
wrong:
  vault: Ta komnata była ostatnia w przeszukiwaniu wszerz. Nasza odkrywczyni dociera tam wcześniej i idzie dalej.
  mine: Kopalnia (mine) sąsiaduje jeszcze z jedną nieodwiedzoną komnatą.
original: d8ffb5556880f693
