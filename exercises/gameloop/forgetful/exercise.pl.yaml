title: Zapominalska gra
task: |
  Ktoś znajomy wpisuje sekret, a ty masz trzy strzały. Po każdym program powinien wypisać nowy status, na przykład `lower`. Ale zawsze wypisuje `None`. Napraw go.

  Program używa zwykłej funkcji `update` z poprzedniej strony. Dostajesz ją gotową.
explanation: Wywołanie `update` tylko oblicza następny stan. To `=` sprawia, że gra idzie naprzód.
hints:
  - Prześledź program krok po kroku. Czy `status` w ogóle się zmienia?
  - "`update` oblicza następny stan i go zwraca. Co się dzieje z tą zwróconą wartością?"
  - "Zapisz obie jej części: przed wywołaniem dopisz `status, secret =`."
mistakes:
  one-name: "`update` zwraca krotkę dwóch wartości, a ty zapisujesz całą krotkę w `status`. Po lewej stronie `=` postaw dwie nazwy."
  swapped: Nazwy po lewej dostają wartości po kolei. `update` zwraca najpierw status, a potem sekret.
original: b91f1a695db37021
